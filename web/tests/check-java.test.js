// Java on the Check screen. `jvm.test.js` compares its machine with the JDK.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, enter, fixture, litLine, results } from "./support/check.js";
import { eventually, startSite } from "./support/site.js";

const site = await startSite();
after(() => site.close());

const RIGHT = `int[][] ways = new int[n + 1][m + 1];
    for (int[] puddle : puddles) ways[puddle[1]][puddle[0]] = -1;
    ways[0][1] = 1;
    for (int y = 1; y <= n; y++) for (int x = 1; x <= m; x++) ways[y][x] = ways[y][x] < 0 ? 0 : (ways[y - 1][x] + ways[y][x - 1]) % 1000000007;
    return ways[n][m];`;

/** A solution to `school` that runs `first`, on line 4, and is then right. */
const school = (first, members = "") => ({
  problem: "school",
  language: "java",
  code: `package week3;\npublic class Solution { ${members}\n  public int solution(int m, int n, int[][] puddles) {\n${first}\n${RIGHT} } }`,
});

// One page for all, so that the compiler starts once.
test("Java", (parent) =>
  site.visit({ hash: "#check" }, async (page) => {
    const downloads = () => site.requests.filter((it) => it.includes("/runtimes/"));

    await parent.test("is downloaded at its first check, and gets a finding and a repair", async () => {
      await enter(page, fixture("boj-10164/mark_in_last_column.java"));
      await eventually(() => results(page), /downloads [1-6] MB/);
      assert.deepEqual(downloads(), []);
      assert.deepEqual(await check(page), ["wrong-answer"]);
      assert.equal(downloads().length, 1);
      assert.equal(await page.locator('.finding[data-id="condition"]').count(), 1);
      assert.match(await page.locator('.repair:not([data-search="searching"])').innerText({ timeout: 300_000 }), /at line 12 /);
    });

    await parent.test("has javac's errors, with their lines", async () => {
      assert.deepEqual(await check(page, school("int half = m / 2.0;")), ["compile-error"]);
      assert.match(await results(page), /Solution\.java:4: error: incompatible types/);
      await eventually(() => litLine(page), "int half = m / 2.0;");
    });

    await parent.test("is blamed for recursion only if that has no end", async () => {
      const down = "int down(int depth) { return depth == 0 ? 0 : down(depth - 2) + 1; }";
      assert.deepEqual(await check(page, school("down(1);", down)), ["crash"]);
      assert.deepEqual(await check(page, school("down(100_000);", down)), ["not-checked"]);
      assert.match(await results(page), /deeper stack/);
    });

    await parent.test("is blamed for a thread that dies, although the program exits with 0", async () => {
      const code = "public class Main { public static void main(String[] a) {\nnew Thread(null, () -> System.out.println(a[0]), \"\", 1 << 26).start(); } }";
      assert.deepEqual(await check(page, { problem: "boj-14494", language: "java", code }), ["crash"]);
      assert.match(await results(page), /ArrayIndexOutOfBoundsException: Index 0/);
    });

    await parent.test("is not checked where the browser lacks something, and says what in both languages", async () => {
      assert.deepEqual(await check(page, school("if ((Object) m instanceof Pair(int a)) return 0;", "record Pair(int a) {}")), ["not-checked"]);
      assert.match(await results(page), /needs a newer Java/);
      assert.deepEqual(await check(page, school(`try { new java.net.URL("${site.url}leak").openStream(); } catch (Throwable thrown) {}`)), ["not-checked"]);
      assert.match(await results(page), /cannot do all that the judge's can, and gave up \(java\.net\.URL\)/);
      await page.locator("#language").click();
      await eventually(() => results(page), /끝까지 실행하지 못했습니다\(java\.net\.URL\)/);
    });
  }));
