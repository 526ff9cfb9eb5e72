// Calls a JavaScript solution, in a process or in a browser's worker. See ../README.md.

/**
 * @typedef {(...parameters: unknown[]) => unknown} Entry
 * @typedef {{get: () => Entry | undefined, set: (entry: Entry | undefined) => void}} Binding
 *
 * @typedef {object} Host What the language itself does not offer.
 * @property {string} filename The solution's name in the frames of a trace.
 * @property {(body: string, parameters: string[]) => Function} compile As `new Function`, but a
 *   trace names `filename` and the line of `body`.
 * @property {(value: unknown) => string} inspect Shows any value as a console would.
 * @property {Record<string, unknown>} provided Names that the solution may use without declaring.
 */

/** A file that begins, after any comments, with the directive "use strict". */
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/;

/** Of a longer value only the beginning is reported. */
const LONGEST_VALUE = 100_000;

export class Harness {
  /**
   * @param {string} name The function's name.
   * @param {string[]} types The type of each parameter.
   * @param {Host} host
   */
  constructor(name, types, host) {
    this.name = name;
    this.types = types;
    this.host = host;
    this.builtInGlobals = new Set(Object.keys(globalThis));
    /** @type {Function} The solution's file, once it is loaded. */
    this.file = () => {};
  }

  /**
   * @param {string | (() => Entry)} source A script, or what gives the function of a file that the
   *   host has run itself.
   * @returns {string} The first line of the results.
   */
  load(source) {
    try {
      if (typeof source === "string") {
        this.file = this.compile(source);
        this.freshEntry(true);
      } else {
        source();
      }
      return resultLine("ready", "");
    } catch (error) {
      return resultLine("unfit", traceOf(error, this.host));
    }
  }

  /**
   * @param {string} trial
   * @param {() => Entry} fresh Gives the function with fresh state.
   * @returns {string} Its line of the results.
   */
  runTrial(trial, fresh = () => this.freshEntry(true)) {
    try {
      const entry = fresh();
      let value;
      for (const parameters of calls(trial, this.types)) value = entry(...parameters);
      return resultLine("value", this.describe(value));
    } catch (error) {
      return resultLine("crash", traceOf(error, this.host));
    }
  }

  /**
   * The file as a function, so that each run has its own top-level variables. What is added stands
   * on the first line, to keep the line numbers, and hands out the function's binding.
   * @private
   * @param {string} source
   * @returns {Function}
   */
  compile(source) {
    const { name, host } = this;
    const script = source
      .replace(/\r\n/g, "\n")
      .replace(/^#!.*/, "")
      .replace(/^export\s*\{[^}]*\}/gm, "")
      .replace(/^export +(default +)?/gm, "");
    // Compiled alone first, so that a syntax error quotes the author's own line.
    host.compile(script, []);
    const get = `() => typeof ${name} === "function" ? ${name} : undefined`;
    const set = `(gridpathsEntry) => { ${name} = gridpathsEntry; }`;
    // The inner function lets the file declare a `module`, or any provided name, of its own.
    const expose = `gridpathsExpose({ get: ${get}, set: ${set} });`;
    // A directive counts only at the very start of a function.
    const strict = STRICT.test(script) ? '"use strict"; ' : "";
    const body = `(() => { ${strict}${expose} ${script}\n})();`;
    const parameters = ["gridpathsExpose", "module", "exports", ...Object.keys(host.provided)];
    return host.compile(body, parameters);
  }

