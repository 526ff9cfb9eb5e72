// The checker's worker. The search, the shrinking and the diagnosis run here, off the page's thread.
import init, { check } from "../../../wasm/gridpaths_web_check.js";
import type { Job } from "../engine.ts";
import type { Runtime } from "../sandbox/protocol.ts";
import { Host, type Stage } from "./host.ts";
import { Sandbox } from "./sandbox.ts";

export interface Order {
  /** Comes back with all news of it. */
  id: number;
  module: WebAssembly.Module;
  job: Job;
  runtime: Runtime;
}

export type Event = { stage: Stage; runs: number } | { outcome: string } | { edits: number } | { repairs: string | undefined } | { failure: string };

/** The page answers `wantsFrame` with a message that carries the frame's port. */
export type News = "wantsFrame" | ({ id: number } & Event);

/** The number of runs is passed on once in this many milliseconds. */
const REPORT_INTERVAL = 100;

let takeFrame: (port: MessagePort) => void = () => {};
const host = new Host(new Sandbox(() => new Promise((resolve) => ((takeFrame = resolve), postMessage("wantsFrame" satisfies News)))));
let working = Promise.resolve();

async function obey({ id, module, job, runtime }: Order): Promise<void> {
  const tell = (event: Event): void => postMessage({ id, ...event } satisfies News);
  let told = { stage: "", at: 0 };
  host.onProgress = (stage, runs) => {
    if (stage === told.stage && performance.now() - told.at < REPORT_INTERVAL) return;
    told = { stage, at: performance.now() };
    tell({ stage, runs });
  };
  host.onOutcome = (outcome) => {
    host.onProgress = () => {};
    tell({ outcome });
  };
  host.onEdits = (edits) => tell({ edits });
  [host.runtime, host.isStopped] = [runtime, false];
  try {
    host.anticipate(job.language);
    await init({ module_or_path: module });
    tell({ repairs: await check(host, JSON.stringify(job)) });
    // The next check will need a fresh one.
    host.anticipate(job.language);
  } catch (error) {
    tell({ failure: String(error) });
  }
  host.finish();
}

// A new order ends the last one's search for a repair, as "stop" does.
addEventListener("message", ({ data, ports }: MessageEvent<Order | "stop">) => {
  if (ports.length > 0) return takeFrame(ports[0]);
  host.isStopped = true;
  if (data !== "stop") working = working.then(() => obey(data));
});
