// Drawing, pasting and asking in Explore.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertInSight, centreOf, coloursAround, drag, explanation, press, rows } from "./support/board.js";
import { chooseProblem, count, input, inputText, notices, openPanel } from "./support/explore.js";
import { gridpaths } from "./support/program.js";
import { assertAccessible, eventually, PHONE, startSite } from "./support/site.js";

const site = await startSite();
after(() => site.close());

const SCHOOL = "4, 3, [[2,2]]";
const EMPTY_TOWN = { explore: { problem: "school", input: "6, 5, []" } };
const alert = (page) => page.getByRole("alert").innerText();

test("it opens on the example of school, counted, and loads nothing for other screens", () =>
  site.visit({}, async (page) => {
    assert.deepEqual([await count(page), await inputText(page)], ["4", SCHOOL]);
    assert.deepEqual(await rows(page), ["1 1 1 1", "1 # 1 2", "1 1 2 4"]);
    assert.deepEqual(site.requests.filter((it) => /check|learn|worker/.test(it)), []);
    assert.equal(site.requests.filter((it) => it.endsWith(".wasm")).length, 1);
    await page.mouse.move(...(await centreOf(page, 3, 3)));
    assert.equal(await explanation(page), gridpaths("show", "-p", "school", "-e", SCHOOL, "--cell", "3,3", "--lang", "en").split("\n\n").at(-1).trim().replaceAll("\n  ", "\n"));
  }));

test("a drag draws every cell on its way, erases from a drawn cell, and is undone whole", () =>
  site.visit({ work: EMPTY_TOWN }, async (page) => {
    await drag(page, [3, 1], [3, 5]);
    assert.deepEqual([await count(page), await inputText(page)], ["6", "6, 5, [[1,3],[2,3],[3,3],[4,3],[5,3]]"]);
    await drag(page, [3, 3], [3, 2]);
    assert.equal(await inputText(page), "6, 5, [[1,3],[4,3],[5,3]]");
    await page.keyboard.press("Control+z");
    assert.equal(await count(page), "6");
    await press(page, "Undo");
    assert.deepEqual([await count(page), await page.getByRole("button", { name: "Undo" }).isDisabled()], ["126", true]);
    await press(page, "Redo");
    await press(page, "Clear");
    assert.equal(await inputText(page), "6, 5, []");
  }));

test("a drawing past the judge's limits is still counted, as a map", () =>
  site.visit({ work: EMPTY_TOWN }, async (page) => {
    await drag(page, [2, 2], [2, 5], [3, 5], [3, 2], [4, 2], [4, 5]);
    assert.deepEqual([await count(page), await inputText(page)], ["2", "......\n.####.\n.####.\n.####.\n......\n"]);
    assert.match(await page.locator("#input-messages").innerText(), /plain map/);
  }));

test("the ends are dragged, and the grid is resized", () =>
  site.visit({ work: EMPTY_TOWN }, async (page) => {
    await drag(page, [1, 1], [1, 2], [2, 2]);
    await drag(page, [5, 6], [4, 5]);
    assert.deepEqual([await page.locator(".answer .label").innerText(), await count(page)], ["Paths from (x=2, y=2) to (x=5, y=4)", "10"]);
    await drag(page, [4, 5], [5, 6]);
    await press(page, "Rows: one more");
    await page.getByLabel("Columns", { exact: true }).fill("3");
    await page.keyboard.press("Enter");
    assert.deepEqual([await inputText(page), await count(page)], ["3, 6, []", "5"]);
    await page.getByLabel("Rows", { exact: true }).fill("0");
    await page.keyboard.press("Enter");
    assert.match(await alert(page), /at least 1/);
  }));

test("the goal's badge is dragged by any part of it, though it covers other cells", () =>
  site.visit({ work: { explore: { problem: "school", input: "100, 100, []" } } }, async (page) => {
    await drag(page, [99, 99], [80, 80], [50, 60]);
    assert.deepEqual([await page.locator(".answer .label").innerText(), await inputText(page)], ["Paths from (x=1, y=1) to (x=60, y=50)", "100, 100, []"]);
  }));

