// Measures a site that has Bagh Chal's tables, on a line of 10 Mbit/s and 100 ms.
//
//     BAGH=build/bagh node tests/tools/embed/wasm/tables_benchmark.mjs SITE POSITIONS [FLAG...]

import { argv } from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, launch } from "../../play/page/browser.mjs";
import { labelled, valuesAt } from "./exact.mjs";
import { host } from "./host.mjs";

const [folder, count, ...flags] = argv.slice(2);
const BYTES_PER_MS = 1250;
const LATENCY_MS = 100;

let isSlow = true;
let fetched = 0;
let lineIsFreeAt = 0;
const site = await host(folder, async (name, bytes) => {
  if (name.startsWith("tables/")) fetched += bytes.length;
  if (!isSlow) return bytes;
  lineIsFreeAt = Math.max(lineIsFreeAt, performance.now()) + bytes.length / BYTES_PER_MS;
  return sleep(lineIsFreeAt + LATENCY_MS - performance.now(), bytes);
});
const browser = await launch();

/** With nothing of the tables kept. */
async function arrive() {
  const page = await browser.newPage({ locale: "en", reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url);
  await page.getByText("now works offline").waitFor();
  fetched = 0;
  return page;
}

/** The player asks the coach before each move, and plays the hint, until the computer offers a draw or 40 moves are made. */
async function coachedGame(side) {
  const page = await arrive();
  const player = new Player(page);
  await player.start(/^5/, side);
  for (let move = 0; move < 40; ++move) {
    await player.moves(2 * move + (side === "Tigers" ? 1 : 0));
    if (await page.locator('.notice, [data-mood="over"]').count()) break;
    await player.press("Hint");
    await page.locator(".hint .exact").waitFor();
    await player.play((await page.locator(".hint").textContent()).match(/[a-e]\d([-x][a-e]\d)?/)[0]);
    await page
      .locator(".moves button")
      .nth(2 * move + (side === "Tigers" ? 1 : 0))
      .waitFor();
    await page.locator('.point.legal, .point.movable, [data-mood="over"]').first().waitFor();
    if (await page.locator('[data-mood="over"]').count()) break;
  }
  await page.close();
  return fetched;
}

try {
  const positions = labelled(Number(count), ...flags);
  const times = [];
  for (const type of ["explore", "advise"]) {
    const page = await arrive();
    const start = performance.now();
    const [value] = await valuesAt(page, "baghchal", [{ fen: "T3T/5/5/5/T3T g 20 0" }], type);
    if (value !== "draw") throw new Error(`the start is given as ${value}`);
    times.push(((performance.now() - start) / 1000).toFixed(1));
    await page.close();
  }
  isSlow = false;
  const games = [await coachedGame("Goats"), await coachedGame("Tigers")];
  const values = await valuesAt(await arrive(), "baghchal", positions);
  const equal = values.filter((value, index) => value === positions[index].value).length;
  console.log(JSON.stringify({ explorer: times[0], hint: times[1], games, equal, positions: positions.length }));
} finally {
  await browser.close();
  site.close();
}
