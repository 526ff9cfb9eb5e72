// Small pieces that several of Explore's panels use.
import type { Failure } from "../engine/engine.ts";
import { h, icon } from "../player.ts";
import type { Words } from "./words.ts";

/** A field for numbers and letters that are no words. */
export function textInput(attributes: Parameters<typeof h>[1]): HTMLInputElement {
  return h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

/** A panel that opens. */
export function disclosure(title: string, ...children: HTMLElement[]): HTMLDetailsElement {
  return h("details", {}, h("summary", {}, title, icon("M6 8l4 4 4-4")), h("div", { class: "panel" }, ...children));
}

/** The message of a failure after `lead`, and then what to do about it. */
export function failureMessage(failure: Failure, words: Words, ...lead: (Node | string)[]): HTMLElement {
  const remedies = [...new Set(failure.remedies)].map((remedy) => h("div", {}, words.remedies[remedy]));
  return h("div", { class: "message error", role: "alert" }, ...lead, failure.message, ...remedies);
}
