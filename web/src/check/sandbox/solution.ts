// What each language's host gives the runner.
import type { Output } from "./output.ts";
import type { Ending, Trial } from "./protocol.ts";

export interface Solution {
  /** Ends in the first line of a harness's results, unless loading went wrong in another way. */
  load(trial: Trial, output: Output): Ending | Promise<Ending>;
  run(trial: Trial, output: Output): Ending | Promise<Ending>;
}

export const line = (text: string): Ending => ({ kind: "line", text });
export const READY = line("ready ");
export const exitStatus = (status: number): Ending => ({ kind: "died", text: `exit status: ${status}` });
