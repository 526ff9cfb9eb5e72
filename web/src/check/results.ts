// The pane beside the editor: what to do first, the progress of a check, or its report.
import type { App } from "../app.ts";
import { fill, h } from "../player.ts";
import type { CheckWork } from "../state/work.ts";
import { bytesToDownload } from "./downloads.ts";
import { elsewhere } from "./elsewhere.ts";
import { type Job, LANGUAGES } from "./engine.ts";
import { problemQuestion } from "./question.ts";
import { type ReportActions, ReportView } from "./report.ts";
import { SAMPLE } from "./sample.ts";
import { session, type State } from "./session.ts";
import { checkWords, type Words } from "./words.ts";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

export class Results {
  readonly element: HTMLElement;
  #words: Words;
  #body = h("div", { class: "body" });
  /** Says the verdict to a screen reader. */
  #announcement = h("p", { class: "spoken", role: "status" });
  #outdated = h("p", { class: "message warning", hidden: true });
  #progress = { text: h("p"), bar: h("progress") };
  #view?: ReportView;
  /** What the body was drawn for. It is drawn anew only when this changes. */
  #shown: unknown;

  constructor(
    private readonly app: App,
    private readonly actions: ReportActions & { checkAs(problem: string): void },
  ) {
    this.#words = checkWords(app.lang);
    this.#outdated.textContent = this.#words.outdated;
    this.#progress.bar.ariaLabel = this.#words.checking;
    this.element = h("section", { class: "results card", "aria-label": this.#words.result }, this.#announcement, this.#outdated, this.#body);
  }

  /** Whether the report is of another text than the editor's, so that its lines mean nothing there. */
  get isOutdated(): boolean {
    return !this.#outdated.hidden;
  }

  update(work: CheckWork): void {
    const [{ state }, words] = [session, this.#words];
    const isCurrent = (job: Job): boolean => (["code", "problem", "language"] as const).every((part) => job[part] === work[part]);
    const language = LANGUAGES.find(({ id }) => id === work.language);
    const isReport = state.is === "done" && Boolean(language?.runtime) && !work.isFromLink;
    this.#outdated.hidden = !isReport || isCurrent(state.job);
    if (this.isOutdated) this.actions.lightLine(null);
    if (session.isRunning) this.#showProgress(state);
    else if (!language?.runtime) this.#show(`${work.language} ${work.problem}`, () => this.#cannotRun(work));
    else if (isReport) {
      this.#show(state, () => this.#report(state));
      this.#view?.showSearch(session.search, work.code);
    } else if (state.is === "asking" && isCurrent(state.job) && !work.isFromLink) this.#show(state, () => [problemQuestion(this.app, state.answered, work.problem, this.actions.checkAs)]);
    else if (state.is === "notDownloaded" && !work.isFromLink) this.#show(state, () => this.#failure(words.notDownloaded, words.checkConnection));
    else if (state.is === "broken" && !work.isFromLink) this.#show(state, () => this.#failure(words.broken, words.notYourFault, state.cause));
    else this.#show(`${work.language} ${work.code === SAMPLE.code} ${work.code === ""} ${work.isFromLink} ${state.is}`, () => this.#welcome(work, state.is === "cancelled"));
  }

  destroy(): void {
    this.#view?.destroy();
  }

  #show(subject: unknown, draw: () => HTMLElement[]): void {
    if (subject === this.#shown) return;
    this.#shown = subject;
    this.destroy();
    this.actions.lightLine(null);
    this.#announcement.textContent = "";
    fill(this.#body, ...draw());
  }

  #showProgress(state: State): void {
    const [words, { text, bar }] = [this.#words, this.#progress];
    this.#show("progress", () => [h("div", { class: "empty" }, text, bar)]);
    bar.removeAttribute("value");
    if (state.is === "downloading") {
      bar.value = state.done / state.total;
      text.textContent = words.downloading(megabytes(state.done), megabytes(state.total));
    } else if ("runs" in state) {
      text.textContent = state.is !== "running" ? words[state.is] : state.runs > 0 ? words.runs(state.runs) : words.checking;
    }
  }

  #welcome({ code, language, isFromLink }: CheckWork, wasCancelled: boolean): HTMLElement[] {
    const [words, bytes] = [this.#words, bytesToDownload(language)];
    const lead = isFromLink ? h("p", { class: "message warning" }, words.fromLink) : h("p", {}, code === SAMPLE.code ? words.trySample : words.tryOwn);
    const small = [words.privacy, bytes > 0 && words.firstDownload(megabytes(bytes))].filter(Boolean).join(" ");
    const button = h("button", { type: "button", class: "primary", disabled: code === "", onclick: this.actions.check }, code === SAMPLE.code ? words.checkSample : words.checkCode);
    return [h("div", { class: "empty" }, h("h2", {}, wasCancelled ? words.cancelled : words.welcome), lead, button, h("small", {}, small))];
  }

  #cannotRun({ language: id, problem }: CheckWork): HTMLElement[] {
    const language = LANGUAGES.find((it) => it.id === id);
    const heading = h("header", {}, h("h2", {}, this.#words.cannotRun(language?.name)));
    return [h("article", { class: "report" }, heading, h("p", {}, this.#words.whatRuns), ...elsewhere(this.app, problem, language))];
  }

  #report(checked: Extract<State, { is: "done" }>): HTMLElement[] {
    const [{ job }, report] = [checked, checked.reports[this.app.lang]];
    const { element } = (this.#view = new ReportView(checked, this.app, this.actions));
    if (report.verdict === "not-checked") element.append(...elsewhere(this.app, job.problem, LANGUAGES.find(({ id }) => id === job.language)));
    this.#announcement.textContent = report.heading;
    return [element];
  }

  /** `cause` is in the browser's own words, which may not be in the page's language. */
  #failure(title: string, advice: string, cause?: string): HTMLElement[] {
    const words = this.#words;
    const details = cause && h("details", {}, h("summary", {}, words.details), h("small", { lang: "en" }, cause));
    const button = h("button", { type: "button", class: "primary", onclick: this.actions.check }, words.again);
    return [h("div", { class: "empty", role: "alert" }, h("h2", {}, title), h("p", {}, advice), button, details)];
  }
}
