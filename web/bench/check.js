// Times whole checks of `school` in Chromium. Run `web/build` first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { enter, fixture, outcome } from "../tests/support/check.js";
import { startSite, WEB } from "../tests/support/site.js";

const RUNS = 3;
const compiled = (language, name) => ({ problem: "school", language, code: readFileSync(path.join(WEB, "../crates/gridpaths-run/benches/school", name), "utf8") });
const site = await startSite();

for (const work of [fixture("school/one_row.js"), fixture("school/bottom_up.py"), compiled("cpp", "solution.cpp"), compiled("java", "Solution.java")]) {
  await site.visit({ hash: "#check" }, async (page) => {
    const seconds = [];
    for (let run = 0; run <= RUNS; run++) {
      await enter(page, { ...work, code: work.code + "\n".repeat(run) });
      const began = performance.now();
      await page.locator("#check").click();
      assert.deepEqual(await outcome(page), ["passed"]);
      seconds.push(((performance.now() - began) / 1000).toFixed(1));
      // As long as a user takes to read the report, while the next interpreter starts.
      await page.waitForTimeout(5000);
    }
    console.log(`${work.language}: ${seconds[0]} s with loading the runtime; after an edit ${seconds.slice(1).join(", ")} s`);
  });
}
await site.close();
