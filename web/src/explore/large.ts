// In place of the player, for a grid too large to draw: its count and its heat map, from a worker.
import { imageOfSvg } from "../download.ts";
import { inBackground, type Watcher, WorkerMissing } from "../engine/background.ts";
import { failureOf, type Summary } from "../engine/engine.ts";
import { fill, h } from "../player.ts";
import type { Answer } from "./answer.ts";
import type { Model } from "./model.ts";
import { failureMessage } from "./parts.ts";

/** The heat map of a grid with no more cells than this is quick, and is drawn unasked. */
const QUICK_HEAT_CELLS = 1.1e6;

export class LargeGrid {
  readonly element = h("div", { class: "large" });
  /** As SVG, once it has been drawn. */
  heatMap?: Uint8Array<ArrayBuffer>;
  onHeatMap = (): void => {};
  #status = h("div", { class: "status" });
  #job?: AbortController;

  constructor(
    private readonly model: Model,
    private readonly answer: Answer,
  ) {
    model.watch((change) => change === "question" && this.#update());
  }

  cancel(): void {
    this.#job?.abort();
    this.#job = undefined;
  }

  #update(): void {
    const { grid, words, app } = this.model;
    this.cancel();
    this.heatMap = undefined;
    this.element.hidden = !grid || grid.summary.isDrawable;
    if (!grid || this.element.hidden) return fill(this.element);
    const size = [grid.summary.rows, grid.summary.cols].map((side) => BigInt(side).toLocaleString(app.lang)).join(" × ");
    const undo = this.model.canUndo && h("button", { type: "button", class: "quiet", onclick: () => this.model.undo() }, words.undo);
    fill(this.element, h("div", { class: "empty" }, h("h2", {}, size), h("p", {}, words.tooLarge), this.#status, undo));
    void this.#count(grid.summary);
  }

  async #count({ rows, cols, hasHeatMap }: Summary): Promise<void> {
    const { question, words, app } = this.model;
    await this.#run(words.counting, async (watcher) => {
      this.answer.show(await inBackground("count", question, app.lang, watcher));
      if (!hasHeatMap) fill(this.#status);
      else if (Number(rows) * Number(cols) <= QUICK_HEAT_CELLS) void this.#drawHeatMap();
      else fill(this.#status, h("button", { type: "button", onclick: () => this.#drawHeatMap() }, words.showHeat));
    });
  }

  async #drawHeatMap(): Promise<void> {
    const { question, words, app } = this.model;
    await this.#run(words.drawing, async (watcher) => {
      const svg = await inBackground({ extension: "svg", view: "heat", path: "" }, question, app.lang, watcher);
      const image = Object.assign(await imageOfSvg(svg), { alt: words.heatMap });
      URL.revokeObjectURL(image.src);
      watcher.signal?.throwIfAborted();
      this.heatMap = svg;
      fill(this.element, image);
      this.onHeatMap();
    });
  }

  /** Shows the progress of `work` with a way to cancel it, and then why it stopped, if it did. */
  async #run(label: string, work: (watcher: Watcher) => Promise<void>): Promise<void> {
    const { words } = this.model;
    const job = (this.#job = new AbortController());
    const bar = h("progress", { "aria-label": label });
    const onProgress = (fraction?: number): void => (fraction === undefined ? bar.removeAttribute("value") : bar.setAttribute("value", String(fraction)));
    this.#show(h("span", {}, label), bar, h("button", { type: "button", onclick: () => job.abort() }, words.cancel));
    try {
      await work({ signal: job.signal, onProgress });
    } catch (thrown) {
      if (job !== this.#job) return;
      const again = h("button", { type: "button", onclick: () => this.#run(label, work) }, words.again);
      if (job.signal.aborted) this.#show(h("span", {}, words.cancelled), again);
      else if (thrown instanceof WorkerMissing) this.#show(h("p", { class: "message error", role: "alert" }, words.workerMissing), again);
      else this.#show(failureMessage(failureOf(thrown), words));
    }
  }

  /** The keyboard's focus passes from one button to the next, as from Cancel to Try again. */
  #show(...parts: HTMLElement[]): void {
    const hadFocus = this.#status.contains(document.activeElement);
    fill(this.#status, ...parts);
    if (hadFocus) this.#status.querySelector("button")?.focus();
  }
}
