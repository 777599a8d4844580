// The catalogue of words against the code that names its entries.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";

const tools = new URL("../../../../tools/play/", import.meta.url);

/**
 * The first group of each match in the sources of these folders.
 * @param {RegExp} pattern
 * @param {string[]} folders
 */
function named(pattern, ...folders) {
  const files = execFileSync("find", [...folders, "-name", "*.js", "-o", "-name", "*.cpp"], { cwd: tools });
  const sources = `${files}`
    .trim()
    .split("\n")
    .map((file) => readFileSync(new URL(file, tools), "utf8"));
  return sources.flatMap((source) => [...source.matchAll(pattern)].map((match) => match[1]));
}

test("every entry that the code names is in the catalogue", () => {
  const catalogue = JSON.parse(readFileSync(new URL("page/words/en.json", tools), "utf8"));
  const groups = [...new Set(Object.keys(catalogue).map((key) => key.split(".")[0]))].join("|");
  const keys = [
    ...named(/\bt\("([\w.]+)"/g, "page"),
    ...named(new RegExp(`"((?:${groups})\\.\\w+)"`, "g"), "page", "lobby", "terminal"),
    ...named(/Refusal(?: refusal)?\("(\w+)"/g, "lobby", "terminal").map((code) => `refusal.${code}`),
  ];
  assert.ok(keys.length > 200);
  assert.deepEqual(
    keys.filter((key) => !(key in catalogue)),
    [],
  );
});
