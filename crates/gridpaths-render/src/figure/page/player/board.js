// One table on the screen: its zoom, its scrolling, and the pointer on it.
import { fill, h } from "./dom.js";
import { Painter, badgeShape, indentOf, labelWidth, lengthOf, sideToRead } from "./paint.js";

/** The height of the column labels, and the room right of and below the grid. */
const LABEL_HEIGHT = 24;
const END_MARGIN = 12;
const SMALLEST_CELL = 1;
const LARGEST_FITTED_CELL = 104;
const LARGEST_CELL = 200;
/** How far from the centre of a small cell's badge a finger still takes hold of it. */
const FINGER_REACH = 16;
/** A screen reader is given the cells in sight as a table, if they are no more than this. */
const MOST_SPOKEN_CELLS = 400;

export class Board extends HTMLElement {
  /** The pointer has moved onto a cell, or off all of them. @type {(cell: number | null) => void} */
  onPoint = () => {};
  /** A cell was clicked or tapped. @type {(cell: number) => void} */
  onChoose = () => {};
  /** A drag may begin. Unless this takes it over, it scrolls. @type {(cell: number, isFinger: boolean) => import("./types.js").Stroke | undefined} */
  onPress = () => undefined;
  /** It has been drawn, perhaps at another size. */
  onDraw = () => {};

