// Compiles and hosts Java, on the virtual machine in `src/jvm`.
import * as jvm from "../../jvm/index.ts";
import { type Output, Stream } from "./output.ts";
import type { Compiler, Ending, Program, Runtime, Trial } from "./protocol.ts";
import { exitStatus, line, READY, type Solution } from "./solution.ts";

/** `gridpaths-web-check/src/limits.rs` knows these words, and does not blame the solution. */
const MAY_END = ": the browser's stack is full";

const startMachine = async (files: Runtime): Promise<jvm.Machine> => new jvm.Machine(jvm.readPack(new Uint8Array(await files["classes.pack"].arrayBuffer())));

export async function startJavac(runtime: Runtime): Promise<Compiler> {
  const javac = new jvm.Compiler(await startMachine(runtime));
  return {
    compile({ args, files }) {
      try {
        const { classes, message } = javac.compile(args, files);
        return classes ? { kind: "built", binary: classes } : { kind: "rejected", text: message };
      } catch (thrown) {
        return { kind: "unsupported", text: jvm.reasonOf(thrown) };
      }
    },
  };
}

export async function startJava(runtime: Runtime): Promise<(program: Program) => Solution> {
  const vm = await startMachine(runtime);
  return (program) => javaSolution(vm, program);
}

function javaSolution(vm: jvm.Machine, program: Program): Solution {
  const { call, inputFile, outputFile } = program;
  const classes = [...jvm.readPack(program.binary ?? new Uint8Array())];
  /** By the number of their draft, which is empty for a solution without drafts. */
  const loaded = new Map<string, jvm.Program>();
  vm.meter.heapBytes = program.memoryLimit;

  function within({ input, seconds, suppliesFiles }: Trial, { stdout, stderr }: Output, work: (run: jvm.Run) => jvm.End): Ending {
    const [stdin, written] = [new TextEncoder().encode(call ? "" : input), new Stream(program.keptOutput)];
    const sinkOf = (stream: Stream) => (bytes: Uint8Array) => stream.write(bytes);
    const readable = new Map(suppliesFiles && !call ? [[inputFile, stdin]] : []);
    const writable = new Map(suppliesFiles ? [[outputFile, sinkOf(written)]] : []);
    const end = work({ seconds, streams: { stdin, stdout: sinkOf(stdout), stderr: sinkOf(stderr), readable, writable } });
    const ending: Ending = end.is === "exit" && end.status === 0 && !call ? { kind: "exit", text: written.text } : endingOf(end);
    return { ...ending, isFatal: end.is === "unsupported" || vm.isDamaged };
  }

  function load(trial: Trial, output: Output): Ending {
    const folder = trial.argument && `draft${trial.argument}/`;
    const solution = new jvm.Program(vm, new Map(classes.filter(([name]) => name.startsWith(folder))), program.classes);
    const greeting = call ? within(trial, output, (run) => solution.load(call.name, call.types, run)) : READY;
    if (greeting.kind === "line" && greeting.text.startsWith(READY.text)) loaded.set(trial.argument, solution);
    return greeting;
  }

  return {
    load,
    run(trial, output) {
      const greeting = loaded.has(trial.argument) ? READY : load(trial, output);
      const solution = loaded.get(trial.argument);
      // A function's trial begins with the number of its draft.
      return solution ? within(trial, output, (run) => (call ? solution.runTrial(trial.input.slice(trial.argument.length), run) : solution.runMain(run))) : greeting;
    },
  };
}

function endingOf(end: jvm.End): Ending {
  if (end.is === "exit") return exitStatus(end.status);
  if (end.is === "overflow") return line(`crash java.lang.StackOverflowError${end.isEndless ? "" : MAY_END}${end.trace}`);
  return { kind: end.is, text: "text" in end ? end.text : "" };
}
