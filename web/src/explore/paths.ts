// The panel that draws one path: a random one, or one that is typed.
import { failureOf } from "../engine/engine.ts";
import { field } from "../parts.ts";
import { fill, h } from "../player.ts";
import type { Model } from "./model.ts";
import { disclosure, failureMessage, textInput } from "./parts.ts";

export function pathsPanel(model: Model): HTMLElement {
  const { words } = model;
  const messages = h("div", { class: "messages" });
  const show = (letters: () => string): void => {
    try {
      const path = letters();
      if (input.value !== path) input.value = path;
      model.showPath(path.trim());
      fill(messages);
    } catch (thrown) {
      model.showPath("");
      fill(messages, failureMessage(failureOf(thrown), words));
    }
  };
  const input = textInput({ class: "letters", oninput: () => show(() => input.value) });
  const random = h("button", { type: "button", onclick: () => show(() => model.grid?.randomPath() ?? "") }, words.randomPath);
  const hide = h("button", { type: "button", class: "quiet", onclick: () => show(() => "") }, words.hidePath);
  const panel = disclosure(words.paths, h("div", { class: "row" }, random, hide), field(words.path, input), messages);
  model.watch((change) => {
    hide.disabled = !model.path;
    if (change !== "question") return;
    panel.hidden = !model.grid?.summary.isDrawable;
    input.value = "";
    fill(messages);
  });
  return panel;
}
