// A plugin that completes `licenses.txt`, where Vite has put the licences of the npm packages in the page's scripts.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";

export const LICENCES_FILE = "licenses.txt";

/** Each heading with the files of its licence. The packages of Pyodide and Clang hold no such files, so they are in this folder. */
const PARTS: Record<string, string[]> = {
  "gridpaths: MIT OR Apache-2.0": ["../../LICENSE-MIT", "../../LICENSE-APACHE"],
  "Rust crates in the WebAssembly modules": ["../wasm/licenses.txt"],
  "@bjorn3/browser_wasi_shim: MIT OR Apache-2.0": ["../node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT"],
  "Pyodide and hiwire: MPL-2.0, with their source at https://github.com/pyodide": ["pyodide.txt"],
  "CPython, in Pyodide": ["cpython.txt", "cpython-incorporated.txt"],
  "bzip2 and Zstandard, in Pyodide. Its SQLite and liblzma ask for no notice": ["bzip2.txt", "zstd.txt"],
  "Emscripten's libraries, in Pyodide": ["emscripten.txt"],
  "Clang, LLD and libc++, as built by https://github.com/YoWASP/clang, and libc++ in Pyodide": ["llvm.txt"],
  "wasi-libc, in Clang": ["wasi-libc.txt"],
  "OpenJDK's compiler and class library: GPL-2.0 with the Classpath exception": ["../wasm/java/licence.txt"],
  "musl, in Emscripten's libraries and in wasi-libc": ["musl.txt"],
};

const read = (path: string): Promise<string> => readFile(new URL(path, import.meta.url), "utf8");

export const licences: Plugin = {
  name: "licences",
  async writeBundle({ dir = "dist" }) {
    const file = join(dir, LICENCES_FILE);
    const parts = Object.entries(PARTS).map(async ([heading, paths]) => [`# ${heading}`, ...(await Promise.all(paths.map(read)))].join("\n\n"));
    // Many hosts name no encoding for plain text. The byte order mark tells a browser that it is UTF-8.
    await writeFile(file, "\ufeff" + [...(await Promise.all(parts)), await readFile(file, "utf8")].join("\n\n"));
  },
};
