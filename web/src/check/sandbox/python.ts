// Hosts Python, in Pyodide. `pyodide_host.py` is the other half.
import type * as Pyodide from "pyodide";
import harnessText from "../../../../crates/gridpaths-run/harness/python/harness.py?raw";
import hostText from "./pyodide_host.py?raw";
import type { Output } from "./output.ts";
import type { Ending, Program, Runtime, Trial } from "./protocol.ts";
import { install, RUNTIME_FOLDER } from "./runtime.ts";
import type { Solution } from "./solution.ts";

type Config = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>;

const INTERRUPT = 2;
/** Python asks for signals far more often than the clock is worth reading. */
const POLLS_PER_READING = 32;
const PAGE_BYTES = 1 << 16;

export async function startPython(runtime: Runtime): Promise<(program: Program) => Solution> {
  const importModule = install(runtime);
  const { loadPyodide } = await importModule<typeof Pyodide>("pyodide.mjs");
  const { default: createPyodideModule } = await importModule<{ default: Config["createPyodideModule"] }>("pyodide.asm.mjs");
  const python = await loadPyodide({ indexURL: RUNTIME_FOLDER, createPyodideModule, jsglobals: {}, stdin: () => null });
  let [deadline, polls] = [Infinity, 0];
  let current: Output | undefined;
  // Stopping a loop from within spares a new interpreter, which takes seconds to start.
  const signals = Object.defineProperty(new Object(), 0, {
    get: () => (++polls % POLLS_PER_READING === 0 && performance.now() > deadline ? INTERRUPT : 0),
    set: () => {},
  });
  python.setInterruptBuffer(signals as Int32Array);
  const writeTo = (name: keyof Output) => (bytes: Uint8Array) => (current?.[name].write(bytes), bytes.length);
  python.setStdout({ write: writeTo("stdout") });
  python.setStderr({ write: writeTo("stderr") });

  python.FS.writeFile("harness.py", harnessText);
  python.FS.writeFile("host.py", hostText);
  const host = python.pyimport("host");

  const guarded = (work: () => string, { seconds }: Trial, output: Output): Ending => {
    [current, deadline] = [output, performance.now() + 1000 * seconds];
    let ending: Ending;
    try {
      ending = JSON.parse(work());
    } catch (error) {
      // The browser's own stack has overflowed, or the interruption came between the host's lines.
      ending = { kind: "died", text: String(error), isFatal: true };
    }
    if (performance.now() > deadline && !ending.text.includes("MemoryError")) ending = { ...ending, kind: "timeout" };
    deadline = Infinity;
    return ending;
  };
  return (program) => {
    limitMemory(program.memoryLimit);
    const solution = host.Solution(JSON.stringify(program));
    return {
      load: (trial, output) => guarded(() => solution.load(), trial, output),
      run: (trial, output) => guarded(() => solution.run(trial.input, trial.suppliesFiles), trial, output),
    };
  };
}

const grow = WebAssembly.Memory.prototype.grow;

/** Past this size Python raises `MemoryError`. Its module would allow 4 GiB. */
function limitMemory(bytes: number): void {
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("too much memory");
    return grow.call(this, pages);
  };
}