test("the keyboard alone chooses a tool, draws, moves the ends and plays", () =>
  site.visit({ work: { explore: { input: "....\n....\n...." } } }, async (page) => {
    const tabTo = async (target) => {
      for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
        assert.ok(presses < 40, "Tab never reaches it");
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(page.getByRole("button", { name: "straight" }));
    await page.keyboard.press("Space");
    await tabTo(page.getByRole("application"));
    for (const key of ["ArrowRight", "s", "ArrowDown", "Enter", "ArrowRight", "Enter", "Delete", "ArrowDown", "g"]) await page.keyboard.press(key);
    assert.deepEqual([await inputText(page), await count(page)], ["....\n.+..\n....\n", "2"]);
    for (const key of ["3", "Home"]) await page.keyboard.press(key);
    await page.keyboard.press("Space");
    await eventually(async () => (await rows(page))[0], "_ 2 1 _");
  }));

for (const [width, height] of [[360, 640], [375, 667], [844, 390]]) {
  test(`at ${width} x ${height} each step shows the whole example and the explanation`, () =>
    site.visit({ ...PHONE, viewport: { width, height } }, async (page) => {
      await page.keyboard.press("Home");
      for (let step = 0; step < 12; step++) {
        await page.keyboard.press("ArrowRight");
        await assertInSight(page, [[1, 1], [3, 4]]);
      }
    }));
}

test("every problem opens on an example that has a path, with the command line's count", () =>
  site.visit({}, async (page) => {
    const names = await page.getByRole("combobox").locator("option").evaluateAll((options) => options.map((it) => it.value));
    assert.ok(names.length > 11);
    for (const name of names.filter(Boolean).reverse()) {
      await chooseProblem(page, name);
      const expected = gridpaths("count", "-p", name, "-e", await inputText(page)).trim();
      assert.match(expected, /[1-9]/, name);
      // An output of several numbers stands beside the first.
      if (/\D/.test(expected)) await eventually(async () => (await page.locator(".answer").innerText()).includes(expected.replaceAll("\n", " / ")), true);
      else await eventually(() => count(page), expected);
    }
  }));

test("any form of input is read, typed or from a file", () =>
  site.visit({}, async (page) => {
    for (const text of ["solution(5, 3, [[2, 2]])", "m = 5, n = 3, puddles = [[2,2]]", "5\t3\t{{2, 2}}"]) {
      await input(page).fill("1, 2, []");
      await input(page).fill(text);
      assert.equal(await count(page), "7", text);
    }
    await chooseProblem(page, "");
    assert.deepEqual([await inputText(page), await count(page)], [".....\n.#...\n.....\n", "7"]);
    await page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeff0 0 0\r\n0 2 0\r\n0 0 0\r\n", "utf16le") });
    await eventually(() => count(page), "4");
  }));

test("text pasted before its problem is chosen is kept", () =>
  site.visit({}, async (page) => {
    const town = "2, 3, [[0,0,0],[0,2,0]]";
    await input(page).fill(town);
    await chooseProblem(page, "pedestrian");
    assert.deepEqual([await inputText(page), await count(page)], [town, "2"]);
  }));

for (const [lang, locale] of [["en", "en-US"], ["ko", "ko-KR"]]) {
  test(`bad input gets the command line's message at its place, in ${lang}`, () =>
    site.visit({ locale, work: { explore: { input: ".." } } }, async (page) => {
      const text = "....\n..<b>x</b>\n....";
      await input(page).fill(text);
      const [place, ...message] = (await alert(page)).split(": ");
      assert.ok(gridpaths("count", "-e", text, "--lang", lang).split("\n")[0].endsWith(message.join(": ")), message);
      assert.match(place, /2\D+3/);
      assert.deepEqual([await count(page), await page.locator("mark").innerText(), await page.locator("main b").count()], ["–", "<", 0]);
      await page.getByRole("alert").getByRole("button").click();
      assert.deepEqual(await input(page).evaluate((it) => [it.selectionStart, it.selectionEnd]), [7, 8]);
    }));
}

test("rules change the count, and a bad one says why", () =>
  site.visit({ work: { explore: { problem: "school", input: "100, 100, []" } } }, async (page) => {
    assert.equal(await count(page), "690285631");
    await openPanel(page, "Rules");
    await page.getByLabel("Modulus").fill("exact");
    assert.equal(await count(page), "22750883079422934966181954039568885395604168260154104734000");
    await page.getByLabel("Modulus").fill("1e1-3");
    await page.getByLabel("Goal").fill("4,4");
    assert.equal(await count(page), "6");
    await page.getByLabel("Goal").fill("4,400");
    assert.match(await alert(page), /4,400 is outside the grid/);
    await press(page, "Drop this rule");
    assert.equal(await count(page), gridpaths("count", "--rows", "100", "--cols", "100", "--mod", "7").trim());
  }));

test("a random path is one of the paths, and a typed one is drawn or refused", () =>
  site.visit({}, async (page) => {
    const letters = page.locator(".letters");
    const isOnPath = async (row, col) => (await coloursAround(page, row, col, 20)).includes("#ffd796");
    await openPanel(page, "Sample paths");
    await press(page, "Show a random path");
    assert.ok(gridpaths("paths", "-p", "school", "-e", SCHOOL).trim().split("\n").includes(await letters.inputValue()));
    await letters.fill("RRDDR");
    assert.deepEqual([await isOnPath(2, 3), await isOnPath(2, 1)], [true, false]);
    await letters.fill("RDRRD");
    assert.match(await alert(page), /step 2 .*blocked/);
    assert.equal(await isOnPath(2, 3), false);
  }));

test("downloads hold the picture, the table and the judge's input", () =>
  site.visit({}, async (page) => {
    const saved = async (name) => {
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
      return readFile(await download.path());
    };
    await drag(page, [1, 4]);
    await press(page, "Through");
    await openPanel(page, "Download");
    assert.equal(String(await saved("Judge's input")), "4, 3, [[4,1],[2,2]]\n");
    assert.equal(String(await saved("CSV")), "3,2,2,0\n1,0,2,1\n1,1,2,3\n");
    assert.match(String(await saved("Web page")), /^<!DOCTYPE html>[^]*Paths from \(x=1, y=1\) to \(x=4, y=3\): 3/);
    const [, width] = /^<svg [^>]*width="(\d+)"[^]*Paths to the goal that visit each cell/.exec(await saved("SVG"));
    const png = await saved("PNG");
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 2 * width]);
  }));

