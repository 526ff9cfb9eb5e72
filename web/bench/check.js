// Times whole checks of `school` in Chromium. Run `web/build` first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { enter, fixture, outcome } from "../tests/support/check.js";
import { startSite, WEB } from "../tests/support/site.js";

const RUNS = 3;
const cpp = { problem: "school", language: "cpp", code: readFileSync(path.join(WEB, "../crates/gridpaths-run/benches/school/solution.cpp"), "utf8") };
const site = await startSite();

for (const work of [fixture("school/one_row.js"), fixture("school/bottom_up.py"), cpp]) {
  await site.visit({ hash: "#check" }, async (page) => {
    await enter(page, work);
    const seconds = [];
    for (let run = 0; run <= RUNS; run++) {
      const began = performance.now();
      await page.locator("#check").click();
      assert.deepEqual(await outcome(page), ["passed"]);
      seconds.push(((performance.now() - began) / 1000).toFixed(1));
      // As long as a user takes to read the report, while the next interpreter starts.
      await page.waitForTimeout(5000);
    }
    console.log(`${work.language}: ${seconds[0]} s with loading the runtime; then ${seconds.slice(1).join(", ")} s`);
  });
}
await site.close();
