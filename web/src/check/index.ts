// The Check screen: a solution in an editor, and the report on it.
import "./check.css";
import type { Mount } from "../app.ts";
import { field, problemOptions } from "../parts.ts";
import { fill, h } from "../player.ts";
import type { CheckWork } from "../state/work.ts";
import { Editor } from "./editor.ts";
import { LANGUAGES, recognise } from "./engine.ts";
import { Results } from "./results.ts";
import { SAMPLE } from "./sample.ts";
import { session } from "./session.ts";
import { checkWords } from "./words.ts";

const OTHER_LANGUAGE = "other";

export const mountCheck: Mount = (root, app) => {
  const words = checkWords(app.lang);
  const { problems } = app.catalogue;
  const work = (): CheckWork => {
    const saved = app.work.check;
    const problem = problems.some(({ name }) => name === saved.problem) ? saved.problem : SAMPLE.problem;
    if (!saved.code && !saved.language && problem === SAMPLE.problem) return SAMPLE;
    return { ...saved, problem, language: saved.language || (recognise(saved.code).language ?? SAMPLE.language) };
  };
  const change = (fields: Partial<CheckWork>): void => {
    app.save({ check: { ...work(), ...fields } });
    update();
  };
  const canRun = (): boolean => work().code.trim() !== "" && LANGUAGES.some(({ id, runs }) => runs && id === work().language);
  const check = (input?: string): void => {
    if (!canRun()) return;
    change({ isFromLink: false });
    // A solution that takes all the memory can end the page too, where a browser runs both in one process.
    app.flush();
    void session.check(work(), input);
    if (results.element.getBoundingClientRect().top > innerHeight / 2) results.element.scrollIntoView({ behavior: "smooth" });
  };
  const takeCode = (code: string, isWhole: boolean): void => {
    const [before, found] = [work().problem, isWhole ? recognise(code) : {}];
    change({ code, ...found, ...(isWhole && { isFromLink: false }) });
    const title = problems.find(({ name }) => name === found.problem && name !== before)?.title;
    if (title) app.notify({ text: words.recognised(title), isPassing: true });
  };
  const openFile = async (): Promise<void> => {
    const text = await file.files?.[0]?.text();
    if (text !== undefined) editor.replace(text);
    file.value = "";
  };

  const problem = h("select", { id: "problem", onchange: () => change({ problem: problem.value }) }, ...problemOptions(problems));
  const language = h(
    "select",
    { id: "code-language", onchange: () => change({ language: language.value }) },
    ...LANGUAGES.map(({ id, name }) => h("option", { value: id }, name)),
    h("option", { value: OTHER_LANGUAGE }, words.otherLanguage),
  );
  const button = h("button", { id: "check", type: "button", onclick: () => (session.isRunning ? session.cancel() : check()) });
  const file = h("input", { type: "file", hidden: true, onchange: openFile });
  const signature = h("span", { class: "signature" });
  const editor = new Editor({ code: work().code, label: words.solution, placeholder: words.pasteHere, onChange: takeCode, onSubmit: check });
  // The editor may not be changed from within its own listener.
  const lightLine = (line: number | null): void => queueMicrotask(() => editor.light(results.isOutdated ? null : line));
  const results: Results = new Results(app, { lightLine, tryInput: check, check: () => (check(), button.focus({ preventScroll: true })) });

  function update(): void {
    const current = work();
    const chosen = problems.find(({ name }) => name === current.problem);
    problem.value = current.problem;
    language.value = LANGUAGES.some(({ id }) => id === current.language) ? current.language : OTHER_LANGUAGE;
    button.textContent = session.isRunning ? words.cancel : words.check;
    button.className = session.isRunning ? "" : "primary";
    button.disabled = !session.isRunning && !canRun();
    fill(signature, chosen?.function ? h("code", {}, `${chosen.function}(${chosen.fields.join(", ")})`) : words.readsInput);
    queueMicrotask(() => void editor.setLanguage(current.language));
    results.update(current);
  }

  const bar = h("div", { class: "bar" }, field(words.problem, problem), field(words.language, language), button);
  const open = h("button", { type: "button", class: "link", onclick: () => file.click() }, words.openFile);
  const foot = h("div", { class: "foot muted" }, signature, h("span", { id: "editor-keys" }, words.editorKeys), open, file);
  fill(root, h("div", { class: "check" }, h("section", { class: "solution card", "aria-label": words.solution }, bar, editor.view.dom, foot), results.element));
  session.onChange = update;
  update();
  return () => {
    session.onChange = () => {};
    results.destroy();
    editor.view.destroy();
  };
};
