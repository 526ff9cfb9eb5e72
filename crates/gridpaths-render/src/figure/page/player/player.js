// Tables that fill step by step, with an explanation of one cell. The site and `show` share it.
import { Board } from "./board.js";
import { fill, h, iconButton, isTyping, kindSwatch } from "./dom.js";
import { cssColour, lengthOf, longestOf } from "./paint.js";
import { Transport } from "./transport.js";
import { PLAYER_WORDS } from "./words.js";

const ZOOM_STEP = 1.5;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @typedef {object} PlayerOptions
 * @property {import("./types.js").Lang} lang
 * @property {import("./types.js").View[]} [views] The views to offer. `onView` must show the one that is chosen.
 * @property {(view: import("./types.js").View) => void} [onView]
 * @property {string[]} [hints] What it says while no cell is explained.
 * @property {HTMLElement} [keys] Where its keys work, if not only within the player.
 */

/** Reading order, without the places beside the triangle. @type {(table: import("./types.js").Table) => import("./types.js").Step[]} */
const stepsOfTriangle = ({ texts, colLabels: { length: cols } }) => texts.flatMap((text, cell) => (cell % cols <= cell / cols ? [{ cell, text }] : []));

/** The host places `element`, which it must give a height, and `explanation`. */
export class Player {
  /** One for each table. @type {Board[]} */
  boards = [];
  /** The cell of the first table that is explained while the pointer is on none. @type {number | null} */
  selected = null;
  /** Is called when `selected` has been set. */
  onSelect = () => {};
  /** @type {import("./types.js").Reel | undefined} */
  #reel;
  #options;
  #figures = h("div", { class: "figures" });
  /** @type {HTMLElement} */
  #showNumbers = h("button", { type: "button", class: "quiet numbers", hidden: true, onclick: () => this.#zoomToNumbers() });
  #legend = h("div", { class: "legend" });
  /** The button that was last clicked with a pointer. Space plays, and does not press it again. @type {Element | null} */
  #clicked = null;
  /** The cell that is explained. @type {number | null} */
  #explained = null;
  #listening = new AbortController();

