// The search for a repair after the verdict, and the steps in which the page gives it away.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { press } from "./support/board.js";
import { check, editorText, fixture, litLine, results } from "./support/check.js";
import { assertAccessible, eventually, PHONE, startSite } from "./support/site.js";

const site = await startSite();
after(() => site.close());

const onCheck = (options, use) => site.visit({ hash: "#check", ...options }, use);
const searched = (page) => page.locator('.repair:not([data-search="searching"])').getAttribute("data-search", { timeout: 300_000 });

test("the line is lit, the change is shown on request, and it can be made and undone", () =>
  onCheck({ ...PHONE, colorScheme: "dark" }, async (page) => {
    const work = fixture("school/leaves_the_row.py");
    assert.deepEqual(await check(page, work), ["wrong-answer"]);
    assert.equal(await page.locator(".finding").first().getAttribute("data-id"), "step");
    assert.equal(await searched(page), "found");
    await eventually(() => litLine(page), "break");
    assert.doesNotMatch(await results(page), /continue/);

    await press(page, "Show the change");
    assert.match(await page.locator(".diff .added").innerText(), /continue/);
    assert.equal(await editorText(page), work.code);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await assertAccessible(page);

    await press(page, "Apply it to my code");
    await eventually(() => editorText(page), work.code.replace("break", "continue"));
    await press(page, "Undo");
    await eventually(() => editorText(page), work.code);
    await press(page, "Apply it to my code");
    assert.deepEqual(await check(page), ["passed"]);
  }));

test("a change is not applied over later edits", () =>
  onCheck({}, async (page) => {
    await check(page, fixture("school/remainder_of_one_term.js"));
    assert.equal(await searched(page), "found");
    await page.locator(".cm-content").focus();
    await page.keyboard.type("// mine ");
    await press(page, "Show the change");
    assert.match(await results(page), /make this change by hand/);
    assert.equal(await page.getByRole("button", { name: "Apply it to my code" }).count(), 0);
  }));

test("the search can be stopped, and the next check is not disturbed by it", () =>
  onCheck({}, async (page) => {
    const hopeless = { problem: "school", language: "javascript", code: fixture("school/one_row.js").code.replace("return row[m]", "return row[m] * 7 + m * n") };
    assert.equal((await check(page, hopeless))[0], "wrong-answer");
    await press(page, "Stop");
    assert.equal(await searched(page), "stopped");
    assert.deepEqual(await check(page, fixture("school/one_row.js")), ["passed"]);
  }));
