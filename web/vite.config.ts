import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";
import { runtimes } from "./runtimes.ts";

/** Importing a page of the manual gives its HTML. */
const markdown: Plugin = {
  name: "markdown",
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(marked.parse(text))};` : undefined),
};

export default defineConfig({
  // Relative addresses, so that the site works from any folder.
  base: "./",
  plugins: [markdown, runtimes],
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.txt" }, rolldownOptions: { checks: { pluginTimings: false } } },
  worker: { format: "es" },
});
