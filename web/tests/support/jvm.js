// The site's Java machine under Node, and the real JDK whose classes it has. Run `web/build` first.
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const inWeb = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

// Node 20 cannot import TypeScript.
const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, minify: false, lib: { entry: inWeb("src/jvm/index.ts"), formats: ["es"] } } });
export const jvm = await import(`data:text/javascript,${encodeURIComponent(`${output[0].code}\n//# sourceURL=jvm`)}`);

export const library = jvm.readPack(new Uint8Array(readFileSync(inWeb("wasm/java/classes.pack"))));
export const jdkTool = (name) => path.join(readFileSync(inWeb("wasm/java/home.txt"), "utf8"), "bin", name);

export const HEAP_BYTES = 768 << 20;

/** All that have been made. */
export const machines = [];

export function newMachine() {
  const vm = new jvm.Machine(library);
  vm.meter.heapBytes = HEAP_BYTES;
  machines.push(vm);
  return vm;
}

/** Gives `use` a run with this input, on standard input and in `input.txt`. Returns its end and all that it wrote. */
export function observe(use, { input = "", seconds = 60 } = {}) {
  const chunks = { stdout: [], stderr: [], written: [] };
  const [stdout, stderr, written] = Object.values(chunks).map((list) => (bytes) => list.push(Buffer.from(bytes)));
  const stdin = Buffer.from(input);
  const end = use({ seconds, streams: { stdin, stdout, stderr, readable: new Map([["input.txt", stdin]]), writable: new Map([["output.txt", written]]) } });
  return { end, ...Object.fromEntries(Object.entries(chunks).map(([name, list]) => [name, String(Buffer.concat(list))])) };
}

/** The code of each method in a class file. */
export function codesOf(bytes) {
  const file = new jvm.ClassFile(bytes);
  return file.methods.flatMap((method) => jvm.readCode(file, method) ?? []);
}
