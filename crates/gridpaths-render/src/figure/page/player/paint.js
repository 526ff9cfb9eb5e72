// Draws the visible part of a table on a canvas.

/** @typedef {import("./types.js").Layout} Layout */
/** @typedef {import("./types.js").Marks} Marks */
/** @typedef {import("./types.js").Table} Table */

/** The width of a digit in a wide font of size 1, and the smallest size that is drawn. */
const DIGIT_WIDTH = 0.62;
const SMALLEST_FONT = 8;
const LABEL_FONT = 11.5;
/** The share of a cell's width that its text may take. */
const TEXT_ROOM = 0.84;
/** From this side on, a cell has room for a sign in its corner beside its number. */
const ROOMY_CELL = 34;
/** A smaller cell is only a colour. */
const SMALLEST_WITH_CONTENTS = 12;
const STRIPE_GAP = 10;

/** @type {(colour: number) => string} */
export const cssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @type {(text: string) => number} */
const longestLine = (text) => (text.includes("\n") ? Math.max(...text.split("\n").map((line) => line.length)) : text.length);

/** The most characters in a line of any of `texts`. @type {(texts: string[]) => number} */
export const longestOf = (texts) => texts.reduce((most, text) => Math.max(most, longestLine(text)), 1);

/** The side of a cell in which so many characters have a font of this size. @type {(characters: number, font: number) => number} */
const sideFor = (characters, font) => Math.ceil((characters * DIGIT_WIDTH * font) / TEXT_ROOM);

/** @type {(labels: string[]) => number} */
export const labelWidth = (labels) => Math.ceil((labels.at(-1)?.length ?? 0) * DIGIT_WIDTH * LABEL_FONT) + 12;

/** By how many cells a row is moved to the right. @type {(table: Table | undefined, row: number) => number} */
export const indentOf = (table, row) => (table?.isTriangle ? (table.rowLabels.length - 1 - row) / 2 : 0);

/** The number of cells in a row. @type {(table: Table, row: number) => number} */
export const lengthOf = (table, row) => (table.isTriangle ? row + 1 : table.colLabels.length);

/** How many lines a text of this table has. @type {(table: Table) => number} */
const linesOf = (table) => table.texts.find(Boolean)?.split("\n").length ?? 1;

/** The largest font in which so many characters and lines fit a cell. @type {(table: Table, size: number, characters: number, lines: number) => number} */
function largestFont(table, size, characters, lines) {
  const tallest = table.view === "directions" ? Math.min((0.56 * size) / lines, 17) : Math.min(Math.max(0.3 * size, Math.min(13, 0.6 * size)), 28);
  return Math.floor(Math.min(tallest, (TEXT_ROOM * size) / (DIGIT_WIDTH * characters)));
}

/**
 * The least side of a cell at which every text of a table is drawn, in at least this font.
 * @type {(table: Table, longest: number, font?: number) => number}
 */
export function sideToRead(table, longest, font = SMALLEST_FONT) {
  const lines = linesOf(table);
  let size = Math.max(sideFor(longest, font), SMALLEST_WITH_CONTENTS);
  while (largestFont(table, size, longest, lines) < font) size++;
  return size;
}

