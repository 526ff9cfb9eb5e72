// Runs a compiled solution, through the core of the command line's harness.
import { Loader } from "./classes.ts";
import { STRING } from "./descriptors.ts";
import type { Machine } from "./machine.ts";
import type { Streams } from "./natives/files.ts";
import type { Pack } from "./pack.ts";
import { isEndless, MOST_FRAMES } from "./traces.ts";
import { Halt, Instance, Unsupported } from "./values.ts";

const HOST = "GridpathsSite";

export type End =
  /** A line of the harness's results. */
  | { is: "line"; text: string }
  | { is: "exit"; status: number }
  /** The browser's stack is full. `trace` says where, as Java would. */
  | { is: "overflow"; trace: string; isEndless: boolean }
  /** `hoarding` is a timeout of a run in which a collection keeps growing. */
  | { is: "timeout" | "hoarding" | "memory" }
  /** What the machine lacks, or a fault of its own. It must not be used again. */
  | { is: "unsupported"; text: string };

export interface Run {
  streams: Streams;
  seconds: number;
}

export class Program {
  readonly #loader: Loader;
  readonly #harness: Instance;

  /** `preferred` has the simple names of its classes, the likeliest to hold the method first. */
  constructor(
    private readonly vm: Machine,
    classes: Pack,
    preferred: string[],
  ) {
    this.#loader = new Loader(classes, vm.library.implement, vm.library);
    const names = [...classes.keys()].map((name) => name.replaceAll("/", ".")).sort();
    this.#harness = Object.assign(vm.create(HOST, `[${STRING}[${STRING}`, vm.strings(names), vm.strings(preferred)), { loader: this.#loader });
    vm.supply({
      [HOST]: {
        loadAfresh({ loader }: { loader: Loader }, name: Instance): Instance {
          for (const type of loader.classes.values()) type.reset();
          return vm.mirrorOf(loader.load(vm.text(name).replaceAll(".", "/")));
        },
      },
    });
  }

  /** Finds the function that a judge would call. */
  load(name: string, types: string[], run: Run): End {
    return this.#watch(run, () => this.#line(`load(${STRING}[${STRING})${STRING}`, this.vm.string(name), this.vm.strings(types)));
  }

  runTrial(trial: string, run: Run): End {
    return this.#watch(run, () => this.#line(`runTrial(${STRING})${STRING}`, this.vm.string(trial)));
  }

  runMain(run: Run): End {
    const main = (): unknown => this.vm.call(HOST, "runProgram()V", this.#harness);
    return this.#watch(run, () => ({ is: "exit", status: this.vm.threads.reportingUncaught(main) ? 0 : 1 }));
  }

  #line(key: string, ...values: Instance[]): End {
    const { vm } = this;
    const text = vm.text(vm.call(HOST, key, this.#harness, ...values));
    vm.threads.refuseRace();
    vm.call("java/io/PrintStream", "flush()V", vm.ready("java/lang/System").statics.$out);
    return { is: "line", text };
  }

  #watch({ streams, seconds }: Run, work: () => End): End {
    const { vm } = this;
    try {
      vm.threads.forget();
      vm.files.connect(streams);
      vm.meter.begin(seconds, () => [...this.#loader.classes.values()].flatMap(({ statics }) => Object.values(statics)));
      return work();
    } catch (thrown) {
      if (thrown instanceof Halt) return typeof thrown.cause === "number" ? { is: "exit", status: thrown.cause } : { is: thrown.cause };
      const trace = vm.traces.of(thrown as object);
      // Each browser has its own words for it. Within a few of the solution's calls, it is not their doing.
      if (thrown instanceof Error && /stack|recursion/i.test(thrown.message) && !(thrown instanceof Unsupported) && trace.calls.length === MOST_FRAMES) {
        return { is: "overflow", trace: trace.frames.map(({ method, file, line }) => `\n\tat ${method}(${file}:${line})`).join(""), isEndless: isEndless(trace) };
      }
      return { is: "unsupported", text: reasonOf(thrown) };
    }
  }
}

/** Says why the machine gave up. */
export function reasonOf(thrown: unknown): string {
  return thrown instanceof Unsupported ? thrown.message : String(thrown instanceof Instance ? thrown.type : thrown);
}