  /** @param {PlayerOptions} options */
  constructor(options) {
    this.#options = options;
    const words = PLAYER_WORDS[options.lang];
    this.#showNumbers.textContent = words.showNumbers;
    this.transport = new Transport(options.lang, () => this.#stepped());
    this.viewButtons = (options.views ?? []).map((view) =>
      h("button", { type: "button", "data-view": view, onclick: () => options.onView?.(view) }, words[view]),
    );
    /** The row above the tables, to which a host may add. */
    this.bar = h(
      "div",
      { class: "bar" },
      this.viewButtons.length > 0 && h("div", { class: "segments views", role: "group", "aria-label": words.view }, ...this.viewButtons),
    );
    const zoom = h(
      "div",
      { class: "zoom" },
      this.#showNumbers,
      iconButton(words.zoomOut, "M5 10h10", () => this.#zoom(1 / ZOOM_STEP)),
      iconButton(words.fit, "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4", () => this.#zoom(0)),
      iconButton(words.zoomIn, "M5 10h10M10 5v10", () => this.#zoom(ZOOM_STEP)),
    );
    const foot = h("div", { class: "foot" }, zoom, this.#legend);
    // A legend that gained a line during a drag would move the grid beneath the pointer.
    this.#figures.addEventListener("pointerdown", () => (foot.style.height = `${foot.offsetHeight}px`), { capture: true });
    this.#figures.addEventListener("lostpointercapture", () => (foot.style.height = ""));
    this.element = h("div", { class: "player" }, this.bar, this.#figures, foot, this.transport.element);
    this.explanation = h("div", { class: "explanation", role: "status", "aria-label": words.explanation });
    const [scope, listening] = [options.keys ?? this.element, { signal: this.#listening.signal }];
    scope.addEventListener("keydown", (event) => this.#key(event), listening);
    scope.addEventListener("pointerdown", ({ target }) => (this.#clicked = /** @type {Element} */ (target).closest("button, a, summary")), listening);
  }

  /**
   * Shows a reel at its end. With `keepsPlace` it takes the place of one like it, at the same step.
   * @param {import("./types.js").Reel} reel
   */
  show(reel, keepsPlace = false) {
    const [table] = reel.tables;
    const isSameSize = this.boards[0]?.rows === table.rowLabels.length && this.boards[0].cols === table.colLabels.length;
    const steps = reel.steps ?? (table.isTriangle ? stepsOfTriangle(table) : undefined);
    const length = steps?.length ?? table.texts.length;
    this.#reel = { ...reel, steps, explain: (cell, position) => reel.explain(cell, position) };
    if (this.boards.length !== reel.tables.length) this.#makeBoards(reel.tables.length);
    const longest = Math.max(...reel.tables.map((it) => longestOf(it.texts)));
    reel.tables.forEach((it, index) => {
      this.boards[index].show(it, longest);
      fill(this.#figures.querySelectorAll("figcaption")[index], it.title);
    });
    for (const button of this.viewButtons) button.setAttribute("aria-pressed", String(button.dataset.view === table.view));
    const words = PLAYER_WORDS[this.#options.lang];
    const ofCounts = this.viewButtons.find((button) => button.dataset.view === "counts");
    if (ofCounts) ofCounts.textContent = table.hasSums ? words.sums : words.counts;
    this.#showLegend(reel.tables);
    if (!keepsPlace || !isSameSize) this.transport.pause();
    const wasAtEnd = this.transport.position === this.transport.length;
    this.transport.reset(length, keepsPlace && isSameSize && !wasAtEnd ? this.transport.position : length);
    this.#replay();
    this.select(isSameSize ? this.selected : null);
  }

  /** Explains a cell of the first table. @param {number | null} cell */
  select(cell) {
    this.selected = cell;
    this.onSelect();
    this.#explain(cell);
  }

  /** Explains a cell, and brings it and those that it adds into sight. @param {number} cell */
  goTo(cell) {
    this.selected = cell;
    this.onSelect();
    const reads = this.#explain(cell);
    for (const board of this.boards) {
      board.makeReadable();
      board.reveal([...reads, cell]);
    }
  }

  /** The reel has more to say on the cell that is explained. */
  explainAgain() {
    this.#explain(this.#explained);
  }

  /** Leaves the tables as they are drawn, and asks the reel nothing more. `show` ends this. */
  suspend() {
    this.transport.pause();
    this.#reel = undefined;
  }

  /** Stops its timer and its keys. */
  destroy() {
    this.suspend();
    this.#listening.abort();
  }

  /** @param {number} count */
  #makeBoards(count) {
    /** The board that was touched last, whose zoom and scrolling the others take. @type {Board | undefined} */
    let leader;
    this.boards = Array.from({ length: count }, () => {
      const board = new Board();
      leader ??= board;
      for (const type of ["pointerdown", "wheel", "focusin"]) board.addEventListener(type, () => (leader = board), { passive: true });
      board.onPoint = (cell) => this.transport.isPlaying || this.#explain(cell ?? this.selected);
      board.onDraw = () => {
        for (const other of this.boards) if (board === leader && other !== board) other.follow(board);
        // The button may change the board's size, which must not happen while that is being observed.
        window.setTimeout(() => (this.#showNumbers.hidden = this.boards.every((it) => !it.readableSize)));
      };
      board.onChoose = (cell) => this.select(cell);
      board.scroller.setAttribute("aria-description", PLAYER_WORDS[this.#options.lang].keys);
      board.scroller.addEventListener("focus", () => {
        if (this.selected === null && board.scroller.matches(":focus-visible")) this.goTo(0);
      });
      return board;
    });
    fill(this.#figures, ...this.boards.map((board) => h("figure", {}, h("figcaption"), board)));
  }

  /** Gives the first board its texts as they stand at the transport's position. */
  #replay() {
    if (!this.#reel) return;
    const [{ tables, steps, initial = [] }, { position, length }] = [this.#reel, this.transport];
    if (position === length) return this.boards[0].mark({ texts: tables[0].texts, wrong: new Set(this.#reel.wrong) });
    const texts = steps ? [...initial] : tables[0].texts.slice(0, position);
    /** @type {Set<number>} */
    const wrong = new Set();
    for (const { cell, also = [], text, isWrong } of steps?.slice(0, position) ?? []) {
      for (const changed of [cell, ...also]) texts[changed] = text;
      if (isWrong) wrong.add(cell);
      else wrong.delete(cell);
    }
    this.boards[0].mark({ texts, wrong });
  }

  #stepped() {
    const { position } = this.transport;
    this.#replay();
    if (position === 0) this.select(null);
    else this.goTo(this.#reel?.steps?.[position - 1].cell ?? position - 1);
  }

  /** Marks a cell and tells its sum. Returns the cells that the sum adds. @type {(cell: number | null) => number[]} */
  #explain(cell) {
    const { lines, reads, chosen = [] } = (cell !== null && this.#reel?.explain(cell, this.transport.position)) || { lines: [], reads: [] };
    this.#explained = cell;
    this.boards.forEach((board, index) => board.mark({ current: cell, reads: index === 0 ? reads : [], chosen: index === 0 ? chosen : [] }));
    // A screen reader cannot keep up with playing.
    this.explanation.setAttribute("aria-live", this.transport.isPlaying ? "off" : "polite");
    const shown = cell === null ? (this.#options.hints ?? [PLAYER_WORDS[this.#options.lang].hint]) : lines;
    const paragraphs = shown.map((line) => h("p", { class: cell === null && "hint" }, line));
    if (shown.join("") !== this.explanation.textContent) fill(this.explanation, ...paragraphs);
    return reads;
  }

  /** @param {import("./types.js").Table[]} tables */
  #showLegend(tables) {
    const [{ heat, kinds }] = tables;
    const distinct = new Map(tables.flatMap((table) => table.legend.map((entry) => [`${entry.key} ${entry.isByRule}`, entry])));
    const entries = [...distinct.values()].map(({ key, meaning, isByRule = false }) => {
      const kind = kinds.find((it) => it.symbol === key);
      const swatch = kind ? kindSwatch(kind) : h("span", { class: `swatch ${key}`, "aria-hidden": "true" });
      swatch.classList.toggle("by-rule", isByRule);
      return h("span", {}, swatch, meaning);
    });
    if (heat) {
      const ramp = h("span", { class: "ramp", title: PLAYER_WORDS[this.#options.lang].logarithmic });
      ramp.style.background = `linear-gradient(to right, ${heat.ramp.map(cssColour).join()})`;
      entries.unshift(h("span", {}, heat.labels[0], ramp, heat.labels.at(-1)));
    }
    this.#legend.classList.toggle("of-heat", heat !== undefined);
    fill(this.#legend, ...entries);
  }

  /** Zooms in on the number nearest to the chosen cell, which may itself have none. */
  #zoomToNumbers() {
    const [first] = this.boards;
    if (first.nearestNumber(0) === undefined) this.transport.pauseAt(this.transport.length);
    for (const board of this.boards) board.makeReadable(true);
    const chosen = this.selected ?? this.#reel?.tables[0].start ?? 0;
    this.goTo(first.nearestNumber(chosen) ?? chosen);
    this.boards[0].scroller.focus({ preventScroll: true });
  }

  /** A factor of 0 fits the whole grid. @param {number} factor */
  #zoom(factor) {
    for (const board of this.boards) {
      if (factor === 0) board.fit();
      else board.zoomBy(factor);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (key === "Tab") this.#clicked = null;
    const isShortcut = !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || isTyping(target));
    const pressesButton = key === " " && target !== this.#clicked && /** @type {Element} */ (target).matches("button, summary");
    if (!isShortcut || pressesButton || this.element.hidden || this.element.inert) return;
    const { actions } = this.transport;
    /** @type {Record<string, (() => void) | undefined>} */
    const shortcuts = {
      " ": () => this.transport.playOrPause(),
      Home: actions.first,
      ArrowLeft: actions.back,
      ArrowRight: actions.next,
      End: actions.last,
      "+": () => this.#zoom(ZOOM_STEP),
      "=": () => this.#zoom(ZOOM_STEP),
      "-": () => this.#zoom(1 / ZOOM_STEP),
      0: () => this.#zoom(0),
      ...Object.fromEntries(this.viewButtons.map((button, index) => [index + 1, () => button.click()])),
    };
    const isInGrid = this.boards.some((board) => board.scroller === target);
    const action = isInGrid && key in ARROWS ? () => this.#moveBy(ARROWS[key]) : shortcuts[key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** @param {[number, number]} offset */
  #moveBy([down, right]) {
    const { rows, cols } = this.boards[0];
    const row = Math.min(Math.max(Math.floor((this.selected ?? 0) / cols) + down, 0), rows - 1);
    const length = this.#reel ? lengthOf(this.#reel.tables[0], row) : cols;
    const col = Math.min(Math.max(((this.selected ?? 0) % cols) + right, 0), length - 1);
    this.transport.pause();
    this.goTo(this.selected === null ? 0 : row * cols + col);
  }
}
