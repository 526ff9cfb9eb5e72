// The Check screen. `slow/fixtures.test.js` tries every fixture, and `isolation.test.js` the sandbox.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { explanation, press, rectOf, rows } from "./support/board.js";
import { check, editorText, enter, fixture, FIXTURES, litLine, outcome, paste, results } from "./support/check.js";
import { count, inputText } from "./support/explore.js";
import { gridpaths, run } from "./support/program.js";
import { assertAccessible, eventually, PHONE, startSite } from "./support/site.js";

const site = await startSite();
after(() => site.close());

const onCheck = (options, use) => site.visit({ hash: "#check", ...options }, use);
const school = (code, language = "javascript") => ({ problem: "school", language, code });
/** The first board's cells, as a screen reader is given them. */
const ownCells = (page) => page.locator("gridpaths-board").first().locator("td").allTextContents();

test("the first visit's example is checked by keyboard, replayed with its lines, and opened in Explore", () =>
  onCheck({}, async (page) => {
    await assertAccessible(page);
    await page.locator(".cm-content").focus();
    await page.keyboard.press("Control+Enter");
    assert.deepEqual(await outcome(page), ["wrong-answer", "border-past-obstacle"]);
    await eventually(() => litLine(page), "dp[y][x] = 1;");
    await eventually(() => ownCells(page), ["1", "#", "1"]);
    await assertAccessible(page);

    await press(page, "To the beginning");
    await eventually(() => ownCells(page), ["0", "#", "0"]);
    await press(page, "Next");
    await eventually(() => ownCells(page), ["1", "#", "0"]);

    await page.locator(".cm-content").focus();
    await page.keyboard.type("// ");
    await eventually(() => results(page), /before your last change/);
    await eventually(() => litLine(page), "");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Open a file");

    await press(page, "Open in Explore");
    await eventually(() => inputText(page), "3, 1, [[2,1]]");
    assert.equal(await count(page), "0");
    await page.locator("#tab-check").click();
    await page.locator("#language").click();
    await eventually(() => results(page), /장애물 뒤의 가장자리도 1로 채움/);
  }));

test("each language gets the command line's counterexample, mistakes and line", () =>
  onCheck({ ...PHONE, colorScheme: "dark" }, async (page) => {
    const names = ["boj-14494/no_diagonal.js", "school/aliased_rows.py", "school/no_return.cpp", "school/seed_overwritten.c", "cses-1638/trapped_start.java"];
    for (const name of names) {
      const work = fixture(name);
      const expected = JSON.parse(run("check", path.join(FIXTURES, name), "-p", work.problem, "--json", "--no-repair").stdout);
      assert.deepEqual(await check(page, work), [expected.verdict, ...expected.mistakes]);
      assert.equal(await page.locator(".copyable pre").first().textContent(), expected.counterexample.input);
      // A search that is quicker than this test lights the line that it has mended.
      await page.locator(".repair").evaluate((section) => section.matches('[data-search="searching"]') && section.querySelector("button").click());
      const mended = /change at lines? (\d+)/.exec(await results(page))?.[1];
      const line = mended ?? expected.findings[0]?.lines[0] ?? /^line (\d+)/.exec(expected.notes.at(-1))[1];
      await eventually(() => litLine(page), work.code.split("\n")[line - 1].trim());
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      await assertAccessible(page);
    }
  }));

