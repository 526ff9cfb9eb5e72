// What the checker's worker and a worker in the sandbox say to each other. Each request gets one reply.

/** The files of Python, of Clang or of Java, by name. The sandbox can fetch nothing itself. */
export type Runtime = Record<string, Blob>;

/** The function that a judge calls, as the harnesses' README describes it. */
export interface Call {
  name: string;
  types: string[];
  leetcode: boolean;
}

/** One build of a solution. `gridpaths-web-check/src/builds.rs` writes it. */
export interface Program {
  runtime: "javascript" | "python" | "cpp" | "java";
  /** Its name in traces. */
  filename: string;
  text: string;
  /** `null` for a whole program. */
  call: Call | null;
  /** The files that stand in for any that it opens. */
  inputFile: string;
  outputFile: string;
  /** How many characters are kept of the beginning of what it prints, and of the end. */
  keptOutput: number;
  memoryLimit: number;
  /** Whether it is compiled with the lines of its source, so that a crash can be given one. */
  locatesCrashes: boolean;
  /** The simple names of its classes in Java, the likeliest to hold the method first. */
  classes: string[];
  /** What a compiler made of it. */
  binary?: Uint8Array<ArrayBuffer>;
}

export interface Trial {
  /** A line of arguments, or a whole program's standard input. */
  input: string;
  /** The number of a draft, which a whole program of several gets as its argument. Mostly empty. */
  argument: string;
  seconds: number;
  /** Whether a whole program gets its input in a file too, and may leave its answer in one. */
  suppliesFiles: boolean;
}

export interface Ending {
  /**
   * - `line`: `text` is a line of a harness's results.
   * - `exit`: a whole program ended well. `text` is what it left in its output file.
   * - `died`: `text` says how, and standard error may say why.
   * - `lacks`: it used `text`, which the judge has and this browser has not.
   * - `unsupported`: the runtime gave up, for the reason in `text`.
   * - `hoarding`: a timeout while a collection kept growing.
   */
  kind: "line" | "exit" | "died" | "lacks" | "unsupported" | "timeout" | "hoarding" | "memory";
  text: string;
  /** The worker can do nothing more. */
  isFatal?: boolean;
  /** Where in its module compiled code was when it died, the innermost call first. */
  frames?: string[];
}

export interface Result extends Ending {
  stdout: string;
  stderr: string;
  seconds: number;
}

export interface Compilation {
  command: "clang" | "clang++" | "javac";
  args: string[];
  files: Record<string, string>;
  /** The file that Clang writes. */
  output?: string;
}

export type Compiled =
  | { kind: "built"; binary: Uint8Array<ArrayBuffer> }
  /** `text` is the compiler's message, or why its runtime gave up. */
  | { kind: "rejected" | "unsupported"; text: string }
  /** It ran out of time or memory. */
  | { kind: "exhausted" };

export interface Compiler {
  compile(compilation: Compilation): Compiled | Promise<Compiled>;
  locate?(binary: Uint8Array, frames: string[]): Promise<string>;
}

/** What a worker can be started as. */
export type Tool = "clang" | "javac" | "python" | "java";

export type Request =
  | { kind: "start"; tool: Tool | null; files: Runtime }
  | ({ kind: "compile" } & Compilation)
  | { kind: "locate"; binary: Uint8Array; frames: string[] }
  | { kind: "load"; program: Program }
  | { kind: "run"; trial: Trial };

export interface Replies {
  start: null;
  compile: Compiled;
  /** The file and the line of each frame. */
  locate: string;
  load: Result;
  run: Result;
}

/**
 * `broken` is a fault of the sandbox's own, and never the solution's. `printed` may come before the reply, since a
 * worker in an endless loop never gives one.
 */
export type Reply = { reply: unknown } | { broken: string } | { printed: string };
