// Starts the player on the data that the page of `show -o FILE.html` holds.
import { fill, h } from "./player/dom.js";
import { Player } from "./player/player.js";
import { followTheme } from "./player/theme.js";
import { PLAYER_WORDS } from "./player/words.js";

/**
 * For each view its table, and for each cell the numbers of its lines and the cells that it reads.
 * @type {{ firstView: string, lines: string[], views: [import("./player/types.js").Table, number[][][]][] }}
 */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const pageLang = document.documentElement.lang === "ko" ? "ko" : "en";
const pagePlayer = new Player({ lang: pageLang, views: data.views.map(([table]) => table.view), onView: showView, keys: document.documentElement });

/** @param {string} view */
function showView(view) {
  const [table, cells] = data.views.find(([it]) => it.view === view) ?? data.views[0];
  /** @type {(cell: number) => import("./player/types.js").Explanation} */
  const explain = (cell) => ({ lines: cells[cell][0].map((line) => data.lines[line]), reads: cells[cell][1], chosen: cells[cell][2] });
  pagePlayer.show({ tables: [table], explain }, true);
}

followTheme();
const keyHelp = h("p", { class: "keys" }, PLAYER_WORDS[pageLang].keys);
fill(document.querySelectorAll("main")[0], pagePlayer.element, h("div", { class: "side" }, pagePlayer.explanation, keyHelp));
showView(data.firstView);
const [[{ chosen }]] = data.views;
if (chosen !== null) pagePlayer.goTo(chosen);
