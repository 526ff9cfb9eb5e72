// The module of the crate gridpaths-web-check, with types for the JSON that it speaks.
import init, * as rust from "../../wasm/gridpaths_web_check.js";
import moduleUrl from "../../wasm/gridpaths_web_check_bg.wasm?url";
import type { Lang, Step, Table } from "../player.ts";

export interface Language {
  id: string;
  name: string;
  extension: string;
  /** Whether a browser can run it. */
  runs: boolean;
}

export interface Job {
  problem: string;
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
  | { kind: "mistake"; id: string; title: string; parts: Part[] }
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

/** What the text leaves no doubt about. */
export function recognise(code: string): { language?: string; problem?: string } {
  return JSON.parse(rust.recognise(code));
}

export function tellingInputs(problem: string, lang: Lang): TellingInput[] {
  return JSON.parse(rust.tellingInputs(problem, lang));
}
