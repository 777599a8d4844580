// The analysis board, its links, and learning from mistakes.

import pgn from "@mliebelt/pgn-parser";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { env } from "node:process";
import test from "node:test";
import { deflateSync } from "node:zlib";
import { PHONE, Player, TINY_GAME, visit } from "./browser.mjs";
import { serve } from "./server.mjs";

const LESSON = readFileSync(new URL("../../../engine/record/data/lesson.pgn", import.meta.url), "utf8");

/** @param {Player} player @param {string} name of the button that saves a file */
async function saved(player, name) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(name)]);
  return readFileSync(await download.path());
}

/** @param {Player} player @param {string} text of the move that is to be on the board */
const standsAt = ({ page }, text) => page.locator(".tree [aria-current]", { hasText: text }).waitFor();

/** @param {Player} player @param {string} name */
async function fragmentFrom(player, name) {
  await player.press(name);
  const link = player.page.getByLabel("The link to share");
  await link.waitFor();
  return new URL(await link.inputValue()).hash;
}

/** @param {import("./server.mjs").Server} server @param {string[]} words @param {string} [input] */
function runBeside(server, words, input) {
  return `${execFileSync(env.BAGH, words, { input, env: { ...env, XDG_DATA_HOME: server.folder }, stdio: "pipe" })}`;
}

/** All that a chess program finds in a record's moves, in one flat list. */
function asChess(/** @type {string} */ record) {
  const flatten = (moves) =>
    moves.flatMap(({ notation, nag, commentAfter, variations }) => [
      notation.notation.replace("-", ""),
      ...(nag ?? []),
      ...(commentAfter?.trim().split(/\s+/) ?? []),
      ...variations.flatMap((line) => ["(", ...flatten(line), ")"]),
    ]);
  return flatten(pgn.parseGame(record).moves).join(" ");
}

test("a lesson comes whole through a game, the analysis board, a link and --annotate", async (context) => {
  const { server, player, page } = await visit(context);
  await player.open(LESSON);
  const exported = `${await saved(player, "Export")}`;
  assert.deepEqual(exported.replace(/\[Termination.*\n/, "").split(/\s+/), LESSON.split(/\s+/));
  await player.follow("Analyse this position");
  await standsAt(player, "a2xb4");
  assert.equal(await page.locator(".side .side .side p").innerText(), "तेस्रो तह");
  await page.locator(".side .side .side button").first().click();
  await page.reload();
  await standsAt(player, "a3-b3");
  assert.equal(`${await saved(player, "Save as a record")}`, exported);

  const fragment = await fragmentFrom(player, "Link to the game");
  const reader = await Player.arrive(context, (await serve(context, "--nodes", "5000")).url + fragment);
  await standsAt(reader, "a3-b3");
  assert.equal(`${await saved(reader, "Save as a record")}`, exported);

  runBeside(server, ["solve", "--variant", "hulimane"]);
  const read = asChess(runBeside(server, ["review", "--annotate"], exported));
  assert.ok(asChess(exported).includes("( b1 $6 दोस्रो तह a3a2 ( a3b3 तेस्रो तह b2 $2 ) )"));
  assert.ok(read.startsWith(asChess(exported).split(" b1 यहाँ")[0]));
  assert.match(
    read,
    / b1 \$2 यहाँ सोच। बाघ कहाँ जान्छ\? Bagh: a mistake.* \( a2 .*\) b4a2 \$14 a3 \$4 Bagh: a blunder/,
  );
});

test("the keys walk the tree, and notes, promotions and removals are kept and undone", async (context) => {
  const { player, page } = await visit(context, { screen: "#/analyse?variant=lenchoa&moves=c1+b4b3" });
  const written = async () => `${await saved(player, "Save as a record")}`.split("\n\n")[1].replaceAll("\n", " ");
  await standsAt(player, "b4-b3");
  await page.keyboard.press("ArrowLeft");
  await player.sees("Tigers to move");
  await player.play("b4 a3");
  await standsAt(player, "b4-a3");
  for (const [key, move] of [
    ["ArrowUp", "b4-b3"],
    ["Home", ""],
    ["ArrowRight", "c1"],
    ["End", "b4-b3"],
    ["ArrowDown", "b4-a3"],
  ]) {
    await page.keyboard.press(key);
    await (move ? standsAt(player, move) : player.sees("Notes on the game"));
  }
  await player.press("A doubtful move");
  await page.getByLabel("Write a comment").pressSequentially("<i>so</i>");
  await player.press("Make main line");
  assert.equal(await written(), "1. c1 b4a3 $6 {<i>so</i>} (1... b4b3) *");
  await player.press("Delete from here");
  assert.equal(await written(), "1. c1 b4b3 *");
  for (let count = 0; count < 3; count++) await player.press("Undo");
  assert.equal(await written(), "1. c1 b4b3 (1... b4a3 $6) *");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("Write a comment").fill("from another tab");
  await page.locator(".tree").getByText("from another tab").waitFor();
  await player.press("Begin from the start");
  await player.follow(/1 move, with your notes/);
  await page.locator(".tree").getByText("from another tab").waitFor();
});

test("the board judges repetition by the line's history", async (context) => {
  const shuffle = "b2a2 b4a3 a2b2 a3b4 b2a2 b4a3 a2b2";
  const query = new URLSearchParams({ variant: "hulimane", fen: "T/3/1GG/GGG g 0 0", moves: shuffle });
  const { player } = await visit(context, { screen: `#/analyse?${query}` });
  await player.sees("Tigers to move");
  await player.play("a3 b4");
  await player.sees("has stood three times");
});

test("a finger finds the mistake in a lost game, and any sound move puts it right", async (context) => {
  const { server, player, page } = await visit(context, PHONE);
  const tap = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).tap();
  runBeside(server, ["solve", "--variant", "hulimane"]);
  await player.open(LESSON.replace("राम", "Bagh, level 1"));
  await page.getByRole("link", { name: "Analyse this position" }).tap();
  await tap("Find the mistakes");
  await player.sees("Next came a3, which loses");
  await standsAt(player, "b4xa2");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await tap("Learn from your mistakes");
  await player.sees("mistake 1 of 2");
  await player.point("c3").tap();
  await player.sees("c3 lets the win slip too");
  await tap("Try again");
  await player.point("a2").tap();
  await tap("Next mistake");
  await player.sees("In the game, a3 lost");
  await player.point("a1").tap();
  await player.sees("a1 holds the game");
  await tap("Finish");
  await player.sees("You put 2 of 2 mistakes right");

  await page.goBack();
  await player.press("Review");
  await player.press("Learn from your mistakes");
  await player.sees("In the game, b1 let the win slip");
  await player.press("Stop here and go back");
  await player.seesGame();
});

