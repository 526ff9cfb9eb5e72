// The panel for what is asked besides the grid. The Rust side lists the rules and reads their values.
import { failureOf, type Summary } from "../engine/engine.ts";
import { field } from "../parts.ts";
import { fill, h } from "../player.ts";
import type { Model } from "./model.ts";
import { disclosure, failureMessage, textInput } from "./parts.ts";

const ON = "true";
/** The rules whose values are long. */
const WIDE = ["block", "keep"];

export function rulesPanel(model: Model): HTMLElement {
  const { words, app } = model;
  const labels: Record<string, string | undefined> = words.ruleNames;
  const forms: Record<string, { example: string; help: string } | undefined> = words.ruleForms;
  const set = (name: string, value: string, gesture?: unknown): void => {
    const entries = Object.entries({ ...model.work.rules, [name]: value });
    model.ask({ rules: Object.fromEntries(entries.filter((entry) => entry[1])) }, gesture);
  };
  const valueOf = (name: string): string => model.work.rules[name] ?? "";

  /** `usual` gives what applies while the field is empty. If nothing does, the field shows an example. */
  const typed = (name: string, usual: (summary: Summary) => string | undefined): HTMLElement => {
    const example = forms[name] ? words.forExample(forms[name].example) : "";
    const input = textInput({ name, placeholder: example, title: forms[name]?.help, oninput: () => set(name, input.value, input) });
    model.watch(() => {
      if (input.value !== valueOf(name)) input.value = valueOf(name);
      if (model.grid) input.placeholder = usual(model.grid.summary) ?? example;
    });
    const element = field(labels[name] ?? name, input);
    element.classList.toggle("wide", WIDE.includes(name));
    return element;
  };
  const chosen = (name: string, choices: string[]): HTMLElement => {
    const options = ["", ...choices].map((value) => h("option", { value }, labels[value] ?? value));
    const select = h("select", { name, onchange: () => set(name, select.value) }, ...options);
    model.watch(() => (select.value = valueOf(name)));
    return field(labels[name] ?? name, select);
  };
  const switched = (name: string): HTMLElement => {
    const turn = (): void => {
      try {
        if (model.grid) return model.edit({ switch: [name, box.checked] });
      } catch (thrown) {
        app.notify({ text: failureOf(thrown).message });
      }
      set(name, box.checked ? ON : "");
    };
    const box = h("input", { type: "checkbox", name, onchange: turn });
    model.watch(() => {
      // A problem's own rule cannot be taken away.
      box.disabled = !valueOf(name) && model.grid?.summary.rules[name] === ON;
      box.checked = box.disabled || valueOf(name) === ON;
    });
    return h("label", { class: "switch" }, box, labels[name] ?? name);
  };

  const basics = [typed("from", (it) => it.start), typed("to", (it) => it.goal), typed("mod", (it) => it.modulus ?? "exact")];
  // The wide fields come last, so that none comes between a narrow one and its error.
  const inOrder = app.catalogue.rules.toSorted((a, b) => WIDE.indexOf(a.name) - WIDE.indexOf(b.name));
  const others = inOrder.map(({ name, form }) => {
    if (form === null) return switched(name);
    return /^[a-z|]+$/.test(form) ? chosen(name, form.split("|")) : typed(name, (it) => it.rules[name]);
  });
  const messages = h("div", { id: "rule-messages", class: "messages" });
  const help = h("p", { class: "muted" }, words.rulesHelp);
  const panel = disclosure(words.rules, h("div", { class: "rules" }, ...basics), h("div", { class: "more-rules" }, ...others), messages, help);
  model.watch(() => {
    const { failure } = model;
    const name = failure?.field;
    const controls = [...panel.querySelectorAll<HTMLInputElement>("[name]")];
    for (const control of controls) {
      control.setAttribute("aria-invalid", String(control.name === name));
      if (control.name === name) control.setAttribute("aria-describedby", messages.id);
      else control.removeAttribute("aria-describedby");
    }
    if (!name) return fill(messages);
    panel.open = true;
    // A link may name a rule that has no field.
    const label = controls.find((it) => it.name === name)?.closest("label");
    if (label) label.after(messages);
    else help.before(messages);
    const drop = h("button", { type: "button", onclick: () => set(name, "") }, words.dropRule);
    fill(messages, failureMessage(failure, words), h("div", { class: "way-on" }, h("p", { class: "muted" }, forms[name]?.help), drop));
  });
  return panel;
}
