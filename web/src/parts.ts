// Small pieces that both Explore and Check use.
import type { Catalogue } from "./engine/engine.ts";
import { h } from "./player.ts";

export const COPY_ICON = "M8 8h8v8H8zM12 5V4H4v8h1";

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function problemOptions(problems: Catalogue["problems"]): HTMLElement[] {
  return problems.map(({ name, title, source }) => h("option", { value: name }, source ? `${title} · ${source}` : title));
}
