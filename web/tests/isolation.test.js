// What pasted code can and cannot do. Every address here is a server of this test's own, on loopback.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, editorText, results } from "./support/check.js";
import { serve, startSite } from "./support/site.js";

const [site, other] = await Promise.all([startSite(), serve()]);
after(() => (other.close(), site.close()));

const school = (body) => ({ problem: "school", language: "javascript", code: `function solution(m, n, puddles) { ${body} }` });

test("a solution reaches neither a server nor the site's storage", () =>
  site.visit({ hash: "#check", mayAsk: other.url }, async (page) => {
    const attempts = (url) => [
      `fetch("${url}fetch", { mode: "no-cors" }).catch(() => {})`,
      `{ const request = new XMLHttpRequest(); request.open("GET", "${url}xhr", false); request.send(); }`,
      `new WebSocket("${url.replace("http", "ws")}socket")`,
      `new EventSource("${url}events")`,
      `import("${url}module").catch(() => {})`,
      `new Worker("${url}worker").onerror = (event) => event.preventDefault()`,
    ];
    const requests = [...attempts(`${other.url}leak-`), ...attempts(`${site.url}leak-`)].map((it) => `try { ${it} } catch {}`).join("\n");
    // Storage belongs to an origin, and a blob's address shows which one the solution has.
    const code = `${requests}\nconsole.log([new URL(URL.createObjectURL(new Blob())).origin, typeof localStorage, typeof indexedDB].join(" "))`;
    // The same lines do reach the server from the page itself, so they are a fair test.
    await page.evaluate(`try { ${attempts(`${other.url}control-`)[1]} } catch {}`).catch(() => {});
    assert.deepEqual(await check(page, { problem: "boj-14494", language: "javascript", code }), ["wrong-answer"]);
    assert.equal(await page.locator(".comparison dd").last().innerText(), "null undefined undefined");
    assert.deepEqual([...other.requests, ...site.requests].filter((it) => /leak|control/.test(it)), ["/some/folder/control-xhr"]);
  }));

test("an endless loop, a flood and a hog end in a verdict, and what they print stays text", () =>
  site.visit({ hash: "#check" }, async (page) => {
    assert.deepEqual(await check(page, school('for (;;) console.log("flood ".repeat(100));')), ["timeout"]);
    assert.match(await results(page), /A loop that never ends[^]*It printed\s+flood flood/);
    assert.doesNotMatch(await results(page), /cause is unknown/);
    const hog = school("for (const kept = []; ; ) kept.push(new Array(1e6).fill(0.5));");
    assert.match((await check(page, hog)).join(), /^(memory|timeout)$/);
    assert.equal(await editorText(page), hog.code);
    assert.deepEqual(await check(page, school('return "<img src=x onerror=alert(1)>";')), ["wrong-answer"]);
    assert.match(await results(page), /<img src=x onerror=alert\(1\)>/);
    assert.equal(await page.locator(".results img").count(), 0);
  }));
