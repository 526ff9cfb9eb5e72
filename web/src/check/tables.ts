// The solution's own table, played write by write beside the right one.
import { type Explanation, h, type Lang, Player } from "../player.ts";
import type { Tables } from "./engine.ts";
import { checkWords } from "./words.ts";

/** On a phone, tables with longer numbers stand one above the other. */
const LONGEST_SIDE_BY_SIDE = 12;

/** `onLine` is told the line that wrote the cell that is being explained, or `undefined` for the cell that the report is about. */
export function tablesPlayer({ tables, own }: Tables, lang: Lang, onLine: (line?: number | null) => void): { element: HTMLElement; player: Player } {
  const words = checkWords(lang);
  const [first, right] = [tables[0], tables[tables.length - 1]];
  const steps = own?.steps ?? [];
  const explain = (cell: number, position: number): Explanation => {
    const cols = first.colLabels.length;
    const place = words.place(first.rowLabels[Math.floor(cell / cols)], first.colLabels[cell % cols]);
    const expected = words.rightValue((own?.expected ?? right.texts)[cell] || "0");
    if (!own) return { lines: [place, expected], reads: [] };
    const write = steps.slice(0, position).findLast((step) => step.cell === cell || step.also?.includes(cell));
    const [text, line] = position === steps.length ? [own.values[cell], own.lines[cell]] : [write?.text ?? own.initial[cell], write?.line ?? null];
    onLine(cell === first.chosen && position === steps.length ? undefined : line);
    const isUnreduced = own.unreduced.includes(cell) && text === own.values[cell];
    const held = `${place}: ${words.ownValue(text || "0")} ${isUnreduced ? words.unreduced(own.expected[cell]) : expected}`;
    return { lines: line === null ? [held] : [held, words.writtenBy(line, own.quotes[line] ?? "")], reads: [] };
  };
  const player = new Player({ lang, hints: [steps.length > 0 ? words.playHint : words.pointHint] });
  player.show({ tables, explain, steps: own && steps, initial: own?.initial, wrong: own?.wrong });
  player.transport.element.hidden = own !== undefined && steps.length === 0;
  player.select(first.chosen);
  const element = h("div", { class: "tables" }, player.element, player.explanation);
  element.classList.toggle("of-long-numbers", own !== undefined && tables.some(({ texts }) => texts.some((text) => text.length > LONGEST_SIDE_BY_SIDE)));
  element.style.setProperty("--rows", String(first.rowLabels.length));
  // A board has its size only once it is on the page.
  requestAnimationFrame(() => first.chosen !== null && player.goTo(first.chosen));
  return { element, player };
}
