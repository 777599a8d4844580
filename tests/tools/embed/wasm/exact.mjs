// What the tests and the benchmark of a site with tables share.

import { execFileSync } from "node:child_process";
import { env } from "node:process";

/**
 * Positions with their values by the native program.
 * @param {number} count
 * @param {string[]} flags name the game and its tables
 * @returns {{fen: string, value: string}[]}
 */
export function labelled(count, ...flags) {
  const lines = execFileSync(env.BAGH, ["sample", "--kind", "play", "--count", `${count}`, "--seed", "1", ...flags]);
  return `${lines}`.trim().split("\n").map(JSON.parse);
}

/**
 * What the site's explorer makes of each position: its value, or "estimate".
 * @param {import("playwright-core").Page} page
 * @param {string} variant
 * @param {{fen: string}[]} positions
 * @param {string} [type] of the request
 */
export function valuesAt(page, variant, positions, type = "explore") {
  const request = [new URL("engine.js", page.url()).href, type, variant, positions];
  return page.evaluate(async ([url, type, variant, positions]) => {
    const { ask } = await import(url);
    const values = [];
    for (const { fen } of positions) {
      const { exact, moves } = await ask(type, { rules: { variant }, fen });
      values.push(exact ? moves[0].verdict : "estimate");
    }
    return values;
  }, request);
}
