// Text whose lines must stay as they are.
import { h } from "../player.ts";

/** It may scroll, so the keyboard must be able to reach it. */
export function listing(text: string): HTMLElement {
  return h("pre", { tabindex: 0 }, text);
}