test("C++ is judged as GCC would: large global arrays, globals named as in the library, and endless loops", () =>
  onCheck({}, async (page) => {
    const code = `long long ways[3000][3000];
      class Solution {
       public:
        int uniquePaths(int m, int n) {
          for (int r = 0; r < m; r++) for (int c = 0; c < n; c++) ways[r][c] = r && c ? ways[r - 1][c] + ways[r][c - 1] : 1;
          return ways[m - 1][n - 1];
        }
      };`;
    assert.deepEqual(await check(page, { problem: "leetcode-62", language: "cpp", code }), ["passed"]);

    const program = (more) => ({
      problem: "boj-14494",
      language: "cpp",
      code: `#include <iostream>
        using namespace std;
        int count, y1, index; long long array[1001][1001];
        int main() {
          cin >> count >> y1; ${more}
          array[0][0] = 1;
          for (index = 1; index <= count; index++) for (int c = 1; c <= y1; c++)
            array[index][c] = (array[index - 1][c] + array[index][c - 1] + array[index - 1][c - 1]) % 1000000007;
          cout << array[count][y1];
        }`,
    });
    assert.deepEqual(await check(page, program("")), ["passed"]);
    assert.match(await results(page), /these globals too: array, count, index, y1\./);
    // GCC rejects a global `count` too once `<algorithm>` is included.
    const clashing = "#include <algorithm>\nusing namespace std;\nint count;\nint main() { return count; }";
    assert.deepEqual(await check(page, { ...program(""), code: clashing }), ["compile-error"]);
    await eventually(() => litLine(page), "int main() { return count; }");

    await check(page, { ...program(""), language: "javascript", code: "console.log(-1);" });
    await enter(page, { ...program(""), code: '#include <cstdio>\nint main() { printf("so far"); for (int answer = 0; ; ) answer++; }' });
    await press(page, "Run it again, with prints");
    assert.deepEqual(await outcome(page), ["timeout"]);
    assert.match(await results(page), /A loop that never ends[^]*It printed\s+so far/);
  }));

test("a program may read its input in any of Node's usual ways, and what the page lacks is not its fault", () =>
  onCheck({}, async (page) => {
    const answer = "const answer = (text) => console.log(`read ${JSON.stringify(String(text).trim().split(/\\s+/))}`);";
    const program = (code) => ({ problem: "boj-14494", language: "javascript", code: `${answer}\n${code}` });
    await check(page, program("answer(require('fs').readFileSync('/dev/stdin'))"));
    const printed = await page.locator(".comparison dd").last().innerText();
    assert.match(printed, /^read \["\d+","\d+"\]$/);
    for (const code of [
      "require('readline').createInterface({ input: process.stdin }).on('line', answer).on('close', () => process.exit())",
      "(async () => { for await (const line of require('node:readline').createInterface(process.stdin)) answer(line); })()",
      "const rl = require('readline').createInterface(process.stdin); rl.on('close', answer).removeAllListeners().on('line', answer)",
      "answer(fs.readFileSync(0));\nimport fs from 'fs';",
      "import { createInterface as open } from 'node:readline';\nfor await (const line of open({ input: process.stdin })) answer(line);",
      "location = onmessage = fonts = self = name = 0; answer(require('fs').readFileSync(location + onmessage + fonts + self + name))",
      "let all = ''; process.stdin.on('data', (it) => (all += it)); process.stdin.on('end', () => answer(all))",
    ]) {
      await enter(page, program(code));
      await press(page, "Run it again, with prints");
      await outcome(page);
      assert.equal(await page.locator(".comparison dd").last().innerText(), printed, code);
    }
    assert.deepEqual(await check(page, program("try { require('fs').readSync(0) } catch { answer('') }")), ["not-checked"]);
    assert.match(await results(page), /fs\.readSync/);
  }));

