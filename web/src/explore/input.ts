// The panel for the problem, the text of its input, and the grid's size.
import { canBeRead } from "../engine/engine.ts";
import { field, problemOptions } from "../parts.ts";
import { fill, h } from "../player.ts";
import { FIRST_WORK } from "../state/work.ts";
import type { Model } from "./model.ts";
import { failureMessage } from "./parts.ts";
import { sizeControls } from "./size.ts";
import { TextBox } from "./text-box.ts";

export function inputPanel(model: Model): HTMLElement {
  const { words, app } = model;
  const { problems, formats } = app.catalogue;
  const problem = h(
    "select",
    { onchange: () => chooseProblem(model, problem.value) },
    ...problemOptions(problems),
    h("option", { value: "" }, words.anyGrid),
  );
  const format = h(
    "select",
    { onchange: () => model.ask({ format: format.value }) },
    h("option", { value: "" }, words.detect),
    ...formats.map((name) => h("option", {}, name)),
  );
  const formatField = field(words.layout, format);
  const box = new TextBox(model);
  const label = h("label", { for: box.textarea.id });
  const file = h("input", { type: "file", hidden: true, onchange: () => openFile(model, file) });
  const open = h("button", { type: "button", class: "link", onclick: () => file.click() }, words.openFile);
  const messages = h("div", { id: "input-messages", class: "messages" });
  const statement = h("p", { id: "statement", class: "message" });
  box.textarea.setAttribute("aria-describedby", messages.id);

  model.watch((change) => {
    if (change !== "question") return;
    const { work, failure } = model;
    const chosen = problems.find(({ name }) => name === work.problem);
    const fields = chosen?.fields;
    [statement.textContent, statement.hidden] = [chosen?.statement ?? "", !chosen?.statement];
    [problem.value, format.value] = [work.problem, work.format];
    formatField.hidden = !work.format && !failure?.remedies.includes("format");
    fill(label, words.input, fields && model.grid?.summary.isJudgeForm !== false && h("code", {}, fields.join(", ")));
    fill(messages, ...messagesOf(model, box));
  });
  const text = h("div", { class: "field" }, h("span", { class: "caption" }, label, open, file), box.element);
  return h("section", { class: "panel", "aria-label": words.input }, field(words.problem, problem), statement, text, messages, formatField, sizeControls(model));
}

function messagesOf(model: Model, box: TextBox): HTMLElement[] {
  const { failure, grid, work, words } = model;
  if (grid) {
    const { notes, isJudgeForm, isWithinLimits } = grid.summary;
    const hasRules = Object.values(work.rules).some((value) => value.trim());
    const own = isJudgeForm ? [!isWithinLimits && words.pastLimits, hasRules && words.ownRules] : [work.problem && words.writtenAsMap];
    return [...notes, ...own].filter(Boolean).map((note) => h("p", { class: "message" }, note));
  }
  // A rule's failure stands beside that rule.
  if (!failure || failure.field) return [];
  const place = failure.place ? [h("button", { type: "button", class: "link", onclick: () => box.goToFailure() }, words.place(...failure.place)), ": "] : [];
  const { input, problem, format, rules } = FIRST_WORK.explore;
  const back = model.canUndo
    ? h("button", { type: "button", onclick: () => model.undo() }, words.undo)
    : h("button", { type: "button", onclick: () => model.replace({ input, problem, format, rules }) }, words.startOver);
  return [failureMessage(failure, words, ...place), h("div", {}, back)];
}

/**
 * A problem opens on its example. But text that could not be read
 * may have been pasted for this very problem, so that is kept if it now reads.
 */
function chooseProblem(model: Model, problem: string): void {
  const { grid, work, words, app } = model;
  if (!problem) {
    const input = grid?.summary.isJudgeForm ? grid.plainText() : work.input;
    // Numbers cannot be read without the rules that need them.
    const rules = grid?.summary.hasNumbers ? { ...work.rules, ...grid.summary.rules } : work.rules;
    return model.ask({ problem, input, format: "", rules });
  }
  const pasted = { ...model.question, problem, format: "" };
  if (!grid && canBeRead(pasted)) return model.ask(pasted);
  const example = app.catalogue.problems.find(({ name }) => name === problem)?.example ?? "";
  const input = !grid && canBeRead({ ...pasted, rules: {} }) ? work.input : example;
  model.replaceAndTell({ problem, input, format: "", rules: {} }, words.replacedByProblem);
}

function openFile(model: Model, chooser: HTMLInputElement): void {
  // Unlike `File.text`, this knows UTF-16 by its byte order mark, as the command line does.
  const reader = new FileReader();
  reader.onload = () => model.replace({ input: reader.result as string });
  reader.onerror = () => model.app.notify({ text: model.words.unreadableFile });
  if (chooser.files?.[0]) reader.readAsText(chooser.files[0]);
  chooser.value = "";
}
