// The page's side of a check: the checker's worker, and the frame in which solutions run.
import { h } from "../player.ts";
import { DownloadFailed } from "./downloads.ts";
import { type Job, module, type Outcome, type Repairs } from "./engine.ts";
import frameScript from "./sandbox/frame.js?raw";
import type { Runtime } from "./sandbox/protocol.ts";
import runnerUrl from "./sandbox/runner.ts?worker&url";
import type { Stage } from "./worker/host.ts";
import type { News, Order } from "./worker/main.ts";

/**
 * Isolation takes both this policy and the `sandbox` attribute. The policy keeps requests in, and the
 * attribute takes the site's origin away, and with it the site's storage.
 */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob: data:";

export interface Listener {
  onProgress(stage: Stage, runs: number): void;
  /** These two come after the outcome, from the search for a repair. */
  onEdits(tried: number): void;
  onRepairs(found: Repairs | undefined): void;
}

export class Checker {
  #lastId = 0;
  #worker?: Worker;
  #frame?: HTMLIFrameElement;
  #runnerScript = "";

  /** After a failure, or once `signal` aborts, call `destroy`. */
  async check(job: Job, runtime: Runtime, signal: AbortSignal, listener: Listener): Promise<Outcome> {
    this.#runnerScript ||= await textOf(runnerUrl, signal);
    const worker = (this.#worker ??= new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" }));
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      // An error without a message is a script that did not arrive.
      worker.onerror = ({ message }) => reject(message ? new Error(message) : new DownloadFailed());
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if (data === "wantsFrame") this.#giveFrame(worker);
        else if (data.id !== this.#lastId) return;
        else if ("outcome" in data) resolve(JSON.parse(data.outcome));
        else if ("failure" in data) reject(new Error(data.failure));
        else if ("edits" in data) listener.onEdits(data.edits);
        else if ("repairs" in data) listener.onRepairs(data.repairs === undefined ? undefined : JSON.parse(data.repairs));
        else listener.onProgress(data.stage, data.runs);
      };
      worker.postMessage({ id, module, job, runtime } satisfies Order);
    });
  }

  /** Ends the search for a repair, and keeps what the next check needs. */
  stopSearch(): void {
    this.#lastId++;
    this.#worker?.postMessage("stop");
  }

  /** Ends all that is running. The next check starts afresh. */
  destroy(): void {
    this.#worker?.terminate();
    this.#frame?.remove();
    this.#worker = this.#frame = undefined;
  }

  #giveFrame(worker: Worker): void {
    const { port1, port2 } = new MessageChannel();
    const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    const onload = (): void => frame.contentWindow?.postMessage(this.#runnerScript, "*", [port1]);
    const frame: HTMLIFrameElement = h("iframe", { sandbox: "allow-scripts", hidden: true, srcdoc, onload });
    this.#frame?.remove();
    document.body.append((this.#frame = frame));
    worker.postMessage(null, [port2]);
  }
}

async function textOf(url: string, signal: AbortSignal): Promise<string> {
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (!response?.ok) throw new DownloadFailed();
  return response.text();
}
