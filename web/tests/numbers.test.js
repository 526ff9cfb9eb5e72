// Numbers on cells in Explore, and their walkthrough.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { centreOf, coloursAround, explanation, press, rectOf, rows } from "./support/board.js";
import { chooseProblem, count, inputText, openPanel } from "./support/explore.js";
import { assertAccessible, eventually, PHONE, startSite } from "./support/site.js";

const site = await startSite();
after(() => site.close());

const TRIANGLE = { explore: { problem: "programmers-43105", input: "[[7],[3,8],[8,1,0]]" } };
const token = (page, name) => page.locator("canvas").evaluate((it, key) => getComputedStyle(it).getPropertyValue(key), `--${name}`);

test("a triangle is centred, and typing a number moves its best path", () =>
  site.visit({ work: TRIANGLE }, async (page) => {
    assert.deepEqual([await count(page), await rows(page)], ["18", ["7", "10 15", "18 16 15"]]);
    assert.equal((await rectOf(page, 1, 1)).x, (await rectOf(page, 3, 2)).x);
    const beside = () => coloursAround(page, 2, 2, 1, [-3, -20]);
    const before = await beside();
    await page.mouse.click(...(await centreOf(page, 3, 2)));
    await page.keyboard.type("12");
    assert.deepEqual([await count(page), await inputText(page)], ["27", "[[7],[3,8],[8,12,0]]"]);
    assert.notDeepEqual(await beside(), before);
    await page.keyboard.type("\n40");
    assert.deepEqual([await count(page), await inputText(page)], ["55", "[[7],[3,8],[8,12,40]]"]);
    await press(page, "Undo");
    assert.equal(await count(page), "27");
    await assertAccessible(page);
  }));

test("stepping passes only the triangle's cells, and marks the neighbour that is chosen", () =>
  site.visit({ work: TRIANGLE }, async (page) => {
    await press(page, "To the beginning");
    for (let step = 0; step < 5; step++) await press(page, "Next");
    assert.deepEqual(await rows(page), ["7", "10 15", "18 16 _"]);
    assert.match(await explanation(page), /max\(15, 10\) \+ 1 = 16/);
    const { width } = await rectOf(page, 2, 1);
    const [colour, frames] = [await token(page, "success"), []];
    for (const col of [1, 2]) frames.push((await coloursAround(page, 2, col, 3, [width / 4, width / 2])).includes(colour));
    assert.deepEqual(frames, [false, true]);
  }));

test("a finger chooses a cell, and its number is typed in the field", () =>
  site.visit({ ...PHONE, work: TRIANGLE }, async (page) => {
    await page.touchscreen.tap(...(await centreOf(page, 2, 1)));
    const field = page.getByRole("textbox", { name: "Number" });
    assert.equal(await field.inputValue(), "3");
    await field.fill("5");
    assert.equal(await count(page), "20");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
  }));

test("a rule gives any grid numbers, and a problem's numbers outlive the problem", () =>
  site.visit({}, async (page) => {
    await openPanel(page, "Rules");
    await page.getByLabel("Least sum").check();
    assert.deepEqual([await count(page), await inputText(page)], ["6", "1 1 1 1\n1 # 1 1\n1 1 1 1\n"]);
    await chooseProblem(page, "leetcode-931");
    await chooseProblem(page, "");
    assert.equal(await count(page), "13");
    assert.equal(await page.locator(".answer .label").innerText(), "Least sum from the top row to the bottom row");
  }));

test("the walkthrough opens its triangle in Explore", () =>
  site.visit({ hash: "#learn/programmers-43105" }, async (page) => {
    await press(page, "Open in Explore");
    await eventually(() => count(page), "30");
  }));
