// The check that is running or was made last. It outlives the screen, so that a visit to Explore loses nothing.
import type { CheckWork } from "../state/work.ts";
import { Checker } from "./checker.ts";
import { chosenFor, settleProblem } from "./choice.ts";
import { DownloadFailed, runtimeFor } from "./downloads.ts";
import type { Checked, Job, Repairs } from "./engine.ts";
import type { Stage } from "./worker/host.ts";

export type State =
  | { is: "idle" | "cancelled" }
  | { is: "downloading"; done: number; total: number }
  | { is: Stage; runs: number }
  | ({ is: "done"; job: Job } & Checked)
  | { is: "asking"; job: Job; answered: string[] }
  | { is: "notDownloaded" }
  | { is: "broken"; cause: string };

/** How the search for a repair stands, which goes on after the report is shown. */
export type Search = { is: "none" | "stopped" | "failed" } | { is: "searching"; edits: number } | { is: "found"; repairs: Repairs };

class Session {
  state: State = { is: "idle" };
  search: Search = { is: "none" };
  onChange: () => void = () => {};
  #checker = new Checker();
  #running?: AbortController;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** With an `input`, tries that alone. `onFound` is told the problem, if the solution is for another than the work's. */
  async check(work: CheckWork, input: string, onFound: (problem: string) => void): Promise<void> {
    const { problem, language, code } = work;
    const before = this.state.is === "done" && this.state.job.problem === problem ? this.state : undefined;
    // Checking the same text again is a wish for other inputs.
    const isAgain = before?.job.code === code;
    const last = isAgain ? "" : (before?.reports.en.counterexample ?? "");
    const chosen = input ? "forThisText" : chosenFor(work);
    const job: Job = { problem, chosen, language, code, input, last, seed: isAgain ? before.job.seed + 1 : 0 };
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    // After one download has failed, the others still tell their progress.
    const become = (state: State): void => void (this.#running?.signal === signal && this.#become(state));
    this.stopSearch();
    this.search = { is: "none" };
    become({ is: "running", runs: 0 });
    let outcome: State;
    try {
      const runtime = await runtimeFor(language, signal, (done, total) => become({ is: "downloading", done, total }));
      const result = await this.#checker.check(job, runtime, signal, {
        onProgress: (stage, runs) => become({ is: stage, runs }),
        onEdits: (edits) => this.#tell({ is: "searching", edits }),
        onRepairs: (repairs) => this.#tell(repairs ? { is: "found", repairs } : { is: "failed" }),
      });
      if ("seeksRepair" in result && result.seeksRepair) this.search = { is: "searching", edits: 0 };
      outcome = "answered" in result ? { is: "asking", job, ...result } : { is: "done", job: { ...job, problem: result.problem ?? problem }, ...result };
    } catch (error) {
      outcome = error instanceof DownloadFailed ? { is: "notDownloaded" } : { is: "broken", cause: (error as Error).message };
    }
    if (signal.aborted) return;
    if (outcome.is === "notDownloaded" || outcome.is === "broken") this.#checker.destroy();
    if (outcome.is === "done" && outcome.problem && !input) {
      settleProblem(outcome.job, true);
      if (outcome.problem !== problem) onFound(outcome.problem);
    }
    this.#running = undefined;
    this.#become(outcome);
  }

  cancel(): void {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = undefined;
    this.#checker.destroy();
    this.#become({ is: "cancelled" });
  }

  stopSearch(): void {
    if (this.search.is !== "searching") return;
    this.#checker.stopSearch();
    this.#tell({ is: "stopped" });
  }

  #tell(search: Search): void {
    if (this.search.is !== "searching") return;
    this.search = search;
    this.onChange();
  }

  #become(state: State): void {
    this.state = state;
    this.onChange();
  }
}

export const session = new Session();
