// A plugin that puts the files of Python, Clang and Java into the site, and lists them in `virtual:runtimes`.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";

const MODULE = "virtual:runtimes";

const RUNTIMES = {
  python: { folder: "node_modules/pyodide", names: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] },
  cpp: { folder: "node_modules/@yowasp/clang/gen", names: ["bundle.js", "llvm-resources.tar", ...["", "2", "3", "4"].map((part) => `llvm.core${part}.wasm`)] },
  java: { folder: "wasm/java", names: ["classes.pack"] },
};

/** Each file is stored gzipped, since a plain host would send all 104 MB of Clang as they are. */
export const runtimes: Plugin = {
  name: "runtimes",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  async load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    const lists = Object.entries(RUNTIMES).map(async ([language, { folder, names }]) => {
      const files = names.map(async (name) => {
        const source = await promisify(gzip)(await readFile(new URL(`${folder}/${name}`, import.meta.url)));
        // Its hash keeps a browser's cache from mixing releases. Not `.gz`, which some hosts would mark for the browser to unpack.
        const url = `runtimes/${language}/${name}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.bin`;
        this.emitFile({ type: "asset", fileName: url, source });
        return { name, url, bytes: source.length };
      });
      return [language, await Promise.all(files)];
    });
    return `export default ${JSON.stringify(Object.fromEntries(await Promise.all(lists)))};`;
  },
};
