// Counts the wrong moves of the static site's top level, which takes a second a move, on positions of Bagh Chal.
//
//     node tests/tools/embed/wasm/benchmark.mjs SITE FILE [COUNT]
//
// The lines of FILE are FEN ; VALUE ; SOUND MOVES.

import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { launch } from "../../play/page/browser.mjs";
import { host } from "./host.mjs";

const [folder, file, count = 500] = argv.slice(2);
const lines = readFileSync(file, "utf8").trim().split("\n").slice(0, Number(count));

/**
 * Runs in the page.
 * @param {string[]} request the address of the page's engine.js, and a position
 */
async function computersMove([url, fen]) {
  const { ask, listen } = await import(url);
  const hearing = new AbortController();
  const moved = new Promise((resolve) => listen("game", ({ game }) => resolve(game), hearing.signal));
  await ask("create", { company: "computer", level: 5, fen, side: fen.includes(" g ") ? "tigers" : "goats" });
  const { history, ending } = await moved;
  hearing.abort();
  if (!ending) await ask("resign");
  return history[0].replace(/[-x]/, "");
}

const [site, browser] = [await host(folder), await launch()];
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  let wrong = 0;
  for (const [index, line] of lines.entries()) {
    const [fen, , sound] = line.split(";").map((part) => part.trim());
    const move = await page.evaluate(computersMove, [`${site.url}engine.js`, fen]);
    if (!sound.split(" ").includes(move)) console.log(`${++wrong}: ${move} in line ${index + 1}, ${line}`);
  }
  console.log(`${wrong} wrong of ${lines.length}: ${((100 * wrong) / lines.length).toFixed(1)}%`);
} finally {
  await browser.close();
  site.close();
}
