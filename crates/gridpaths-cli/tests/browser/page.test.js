// Drives the page that `show -o FILE.html` writes. `.ci/browser` sets the paths and runs this.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const SCHOOL = ["-p", "school", "-e", "4, 3, [[2,2]]"];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridpaths-page-"));
let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    // Chromium cannot start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

const show = (...args) => execFileSync(process.env.GRIDPATHS, ["show", ...args], { stdio: "pipe" });

/** Runs `inspect` on the page for these arguments, which must fetch nothing and raise no error. */
async function withPage(args, inspect, lang = "en") {
  const file = path.join(folder, "page.html");
  show(...args, "--lang", lang, "-o", file);
  const page = await browser.newPage();
  const url = pathToFileURL(file).href;
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => {
    if (request.url() !== url && !request.url().startsWith("data:")) trouble.push(request.url());
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(url);
  await inspect(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

const numbers = async (page) => (await page.locator("td > div:visible").allInnerTexts()).filter(Boolean);
const marked = (page, name) =>
  page.locator("td").evaluateAll((cells, it) => cells.flatMap((cell, index) => (cell.classList.contains(it) ? [index] : [])), name);
const explanation = (page) => page.locator("#explanation").innerText();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("each view shows the numbers of --json", async () => {
  const grid = ["-e", ".+...\n..\\..\n.>.v.\n....."];
  const table = (view) => JSON.parse(show(...grid, "--json", "--view", view)).table.flat();
  const seen = async (page) => (await numbers(page)).map((text) => text.replaceAll("·", "0"));
  await withPage(grid, async (page) => {
    assert.deepEqual(await seen(page), table("counts"));
    await press(page, "Through");
    assert.deepEqual(await seen(page), table("through"));
    await page.keyboard.press("2");
    const exits = table("directions").map(({ right, down }) => `${right} →\n${down} ↓`);
    assert.deepEqual(await seen(page), exits);
    await press(page, "Heat");
    assert.deepEqual((await numbers(page)).filter((text) => text !== "·"), []);
    const colours = await page.locator("td > div:visible").evaluateAll((cells) => cells.map((cell) => cell.style.background));
    assert.equal(new Set(colours).size, new Set(table("heat")).size);
  });
});

test("buttons, keys and the slider fill the table a cell at a time", () =>
  withPage(SCHOOL, async (page) => {
    await page.keyboard.press("Home");
    assert.deepEqual(await numbers(page), []);
    for (let step = 0; step < 7; step += 1) await page.keyboard.press("ArrowRight");
    await press(page, "Next");
    assert.deepEqual(await numbers(page), ["1", "1", "1", "1", "1", "1", "2"]);
    assert.deepEqual([await marked(page, "current"), await marked(page, "read")], [[7], [3, 6]]);
    assert.match(await explanation(page), /1 \+ 1 = 2/);
    await press(page, "Back");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual([await marked(page, "current"), await marked(page, "read")], [[5], []]);
    await page.locator("#step").fill("2");
    assert.deepEqual(await numbers(page), ["1", "1"]);
    await page.keyboard.press("End");
    await press(page, "Next");
    assert.equal(await page.locator("#position").innerText(), "12 / 12");
  }));

test("play starts over, pauses, and stops at the end", () =>
  withPage(SCHOOL, async (page) => {
    await page.keyboard.press("Space");
    await page.clock.runFor(2000);
    await press(page, "Pause");
    await page.clock.runFor(5000);
    assert.deepEqual(await numbers(page), ["1", "1", "1"]);
    await press(page, "Play");
    await page.clock.runFor(20_000);
    assert.equal((await numbers(page)).at(-1), "4");
    assert.equal(await page.locator("#play").innerText(), "Play");
  }));

test("hover and focus show a cell's sum", () =>
  withPage([...SCHOOL, "--view", "through"], async (page) => {
    await page.locator("td").nth(11).hover();
    assert.match(await explanation(page), /2 \+ 2 = 4[^]*4 in × 1 onward = 4/);
    assert.deepEqual(await marked(page, "read"), [7, 10]);
    await page.locator("#step").focus();
    for (const key of ["Tab", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    assert.match(await explanation(page), /^Cell 2,3 [^]*1 \+ 0 = 1/);
  }));

test("a window reads only the cells that it has, and the page speaks Korean", () =>
  withPage(
    [...SCHOOL, "--window", "2,3:3,4", "--cell", "2,4"],
    async (page) => {
      assert.deepEqual([await marked(page, "current"), await marked(page, "read")], [[1], [0]]);
      assert.match(await explanation(page), /여기까지 오는 경로: 1 \+ 1 = 2/);
      assert.equal(await page.locator("#play").innerText(), "재생");
    },
    "ko",
  ));

test("a file's name stays text", () => {
  const name = `<img src=x onerror=alert(1)> "&amp;' <!-- 등굣길.txt`;
  fs.writeFileSync(path.join(folder, name), "..\n..\n");
  return withPage([path.join(folder, name)], async (page) => {
    assert.deepEqual([await page.title(), await page.locator("h1").innerText()], [name, name]);
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("the largest table works, and a larger heat map is a picture", async () => {
  await withPage(["--rows", "100", "--cols", "100", "--cell", "100,100"], async (page) => {
    assert.match(await explanation(page), /= 22750883079422934966181954039568885395604168260154104734000/);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await marked(page, "waiting"), [9999]);
  });
  await withPage(["--rows", "200", "--cols", "200", "--view", "heat"], async (page) => {
    assert.ok(await page.locator("svg image").isVisible());
  });
});
