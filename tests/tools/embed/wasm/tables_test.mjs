// A static site with the tables of a small game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process, { env } from "node:process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { Player } from "../../play/page/browser.mjs";
import { atEnd } from "../../play/page/teardown.mjs";
import { labelled, valuesAt } from "./exact.mjs";
import { host } from "./host.mjs";

const folder = mkdtempSync(join(tmpdir(), "bagh tables "));
process.on("exit", () => rmSync(folder, { recursive: true }));
const game = ["--variant", "lenchoa", "--tables", folder];
const { file } = JSON.parse(execFileSync(env.BAGH, ["solve", "--json", ...game], { stdio: "pipe" }));
execFileSync(fileURLToPath(new URL("../../../../tools/site", import.meta.url)), [
  join(folder, "site"),
  "--tables",
  file,
]);
const positions = labelled(100, ...game);

/** @param {import("node:test").TestContext} context @param {Parameters<typeof host>[1]} [filter] */
async function visit(context, filter) {
  const site = await host(join(folder, "site"), filter);
  atEnd(context, site.close);
  const player = await Player.arrive(context, site.url);
  await player.page.locator(".new-game").waitFor();
  return { site, player, page: player.page };
}

test("the coach and the explorer are exact, also offline with what was fetched", async (context) => {
  const { site, player, page } = await visit(context);
  await player.sees("Here the coach estimates");
  await player.choose("Len Choa");
  await player.sees("so the coach is exact");
  await player.start(/^5/, "Tigers");
  await player.moves(1);
  await player.press("Hint");
  await page.locator(".hint .exact").waitFor();
  const values = positions.map(({ value }) => value);
  assert.deepEqual(await valuesAt(page, "lenchoa", positions), values);

  await page.waitForFunction("navigator.serviceWorker.controller");
  site.close();
  await page.reload();
  await player.moves(1);
  assert.deepEqual(await valuesAt(page, "lenchoa", positions), values);
});

/** @param {Buffer} bytes @param {number} at */
const flipped = (bytes, at) => Buffer.from(bytes.map((byte, index) => (index === at ? byte ^ 4 : byte)));

test("a piece that is damaged on the way gives estimates and a message, until a sound one comes", async (context) => {
  let isBroken = true;
  const { player, page } = await visit(context, (name, bytes) =>
    isBroken && name.endsWith("/0.bin") ? flipped(bytes, 200) : bytes,
  );
  assert.deepEqual(await valuesAt(page, "lenchoa", positions.slice(0, 1)), ["estimate"]);
  await player.sees("could not be fetched");
  isBroken = false;
  assert.deepEqual(await valuesAt(page, "lenchoa", positions.slice(0, 1)), [positions[0].value]);
  await page.locator("#note").waitFor({ state: "hidden" });
});

test("bytes that are wrong under a sound wrapping never give a wrong value", async (context) => {
  const spoil = (bytes) => [900, 1500, 2100].reduce(flipped, gunzipSync(bytes));
  const { page } = await visit(context, (name, bytes) => (name.endsWith("/0.bin") ? gzipSync(spoil(bytes)) : bytes));
  const values = await valuesAt(page, "lenchoa", positions.slice(0, 30));
  assert.ok(values.includes("estimate") && values.some((value) => value !== "estimate"), `${values}`);
  for (const [index, value] of values.entries()) assert.ok(["estimate", positions[index].value].includes(value));
});
