// Hosts harness.mjs in a process. See ../README.md.
//
//   node host.mjs SOURCE FUNCTION TYPES plain|leetcode script|module

import fs from "fs";
import { createRequire } from "module";
import util from "util";
import vm from "vm";

import { Harness, isMissingModule } from "./harness.mjs";

const [filename, name, types, style, kind] = process.argv.slice(2);
const source = fs.readFileSync(filename, "utf8");
const require = createRequire(import.meta.url);
const results = fs.openSync("results.txt", "a");

/** @param {string} line */
function report(line) {
  // A trace names a module with the number of its import.
  fs.writeSync(results, `${line.replace(/\?gridpaths=\d+/g, "")}\n`);
}

/**
 * Makes a stream write at once. Node would queue a callback for each print, and a loop that
 * prints would run out of memory instead of time.
 * @param {NodeJS.WriteStream & {fd: number}} stream
 */
function writeDirectly(stream) {
  stream.write = (/** @type {any} */ data) => {
    try {
      fs.writeSync(stream.fd, data);
    } catch {
      // A full pipe loses a debug print, which is no fault of the solution.
    }
    return true;
  };
}

/** @returns {Record<string, unknown>} LeetCode's `_`, if the file needs it and lodash is installed. */
function lodash() {
  try {
    return style === "leetcode" && /\b_[.(]/.test(source) ? { _: require("lodash") } : {};
  } catch {
    return {};
  }
}

/** Each import of a module under a new name runs it again. */
let imports = 0;

/**
 * Runs the file as an ES module.
 * @returns {Promise<() => import("./harness.mjs").Entry>} What gives its function, or throws.
 */
async function freshModule() {
  /** @type {() => any} */
  let get = () => undefined;
  Reflect.set(globalThis, "gridpathsExpose", (/** @type {() => any} */ it) => (get = it));
  const error = await import(`./${filename}?gridpaths=${imports++}`).then(
    () => new Error(`the file has no function named ${name}`),
    (thrown) => thrown,
  );
  return () => {
    // A test of the author's may have failed after the function was defined.
    if (isMissingModule(error) || !get()) throw error;
    return get();
  };
}

writeDirectly(process.stdout);
writeDirectly(process.stderr);
const provided = { require, ...lodash() };
const isModule = kind === "module";
if (isModule) {
  Object.assign(globalThis, provided);
  const expose = `gridpathsExpose(() => typeof ${name} === "function" ? ${name} : undefined); `;
  fs.writeFileSync(filename, source.startsWith(expose) ? source : expose + source.replace(/^#!/, "//"));
}

/** @param {string} file */
function newHarness(file) {
  /** @type {(body: string, parameters: string[]) => Function} */
  const compile = (body, parameters) => vm.compileFunction(body, parameters, { filename: file });
  return new Harness(name, types.split(","), { filename: file, compile, inspect: util.inspect, provided });
}

/** @type {Map<string, Harness>} */
const drafts = new Map();

/**
 * @param {string} line A trial that begins with its draft's number.
 * @returns {string} Its line of the results. A draft that cannot be loaded crashes.
 */
function runDraft(line) {
  const [number] = line.split(" ", 1);
  const draft = drafts.get(number) ?? newHarness(number);
  if (!drafts.has(number)) draft.load(fs.readFileSync(number, "utf8"));
  drafts.set(number, draft);
  return draft.runTrial(line.slice(number.length + 1));
}

const harness = newHarness(filename);
const greeting = harness.load(isModule ? await freshModule() : source);
report(greeting);
if (greeting.startsWith("ready")) {
  for (const trial of fs.readFileSync("trials.txt", "latin1").split("\n").slice(0, -1)) {
    report(filename === "drafts" ? runDraft(trial) : harness.runTrial(trial, isModule ? await freshModule() : undefined));
  }
}
