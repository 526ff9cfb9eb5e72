// Drawing on the grid with a pointer or the keyboard, and the tools for it.
import { fill, h, icon, iconButton, kindSwatch, type Player, type Stroke, type Table } from "../player.ts";
import type { Model } from "./model.ts";
import { NumberField } from "./number-field.ts";

const OPEN = ".";
const BLOCKED = "#";
/** The tool that draws nothing, so that a drag scrolls. */
const INSPECT = "";

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

export class Drawing {
  /** The symbol of the kind of cell that is drawn. */
  #tool = isTouchScreen() ? INSPECT : BLOCKED;
  /** A finger scrolls and reads until the visitor picks a tool, also where a mouse draws at once. */
  #isPicked = false;
  #table?: Table;
  #symbols = "";
  #palette: HTMLElement;
  #number: NumberField;

  constructor(
    private readonly model: Model,
    private readonly player: Player,
  ) {
    const { words } = model;
    this.#palette = h("div", { class: "segments palette", role: "group", "aria-label": words.tools });
    const undo = iconButton(words.undo, "M7 4L3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H8", () => model.undo());
    const redo = iconButton(words.redo, "M13 4l3.5 3.5L13 11M16 7.5H8a4 4 0 0 0 0 8h4", () => model.redo());
    this.#number = new NumberField(model, player);
    player.bar.append(h("div", { class: "tools" }, this.#number.element, this.#palette, undo, redo));
    player.element.addEventListener("keydown", (event) => this.#key(event));
    model.watch(() => ([undo.disabled, redo.disabled] = [!model.canUndo, !model.canRedo]));
  }

  /** The player now shows this table. */
  attach(table: Table): void {
    // On a grid of numbers a click chooses the cell to type in.
    const gainsNumbers = table.numbers && !this.#table?.numbers;
    this.#table = table;
    this.#number.attach(table);
    this.player.boards[0].onPress = (cell, isFinger) => this.#press(cell, isFinger);
    const own = this.model.grid?.summary.symbols.replace(OPEN, "") || BLOCKED;
    if (own !== this.#symbols) this.#offer(own);
    if (gainsNumbers) this.#choose(INSPECT);
  }

  #offer(symbols: string): void {
    const { words, app } = this.model;
    const kinds = app.catalogue.kinds.filter((kind) => symbols.includes(kind.symbol));
    const pick = (symbol: string): void => {
      this.#isPicked = true;
      this.#choose(symbol);
    };
    const tool = (symbol: string, name: string, picture: Element): HTMLElement =>
      h("button", { type: "button", value: symbol, title: name, "aria-label": name, onclick: () => pick(symbol) }, picture, h("span", { class: "name" }, name));
    this.#symbols = symbols;
    this.#palette.classList.toggle("crowded", kinds.length > 2);
    fill(
      this.#palette,
      tool(INSPECT, words.inspect, icon("M5.5 3.5l10 6-4.5 1.5-2 4.5z")),
      ...kinds.map((kind) => tool(kind.symbol, kind.name, kindSwatch(kind))),
      tool(OPEN, words.erase, icon("M8 16l-4.5-4.5 8-8 5.5 5.5-7 7zM8 16h8M7 8l5.5 5.5")),
    );
    this.#choose((symbols + OPEN).includes(this.#tool) ? this.#tool : symbols[0]);
  }

  #choose(tool: string): void {
    this.#tool = tool;
    for (const button of this.#palette.querySelectorAll("button")) button.setAttribute("aria-pressed", String(button.value === tool));
    this.player.element.classList.toggle("is-drawing", tool !== INSPECT);
  }

  /** What the tool makes of a cell: drawing on a cell of its own kind erases. */
  #symbolFor(cell: number): string {
    return this.#table?.cells[cell] === this.#tool ? OPEN : this.#tool;
  }

  /** Whether the tool would draw beneath a rule, where nothing would show. Only a wall covers a rule's straight cell. */
  #isCovered(cell: number, symbol: string): boolean {
    const table = this.#table;
    return table !== undefined && table.byRule.includes(cell) && (symbol !== BLOCKED || table.cells[cell] === BLOCKED);
  }

  /** Whether the cell can be drawn on. If not, it says why. */
  #mayDraw(cell: number, symbol: string): boolean {
    const { app, words } = this.model;
    if (this.#isCovered(cell, symbol)) app.notify({ text: words.setByRule, isPassing: true });
    return !this.#isCovered(cell, symbol);
  }

  #press(pressed: number, isFinger: boolean): Stroke | undefined {
    const { model, player } = this;
    if (!this.#table || (isFinger && (!this.#isPicked || this.#tool === INSPECT))) return undefined;
    const { start, goal, colLabels } = this.#table;
    const gesture = Symbol();
    if (pressed === start || pressed === goal) {
      return (cell) => {
        model.edit(pressed === goal ? { goal: cell } : { start: cell }, gesture);
        player.select(cell);
      };
    }
    if (this.#tool === INSPECT) return undefined;
    const symbol = this.#symbolFor(pressed);
    if (!this.#mayDraw(pressed, symbol)) return undefined;
    let last = pressed;
    const paint: Stroke = (cell) => {
      // Sweeping over an end would leave no path at all, which nobody means.
      const cells = lineBetween(last, cell, colLabels.length).filter((it) => it !== start && it !== goal && !this.#isCovered(it, symbol));
      last = cell;
      model.edit({ paint: [cells, symbol] }, gesture);
      player.select(cell);
    };
    paint(pressed);
    return paint;
  }

  #key(event: KeyboardEvent): void {
    const { model, player } = this;
    const cell = player.selected;
    if (cell === null || event.target !== player.boards[0].scroller || event.ctrlKey || event.metaKey || event.altKey) return;
    const paint = (symbol: string): void => {
      if (this.#mayDraw(cell, symbol)) model.edit({ paint: [[cell], symbol] });
    };
    // By the key's place, since with a Korean layout S types ㄴ.
    if (event.code === "KeyS") model.edit({ start: cell });
    else if (event.code === "KeyG") model.edit({ goal: cell });
    else if (this.#table?.numbers && /^[\d-]$/.test(event.key)) this.#number.begin(event.key);
    else if (event.key === "Delete" || event.key === "Backspace") paint(OPEN);
    else if (event.key === "Enter" && this.#tool !== INSPECT) paint(this.#symbolFor(cell));
    else return;
    event.preventDefault();
  }
}

/** The cells on the way from one to another, since a quick pointer skips some. */
function lineBetween(from: number, to: number, cols: number): number[] {
  const [row, col] = [Math.floor(from / cols), from % cols];
  const [down, right] = [Math.floor(to / cols) - row, (to % cols) - col];
  const steps = Math.max(Math.abs(down), Math.abs(right), 1);
  return Array.from({ length: steps + 1 }, (_, step) => Math.round(row + (down * step) / steps) * cols + Math.round(col + (right * step) / steps));
}
