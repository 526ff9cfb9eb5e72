// Each fixture in a language of the site gets the verdict and the mistakes that its first line
// declares, which the command line is tested against too. It takes minutes: `npm run test:fixtures`.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { check, fixture, FIXTURES, LANGUAGES, results } from "../support/check.js";
import { startSite } from "../support/site.js";

/** Those that a browser does not check, each with a word of the reason that it must give. */
const NOT_CHECKED = {
  "atcoder-dp-h/atcoder_dsu_is_in_no_registry.cpp": "AtCoder Library",
  "leetcode-62/python2.py": "Python 2",
  "leetcode-62/uses_lodash.js": "lodash",
  "school/awaits.js": "node",
  "school/imports.mjs": "node:assert",
  "school/lazy_import.py": "authors_own_tools",
  "school/uninitialised.cpp": "never set",
  "school/uses_numpy.py": "numpy",
};

const site = await startSite();
after(() => site.close());

// The site has only the built-in problems.
const names = readdirSync(FIXTURES, { recursive: true }).filter((name) => path.extname(name) in LANGUAGES && !name.startsWith("ticket"));
const wanted = names.map((name) => name.replaceAll("\\", "/")).filter((name) => new RegExp(process.env.FIXTURES ?? "").test(name));

/** The page tries its last counterexample first, and forgets that when another check begins. */
async function checkAfresh(page, work) {
  await check(page, { problem: "atcoder-abc034-c", language: work.language, code: "?" });
  return check(page, work);
}

for (const language of new Set(Object.values(LANGUAGES))) {
  // One page for all, so that a runtime is loaded once.
  test(language, (parent) =>
    site.visit({ hash: "#check" }, async (page) => {
      for (const name of wanted.filter((it) => fixture(it).language === language).sort()) {
        await parent.test(name, async () => {
          const work = fixture(name);
          const declared = work.code.split("\n")[0].split("expect:")[1].match(/(?<= )[a-z-]+(?= |$)/gm);
          const [found, report] = [await checkAfresh(page, work), await results(page)];
          assert.deepEqual(found.toSorted(), name in NOT_CHECKED ? ["not-checked"] : declared.toSorted(), report);
          assert.ok(report.includes(NOT_CHECKED[name] ?? ""), report);
          const line = /repair=([\d,]+)/.exec(work.code)?.[1].replaceAll(",", ", ");
          if (line) assert.match(await page.locator('.repair:not([data-search="searching"])').innerText({ timeout: 300_000 }), new RegExp(`at lines? ${line} `));
        });
      }
    }),
  );
}

test("an endless loop in C++ that has no effect is a timeout", { skip: !new RegExp(process.env.FIXTURES ?? "").test("endless") }, () =>
  site.visit({ hash: "#check" }, async (page) => {
    for (const loop of ["while (i <= n) { answer += 1; }", "while (true) { answer++; }"]) {
      const code = `#include <vector>\nint solution(int m, int n, std::vector<std::vector<int>> puddles) { int i = 1, answer = 0; ${loop} return answer; }`;
      assert.deepEqual(await checkAfresh(page, { problem: "school", language: "cpp", code }), ["timeout"]);
      assert.match(await results(page), /a loop seems never to end/);
    }
  }),
);