test("rules count as the command line's flags do, and a problem's own are shown", () =>
  site.visit({ work: { explore: { problem: "boj-14494", input: "4 5" } } }, async (page) => {
    await openPanel(page, "Rules");
    assert.equal(await page.locator("[name=step]").getAttribute("placeholder"), "0,1; 1,0; 1,1");
    await page.locator("[name=moves]").selectOption("queen");
    await page.locator("[name=via]").fill("2,2; 3,4");
    await page.locator("[name=turns]").fill("..3");
    await page.getByLabel("No right angles").check();
    const flags = ["--moves", "queen", "--via", "2,2", "--via", "3,4", "--turns", "..3", "--no-right-angles"];
    assert.equal(`${await count(page)}\n`, gridpaths("count", "-p", "boj-14494", "-e", "4 5", ...flags));
    assert.notEqual(await count(page), "0");
    await assertAccessible(page);
    await page.locator("[name=via]").fill("9,9");
    assert.match(await page.getByRole("alert").innerText(), /via cell 9,9 is outside the grid/);
  }));

test("a count of 0 says why, as the command line does", () =>
  site.visit({ work: { explore: { input: "...\n...\n...", rules: { mod: "3" } } } }, async (page) => {
    const note = () => page.locator(".answer .aside").innerText();
    assert.deepEqual([await count(page), await note()], ["0", "there are paths, but their number is a multiple of the modulus 3"]);
    await input(page).fill(".#\n#.");
    assert.match(await note(), /no path leads from 1,1 to 2,2/);
    await input(page).fill("2 3000000 0");
    await eventually(note, /multiple of the modulus 3/);
  }));