test("a position's link carries its own board, its picture is a PNG, and a bad link says so", async (context) => {
  const { server, player, page } = await visit(context, { screen: "#/puzzles/2" });
  await player.follow("Analyse this position");
  await player.sees("Expected play");
  await page.getByPlaceholder("Paste a record").fill(TINY_GAME);
  await player.press("Open");
  await page.waitForFunction(() => document.querySelectorAll(".point").length === 6);
  await player.press("Go to the latest move");
  await player.sees("Tigers to move");
  assert.equal(`${(await saved(player, "Save as a picture")).subarray(1, 4)}`, "PNG");
  const fragment = await fragmentFrom(player, "Link to the position");
  const query = new URLSearchParams(fragment.split("?")[1]);
  assert.deepEqual([query.get("Points"), query.get("fen")], ["a2 b2 c2 / a1 b1 c1", "2G/T2 t 3 0"]);
  await player.follow("Play");
  await page.getByPlaceholder("Paste a record").fill(`https://elsewhere.example/${fragment}`);
  await player.press("Open");
  await player.sees("A ban on repetition");

  const packed = (/** @type {string} */ text) => deflateSync(text).toString("base64url");
  for (const [record, words] of [
    [packed(LESSON).slice(0, -9), "That link is damaged"],
    [packed(" ".repeat(1 << 24)), "over the limit of 128 KiB"],
  ]) {
    await page.goto(`${server.url}#/analyse?record=${record}`);
    await player.sees(words);
  }
});

test("a study that was kept in version 1 opens whole", async (context) => {
  const { player, page } = await visit(context);
  const sample = readFileSync(new URL("samples/study-1.json", import.meta.url), "utf8");
  await page.evaluate((text) => globalThis.localStorage.setItem("bagh-study-1-/#0123abcd", text), sample);
  await player.follow("Analyse");
  await standsAt(player, "b2");
  assert.match(
    `${await saved(player, "Save as a record")}`,
    /Sita.*1\. c1 \$1 \{a corner\} \(1\. b2\) 1\.\.\. b4b3 \*/s,
  );
});