test("a syntax error has its line, and recursion is blamed only if it has no end", () =>
  onCheck({}, async (page) => {
    assert.deepEqual(await check(page, school("function solution(m, n) {\n  return 1;\n  let = = 2;\n}")), ["compile-error"]);
    assert.match(await results(page), /solution\.js:3[^]*SyntaxError/);
    await eventually(() => litLine(page), "let = = 2;");
    assert.deepEqual(await check(page, school("function solution(m, n) { return solution(m, n) + 1; }")), ["crash"]);
    const deep = "const down = (depth) => (depth ? down(depth - 1) + 0 : 0);\n" + fixture("school/one_row.js").code;
    assert.deepEqual(await check(page, school(deep.replace(/function solution\(.*\) *\{/, "$& if (m + n > 70) down(1e5);"))), ["not-checked"]);
    assert.match(await results(page), /deeper stack/);
  }));

test("a solution that is right on one input has not passed", () =>
  onCheck({}, async (page) => {
    await check(page);
    await enter(page, school("function solution(m, n, puddles) { return 0; }"));
    await press(page, "Run it again, with prints");
    assert.deepEqual(await outcome(page), ["right-on-input"]);
    await press(page, "Check all inputs");
    assert.equal((await outcome(page))[0], "wrong-answer");
  }));

test("tables of large numbers show the same cells at one size, and a count that is only unreduced is not wrong", () =>
  onCheck(PHONE, async (page) => {
    // It reduces at the end, and loses digits past 2^53.
    const code = `function solution(m, n, puddles) {
      const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
      dp[0][1] = 1;
      for (let y = 1; y <= n; y++) for (let x = 1; x <= m; x++) dp[y][x] = puddles.some((p) => p[0] === x && p[1] === y) ? 0 : dp[y - 1][x] + dp[y][x - 1];
      return dp[n][m] % 1000000007;
    }`;
    assert.equal((await check(page, school(code)))[0], "wrong-answer");
    const [, col, row, own] = /first difference is at x=(\d+), y=(\d+): (\d+)/.exec(await results(page)).map(Number);
    assert.ok(own > 2 ** 53 - 1);
    const inSight = (which) => page.locator("gridpaths-board .scroller").nth(which).evaluate((it) => [it.scrollLeft, it.scrollTop, it.scrollWidth, it.clientHeight]);
    await eventually(async () => (await rows(page, 0)).join().includes(own), true);
    await eventually(async () => String(await inSight(0)) === String(await inSight(1)), true);
    const [first, second] = [await rectOf(page, row, col, 0), await rectOf(page, row, col, 1)];
    assert.ok(first.width === first.height && first.width === second.width && first.height === second.height);

    const right = page.locator("gridpaths-board .scroller").last();
    await right.focus();
    await page.keyboard.press("ArrowLeft");
    assert.match(await explanation(page), /has \d{11,}\. Its remainder is the right value/);
    await right.evaluate((it) => it.scrollTo(40, 50));
    await eventually(async () => (await inSight(0)).slice(0, 2), [40, 50]);
  }));

test("pasted Rust is recognised, and gets inputs with their true answers", () =>
  onCheck({}, async (page) => {
    await paste(page, "fn solution(m: i32, n: i32, city_map: Vec<Vec<i32>>) -> i32 {\n    0\n}");
    await eventually(() => results(page), /Rust does not run in a browser/);
    assert.equal(await page.locator("#problem").inputValue(), "pedestrian");
    const items = await page.locator(".telling li").all();
    assert.ok(items.length >= 5);
    for (const item of items) {
      const expected = gridpaths("count", "-p", "pedestrian", "-e", await item.locator("pre").textContent());
      assert.equal(await item.locator("b").textContent(), `Answer: ${expected.trim()}`);
    }
    await assertAccessible(page);
  }));

test("a runtime that does not arrive gets a message and a way on, and a check can be cancelled", () =>
  onCheck({ work: { check: { ...fixture("school/border.py"), isFromLink: true } } }, async (page) => {
    assert.match(await results(page), /came in a link, and has not run/);
    assert.equal(await page.locator("iframe").count(), 0);
    await page.route("**/runtimes/**", (route) => route.fulfill({ body: "cut short" }));
    assert.match((await check(page))[0], /could not be downloaded/);
    await page.unroute("**/runtimes/**");
    await press(page, "Try again");
    await eventually(() => results(page), /Starting the language/);
    await press(page, "Cancel");
    assert.match(await results(page), /was cancelled/);
    assert.equal(await page.locator("iframe").count(), 0);
    assert.match(await editorText(page), /^# expect/);
  }));
