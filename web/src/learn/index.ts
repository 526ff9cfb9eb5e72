// The walkthroughs, which are the manual's own pages.
import "./learn.css";
import type { App, Mount } from "../app.ts";
import { fill, h } from "../player.ts";
import { defineWords } from "../words.ts";

const learnWords = defineWords({
  walkthroughs: ["Walkthroughs", "풀이 목록"],
  contents: ["On this page", "차례"],
  explore: ["Open in Explore", "탐색에서 열기"],
  check: ["Check your solution", "내 풀이 검사하기"],
});

const PROBLEMS = ["school", "pedestrian", "programmers-43105"];
const DOCS = "../../../docs/";
const pages = import.meta.glob<string>("../../../docs/{school,pedestrian,programmers-43105}*.md", { eager: true, import: "default" });
const images = import.meta.glob<string>("../../../docs/images/{school,pedestrian,programmers-43105}*.svg", { eager: true, import: "default", query: "?url" });

export const mountLearn: Mount = (root, app) => {
  const words = learnWords(app.lang);
  const name = PROBLEMS.find((it) => location.hash === `#learn/${it}`) ?? PROBLEMS[0];
  const text = article(name, app);
  const links = PROBLEMS.map((it) => {
    const title = app.catalogue.problems.find((problem) => problem.name === it)?.title;
    return h("a", { href: `#learn/${it}`, "aria-current": it === name && "page" }, title);
  });
  const contents = [...text.querySelectorAll("h3")].map((heading) => {
    const go = (): void => {
      heading.tabIndex = -1;
      heading.scrollIntoView();
      heading.focus();
    };
    return h("button", { type: "button", class: "quiet", onclick: go }, heading.textContent);
  });
  const nav = h(
    "nav",
    { "aria-label": words.walkthroughs },
    h("div", { class: "pages" }, ...links),
    h("div", { class: "contents", role: "group", "aria-label": words.contents }, ...contents),
  );
  fill(root, h("div", { class: "learn" }, nav, text));
  return () => {};
};

function article(name: string, app: App): HTMLElement {
  const html = pages[`${DOCS}${name}${app.lang === "ko" ? ".ko" : ""}.md`];
  const { body } = new DOMParser().parseFromString(html, "text/html");
  // The link to the page in the other language, which the header's switch replaces.
  body.querySelector("h1 + p")?.remove();
  // The site's name is the first heading.
  for (const heading of body.querySelectorAll("h1, h2")) heading.replaceWith(h(heading.matches("h1") ? "h2" : "h3", {}, ...heading.childNodes));
  for (const image of body.querySelectorAll("img")) image.setAttribute("src", images[DOCS + image.getAttribute("src")]);
  for (const link of body.querySelectorAll("a")) link.setAttribute("href", `#learn/${link.getAttribute("href")?.split(".")[0]}`);
  for (const block of body.querySelectorAll<HTMLElement>("pre, table")) block.tabIndex = 0;
  for (const listing of body.querySelectorAll("pre")) listing.after(...buttonFor(listing.textContent, app));
  return h("article", { class: "card" }, ...body.childNodes);
}

/** A listing that begins with a command for a problem gets a button that does the same on the site. */
function buttonFor(listing: string, app: App): HTMLElement[] {
  const words = learnWords(app.lang);
  const [command] = listing.split("\n");
  const problem = / -p (\S+)/.exec(command)?.[1];
  const input = / -e "(.*)"/.exec(command)?.[1];
  if (!problem) return [];
  const view = command.includes("--view directions") ? "directions" : "counts";
  const rules: Record<string, string> = command.includes("--exact") ? { mod: "exact" } : {};
  const go = (): void => {
    if (input) return app.openInExplore({ problem, input, view, rules });
    if (!app.work.check.code) app.save({ check: { ...app.work.check, problem } });
    location.hash = "check";
  };
  return [h("p", {}, h("button", { type: "button", onclick: go }, input ? words.explore : words.check))];
}
