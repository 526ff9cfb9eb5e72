import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

const read = (path) => readFile(new URL(path, import.meta.url), "utf8");

test("the site carries the licences of the project and of all that it holds", async () => {
  const licences = await read("../dist/licenses.txt");
  const own = await Promise.all(["../../LICENSE-MIT", "../../LICENSE-APACHE"].map(read));
  const others = [
    "Mozilla Public License Version 2.0",
    "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "LLVM Exceptions to the Apache 2.0 License",
    "Rich Felker",
    '"CLASSPATH" EXCEPTION TO THE GPL',
    "https://github.com/openjdk/jdk17u/tree/jdk-17.",
    "Marijn Haverbeke",
    "The Rust Project Contributors",
    "\nwasm-bindgen 0.",
  ];
  for (const text of [...own, ...others]) assert.ok(licences.includes(text), text);
});
