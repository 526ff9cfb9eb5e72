// The parts of the Check screen, and the command line's fixtures.
import { readFileSync } from "node:fs";
import path from "node:path";
import { WEB } from "./site.js";

export const FIXTURES = path.join(WEB, "../crates/gridpaths-run/tests/fixtures");
export const LANGUAGES = { ".js": "javascript", ".mjs": "javascript", ".py": "python", ".c": "c", ".cpp": "cpp", ".java": "java" };

/** Saved work for a fixture such as `school/border.py`. */
export function fixture(name) {
  const bytes = readFileSync(path.join(FIXTURES, name));
  // The clipboard would hold the text of a file in CP949.
  const code = new TextDecoder(name.includes("cp949") ? "euc-kr" : "utf-8").decode(bytes);
  return { problem: path.dirname(name), language: LANGUAGES[path.extname(name)], code };
}

export const editorText = (page) => page.evaluate(() => [...document.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"));
export const litLine = (page) => page.locator(".cm-line.lit").allInnerTexts().then((lines) => lines.join().trim());
export const results = (page) => page.locator(".results").innerText();

/** Replaces the editor's text, as pasting does. */
export async function paste(page, code) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await pasteAtCursor(page, code);
}

export async function pasteAtCursor(page, code) {
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, code);
}

export async function enter(page, { problem, language, code }) {
  await paste(page, code);
  await page.locator("#problem").selectOption(problem);
  await page.locator("#code-language").selectOption(language);
}

/** Waits for the report of the check that is running, and gives its verdict and its mistakes. */
export async function outcome(page) {
  await page.locator(".results :is([data-verdict], [role=alert])").waitFor({ timeout: 600_000 });
  return page.evaluate(() => [
    document.querySelector("[data-verdict]")?.dataset.verdict ?? document.querySelector(".results").innerText,
    ...[...document.querySelectorAll(".mistake")].map((it) => it.dataset.id),
  ]);
}

/** Checks this work, or else what the editor holds. */
export async function check(page, work) {
  if (work) await enter(page, work);
  await page.locator("#check").click();
  return outcome(page);
}
