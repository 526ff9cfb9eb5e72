// The search for a repair, and the repair in steps: its lines, then the change, then the change made.
import { fill, h, type Lang } from "../player.ts";
import type { Repair } from "./engine.ts";
import { listing } from "./listing.ts";
import type { Search } from "./session.ts";
import { checkWords } from "./words.ts";

export interface RepairActions {
  /** Undo in the editor brings the earlier text back too. */
  changeCode(code: string): void;
  stopSearch(): void;
}

const DIFF_CLASSES: Record<string, string> = { "+": "added", "-": "removed" };

export class RepairView {
  readonly element = h("section", { class: "repair", "aria-live": "polite" });
  #progress = h("span", { "aria-live": "off" });
  #isRevealed = false;
  /** What it was drawn for. Drawing it anew would take the focus from its button. */
  #shown = "";

  /** `original` is the text that was checked. */
  constructor(
    private readonly original: string,
    private readonly lang: Lang,
    private readonly actions: RepairActions,
  ) {}

  /** `code` is what the editor holds now. */
  update(search: Search, code: string): void {
    const words = checkWords(this.lang);
    if (search.is === "searching") this.#progress.textContent = words.searching(search.edits);
    const repair = search.is === "found" ? search.repairs[this.lang] : undefined;
    const shown = `${search.is} ${this.#isRevealed} ${repair && [code === this.original, code === repair.source]}`;
    if (shown === this.#shown) return;
    const hadFocus = this.element.contains(document.activeElement);
    [this.#shown, this.element.dataset.search, this.element.hidden] = [shown, search.is, search.is === "none" || search.is === "stopped"];
    const stop = h("button", { type: "button", class: "link", onclick: this.actions.stopSearch }, words.stopSearch);
    if (repair) fill(this.element, ...this.#found(repair, code, () => this.update(search, code)));
    else fill(this.element, h("p", { class: "muted" }, ...(search.is === "searching" ? [this.#progress, " ", stop] : [words.noRepair])));
    if (hadFocus) this.element.querySelector("button")?.focus();
  }

  #found(repair: Repair, code: string, redraw: () => void): HTMLElement[] {
    const [words, heading] = [checkWords(this.lang), h("h3", {}, repair.heading)];
    const button = (text: string, onclick: () => void): HTMLElement => h("button", { type: "button", onclick }, text);
    if (!this.#isRevealed) {
      const reveal = (): void => ((this.#isRevealed = true), redraw());
      return [heading, listing(repair.quote), h("div", { class: "row" }, h("p", {}, words.tryYourself), button(words.showChange, reveal))];
    }
    const lines = repair.diff.split("\n").filter((line) => /^[-+ ]/.test(line));
    const diff = h("pre", { class: "diff", tabindex: 0 }, ...lines.map((line) => h("span", { class: DIFF_CLASSES[line[0]] }, `${line}\n`)));
    // Applying it to any other text would throw the visitor's own edits away.
    const next =
      code === this.original
        ? [button(words.applyChange, () => this.actions.changeCode(repair.source))]
        : code === repair.source
          ? [h("p", {}, words.applied), button(words.undoChange, () => this.actions.changeCode(this.original))]
          : [h("p", {}, words.editedSince)];
    return [heading, diff, h("div", { class: "row" }, ...next)];
  }
}
