// What the Rust side calls to compile and run a solution: the `Host` of `gridpaths-web-check/src/host.rs`.
import type { Compilation, Compiled, Ending, Program, Request, Result, Runtime, Tool } from "../sandbox/protocol.ts";
import type { Runner, Sandbox } from "./sandbox.ts";

export type Stage = "starting" | "compiling" | "running";

/** The seconds that a runtime may take to start, on a slow phone too. */
const STARTING = 180;
/** The seconds beyond a limit until a worker is stopped. Python and Java stop themselves, which is cheaper, if they can. */
const GRACE = { python: 2, java: 10, javascript: 0.1, cpp: 0.1 };
/** Java's objects take many times the memory that they do on a judge, so a frame that ran out of it shows nothing. */
const JAVA_OUT_OF_MEMORY: Ending = { kind: "unsupported", text: "java.lang.OutOfMemoryError" };

const isInterpreter = (name: string): name is "python" | "java" => name === "python" || name === "java";

export class Host {
  runtime: Runtime = {};
  onProgress: (stage: Stage, runs: number) => void = () => {};
  onOutcome: (outcome: string) => void = () => {};
  /** Is told how many edits the search for a repair has tried. */
  onEdits: (tried: number) => void = () => {};
  /** Ends the work at its next step, and keeps the runtimes for the next. */
  isStopped = false;
  #programs: Program[] = [];
  #binary?: Program["binary"];
  /** What each compilation of this check gave. Finding the problem needs the same ones as checking. */
  #compiled = new Map<string, Compiled>();
  #runs = 0;
  /** The worker that runs the solution, and the build that it has loaded. */
  #current?: { runner: Runner; program: Program };
  /** The compilers, which outlast a check, and interpreters that no solution has touched. */
  #ready: Partial<Record<Tool, Promise<Runner>>> = {};

  constructor(private readonly sandbox: Sandbox) {}

  /** Starts a language's interpreter before it is needed, if it has one. */
  anticipate(language: string): void {
    if (isInterpreter(language)) void this.#prepare(language);
  }

  /** Leaves nothing of a check. */
  finish(): void {
    void this.#stop();
    [this.#programs, this.#binary, this.#runs] = [[], undefined, 0];
    this.#compiled.clear();
  }

  now(): number {
    return performance.now() / 1000;
  }

  /** Gives a `Compiled` without its binary. */
  async compile(compilation: string, seconds: number): Promise<string> {
    if (this.isStopped) throw new Error("stopped");
    const request = { kind: "compile", ...(JSON.parse(compilation) as Compilation) } as const;
    const tool = request.command === "javac" ? "javac" : "clang";
    this.onProgress("starting", this.#runs);
    const compiler = await this.#prepare(tool);
    this.onProgress("compiling", this.#runs);
    const reply = this.#compiled.get(compilation) ?? (await compiler.ask(request, seconds).catch(() => undefined)) ?? { kind: "exhausted" };
    this.#binary = reply.kind === "built" ? reply.binary : undefined;
    if (reply.kind === "built" || reply.kind === "rejected") this.#compiled.set(compilation, reply);
    else if (await compiler.stop()) delete this.#ready[tool];
    else this.#ready = {};
    return JSON.stringify({ ...reply, binary: undefined });
  }

  /** Keeps a build, with what was compiled last, and gives its number. */
  define(program: string): number {
    return this.#programs.push({ ...JSON.parse(program), binary: this.#binary }) - 1;
  }

  /** Loads a build into a worker. JavaScript gets a new one, which the others have no need of. */
  async load(index: number, seconds: number): Promise<string> {
    const program = this.#programs[index];
    if (program.runtime === "javascript") await this.#stop();
    this.#current = { runner: this.#current?.runner ?? (await this.#runnerFor(program)), program };
    return this.#ask({ kind: "load", program }, seconds);
  }

  isLoaded(index: number): boolean {
    return this.#current?.program === this.#programs[index];
  }

  /** Runs the build that is loaded. */
  run(input: string, argument: string, seconds: number, suppliesFiles: boolean): Promise<string> {
    const running = this.#ask({ kind: "run", trial: { input, argument, seconds, suppliesFiles } }, seconds);
    this.onProgress("running", ++this.#runs);
    return running;
  }

  async #ask(request: Extract<Request, { kind: "load" | "run" }>, seconds: number): Promise<string> {
    if (this.isStopped) throw new Error("stopped");
    if (!this.#current) throw new Error("no solution is loaded");
    const { runner, program } = this.#current;
    const result = await runner.ask(request, seconds + GRACE[program.runtime]);
    if (result?.frames && program.binary && program.locatesCrashes) {
      const clang = await this.#prepare("clang");
      result.stderr += (await clang.ask({ kind: "locate", binary: program.binary, frames: result.frames }, STARTING)) ?? "";
    }
    const isAlive = result && !result.isFatal ? true : await this.#stop();
    const ending: Ending = !isAlive && program.runtime === "java" ? JAVA_OUT_OF_MEMORY : { kind: isAlive ? "timeout" : "memory", text: "" };
    const silence: Result = { ...ending, stdout: runner.printed, stderr: "", seconds };
    return JSON.stringify(result ?? silence);
  }

  async #runnerFor({ runtime }: Program): Promise<Runner> {
    if (!isInterpreter(runtime)) return this.#start(null);
    this.onProgress("starting", this.#runs);
    const runner = this.#prepare(runtime);
    delete this.#ready[runtime];
    return runner;
  }

  #prepare(tool: Tool): Promise<Runner> {
    const runner = (this.#ready[tool] ??= this.#start(tool));
    runner.catch(() => delete this.#ready[tool]);
    return runner;
  }

  async #start(tool: Tool | null): Promise<Runner> {
    const runner = await this.sandbox.spawn();
    const reply = await runner.ask({ kind: "start", tool, files: tool ? this.runtime : {} }, STARTING);
    if (reply !== undefined) return runner;
    void runner.stop();
    throw new Error("the sandbox did not start");
  }

  /** Says whether the frame was still alive. */
  async #stop(): Promise<boolean> {
    const stopping = this.#current?.runner.stop();
    this.#current = undefined;
    const isAlive = (await stopping) ?? true;
    if (!isAlive) this.#ready = {};
    return isAlive;
  }
}