for (const view of ["counts", "directions", "through"]) {
  test(`Show numbers draws numbers in the view ${view}, though the chosen cell has none near it`, () =>
    site.visit({ ...PHONE, work: { explore: { input: "60 60 0", view, rules: { from: "30,30" } } } }, async (page) => {
      await page.touchscreen.tap(...(await centreOf(page, 5, 5)));
      await page.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.drawn = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
          window.drawn.push(text);
          fillText.call(this, text, ...place);
        };
      });
      await press(page, "Show numbers");
      // The labels of rows and columns are bare numbers too, but none from 2 to 28 is in sight.
      const cellText = { counts: /^1$/, directions: /^\d+ ?[→↓]$|^[→↓]$/, through: /^(~|\d{3})/ }[view];
      await eventually(async () => (await rows(page)).join(" "), /\d/);
      await page.evaluate(() => (window.drawn = []));
      await page.locator("#theme").tap();
      await eventually(async () => (await page.evaluate(() => window.drawn)).some((text) => cellText.test(text)), true);
    }));
}

test("a bad rule's error stands under its field, in Korean alone", () =>
  site.visit({ ...PHONE, locale: "ko-KR" }, async (page) => {
    await openPanel(page, "규칙");
    const bad = { from: ["x", "9,9"], to: ["2"], mod: ["0", "abc"], step: ["1", "0,0", "-1,2"], slide: ["1,"], turns: ["3..1", "x"], "turn-gap": ["x"], heading: ["0,0"], via: ["2 x"], block: ["3,3:1,1"], straight: ["0,0"], keep: ["row", "row * col < 3"] };
    for (const [name, values] of Object.entries(bad)) {
      const field = page.locator(`[name=${name}]`);
      assert.doesNotMatch(await field.getAttribute("placeholder"), /[A-Z]/);
      for (const value of values) {
        await field.fill(value);
        const [above, below] = [await field.boundingBox(), await page.getByRole("alert").boundingBox()];
        const gap = below.y - above.y - above.height;
        assert.ok(gap >= 0 && gap < 20, `${name}: the error is ${gap} px below`);
        assert.doesNotMatch((await alert(page)).replace(/`.*?`/g, ""), /[a-z]{2}/i);
      }
      await press(page, "이 규칙 지우기");
    }
  }));

test("a cell that a rule blocks looks unlike a drawn one, and says why it cannot be erased", () =>
  site.visit({ work: { explore: { input: "....\n.#..\n....", rules: { block: "1,3" } } } }, async (page) => {
    const [drawn, ruled] = [await coloursAround(page, 2, 2, 12), await coloursAround(page, 1, 3, 12)];
    assert.ok(drawn.length === 1 && ruled.length > 1 && !ruled.includes(drawn[0]));
    assert.match(await page.locator(".legend").innerText(), /blocked\s*blocked by a rule/);
    await drag(page, [1, 3]);
    assert.deepEqual([/A rule sets this cell/.test(await notices(page)), await inputText(page)], [true, "....\n.#..\n...."]);
  }));

// `visit` fails on any uncaught error.
test("a grid that is gone is asked nothing, by the pointer, the keys or the player", () =>
  site.visit({}, async (page) => {
    const poke = () =>
      page.evaluate(() => {
        for (const type of ["pointermove", "pointerleave"]) window.canvas.dispatchEvent(new PointerEvent(type));
      });
    await page.evaluate(() => (window.canvas = document.querySelector("canvas")));
    for (const leave of [() => input(page).fill("4, 3, [["), () => input(page).fill("1000 1000 0"), () => page.locator("#tab-learn").click()]) {
      await input(page).fill(SCHOOL);
      await press(page, "Play");
      await leave();
      await poke();
      await page.keyboard.press("ArrowRight");
    }
    await page.locator("article").waitFor();
    await poke();
  }));
