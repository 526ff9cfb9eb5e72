// The command-line program, as the truth that the site must agree with.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { WEB } from "./site.js";

const PROGRAM = process.env.GRIDPATHS ?? path.join(WEB, "../target/debug/gridpaths");

export function run(...args) {
  const finished = spawnSync(PROGRAM, args, { encoding: "utf8", maxBuffer: 1 << 28 });
  if (finished.error) throw new Error(`cannot run ${PROGRAM}: run \`cargo build\`, or name the program in GRIDPATHS`, { cause: finished.error });
  return finished;
}

/** What it prints for these arguments: its output, or its error if it refuses. */
export function gridpaths(...args) {
  const { status, stdout, stderr } = run(...args);
  return status === 0 ? stdout : stderr;
}
