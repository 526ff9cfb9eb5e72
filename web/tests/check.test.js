// The Check screen. `slow/fixtures.test.js` tries every fixture, and `isolation.test.js` the sandbox.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { press } from "./support/board.js";
import { check, editorText, enter, fixture, FIXTURES, outcome, paste, results } from "./support/check.js";
import { count, inputText } from "./support/explore.js";
import { gridpaths, run } from "./support/program.js";
import { assertAccessible, eventually, PHONE, startSite } from "./support/site.js";

const site = await startSite();
after(() => site.close());

const onCheck = (options, use) => site.visit({ hash: "#check", ...options }, use);
const litLine = (page) => page.locator(".cm-line.lit").allInnerTexts().then((lines) => lines.join().trim());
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
    for (const name of ["boj-14494/no_diagonal.js", "school/aliased_rows.py", "school/no_return.cpp"]) {
      const work = fixture(name);
      const expected = JSON.parse(run("check", path.join(FIXTURES, name), "-p", work.problem, "--json").stdout);
      assert.deepEqual(await check(page, work), [expected.verdict, ...expected.mistakes]);
      assert.equal(await page.locator(".copyable pre").first().textContent(), expected.counterexample.input);
      const line = expected.table?.first_difference.line ?? /^line (\d+)/.exec(expected.notes.at(-1))[1];
      await eventually(() => litLine(page), work.code.split("\n")[line - 1].trim());
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      await assertAccessible(page);
    }
  }));

test("C++ with large global arrays is checked", () =>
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
    assert.deepEqual(await check(page, school("function solution(m, n) { return solution(m, n) + 1; }")), ["crash"]);
    const deep = "const down = (depth) => (depth ? down(depth - 1) + 0 : 0);\n" + fixture("school/one_row.js").code;
    assert.deepEqual(await check(page, school(deep.replace(/function solution\(.*\) *\{/, "$& if (m + n > 70) down(1e5);"))), ["not-checked"]);
    assert.match(await results(page), /deeper stack/);
  }));

test("pasted Java is recognised, and gets inputs with their true answers", () =>
  onCheck({}, async (page) => {
    await paste(page, "class Solution {\n    public int solution(int m, int n, int[][] cityMap) { return 0; }\n}");
    await eventually(() => results(page), /Java does not run in a browser/);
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
    assert.equal(await page.locator("iframe").count(), 0);
    assert.match(await editorText(page), /^# expect/);
  }));
