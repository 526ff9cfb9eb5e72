// Starting Pyodide or Clang from files that were posted in.
import type { Runtime } from "./protocol.ts";

/** Where they believe that their files are. No such address can be fetched. */
export const RUNTIME_FOLDER = "runtime:/";

/** Makes `fetch` answer with these files, and returns what imports a module among them, with any `internals` as exports too. */
export function install(files: Runtime): <Module>(name: string, internals?: string[]) => Promise<Module> {
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => {
    const file = files[String(url).slice(RUNTIME_FOLDER.length)];
    if (!file) throw new TypeError("a solution cannot use the network");
    return new Response(file, { headers });
  };
  return async (name, internals = []) => {
    // A module finds its files relative to its own address, which a blob's cannot serve as.
    const text = (await files[name].text()).replaceAll("import.meta.url", JSON.stringify(RUNTIME_FOLDER));
    return import(/* @vite-ignore */ URL.createObjectURL(new Blob([text, `\nexport { ${internals.join()} };`], { type: "text/javascript" })));
  };
}
