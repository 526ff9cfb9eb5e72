// The Check screen: a solution in an editor, and the report on it.
import "./check.css";
import type { Mount } from "../app.ts";
import { field, problemOptions } from "../parts.ts";
import { fill, h } from "../player.ts";
import { settleProblem } from "./choice.ts";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { decode, LANGUAGES } from "./engine.ts";
import { Results } from "./results.ts";
import { isSample } from "./sample.ts";
import { session } from "./session.ts";
import { checkWords } from "./words.ts";

const OTHER_LANGUAGE = "other";
/** The milliseconds after the last key until the language follows the text. */
const TYPING_PAUSE = 400;
/** Some phones count no clicks, so two taps within this many milliseconds are one. */
const DOUBLE_TAP = 500;

export const mountCheck: Mount = (root, app) => {
  const words = checkWords(app.lang);
  const { problems } = app.catalogue;
  const draft = new Draft(app, update);
  let [typingTimer, pressedAt] = [0, -Infinity];

  const canRun = (): boolean => draft.work.code.trim() !== "" && LANGUAGES.some(({ id, runtime }) => runtime && id === draft.work.language);
  const check = (input = ""): void => {
    pressedAt = -Infinity;
    draft.followLanguage();
    if (!canRun()) return;
    if (draft.work.isFromLink) draft.change({ isFromLink: false });
    // A solution that takes all the memory can end the page too, where a browser runs both in one process.
    app.flush();
    const { code, problem: shown } = draft.work;
    void session.check(draft.work, input, (found) => {
      if (app.work.check.code === code && app.work.check.problem === shown) app.save({ check: { ...app.work.check, problem: found } });
    });
    if (results.element.getBoundingClientRect().top > innerHeight / 2) results.element.scrollIntoView({ behavior: "smooth" });
  };
  const pressCheck = ({ detail: clicks, timeStamp }: MouseEvent): void => {
    if (clicks > 1 || (session.isRunning && timeStamp - pressedAt < DOUBLE_TAP)) return;
    if (session.isRunning) return session.cancel();
    check();
    pressedAt = timeStamp;
  };
  const checkFromPane = (): void => {
    check();
    button.focus({ preventScroll: true });
  };
  const chooseProblem = (name: string): void => {
    draft.change({ problem: name });
    settleProblem(draft.work, false);
  };
  const takeCode = (code: string, isWhole: boolean): void => {
    if (code === draft.work.code) return;
    if (isWhole) draft.replaceCode(code);
    else draft.change({ code });
    clearTimeout(typingTimer);
    typingTimer = window.setTimeout(() => draft.followLanguage(), TYPING_PAUSE);
  };
  const openFile = async (): Promise<void> => {
    const bytes = await file.files?.[0]?.arrayBuffer();
    if (bytes) editor.replace(decode(new Uint8Array(bytes)));
    file.value = "";
  };

  const problem = h("select", { id: "problem", onchange: () => chooseProblem(problem.value) }, ...problemOptions(problems));
  const language = h(
    "select",
    { id: "code-language", onchange: () => draft.chooseLanguage(language.value) },
    ...LANGUAGES.map(({ id, name }) => h("option", { value: id }, name)),
    h("option", { value: OTHER_LANGUAGE }, words.otherLanguage),
  );
  const button = h("button", { id: "check", type: "button", onclick: pressCheck });
  const file = h("input", { type: "file", hidden: true, onchange: openFile });
  const signature = h("span", { class: "signature" });
  const link = (text: string, onclick: () => void): HTMLButtonElement => h("button", { type: "button", class: "link", onclick }, text);
  const clear = link(words.clear, () => (editor.replace(""), editor.view.focus()));
  const editor = new Editor({ code: draft.work.code, label: words.solution, placeholder: words.pasteHere, isSample, onChange: takeCode, onSubmit: check });
  const results: Results = new Results(app, {
    // The editor may not be changed from within its own listener.
    lightLine: (line) => queueMicrotask(() => editor.light(results.isOutdated ? null : line)),
    tryInput: (input, ofProblem) => check(ofProblem === draft.work.problem ? input : undefined),
    changeCode: (code) => editor.change(code),
    stopSearch: () => session.stopSearch(),
    check: checkFromPane,
    checkAs: (name) => (chooseProblem(name), checkFromPane()),
  });

  function update(): void {
    const { work } = draft;
    const chosen = problems.find(({ name }) => name === work.problem);
    problem.value = work.problem;
    language.value = LANGUAGES.some(({ id }) => id === work.language) ? work.language : OTHER_LANGUAGE;
    button.textContent = session.isRunning ? words.cancel : words.check;
    button.className = session.isRunning ? "" : "primary";
    button.disabled = !session.isRunning && !canRun();
    clear.disabled = work.code === "";
    fill(signature, chosen?.function ? h("code", {}, `${chosen.function}(${chosen.fields.join(", ")})`) : words.readsInput);
    queueMicrotask(() => void editor.setLanguage(work.language));
    results.update(work);
  }

  const bar = h("div", { class: "bar" }, field(words.problem, problem), field(words.language, language), button);
  const keys = h("span", { id: "editor-keys" }, words.editorKeys);
  const foot = h("div", { class: "foot muted" }, signature, keys, link(words.openFile, () => file.click()), clear, file);
  fill(root, h("div", { class: "check" }, h("section", { class: "solution card", "aria-label": words.solution }, bar, editor.view.dom, foot), results.element));
  session.onChange = update;
  update();
  return () => {
    session.onChange = () => {};
    clearTimeout(typingTimer);
    results.destroy();
    editor.view.destroy();
  };
};
