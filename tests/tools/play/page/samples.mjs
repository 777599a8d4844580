// What release 1.0 kept of four games: its page's localStorage, and its server's file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const read = (/** @type {string} */ name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

const ROOM = "SR3CBK";

/** As if saved just now, since games expire. */
export const GAMES_LOG = read("games-1.log").replace(/(?<="touched":)\d+/g, `${Math.floor(Date.now() / 1000)}`);

/**
 * Fills a browser's storage as 1.0 left it, and loads the page anew.
 * @param {import("playwright-core").Page} page
 * @param {boolean} isSite the static site kept each game's last line beside its seat, and had no rooms
 */
export async function restoreStorage(page, isSite) {
  const { pathname } = new URL(page.url());
  const items = Object.entries(JSON.parse(read("storage-1.json").replaceAll("-1-/#", `-1-${pathname}#`)));
  const games = [...GAMES_LOG.matchAll(/^(\w+) (\{.*)/gm)].map(([, code, line]) => [`bagh-game-${code}`, line]);
  const kept = isSite ? [...items, ...games].filter(([key]) => !key.includes(ROOM)) : items;
  await page.evaluate((all) => all.forEach((item) => globalThis.localStorage.setItem(...item)), kept);
  await page.reload();
}

/**
 * Checks the preferences and each game but the room.
 * @param {import("./browser.mjs").Player} player on the first screen
 */
export async function assertSamplesOpen(player) {
  const { page } = player;
  assert.ok(await page.getByRole("radio", { name: "Len Choa" }).isChecked());
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await player.follow("Puzzles");
  await player.sees("You have solved 1 of");

  const open = async (/** @type {RegExp} */ name) => {
    await player.follow("Play");
    await player.follow("All games");
    await page.locator(".games").getByRole("link", { name }).click();
    await player.seesGame();
  };
  await open(/Bagh Chal: Tigers win.*Goats: Goat side.*Tigers: बाघ/);
  assert.deepEqual(await player.moves(2), ["b2", "a1xc3"]);
  await player.sees("The goats have resigned");

  await open(/tiny/);
  assert.deepEqual(await player.moves(1), ["c2"]);
  assert.equal(await page.locator(".point").count(), 6);

  await open(/Aadu Huli.*Goats: You.*Tigers: Computer · Skilled/);
  assert.deepEqual(await player.moves(2), ["a3", "b1-b2"]);
  assert.match(await page.locator(".terms").innerText(), /4 captures.*forbidden.*40 turns/s);
  await player.play("f3");
  await player.moves(4);
}
