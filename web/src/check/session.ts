// The check that is running or was made last. It outlives the screen, so that a visit to Explore loses nothing.
import type { Lang } from "../player.ts";
import type { CheckWork } from "../state/work.ts";
import { Checker } from "./checker.ts";
import { DownloadFailed, runtimeFor } from "./downloads.ts";
import type { Job, Report } from "./engine.ts";
import type { Stage } from "./worker/host.ts";

export type State =
  | { is: "idle" }
  | { is: "downloading"; done: number; total: number }
  | { is: Stage; runs: number }
  | { is: "done"; job: Job; reports: Record<Lang, Report> }
  | { is: "failed"; isDownload: boolean; cause: string };

class Session {
  state: State = { is: "idle" };
  onChange: () => void = () => {};
  #checker = new Checker();
  #running?: AbortController;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** With an `input`, tries that alone. */
  async check({ problem, language, code }: CheckWork, input = ""): Promise<void> {
    const before = this.state.is === "done" && this.state.job.problem === problem ? this.state : undefined;
    // Checking the same text again is a wish for other inputs.
    const isAgain = before?.job.code === code;
    const last = isAgain ? "" : (before?.reports.en.counterexample ?? "");
    const job: Job = { problem, language, code, input, last, seed: isAgain ? before.job.seed + 1 : 0 };
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    const become = (state: State): void => void (signal.aborted || this.#become(state));
    become({ is: "running", runs: 0 });
    let outcome: State;
    try {
      const runtime = await runtimeFor(language, signal, (done, total) => become({ is: "downloading", done, total }));
      outcome = { is: "done", job, reports: await this.#checker.check(job, runtime, signal, (stage, runs) => become({ is: stage, runs })) };
    } catch (error) {
      outcome = { is: "failed", isDownload: error instanceof DownloadFailed, cause: (error as Error).message };
    }
    if (signal.aborted) return;
    if (outcome.is === "failed") this.cancel();
    this.#running = undefined;
    this.#become(outcome);
  }

  cancel(): void {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = undefined;
    this.#checker.destroy();
    this.#become({ is: "idle" });
  }

  #become(state: State): void {
    this.state = state;
    this.onChange();
  }
}

export const session = new Session();
