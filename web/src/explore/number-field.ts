// The field in which the chosen cell's number is typed.
import { failureOf } from "../engine/engine.ts";
import type { Player, Table } from "../player.ts";
import type { Model } from "./model.ts";
import { textInput } from "./parts.ts";

export class NumberField {
  readonly element: HTMLInputElement;
  #table?: Table;
  /** The cell whose number is in the field. */
  #cell: number | null = null;
  /** The digits of one number are undone together. */
  #gesture = Symbol();

  constructor(
    private readonly model: Model,
    private readonly player: Player,
  ) {
    const { number, numberHelp } = model.words;
    this.element = textInput({ class: "cell-number", hidden: true, placeholder: number, "aria-label": number, title: numberHelp });
    this.element.addEventListener("input", () => this.#apply());
    this.element.addEventListener("focus", () => this.element.select());
    this.element.addEventListener("blur", () => this.#show());
    this.element.addEventListener("keydown", (event) => this.#key(event));
    player.onSelect = () => player.selected === this.#cell || this.#show();
  }

  /** The player now shows this table. */
  attach(table: Table): void {
    this.#table = table;
    this.element.hidden = !table.numbers;
    if (document.activeElement !== this.element) this.#show();
  }

  /** Begins a number with a key that was pressed in the grid. */
  begin(key: string): void {
    this.element.focus();
    this.element.value = key;
    this.element.setSelectionRange(1, 1);
    this.#apply();
  }

  #show(): void {
    this.#cell = this.player.selected;
    this.#gesture = Symbol();
    this.element.value = this.#cell === null ? "" : (this.#table?.numbers?.[this.#cell] ?? "");
    this.element.ariaInvalid = null;
  }

  #apply(): void {
    const { model, player, element } = this;
    const text = element.value.trim();
    element.ariaInvalid = null;
    if (text === "" || text === "-") return;
    this.#cell ??= 0;
    player.select(this.#cell);
    try {
      model.edit({ number: [this.#cell, text] }, this.#gesture);
    } catch (thrown) {
      element.ariaInvalid = "true";
      model.app.notify({ text: failureOf(thrown).message, isPassing: true });
    }
  }

  #key(event: KeyboardEvent): void {
    const [{ player }, table] = [this, this.#table];
    if (!table || !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    if (event.key !== "Enter") return player.boards[0].scroller.focus({ preventScroll: true });
    const next = table.numbers?.findIndex((number, cell) => number !== "" && cell > (this.#cell ?? -1)) ?? -1;
    if (next >= 0) player.goTo(next);
    this.element.select();
  }
}
