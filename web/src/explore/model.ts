// What Explore shows: the work, the grid that it reads as, and the history of both.
import type { App } from "../app.ts";
import { type Edit, type Failure, failureOf, Grid } from "../engine/engine.ts";
import type { View } from "../player.ts";
import type { ExploreWork, Question } from "../state/work.ts";
import { History } from "./history.ts";
import { exploreWords, type Words } from "./words.ts";

/** The question changed, or only how it is shown. */
export type Change = "question" | "look";

/** It outlives the screen, so that Undo reaches back past a visit to Check. */
const history = new History<Question>();

function questionOf({ input, problem, format, rules }: ExploreWork): Question {
  return { input, problem, format, rules };
}

/** Lets Undo return to this work after it is replaced from outside the screen. */
export function remember(work: ExploreWork): void {
  history.record(questionOf(work));
}

export class Model {
  readonly words: Words;
  /** Either this or `failure` is set. */
  grid?: Grid;
  failure?: Failure;
  /** The letters of the path to draw. */
  path = "";
  #listeners: ((change: Change) => void)[] = [];

  constructor(readonly app: App) {
    this.words = exploreWords(app.lang);
    remember(this.work);
    this.#read();
  }

  get work(): ExploreWork {
    return this.app.work.explore;
  }

  get question(): Question {
    return questionOf(this.work);
  }

  get canUndo(): boolean {
    return history.canUndo;
  }

  get canRedo(): boolean {
    return history.canRedo;
  }

  /** Calls `listener` now, and after each change. */
  watch(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
    listener("question");
  }

  /** Changes in a row with the same `gesture` are undone together. */
  ask(change: Partial<Question>, gesture?: unknown): void {
    const question = { ...this.question, ...change };
    if (history.record(question, gesture)) this.#become(question);
  }

  /** Throws what `failureOf` takes. */
  edit(edit: Edit, gesture?: unknown): void {
    if (this.grid) this.ask(this.grid.edited(edit), gesture);
  }

  undo(): void {
    if (history.canUndo) this.#become(history.undo());
  }

  redo(): void {
    if (history.canRedo) this.#become(history.redo());
  }

  showView(view: View): void {
    this.app.save({ explore: { ...this.work, view } });
    this.#tell("look");
  }

  /** Throws, and changes nothing, unless the letters are a path or there are none. */
  showPath(path: string): void {
    this.grid?.trace(path);
    this.path = path;
    this.#tell("look");
  }

  destroy(): void {
    this.grid?.free();
    this.grid = undefined;
  }

  #become(question: Question): void {
    this.app.save({ explore: { ...this.work, ...question } });
    this.#read();
    this.#tell("question");
  }

  #read(): void {
    this.destroy();
    this.failure = undefined;
    this.path = "";
    try {
      this.grid = new Grid(this.question, this.app.lang);
    } catch (thrown) {
      this.failure = failureOf(thrown);
    }
  }

  #tell(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