  #canvas = h("canvas");
  #extent = h("div", {}, this.#canvas);
  /** It takes the keyboard's focus for the grid. */
  scroller = h("div", { class: "scroller", tabindex: 0, role: "application" }, this.#extent);
  /** @type {import("./types.js").Table | undefined} */
  #table;
  /** @type {import("./types.js").Marks} */
  #marks = { texts: [], wrong: new Set(), current: null, reads: [], chosen: [] };
  /** The side of a cell. Both words mean that all cells fit, but "auto" gives way to a need to read one. @type {number | "auto" | "fit"} */
  #zoom = "auto";
  /** @type {{ id: number, x: number, y: number, cell: number | null, hasMoved: boolean, stroke?: import("./types.js").Stroke } | undefined} */
  #press;
  #longest = 1;
  #pointer = "";
  #frame = 0;
  #resizes = new ResizeObserver(() => this.#draw());
  #themes = new MutationObserver(() => this.#draw());

  constructor() {
    super();
    const canvas = this.#canvas;
    this.scroller.addEventListener("scroll", () => this.#redraw());
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("pointerleave", () => this.onPoint(null));
    // A finger that draws must not also scroll. Its `pointerdown` has come by now.
    canvas.addEventListener("touchstart", (event) => this.#press?.stroke && event.preventDefault(), { passive: false });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  connectedCallback() {
    this.append(this.scroller);
    this.#resizes.observe(this);
    this.#themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    this.#themes.disconnect();
  }

  get rows() {
    return this.#table?.rowLabels.length ?? 1;
  }

  get cols() {
    return this.#table?.colLabels.length ?? 1;
  }

  /**
   * A table of the same size keeps the zoom and the scrolling.
   * @param {import("./types.js").Table} table
   * @param {number} longest The most characters that a cell must have room for.
   */
  show(table, longest) {
    if (table.rowLabels.length !== this.rows || table.colLabels.length !== this.cols) this.#zoom = "auto";
    this.#table = table;
    this.#longest = longest;
    this.scroller.setAttribute("aria-label", table.title);
    this.mark({ texts: table.texts, wrong: new Set() });
  }

  /** @param {Partial<import("./types.js").Marks>} marks */
  mark(marks) {
    Object.assign(this.#marks, marks);
    this.#redraw();
  }

  /** Shows the same cells as another board, at the same size. @param {Board} leader */
  follow(leader) {
    if (this.#zoom !== leader.#zoom) this.#redraw();
    this.#zoom = leader.#zoom;
    this.#layOut();
    this.scroller.scrollTo(leader.scroller.scrollLeft, leader.scroller.scrollTop);
  }

  fit() {
    this.#zoom = "fit";
    this.#redraw();
  }

  /**
   * Scales the cells, and keeps a point of the board still: by default the current cell, or else the middle.
   * @param {number} factor
   * @param {{ x: number, y: number }} [still]
   */
  zoomBy(factor, still) {
    const before = this.#layOut();
    const { current } = this.#marks;
    const cell = current === null ? undefined : this.#cornerOf(current, before);
    still ??= cell ?? { x: before.width / 2, y: before.height / 2 };
    const size = (factor > 1 ? Math.ceil : Math.floor)(before.size * factor);
    this.#zoom = size <= this.#fittingSize() ? "fit" : Math.min(size, Math.max(LARGEST_CELL, this.#table ? sideToRead(this.#table, this.#longest, 11) : 0));
    const after = this.#layOut();
    const scale = after.size / before.size;
    this.scroller.scrollBy(after.x + (still.x - before.x) * scale - still.x, after.y + (still.y - before.y) * scale - still.y);
    if (still === cell && current !== null) this.reveal([current]);
    this.#redraw();
  }

  /** The side of a cell at which its numbers are easy to read, if they are not now. */
  get readableSize() {
    if (!this.#table || this.#table.heat || !this.#table.texts.some(Boolean)) return undefined;
    const size = typeof this.#zoom === "number" ? this.#zoom : this.#fittingSize();
    const isReadable = size >= Math.max(sideToRead(this.#table, this.#longest, 9), 18);
    // Two rows stay in sight, a cell and the one above that it adds, unless the numbers would then not be drawn.
    const twoRows = Math.floor((this.clientHeight - LABEL_HEIGHT - END_MARGIN) / 2);
    const wanted = Math.max(Math.min(Math.max(sideToRead(this.#table, this.#longest, 11), 40), twoRows), sideToRead(this.#table, this.#longest));
    return isReadable || wanted <= size ? undefined : wanted;
  }

  /** Zooms in until the numbers can be read. Unless it `wasAsked` to, it respects a zoom that the user chose. */
  makeReadable(wasAsked = false) {
    if (wasAsked || this.#zoom === "auto") this.#zoom = this.readableSize ?? this.#zoom;
  }

  /** The cell with a number that is nearest to this one. @type {(cell: number) => number | undefined} */
  nearestNumber(cell) {
    const { cols } = this;
    /** @type {(other: number) => number} */
    const distance = (other) => Math.hypot(Math.floor(other / cols) - Math.floor(cell / cols), (other % cols) - (cell % cols));
    const filled = this.#marks.texts.flatMap((text, index) => (text ? [index] : []));
    return filled.reduce((best, other) => (distance(other) < distance(best) ? other : best), filled[0]);
  }

  /** Scrolls as little as it takes to show these cells clear of the labels. The last matters most. @param {number[]} cells */
  reveal(cells) {
    for (const cell of cells) {
      const layout = this.#layOut();
      const { x, y } = this.#cornerOf(cell, layout);
      /** @type {(at: number, from: number, to: number) => number} */
      const excess = (at, from, to) => (at < from ? at - from : Math.max(0, at + layout.size + END_MARGIN - to));
      this.scroller.scrollBy(excess(x, layout.left, layout.width), excess(y, layout.top, layout.height));
    }
    this.#redraw();
  }

  /** The part of a cell that is in sight, in the window's coordinates. @type {(cell: number) => DOMRect} */
  rectOf(cell) {
    const layout = this.#layOut();
    const { x, y } = this.#cornerOf(cell, layout);
    const [left, top] = [Math.max(x, layout.left), Math.max(y, layout.top)];
    const [right, bottom] = [Math.min(x + layout.size, layout.width), Math.min(y + layout.size, layout.height)];
    const box = this.#canvas.getBoundingClientRect();
    return new DOMRect(box.x + left, box.y + top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  /** @type {(cell: number, layout: import("./types.js").Layout) => { x: number, y: number }} */
  #cornerOf(cell, { x, y, size }) {
    const row = Math.floor(cell / this.cols);
    return { x: x + (indentOf(this.#table, row) + (cell % this.cols)) * size, y: y + row * size };
  }

  #fittingSize() {
    const width = this.clientWidth - labelWidth(this.#table?.rowLabels ?? []) - END_MARGIN;
    const size = Math.min(width / this.cols, (this.clientHeight - LABEL_HEIGHT - END_MARGIN) / this.rows, LARGEST_FITTED_CELL);
    return Math.max(size < 16 ? Math.floor(4 * size) / 4 : Math.floor(size), SMALLEST_CELL);
  }

  /** Gives the scroller its extent, and says where the cells then lie. @returns {import("./types.js").Layout} */
  #layOut() {
    const size = typeof this.#zoom === "number" ? this.#zoom : this.#fittingSize();
    const [left, top] = [labelWidth(this.#table?.rowLabels ?? []), LABEL_HEIGHT];
    const [across, down] = [left + this.cols * size + END_MARGIN, top + this.rows * size + END_MARGIN].map(Math.floor);
    Object.assign(this.#extent.style, { width: `${across}px`, height: `${down}px` });
    const { clientWidth: width, clientHeight: height, scrollLeft, scrollTop } = this.scroller;
    const x = left + Math.max(0, Math.floor((width - across) / 2)) - Math.round(scrollLeft);
    const y = top + Math.max(0, Math.floor((height - down) / 2)) - Math.round(scrollTop);
    return { width, height, size, x, y, left, top };
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const [canvas, pen] = [this.#canvas, this.#canvas.getContext("2d")];
    if (!this.#table || !pen) return;
    const layout = this.#layOut();
    const [width, height] = [layout.width, layout.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${layout.width}px`, height: `${layout.height}px` });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const painter = new Painter(pen, this.#table, this.#marks, layout, this.#longest);
    painter.paint();
    fill(canvas, this.#spokenTable(this.#table, painter));
    this.onDraw();
  }

  /** @type {(table: import("./types.js").Table, painter: Painter) => HTMLElement | undefined} */
  #spokenTable(table, painter) {
    /** @type {(range: [number, number]) => number[]} */
    const all = ([first, end]) => Array.from({ length: end - first }, (_, index) => first + index);
    const rows = all(painter.rowRange);
    if (rows.length * all(painter.colRange).length > MOST_SPOKEN_CELLS) return undefined;
    /** @type {(cell: number) => HTMLElement} */
    const spoken = (cell) => h("td", {}, this.#marks.texts[cell] || (table.cells[cell] === "." ? "" : table.cells[cell]));
    return h("table", {}, ...rows.map((row) => h("tr", {}, ...all(painter.colsOf(row)).map((col) => spoken(row * this.cols + col)))));
  }

  /** The cell under the pointer; with `orNearest` there always is one. @type {(event: MouseEvent, orNearest?: boolean) => number | null} */
  #cellAt(event, orNearest = false) {
    const { x, y, size, left, top } = this.#layOut();
    const box = this.#canvas.getBoundingClientRect();
    const [across, down] = [event.clientX - box.x, event.clientY - box.y];
    const row = Math.floor((down - y) / size);
    const nearRow = Math.min(Math.max(row, 0), this.rows - 1);
    const col = Math.floor((across - x) / size - indentOf(this.#table, nearRow));
    const nearCol = Math.min(Math.max(col, 0), (this.#table ? lengthOf(this.#table, nearRow) : 1) - 1);
    const isInside = across >= left && down >= top && row === nearRow && col === nearCol;
    return isInside || orNearest ? nearRow * this.cols + nearCol : null;
  }

  /** The end whose badge is under the pointer. On small cells a badge covers its neighbours. @type {(event: PointerEvent) => number | undefined} */
  #badgeAt(event) {
    const layout = this.#layOut();
    const { radius, offset } = badgeShape(layout.size, 1);
    const reach = Math.max(radius + 1, event.pointerType === "touch" && layout.size < 2 * FINGER_REACH ? FINGER_REACH : 0);
    const box = this.#canvas.getBoundingClientRect();
    /** @type {(cell: number) => number} */
    const distance = (cell) => {
      const { x, y } = this.#cornerOf(cell, layout);
      return Math.hypot(box.x + x + layout.size / 2 - offset - event.clientX, box.y + y + layout.size / 2 - offset - event.clientY);
    };
    const ends = [this.#table?.goal, this.#table?.start].filter((cell) => typeof cell === "number");
    return ends.filter((cell) => distance(cell) <= reach).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const cell = this.#cellAt(event);
    this.#canvas.setPointerCapture(event.pointerId);
    const held = this.#badgeAt(event) ?? cell;
    const stroke = held === null ? undefined : this.onPress(held, event.pointerType === "touch");
    this.#press = { id: event.pointerId, x: event.clientX, y: event.clientY, cell, hasMoved: false, stroke };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    // A browser also sends this when the table scrolls beneath a pointer that is at rest.
    const pointer = `${event.clientX},${event.clientY}`;
    if (pointer === this.#pointer) return;
    this.#pointer = pointer;
    if (press?.id !== event.pointerId) {
      if (event.pointerType !== "touch") this.onPoint(this.#cellAt(event));
    } else if (press.stroke) {
      const cell = this.#cellAt(event, true);
      if (cell !== null && cell !== press.cell) press.stroke((press.cell = cell));
    } else if (event.pointerType === "mouse") {
      const [across, down] = [press.x - event.clientX, press.y - event.clientY];
      press.hasMoved ||= Math.hypot(across, down) > 4;
      if (!press.hasMoved) return;
      this.scroller.scrollBy(across, down);
      [press.x, press.y] = [event.clientX, event.clientY];
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = undefined;
    if (event.type === "pointerup" && !press.hasMoved && press.cell !== null) this.onChoose(press.cell);
  }

  /** Ctrl and the wheel, which is also what a pinch on a touchpad sends. @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(1.003 ** -event.deltaY, { x: event.offsetX, y: event.offsetY });
  }
}

customElements.define("gridpaths-board", Board);
