// What a player has done stays: games, positions and house rules, and all that an earlier release kept.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Player, visit } from "./browser.mjs";
import { GAMES_LOG, assertSamplesOpen, restoreStorage } from "./samples.mjs";
import { Server } from "./server.mjs";
import { atEnd } from "./teardown.mjs";

test("a game against the computer is one still after an export, and is kept by a rematch", async (context) => {
  const { player, page } = await visit(context);
  await player.start("Len Choa", /Skilled/, "Goats");
  await page.getByLabel("Warn me").uncheck();
  await player.play("c1");
  await player.moves(2);
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
  await player.follow("New game");
  await player.open(readFileSync(await download.path(), "utf8").repeat(2));
  await player.sees("That holds 2 games");
  await player.sees("Computer · Skilled");
  await page.locator(".point.legal").first().click();
  const moves = await player.moves(4);

  await player.press("Resign");
  await player.confirm("Resign");
  await player.press("Rematch");
  await player.moves(1);
  await player.follow("New game");
  await player.follow("All games (3)");
  await player.follow(/Len Choa: Tigers win.*Goats: You/);
  assert.deepEqual(await player.moves(4), moves);
});

test("the editor goes on where it was left, and Undo brings back exactly what stood", async (context) => {
  const { player, page } = await visit(context, { screen: "#/setup" });
  await page.getByLabel("FEN").fill("TG2T/5/5/5/T3T t 15 4");
  await player.press("Set");
  await player.sees("4 of 5 captured");
  await player.play("a5 c5");
  await player.sees("5 of 5 captured");
  await player.press("Reset");
  await player.sees("0 of 5 captured");
  await player.press("Undo");
  await player.seesFen("2T1T/5/5/5/T3T g 15 5");
  assert.equal(await page.getByLabel("Goats captured").inputValue(), "5");

  await player.follow("Help");
  await player.sees("How tigers win");
  await page.reload();
  await page.goto(page.url().replace(/#.*/, "#/setup"));
  await player.seesFen("2T1T/5/5/5/T3T g 15 5");
  await player.press("Undo");
  await player.seesFen("TG2T/5/5/5/T3T t 15 4");
});

test("each game keeps its house rules until they are put back", async (context) => {
  const { player, page } = await visit(context);
  await page.getByText("House rules").click();
  await page.getByLabel("Captures to win").selectOption("7");
  await page.getByLabel("A repeated position").selectOption("forbid");
  await player.choose("Len Choa");
  await player.sees("3 captures win");
  await player.choose("Bagh Chal");
  await player.follow("Help");
  await player.sees("captured 7 of the goats");
  await player.follow("Play");
  await player.start("A friend here");
  assert.match(await page.locator(".terms").innerText(), /7 captures.*forbidden/s);

  await player.follow("New game");
  await player.press("Go back to the usual rules");
  await player.sees("5 captures win");
  assert.equal(await page.getByLabel("A repeated position").inputValue(), "draw");
});

test("the games and preferences that 1.0 kept open whole", async (context) => {
  const server = new Server(["--nodes", "5000"]);
  atEnd(context, () => server.remove());
  mkdirSync(join(server.folder, "bagh/games"), { recursive: true });
  writeFileSync(join(server.folder, "bagh/games/games.log"), GAMES_LOG);
  const player = await Player.arrive(context, (await server.start()).url);
  await restoreStorage(player.page, false);
  await assertSamplesOpen(player);

  await player.follow("New game");
  await player.follow(/Len Choa.*Host \(you\).*Guest/);
  assert.deepEqual(await player.moves(1), ["c1"]);
  await player.press("Accept");
  await player.sees("agreed to a draw");
});
