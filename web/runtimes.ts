// A plugin that puts Python's and Clang's files into the site, and lists them in `virtual:runtimes`.
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";

const MODULE = "virtual:runtimes";

const RUNTIMES = {
  python: { from: "pyodide", folder: "", names: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] },
  cpp: { from: "@yowasp/clang", folder: "gen/", names: ["bundle.js", "llvm-resources.tar", ...["", "2", "3", "4"].map((part) => `llvm.core${part}.wasm`)] },
};

const read = (path: string): Promise<Buffer> => readFile(new URL(`node_modules/${path}`, import.meta.url));

/** Each file is stored gzipped, since a plain host would send all 104 MB of Clang as they are. */
export const runtimes: Plugin = {
  name: "runtimes",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  async load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    const lists = Object.entries(RUNTIMES).map(async ([language, { from, folder, names }]) => {
      const { version } = JSON.parse(String(await read(`${from}/package.json`)));
      const files = names.map(async (name) => {
        // Not `.gz`, which some hosts would mark for the browser to unpack.
        const [url, source] = [`runtimes/${language}-${version}/${name}.bin`, await promisify(gzip)(await read(`${from}/${folder}${name}`))];
        this.emitFile({ type: "asset", fileName: url, source });
        return { name, url, bytes: source.length };
      });
      return [language, await Promise.all(files)];
    });
    return `export default ${JSON.stringify(Object.fromEntries(await Promise.all(lists)))};`;
  },
};
