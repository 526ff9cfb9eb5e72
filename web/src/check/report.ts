// A report on the page. Its words come from the Rust side.
import type { App } from "../app.ts";
import { COPY_ICON } from "../parts.ts";
import { h, iconButton, type Player } from "../player.ts";
import type { Checked, Job, Part, Report } from "./engine.ts";
import { listing } from "./listing.ts";
import { type RepairActions, RepairView } from "./repair.ts";
import type { Search } from "./session.ts";
import { tablesPlayer } from "./tables.ts";
import { checkWords } from "./words.ts";

/** A terminal is read from its end, and a page from its top, so the cause comes first here. */
const RANKS: Partial<Record<Part["kind"], number>> = { mistake: -2, finding: -1, tally: 1 };

export interface ReportActions extends RepairActions {
  lightLine(line: number | null): void;
  tryInput(input: string, problem: string): void;
  check(): void;
}

export class ReportView {
  readonly element: HTMLElement;
  #report: Report;
  #player?: Player;
  #repair: RepairView;
  /** The line to mend, which is lit unless another cell is chosen. */
  #line: number | null;

  constructor(
    private readonly checked: Checked & { job: Job },
    private readonly app: App,
    private readonly actions: ReportActions,
  ) {
    const [words, report] = [checkWords(app.lang), (this.#report = checked.reports[app.lang])];
    const title = app.catalogue.problems.find(({ name }) => name === checked.problem)?.title;
    const found = checked.isFromExamples && h("p", { class: "message" }, words.foundFromExamples(title ?? ""));
    const heading = h("header", {}, h("h2", {}, report.heading), h("span", { class: "muted" }, title));
    actions.lightLine((this.#line = report.line));
    this.#repair = new RepairView(checked.job.code, app.lang, actions);
    const parts = report.parts.toSorted((a, b) => (RANKS[a.kind] ?? 0) - (RANKS[b.kind] ?? 0));
    const sections = parts.map((part) => this.#part(part));
    sections.splice(parts.filter((it) => (RANKS[it.kind] ?? 0) < 0).length, 0, this.#repair.element);
    this.element = h("article", { class: "report", "data-verdict": report.verdict }, heading, found, ...sections);
    if (report.verdict !== "right-on-input") return;
    const checkAll = h("button", { type: "button", class: "primary", onclick: actions.check }, words.checkAll);
    this.element.append(h("div", { class: "row" }, h("p", {}, words.onlyOneInput), checkAll));
  }

  /** `code` is what the editor holds now. */
  showSearch(search: Search, code: string): void {
    this.#repair.update(search, code);
    const line = search.is === "found" ? search.repairs.en.lines[0] : this.#line;
    if (line !== this.#line) this.actions.lightLine((this.#line = line));
  }

  destroy(): void {
    this.#player?.destroy();
  }

  #part(part: Part): HTMLElement {
    const inner = (parts: Part[]): HTMLElement[] => parts.map((it) => this.#part(it));
    switch (part.kind) {
      case "prose":
        return h("p", {}, part.text);
      case "tally":
        return h("p", { class: "muted tally" }, part.text);
      case "quote":
        return listing(part.text);
      case "note":
        return h("p", { class: "message" }, h("b", {}, `${part.label}: `), part.text);
      case "listing":
        return h("div", { class: "field" }, h("span", {}, part.label), listing(part.text));
      case "input":
        return this.#input(part.label, part.text);
      case "comparison":
        return h("dl", { class: "comparison" }, ...part.rows.map(([label, text]) => h("div", {}, h("dt", {}, label), h("dd", {}, text))));
      case "mistake":
      case "finding":
        return h("section", { class: part.kind, "data-id": part.id }, h("h3", {}, part.title), ...inner(part.parts));
      case "tables": {
        const { element, player } = tablesPlayer(part, this.app.lang, (line) => this.actions.lightLine(line === undefined ? this.#line : line));
        this.#player = player;
        return h("section", {}, element, ...inner(part.parts));
      }
    }
  }

  #input(label: string, shown: string): HTMLElement {
    const { app, actions } = this;
    const [words, input, problem] = [checkWords(app.lang), this.#report.counterexample ?? "", this.checked.problem ?? ""];
    const link = (text: string, onclick: () => void): HTMLElement => h("button", { type: "button", class: "link", onclick }, text);
    const ways = [link(words.explore, () => app.openInExplore({ problem, input })), link(words.tryInput, () => actions.tryInput(input, problem))];
    const caption = h("span", { class: "caption" }, label, h("span", { class: "ways" }, ...ways));
    return h("div", { class: "field" }, caption, h("div", { class: "copyable" }, listing(shown), iconButton(words.copyInput, COPY_ICON, () => app.copy(input))));
  }
}