  /**
   * Runs the file with fresh state and returns its function.
   * @private
   * @param {boolean} muted Whether the author's test calls, which dirty the globals, do nothing.
   * @returns {Entry}
   */
  freshEntry(muted) {
    const { name, file } = this;
    for (const key of Object.keys(globalThis)) {
      if (!this.builtInGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
    }
    /** @type {{exports: any}} */
    const module = { exports: {} };
    /** @type {Binding} */
    let binding = { get: () => undefined, set: () => {} };
    /** @type {Entry | undefined} */
    let hoisted;
    let loading = true;
    /** @type {Entry} */
    const stub = (...parameters) => (loading || !hoisted ? 0 : hoisted(...parameters));
    /** @param {Binding} exposed */
    const expose = (exposed) => {
      binding = exposed;
      hoisted = peek(binding);
      if (muted && hoisted) binding.set(stub);
    };
    try {
      file(expose, module, module.exports, ...Object.values(this.host.provided));
    } catch (error) {
      // A test of the author's may have failed on the stub.
      if (muted) return this.freshEntry(false);
      if (!peek(binding) || isMissingModule(error)) throw error;
    }
    loading = false;
    if (peek(binding) === stub) binding.set(hoisted);
    const entry = peek(binding) || module.exports[name] || module.exports;
    if (typeof entry !== "function") throw new Error(`the file has no function named ${name}`);
    return entry;
  }

  /**
   * @private
   * @param {any} value
   * @returns {string} A whole number in decimal; anything else so that it looks like none.
   */
  describe(value) {
    // A console would show a negative zero, which a judge takes for 0.
    if (Array.isArray(value) && value.length < 10 && value.every(Number.isInteger)) return `[${value}]`;
    // A long answer tells the check not to call again and again.
    if (Array.isArray(value) && value.length > LONGEST_VALUE) return `[${value.slice(0, LONGEST_VALUE)}`.slice(0, LONGEST_VALUE);
    const whole = typeof value === "bigint" || Number.isInteger(value);
    const shown = typeof value === "string" ? value.slice(0, LONGEST_VALUE) : value;
    return (whole ? BigInt(value).toString() : this.host.inspect(shown)).slice(0, LONGEST_VALUE);
  }
}

/**
 * @param {unknown} error
 * @param {Pick<Host, "filename" | "inspect">} host
 * @returns {string} The message, and the frames in the solution.
 */
export function traceOf(error, { filename, inspect }) {
  if (!(error instanceof Error)) return `Error: threw ${inspect(error)}`;
  // Firefox and Safari write a frame as `name@file:line:column`, and leave the message out.
  const [stack, frame] = [String(error.stack), /^\s+at |@.*:\d+$/];
  const lines = (stack.includes(error.message) ? stack : `${error}\n${stack}`).split("\n");
  return lines.filter((line) => !frame.test(line) || line.includes(filename)).join("\n");
}

/**
 * @param {unknown} error
 * @returns {boolean} Whether it stopped the file before the constants that the function may need.
 */
export function isMissingModule(error) {
  return error instanceof Error && /^Cannot find (module|package)/.test(error.message);
}

/**
 * @param {Binding} binding
 * @returns {Entry | undefined} The function, unless its declaration has not been reached.
 */
function peek(binding) {
  try {
    return binding.get();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} trial
 * @param {string[]} types
 * @returns {Generator<unknown[]>} The arguments of each call.
 */
function* calls(trial, types) {
  const words = trial.split(" ");
  let at = 0;
  /** @param {string} type */
  const read = (type) => {
    if (type === "strings") return Array.from({ length: Number(words[at++]) }, () => words[at++]);
    if (type !== "table") return exactInteger(words[at++]);
    const [rows, cols] = words.slice(at, (at += 2)).map(Number);
    return Array.from({ length: rows }, (_, row) => words.slice(at, (at += cols || row + 1)).map(Number));
  };
  while (at < words.length) yield types.map(read);
}

/**
 * @param {string} digits
 * @returns {number | bigint} A Number if that is safe, which is up to 2^53 - 1, or else a BigInt.
 */
function exactInteger(digits) {
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
}

/**
 * @param {string} kind
 * @param {string} text
 * @returns {string}
 */
function resultLine(kind, text) {
  return `${kind} ${text.replace(/\n/g, "\x1f")}`;
}
