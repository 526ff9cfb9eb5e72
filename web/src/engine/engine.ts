// The page's module of the crate gridpaths-web, with types for the JSON that it speaks.
import init, { catalogue as catalogueJson, Exploration } from "../../wasm/gridpaths_web_page.js";
import type { Explanation, Kind, Lang, Table, View } from "../player.ts";
import type { Question } from "../state/work.ts";

export interface Problem {
  name: string;
  /** What a reader of the chosen language calls it. */
  title: string;
  source: string | null;
  /** What it asks, where the judge's own page cannot be relied on. */
  statement: string | null;
  /** The function that its judge calls, unless a solution reads standard input. */
  function: string | null;
  fields: string[];
  example: string | null;
}

export interface Catalogue {
  problems: Problem[];
  kinds: Kind[];
  formats: string[];
  /** Those besides the ends and the modulus. A switch has no form. */
  rules: { name: string; form: string | null; repeats: boolean }[];
}

/** Numbers are strings, because a side may be 10^18. */
export interface Summary {
  rows: string;
  cols: string;
  /** A cell, or `top` or `bottom` for a whole row. */
  start: string;
  goal: string;
  /** Those two as a caption calls them, or `null` for a whole row. */
  namesOfEnds: [string | null, string | null];
  modulus: string | null;
  /** The rules that apply, its problem's among them. */
  rules: Record<string, string>;
  /** Those of the kinds of cell that its problem has. */
  symbols: string;
  hasNumbers: boolean;
  isJudgeForm: boolean;
  isWithinLimits: boolean;
  isDrawable: boolean;
  /** Its tables take too little time to hold up the page. */
  isQuick: boolean;
  hasHeatMap: boolean;
  notes: string[];
}

export interface Failure {
  message: string;
  /** The rule that is wrong. */
  field?: string | null;
  place?: [line: number, column: number] | null;
  remedies: ("modulus" | "friendlyModulus" | "smaller" | "format" | "problem" | "numbers")[];
}

/** The number of paths, which under `min` or `max` is that of the best ones. */
export interface Total {
  count: string;
  best: string | null;
  /** What the judge expects, if that is more than one number. */
  output: string | null;
  whyZero: string | null;
}

export type Edit =
  | { paint: [cells: number[], symbol: string] }
  | { number: [cell: number, text: string] }
  | { start: number }
  | { goal: number }
  | { resize: [rows: string, cols: string] }
  | { switch: [rule: string, isOn: boolean] }
  | "clear";

let loading: Promise<unknown> | undefined;

/** Call it before anything else here. */
export function loadEngine(): Promise<unknown> {
  return (loading ??= init());
}

const catalogues: Partial<Record<Lang, Catalogue>> = {};

export function catalogue(lang: Lang): Catalogue {
  return (catalogues[lang] ??= JSON.parse(catalogueJson(lang)) as Catalogue);
}

/** What was thrown: Rust throws JSON text, and the browser an `Error`. */
export function failureOf(thrown: unknown): Failure {
  return typeof thrown === "string" ? JSON.parse(thrown) : { message: String(thrown), remedies: [] };
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** A question that has been read. Each method throws what `failureOf` takes. */
export class Grid {
  readonly summary: Summary;
  readonly #rust: Exploration;

  constructor(question: Question, lang: Lang) {
    this.#rust = new Exploration(JSON.stringify(question), lang);
    this.summary = JSON.parse(this.#rust.summary());
  }

  /** This, `table`, `explain` and `randomPath` are only for a grid that is quick. */
  count(): Total {
    return JSON.parse(this.#rust.count());
  }

  table(view: View, path = ""): Table {
    return JSON.parse(this.#rust.table(view, path));
  }

  /** The table without its numbers. */
  outline(view: View, path = ""): Table {
    return JSON.parse(this.#rust.outline(view, path));
  }

  explain(view: View, cell: number): Explanation {
    return JSON.parse(this.#rust.explain(view, cell));
  }

  randomPath(): string {
    return this.#rust.sample(randomSeed());
  }

  /** Throws unless these letters are a path. */
  trace(path: string): void {
    this.#rust.trace(path);
  }

  edited(edit: Edit): Question {
    return JSON.parse(this.#rust.edit(JSON.stringify(edit)));
  }

  /** Whether the edit would clear or cut off a drawn cell, or a rule that names a cell. */
  drops(edit: Edit): boolean {
    return this.#rust.drops(JSON.stringify(edit));
  }

  /** The input as its judge writes it, or else the plain grid. */
  judgeText(): string {
    return this.#rust.judgeText();
  }

  /** The grid without its problem, as a map or a list. */
  plainText(): string {
    return this.#rust.plainText();
  }

  free(): void {
    this.#rust.free();
  }
}

export function canBeRead(question: Question): boolean {
  try {
    new Grid(question, "en").free();
    return true;
  } catch {
    return false;
  }
}
