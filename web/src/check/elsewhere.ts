// What the page can offer for a solution that it cannot run: the program, and inputs to try by hand.
import type { App } from "../app.ts";
import { COPY_ICON } from "../parts.ts";
import { h, iconButton } from "../player.ts";
import { type Language, tellingInputs } from "./engine.ts";
import { listing } from "./listing.ts";
import { checkWords } from "./words.ts";

/** Where the program can be downloaded. Whoever publishes the site sets it. */
const RELEASES: string | undefined = import.meta.env.VITE_RELEASES;

export function elsewhere(app: App, problem: string, language?: Language): HTMLElement[] {
  const words = checkWords(app.lang);
  const command = language ? `gridpaths check solution.${language.extension} -p ${problem}` : `gridpaths check -p ${problem} --command "./solution"`;
  const inputs = tellingInputs(problem, app.lang).map(({ title, input, answer }) =>
    h(
      "li",
      { class: "field" },
      h("span", { class: "caption" }, title, h("b", {}, words.answerIs(answer))),
      h("div", { class: "copyable" }, listing(input), iconButton(words.copyInput, COPY_ICON, () => app.copy(input))),
    ),
  );
  const program = h("section", {}, h("h3", {}, words.programTitle), h("p", {}, words.program), listing(command));
  program.append(RELEASES ? h("p", {}, h("a", { class: "button", href: RELEASES }, words.getProgram)) : h("p", { class: "muted" }, words.buildProgram));
  return [h("section", {}, h("h3", {}, words.tellingTitle), h("p", {}, words.telling), h("ol", { class: "telling" }, ...inputs)), program];
}
