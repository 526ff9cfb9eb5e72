// A worker in the sandbox. It compiles solutions, or runs those in one language.
import { startClang } from "./clang.ts";
import { cppSolution } from "./cpp.ts";
import { startJava, startJavac } from "./java.ts";
import { javaScriptSolution } from "./javascript.ts";
import { Stream } from "./output.ts";
import type { Compiler, Program, Replies, Reply, Request, Result, Trial } from "./protocol.ts";
import { startPython } from "./python.ts";
import type { Solution } from "./solution.ts";

const NO_TRIAL: Trial = { input: "", argument: "", seconds: Infinity, suppliesFiles: false };
/** How many characters of its prints are sent ahead. */
const EARLY_PRINTS = 4000;
/** A solution may assign to `performance`. */
const now = performance.now.bind(performance);

const hosts: Partial<Record<Program["runtime"], (program: Program) => Solution>> = { javascript: javaScriptSolution, cpp: cppSolution };
let compiler: Compiler | undefined;
let loaded: { program: Program; solution: Solution; runs: number } | undefined;
let send: (reply: Reply) => void;

async function observe(step: keyof Solution, trial: Trial): Promise<Result> {
  if (!loaded) throw new Error("no solution is loaded");
  // The checker reads prints only of a run that follows loading, and a message for each would slow the others.
  let room = loaded.runs === 0 ? EARLY_PRINTS : 0;
  if (step === "run") loaded.runs++;
  const sendAhead = (text: string): void => {
    if (room > 0 && text) send({ printed: text.length < room ? text : `${text.slice(0, room)}...` });
    room -= text.length;
  };
  const [stdout, stderr] = [new Stream(loaded.program.keptOutput, sendAhead), new Stream(loaded.program.keptOutput, sendAhead)];
  const began = now();
  const ending = await loaded.solution[step](trial, { stdout, stderr });
  return { ...ending, stdout: stdout.text, stderr: stderr.text, seconds: (now() - began) / 1000 };
}

async function answer(request: Request): Promise<Replies[Request["kind"]] | undefined> {
  switch (request.kind) {
    case "start":
      if (request.tool === "python") hosts.python = await startPython(request.files);
      if (request.tool === "java") hosts.java = await startJava(request.files);
      if (request.tool === "clang") compiler = await startClang(request.files);
      if (request.tool === "javac") compiler = await startJavac(request.files);
      return null;
    case "compile":
      return compiler?.compile(request);
    case "locate":
      return compiler?.locate?.(request.binary, request.frames);
    case "load": {
      const solution = hosts[request.program.runtime]?.(request.program);
      loaded = solution && { program: request.program, solution, runs: 0 };
      return observe("load", NO_TRIAL);
    }
    case "run":
      return observe("run", request.trial);
  }
}

// A port of its own, which a solution's `postMessage` and `onmessage` do not reach.
addEventListener(
  "message",
  ({ ports: [port] }) => {
    send = (reply) => port.postMessage(reply);
    port.onmessage = ({ data }: MessageEvent<Request>) =>
      answer(data).then(
        (reply) => send({ reply }),
        (error) => send({ broken: String(error) }),
      );
  },
  { once: true },
);
