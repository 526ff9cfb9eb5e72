// The module of the crate gridpaths-web-check, with types for the JSON that it speaks.
import init, * as rust from "../../wasm/gridpaths_web_check.js";
import moduleUrl from "../../wasm/gridpaths_web_check_bg.wasm?url";
import type { Lang, Step, Table } from "../player.ts";

export interface Language {
  id: string;
  name: string;
  extension: string;
  /** What runs it in a browser, if anything does. */
  runtime: "javascript" | "python" | "cpp" | "java" | null;
}

export interface Job {
  problem: string;
  /** For which text that problem was settled. Unless it was for this one, the checker looks for evidence. */
  chosen: "forThisText" | "forEarlierText" | "never";
  language: string;
  code: string;
  seed: number;
  /** The one input to try, with what the solution prints. Empty for a search. */
  input: string;
  /** An earlier version's counterexample, which a search tries first. May be empty. */
  last: string;
}

/** The right table and, before it, the solution's own if there is one. */
export interface Tables {
  tables: Table[];
  own?: {
    /** What each cell held before its first write. */
    initial: string[];
    /** What each cell holds in the end, and what it should, with all their digits. */
    values: string[];
    expected: string[];
    /** The cells that are right but for the remainder, which is not taken yet. */
    unreduced: number[];
    /** The cells that differ in the end. */
    wrong: number[];
    steps: (Step & { line: number })[];
    /** The line that wrote each cell last. */
    lines: (number | null)[];
    /** The text of each such line. */
    quotes: Record<number, string>;
  };
}

/** `gridpaths-render/src/report/page.rs` writes these. */
export type Part =
  | { kind: "prose" | "tally" | "quote"; text: string }
  | { kind: "listing" | "input" | "note"; label: string; text: string }
  | { kind: "comparison"; rows: [label: string, text: string][] }
  | { kind: "mistake" | "finding"; id: string; title: string; parts: Part[] }
  | ({ kind: "tables"; parts: Part[] } & Tables);

export interface Report {
  verdict: string;
  heading: string;
  parts: Part[];
  /** The whole text of the input on which it fails. */
  counterexample: string | null;
  /** The line of the solution that the report points to. */
  line: number | null;
}

export interface Checked {
  /** What it was checked against. `null` if that is unknown, and does not matter to a compile error. */
  problem: string | null;
  isFromExamples: boolean;
  reports: Record<Lang, Report>;
  /** Whether the checker goes on to search for a repair. */
  seeksRepair: boolean;
}

/** An edit of the solution that has passed a whole check. */
export interface Repair {
  heading: string;
  /** The lines of the original that change, and those lines as they are written. */
  lines: number[];
  quote: string;
  /** The hunks of a unified diff. */
  diff: string;
  /** The whole new text. */
  source: string;
}

export type Repairs = Record<Lang, Repair>;

/** If the problem is in doubt, there is no report, but the problems whose examples the solution answers. */
export type Outcome = Checked | { answered: string[] };

export interface TellingInput {
  /** The mistake that it shows. */
  title: string;
  input: string;
  answer: string;
}

/** The page runs it for the quick questions below, and the checker's worker for checks. */
export const module = await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer());
await init({ module_or_path: module });

export const LANGUAGES: Language[] = JSON.parse(rust.languages());

export const { decode, languageOf, problemOf } = rust;

export function tellingInputs(problem: string, lang: Lang): TellingInput[] {
  return JSON.parse(rust.tellingInputs(problem, lang));
}
