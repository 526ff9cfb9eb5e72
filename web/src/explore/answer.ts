// The count or the best sum, in large type.
import { failureOf, type Summary, type Total } from "../engine/engine.ts";
import { COPY_ICON } from "../parts.ts";
import { fill, h, iconButton } from "../player.ts";
import type { Model } from "./model.ts";

/** A longer count is shown by its two ends. */
const MOST_DIGITS = 60;
const DIGITS_AT_EACH_END = 20;

export class Answer {
  readonly element: HTMLElement;
  #count = "";
  #label = h("span", { class: "label" });
  #number = h("span", { class: "count" });
  #aside = h("span", { class: "aside" });
  #copy: HTMLButtonElement;

  constructor(private readonly model: Model) {
    const { app, words } = model;
    this.#copy = iconButton(words.copyCount, COPY_ICON, () => app.copy(this.#count));
    const text = h("div", { role: "status" }, this.#label, h("div", {}, this.#number, " ", this.#aside));
    this.element = h("section", { class: "answer card", "aria-label": words.answer }, text, this.#copy);
    model.watch((change) => change === "question" && this.#update());
  }

  /** Shows the count of the model's grid, or with none that it is not known. */
  show(total?: Total): void {
    const { grid, failure, words, app } = this.model;
    const count = total?.best ?? total?.count ?? "";
    const isClipped = count.length > MOST_DIGITS;
    const modulus = grid?.summary.modulus;
    this.#count = count;
    this.#copy.disabled = !count;
    this.#number.classList.toggle("long", count.length > 14);
    fill(this.#label, grid ? this.#question(grid.summary) : failure?.field ? words.badRule : words.noAnswer);
    fill(this.#number, isClipped ? `${count.slice(0, DIGITS_AT_EACH_END)}…${count.slice(-DIGITS_AT_EACH_END)}` : count || "–");
    this.element.classList.toggle("is-zero", Boolean(total?.whyZero));
    if (total?.whyZero) fill(this.#aside, total.whyZero);
    else if (total?.output) fill(this.#aside, words.judgeExpects(total.output.replaceAll("\n", " / ")));
    else if (total?.best) fill(this.#aside, total.count.length <= DIGITS_AT_EACH_END && words.bestPaths(modulus ? `${total.count} (mod ${modulus})` : total.count));
    else fill(this.#aside, isClipped ? words.digits(count.length.toLocaleString(app.lang)) : modulus && `mod ${modulus}`);
  }

  #question({ namesOfEnds: [start, goal], rules }: Summary): string {
    const { words } = this.model;
    const wording = rules.min ? words.leastBetween : rules.max ? words.greatestBetween : words.pathsBetween;
    return wording(start ?? words.topRow, goal ?? words.bottomRow);
  }

  /** A grid that is not quick is counted by `SlowTable` or `LargeGrid`. */
  #update(): void {
    const { grid, app } = this.model;
    this.show();
    try {
      if (grid?.summary.isQuick) this.show(grid.count());
    } catch (thrown) {
      app.notify({ text: failureOf(thrown).message });
    }
  }
}
