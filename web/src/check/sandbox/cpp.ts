// Hosts compiled C++. Each trial gets a new instance, as it would get a new process.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Output } from "./output.ts";
import type { Ending, Program, Trial } from "./protocol.ts";
import { exitStatus, line, READY, type Solution } from "./solution.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  malloc(bytes: number): number;
  fflush(stream: number): void;
  setvbuf(stream: number, buffer: number, mode: number, size: number): number;
  /** The address of C's `stdout`. */
  stdout: WebAssembly.Global;
  /** Both are the addresses of texts that end in a NUL. */
  gridpaths_run_trial(text: number): number;
}

/** C's `_IONBF`. */
const UNBUFFERED = 2;

export function cppSolution(program: Program): Solution {
  const module = new WebAssembly.Module(program.binary ?? new Uint8Array());
  return { load: () => READY, run: (trial, output) => run(module, program, trial, output) };
}

function run(module: WebAssembly.Module, { call, inputFile, outputFile }: Program, trial: Trial, { stdout, stderr }: Output): Ending {
  const [input, written] = [new TextEncoder().encode(trial.input), new File([])];
  const files = new Map(trial.suppliesFiles ? Object.entries({ [inputFile]: new File(input), [outputFile]: written }) : []);
  const printed = [stdout, stderr].map((stream) => new ConsoleStdout((bytes) => stream.write(bytes)));
  const system = new WASI(["solution", trial.argument].filter(Boolean), [], [new OpenFile(new File(call ? [] : input)), ...printed, new PreopenDirectory(".", files)], { debug: false });
  // Outside the `try`: a lack of room for the instance is not the solution's doing.
  const exports = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport }).exports as unknown as Exports;
  exports.setvbuf(new DataView(exports.memory.buffer).getUint32(exports.stdout.value, true), 0, UNBUFFERED, 0);
  try {
    if (!call) {
      const status = system.start({ exports });
      return status === 0 ? { kind: "exit", text: new TextDecoder().decode(written.data) } : exitStatus(status);
    }
    system.initialize({ exports });
    const text = exports.malloc(input.length + 1);
    new Uint8Array(exports.memory.buffer, text).set(input);
    new Uint8Array(exports.memory.buffer, text)[input.length] = 0;
    const value = exports.gridpaths_run_trial(text);
    exports.fflush(0);
    const memory = new Uint8Array(exports.memory.buffer);
    return line(`value ${new TextDecoder().decode(memory.subarray(value, memory.indexOf(0, value)))}`);
  } catch (error) {
    if (error instanceof WASIProcExit) return exitStatus(error.code);
    const { message, stack = "" } = error as Error;
    return { kind: "died", text: message, frames: Array.from(stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g), (found) => found[1]) };
  }
}