/** A badge's radius, and how far up and left of its cell's centre it sits. @type {(size: number, letters: number) => { radius: number, offset: number }} */
export function badgeShape(size, letters) {
  const radius = Math.min(Math.max(0.15 * size, 7), 13) + 2 * (letters - 1);
  return { radius, offset: size >= ROOMY_CELL ? size / 2 - radius - 0.04 * size : size >= 16 ? size / 2 - 1 : 0 };
}

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Table} table
   * @param {Marks} marks
   * @param {Layout} layout
   * @param {number} longest The most characters in a line of the table.
   */
  constructor(pen, table, marks, layout, longest) {
    this.pen = pen;
    this.table = table;
    this.marks = marks;
    this.layout = layout;
    this.pixelRatio = devicePixelRatio;
    this.cols = table.colLabels.length;
    this.lines = linesOf(table);
    this.byRule = new Set(table.byRule);
    /** The size that suits every number of the table, which may be too small to draw. */
    this.commonFont = this.#largestFont(table.heat ? Math.min(longest, 6) : longest);
    const style = getComputedStyle(pen.canvas);
    this.family = style.fontFamily;
    /** @type {Record<string, string>} */
    const colours = {};
    /** @type {(token: string) => string} */
    this.colour = (token) => (colours[token] ??= style.getPropertyValue(`--${token}`));
    /** @type {(origin: number, from: number, to: number, count: number) => [number, number]} */
    const visible = (origin, from, to, count) => [
      Math.max(0, Math.floor((from - origin) / layout.size)),
      Math.min(count, Math.ceil((to - origin) / layout.size)),
    ];
    /** The first row in sight and the first beyond it, and the same for columns. */
    this.rowRange = visible(layout.y, layout.top, layout.height, table.rowLabels.length);
    this.colRange = visible(layout.x, layout.left, layout.width, this.cols);
  }

  /** The first cell of a row that is in sight, and the first beyond. @type {(row: number) => [number, number]} */
  colsOf(row) {
    const [[first, end], indent] = [this.colRange, indentOf(this.table, row)];
    return [Math.max(0, Math.floor(first - indent)), Math.min(lengthOf(this.table, row), Math.ceil(end - indent))];
  }

  paint() {
    const { pen, layout, table } = this;
    pen.clearRect(0, 0, layout.width, layout.height);
    pen.textBaseline = "middle";
    pen.lineCap = pen.lineJoin = "round";
    this.#labels();
    pen.save();
    // Marks may stick out of the grid, but not over the labels once cells scroll beneath those.
    const [left, top] = [layout.x < layout.left ? layout.left : 0, layout.y < layout.top ? layout.top : 0];
    pen.beginPath();
    pen.rect(left, top, layout.width, layout.height);
    pen.clip();
    pen.textAlign = "center";
    this.#fills();
    this.#hatches();
    this.#lines();
    this.#path();
    if (layout.size >= SMALLEST_WITH_CONTENTS) this.#contents();
    if (layout.size >= SMALLEST_WITH_CONTENTS && table.numbers) this.#ownNumbers();
    for (const cell of table.bottlenecks) if (this.marks.texts[cell] !== undefined) this.#ring(cell);
    for (const cell of this.marks.reads) if (!this.marks.chosen.includes(cell)) this.#frame(cell, true);
    for (const cell of this.marks.chosen) this.#frame(cell, false, "success");
    if (this.marks.current !== null) this.#frame(this.marks.current, false);
    for (const cell of new Set([table.start, table.goal, ...table.via])) if (cell !== null) this.#badge(cell);
    pen.restore();
  }

  /** @type {(cell: number) => [number, number]} */
  #centre(cell) {
    const { x, y, size } = this.layout;
    const row = Math.floor(cell / this.cols);
    return [x + (indentOf(this.table, row) + (cell % this.cols) + 0.5) * size, y + (row + 0.5) * size];
  }

  /** Where a row or a column begins, on a whole pixel so that no seam shows. @type {(origin: number, index: number) => number} */
  #edge(origin, index) {
    return Math.round((origin + index * this.layout.size) * this.pixelRatio) / this.pixelRatio;
  }

  /** @type {(size: number, weight?: number) => void} */
  #font(size, weight = 400) {
    this.pen.font = `${weight} ${size}px ${this.family}`;
  }

  /** @type {(cell: number) => string} */
  #fillOf(cell) {
    const { table, marks } = this;
    const text = marks.texts[cell];
    if (table.cells[cell] === "#" && this.byRule.has(cell)) return this.colour("rule-wall");
    if (table.cells[cell] === "#") return this.colour(table.heat ? "pale-wall" : "wall");
    if (marks.wrong.has(cell)) return this.colour("danger-soft");
    if (text === "") return this.colour("no-path");
    if (table.heat && text) return cssColour(table.heat.colours[cell]);
    if (table.cells[cell] !== ".") return this.colour("special");
    // Where there is no room for its number, a filled cell must still look filled.
    return this.colour(text && (this.layout.size < SMALLEST_WITH_CONTENTS || this.#fontFor(text) < SMALLEST_FONT) ? "reached" : "cell");
  }

  /** Neighbours of one colour are filled as one rectangle, which keeps an overview quick. */
  #fills() {
    const { pen } = this;
    const { y, size } = this.layout;
    for (let row = this.rowRange[0]; row < this.rowRange[1]; row++) {
      const [[first, end], x] = [this.colsOf(row), this.layout.x + indentOf(this.table, row) * size];
      const [top, bottom] = [this.#edge(y, row), this.#edge(y, row + 1)];
      let [from, colour] = [first, ""];
      for (let col = first; col <= end; col++) {
        const next = col < end ? this.#fillOf(row * this.cols + col) : "";
        if (next === colour) continue;
        if (colour) {
          pen.fillStyle = colour;
          pen.fillRect(this.#edge(x, from), top, this.#edge(x, col) - this.#edge(x, from), bottom - top);
        }
        [from, colour] = [col, next];
      }
    }
  }

  /** Stripes over the cells that a rule has set. They run on from one cell into the next. */
  #hatches() {
    const { pen, rowRange, colRange } = this;
    const { size } = this.layout;
    const stripes = Math.max(1, Math.round(size / STRIPE_GAP));
    // A stripe in each of many small cells would fill them, so only every few diagonals have one.
    const everyFew = Math.max(1, Math.round(STRIPE_GAP / 2 / size));
    pen.beginPath();
    for (const cell of this.byRule) {
      const [row, col] = [Math.floor(cell / this.cols), cell % this.cols];
      if (row < rowRange[0] || row >= rowRange[1] || col < colRange[0] || col >= colRange[1] || (row + col) % everyFew) continue;
      const [left, top] = this.#centre(cell).map((it) => it - size / 2);
      for (let stripe = 1; stripe < 2 * stripes; stripe++) {
        const reach = (stripe * size) / stripes;
        const [near, far] = [Math.max(0, reach - size), Math.min(reach, size)];
        pen.moveTo(left + near, top + far);
        pen.lineTo(left + far, top + near);
      }
    }
    pen.strokeStyle = this.colour("hatch");
    pen.lineWidth = 1;
    pen.stroke();
  }

  #lines() {
    const { pen, rowRange, colRange } = this;
    const { x, y, size } = this.layout;
    if (this.table.isTriangle) return this.#bricks();
    const [left, right] = colRange.map((col) => x + col * size);
    const [top, bottom] = rowRange.map((row) => y + row * size);
    pen.fillStyle = this.colour("ruling");
    if (size >= 8) {
      for (let row = rowRange[0] + 1; row < rowRange[1]; row++) pen.fillRect(left, this.#edge(y, row), right - left, 1);
      for (let col = colRange[0] + 1; col < colRange[1]; col++) pen.fillRect(this.#edge(x, col), top, 1, bottom - top);
    }
    pen.strokeStyle = this.colour("line-strong");
    pen.lineWidth = 1;
    pen.strokeRect(x - 0.5, y - 0.5, this.cols * size + 1, this.table.rowLabels.length * size + 1);
  }

  /** The lines of a triangle, whose cells are not in columns. */
  #bricks() {
    const { pen } = this;
    const { x, y, size } = this.layout;
    if (size < 8) return;
    pen.beginPath();
    for (let row = this.rowRange[0]; row < this.rowRange[1]; row++) {
      const [[first, end], left] = [this.colsOf(row), x + indentOf(this.table, row) * size];
      for (let col = first; col < end; col++) pen.rect(this.#edge(left, col) + 0.5, this.#edge(y, row) + 0.5, size, size);
    }
    pen.strokeStyle = this.colour("line-strong");
    pen.lineWidth = 1;
    pen.stroke();
  }

  /** Each cell's own number: in its corner, or in its middle until the cell is filled. */
  #ownNumbers() {
    const { pen, table, marks } = this;
    const { size } = this.layout;
    for (let row = this.rowRange[0]; row < this.rowRange[1]; row++) {
      const [first, end] = this.colsOf(row);
      for (let cell = row * this.cols + first; cell < row * this.cols + end; cell++) {
        const [own, isAlone] = [table.numbers?.[cell], marks.texts[cell] === undefined];
        if (!own || (size < ROOMY_CELL && !isAlone)) continue;
        const font = Math.floor(Math.min(isAlone ? this.#fontFor(own) : Math.max(9, 0.2 * size), (0.6 * size) / (DIGIT_WIDTH * own.length)));
        if (font < SMALLEST_FONT) continue;
        const [x, y] = this.#centre(cell);
        this.#font(font);
        pen.fillStyle = this.#inkOf(cell, "ink-soft");
        pen.textAlign = isAlone ? "center" : "right";
        pen.fillText(own, isAlone ? x : x + 0.42 * size, isAlone ? y + 1 : y - 0.3 * size);
      }
    }
    pen.textAlign = "center";
  }

  #path() {
    const { pen, table, layout } = this;
    const isThin = table.heat || layout.size < 16;
    pen.strokeStyle = this.colour(table.heat ? "path-on-heat" : isThin ? "path-ink" : "path");
    pen.lineWidth = isThin ? 3 : 0.42 * layout.size;
    pen.beginPath();
    for (const cell of table.path) pen.lineTo(...this.#centre(cell));
    pen.stroke();
  }

  /** @type {(characters: number) => number} */
  #largestFont(characters) {
    return largestFont(this.table, this.layout.size, characters, this.lines);
  }

  /** Numbers share one size. Where the longest has no room, the short ones are still drawn. @type {(text: string) => number} */
  #fontFor(text) {
    const common = this.table.heat ? Math.min(this.commonFont, 15) : Math.max(this.commonFont, LABEL_FONT);
    return Math.min(common, this.#largestFont(longestLine(text)));
  }

  #contents() {
    const { pen, table } = this;
    const { size } = this.layout;
    const signs = new Map(table.kinds.map((kind) => [kind.symbol, new Path2D(`M0 0${kind.icon}`)]));
    let font = 0;
    for (let row = this.rowRange[0]; row < this.rowRange[1]; row++) {
      const [first, end] = this.colsOf(row);
      for (let cell = row * this.cols + first; cell < row * this.cols + end; cell++) {
        const [x, y] = this.#centre(cell);
        const symbol = table.cells[cell];
        const text = this.marks.texts[cell] === "" && symbol === "." ? "·" : this.marks.texts[cell];
        const wanted = text ? this.#fontFor(text) : 0;
        const hasText = text !== undefined && wanted >= SMALLEST_FONT;
        const sign = signs.get(symbol);
        if (sign && symbol !== "." && symbol !== "#") {
          const scale = hasText ? Math.min(size / 48, 1.3) : Math.min(size / 20, 1.8);
          const offset = hasText ? size / 2 - 9 * scale : 0;
          pen.save();
          pen.transform(scale, 0, 0, scale, x + offset, y - offset);
          pen.strokeStyle = this.#inkOf(cell, "special-ink");
          pen.lineWidth = 1.5;
          pen.stroke(sign);
          pen.restore();
        }
        if (!hasText) continue;
        if (wanted !== font) this.#font((font = wanted), 500);
        pen.fillStyle = this.#inkOf(cell, text === "·" ? "ink-soft" : "ink");
        const lines = text.split("\n");
        const middle = y + 1 + (lines.length > 1 ? 0.06 * size : 0);
        lines.forEach((line, index) => pen.fillText(this.#wholeOrDots(line, x), x, middle + 1.2 * font * (index - (lines.length - 1) / 2), 0.94 * size));
      }
    }
  }

  /** A number that an edge cuts would read as another number. @type {(text: string, centre: number) => string} */
  #wholeOrDots(text, centre) {
    const { left, width, size } = this.layout;
    const room = Math.min(centre - left, width - centre);
    return text.length === 1 || room >= size / 2 || room >= this.pen.measureText(text).width / 2 ? text : "…";
  }

  /** @type {(cell: number, usual: string) => string} */
  #inkOf(cell, usual) {
    const { table, marks } = this;
    if (table.cells[cell] === "#") return this.colour(this.byRule.has(cell) ? "ink" : "wall-ink");
    if (marks.wrong.has(cell)) return this.colour("danger");
    if (!table.heat || !marks.texts[cell]) return this.colour(usual);
    const colour = table.heat.colours[cell];
    return 3 * (colour >> 16) + 6 * ((colour >> 8) & 255) + (colour & 255) < 1150 ? "#fff" : "#1c2530";
  }

  /** Strokes the current path with a halo, so that it shows on any colour. @type {(token: string, width: number) => void} */
  #stroke(token, width) {
    const { pen } = this;
    pen.strokeStyle = this.colour("cell");
    pen.lineWidth = width + 2;
    pen.stroke();
    pen.strokeStyle = this.colour(token);
    pen.lineWidth = width;
    pen.stroke();
  }

  /** @type {(cell: number) => void} */
  #ring(cell) {
    this.pen.beginPath();
    this.pen.arc(...this.#centre(cell), Math.max(0.44 * this.layout.size, 7), 0, 2 * Math.PI);
    this.#stroke("bottleneck", 2);
  }

  /** @type {(cell: number, isDashed: boolean, token?: string) => void} */
  #frame(cell, isDashed, token = "accent") {
    const { pen } = this;
    const { size } = this.layout;
    if (isDashed && size < SMALLEST_WITH_CONTENTS) return;
    const [x, y] = this.#centre(cell);
    const side = Math.max(size - (isDashed ? 7 : 2), 8);
    pen.setLineDash(isDashed ? [5, 5] : []);
    pen.beginPath();
    pen.roundRect(x - side / 2 + 0.5, y - side / 2 + 0.5, side, side, Math.min(size / 12, 5));
    this.#stroke(token, isDashed ? 1.5 : 2.5);
    pen.setLineDash([]);
  }

  /** @type {(cell: number) => void} */
  #badge(cell) {
    const { pen, table } = this;
    const { size } = this.layout;
    const letters = (cell === table.start ? "S" : "") + (cell === table.goal ? "G" : "") || "V";
    const { radius, offset } = badgeShape(size, letters.length);
    const [x, y] = this.#centre(cell).map((it) => it - offset);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = this.colour("success");
    pen.fill();
    this.#font(Math.round(1.3 * radius) - 3 * (letters.length - 1), 700);
    pen.fillStyle = this.colour("surface");
    pen.fillText(letters, x, y + 0.5);
  }

  /** Where there is no room for every label, those of round numbers are drawn. */
  #labels() {
    const { pen, table } = this;
    const { x, y, size, left, top } = this.layout;
    /** @type {(range: [number, number], room: number, draw: (index: number) => void) => void} */
    const each = ([first, end], room, draw) => {
      const step = [1, 2, 5, 10, 20, 50].find((it) => it * size >= room) ?? 100;
      for (let index = first; index < end; index++) if ((index + 1) % step === 0) draw(index);
    };
    this.#font(LABEL_FONT);
    pen.fillStyle = this.colour("ink-soft");
    pen.textAlign = "center";
    each(this.colRange, labelWidth(table.colLabels) - (size < 16 ? 0 : 8), (col) => {
      const middle = x + (col + 0.5) * size;
      if (middle > left && !table.isTriangle) pen.fillText(table.colLabels[col], middle, Math.max(y, top) - 11);
    });
    pen.textAlign = "right";
    each(this.rowRange, size < 16 ? 24 : 16, (row) => {
      const middle = y + (row + 0.5) * size;
      if (middle > top) pen.fillText(table.rowLabels[row], Math.max(x, left) - 8, middle);
    });
  }
}
