// The page on a line that is slow, that is cut, or that falls silent. These tests mostly wait, and so run together.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Player } from "./browser.mjs";
import { BadLine } from "./proxy.mjs";
import { Client, serve } from "./server.mjs";

/**
 * @param {import("node:test").TestContext} context
 * @param {string} screen
 * @param {import("./server.mjs").Server} [server]
 */
async function visitBadly(context, screen, server) {
  server ??= await serve(context, "--nodes", "5000");
  const line = await BadLine.to(context, server);
  const player = await Player.arrive(context, line.url + screen);
  return { server, line, player, page: player.page };
}

/** @param {import("node:test").TestContext} context */
async function visitRoom(context) {
  const server = await serve(context);
  const host = await Client.connect(server);
  const { code } = (await host.ask("create", { company: "distant", side: "goats" })).game;
  return { host, ...(await visitBadly(context, `#/join/${code}`, server)) };
}

/** @param {Player} player @param {"visible" | "hidden"} state */
const banner = (player, state) => player.page.locator("#connection").waitFor({ state });

/**
 * Loses the first packet that matches and all after it, and keeps the line down until it is mended.
 * @param {BadLine} line
 * @param {RegExp} pattern of what the server sends
 */
function unplugAt(line, pattern) {
  return new Promise((resolve) => {
    line.onPacket = (way, bytes) => {
      if (way !== "down" || !pattern.test(bytes)) return;
      line.onPacket = () => {};
      resolve(line.unplug());
    };
  });
}

/**
 * Troubles a line at moments that the seed chooses: each packet is delayed, every few the line is cut, and once it
 * falls silent.
 * @param {BadLine} line
 * @param {number} seed
 */
function trouble(line, seed) {
  const random = (/** @type {number} */ limit) => (seed = (seed * 48271) % (2 ** 31 - 1)) % limit;
  const done = { cuts: 0, silences: 0 };
  const silentAfter = random(2);
  let packets = 1 + random(4);
  line.onPacket = () => {
    line.delay = random(60);
    if (--packets > 0) return;
    // Connecting again takes some eight packets.
    packets = 12 + random(12);
    if (done.cuts === silentAfter && done.silences === 0) {
      line.lose(...[["up"], ["down"], ["up", "down"]][random(3)]);
      done.silences += 1;
    } else {
      line.cut();
      done.cuts += 1;
    }
  };
  return done;
}

/**
 * Does something once, and waits for what it should lead to. It is done again only if the page says that it was refused
 * for want of a connection, so an action that is lost in silence fails the test.
 * @param {Player} player
 * @param {() => Promise<unknown>} action
 * @param {import("playwright-core").Locator} outcome
 */
async function insist(player, action, outcome) {
  const { page } = player;
  for (;;) {
    await banner(player, "hidden");
    await page.evaluate(() => {
      const { body } = document;
      const toast = document.getElementById("toast");
      const note = () => /cannot be reached/.test(toast.textContent) && body.classList.add("refused");
      body.classList.remove("refused");
      new globalThis.MutationObserver(note).observe(toast, { childList: true });
    });
    await action();
    const refusal = page.locator("body.refused");
    await outcome.or(refusal).first().waitFor();
    if (!(await refusal.count())) return;
  }
}

describe("a bad connection", { concurrency: 4 }, () => {
  test("a room game through delays, cuts and silences ends as the server has it", async (context) => {
    const first = await visitBadly(context, "");
    const host = first.player;
    await host.choose("Huli-Mane Ata");
    const troubles = [trouble(first.line, 20_251)];
    const link = await host.invite();
    const second = await visitBadly(context, new URL(link).hash, first.server);
    const guest = second.player;
    troubles.push(trouble(second.line, 77_003));
    await guest.sitDown();

    const press = (player, name, text) => insist(player, () => player.press(name), player.page.getByText(text));
    const play = async (player, move, ply) => {
      await player.moves(ply);
      await player.sees("Your move");
      await insist(player, () => player.play(move), player.page.locator(".moves button").nth(ply));
    };
    await play(host, "c1", 0);
    await play(guest, "b4 c3", 1);
    await press(guest, "Undo", "You have asked to take back");
    await insist(host, () => host.press("Accept"), host.page.locator(".moves:not(:has(button + button))"));
    const moves = ["c1", "b4-b3", "a3", "b3-b4", "b1", "b4xa2", "a3"];
    for (let ply = 1; ply < moves.length; ++ply) await play(ply % 2 ? guest : host, moves[ply], ply);
    await press(host, "Offer a draw", "You have offered a draw");
    await press(guest, "Accept", "agreed to a draw");

    const [claim] = await host.page.evaluate(async () => (await import("/seats.js")).allSeats());
    const { game } = await (await Client.connect(first.server)).ask("resume", claim);
    assert.deepEqual([game.history, game.result], [moves, "draw"]);
    for (const player of [host, guest]) {
      await player.sees("agreed to a draw");
      assert.deepEqual(await player.moves(moves.length), moves);
    }
    await press(guest, "Rematch", "You have asked for a rematch");
    await press(host, "Accept", "Your friend is thinking");
    await guest.sees("Your move");
    for (const { cuts, silences } of troubles) assert.ok(cuts > 0 && silences > 0);
  });

  test("a puzzle and the editor come through delays, cuts and silences", async (context) => {
    const { line, player, page } = await visitBadly(context, "#/puzzles/2");
    await player.sees("Step 1 of 2");
    const done = trouble(line, 4_099);
    await player.play("b5");
    await player.press("Try again");
    await player.play("a3");
    await player.sees("Step 2 of 2");
    await player.play("c2");
    await page.getByRole("heading", { name: "Solved" }).waitFor();

    await player.follow("Analyse");
    await player.follow("Set up a position");
    await player.seesFen("T3T/5/5/5/T3T g 20 0");
    await player.play("c1");
    await player.seesFen("T3T/5/5/5/T1G1T t 19 0");
    await player.play("a5 b5");
    await player.seesFen("1T2T/5/5/5/T1G1T g 19 0");
    await player.press("Undo");
    await player.choose(/^Goat$/);
    await player.play("a3 e3");
    await player.seesFen("T3T/5/G3G/5/T1G1T t 17 0");
    await page.locator(".hint").waitFor();
    assert.ok(done.cuts > 0 && done.silences > 0);
  });

  test("both players are told when one's packets are dropped, and the game goes on after", async (context) => {
    const { host, line, player } = await visitRoom(context);
    await player.sitDown();
    await player.sees("Your friend is thinking");
    line.silence();
    await host.move("c1");
    await player.sees("No connection");
    await banner(player, "visible");
    await host.hears((game) => !game.opponent_here);
    line.mend();
    assert.deepEqual(await player.moves(1), ["c1"]);
    await player.sees("Your move");
  });

  for (const reloads of [false, true]) {
    test(`a seat whose answer is lost is there ${reloads ? "after a reload" : "once the line is back"}`, async (context) => {
      const { line, player, page } = await visitRoom(context);
      await player.sees("You are invited");
      await Promise.all([unplugAt(line, /"token"/), player.press("Take the free seat")]);
      await banner(player, "visible");
      if (reloads) await page.reload();
      line.mend();
      if (reloads) await player.sitDown();
      await player.sees("Your friend is thinking");
    });
  }

  test("a new game and an undo whose answers are lost are each carried out once, and a review comes", async (context) => {
    const { line, player, page } = await visitBadly(context, "");
    await player.sees("The coach only estimates");
    await Promise.all([unplugAt(line, /"token"/), player.askForGame("Len Choa", "A friend here")]);
    line.mend();
    await player.seesGame();
    await player.play("c1");
    await player.moves(1);
    await player.play("b4 b3");
    await player.moves(2);
    await Promise.all([unplugAt(line, /"news":"game"/), player.press("Undo")]);
    line.mend();
    await player.moves(1);
    await player.play("b4 a3");
    assert.deepEqual(await player.moves(2), ["c1", "b4-a3"]);
    await Promise.all([unplugAt(line, /"leads"/), player.press("Review")]);
    line.mend();
    await page.locator(".graph").waitFor();
    await player.follow("New game");
    await player.sees("All games (1)");
  });

  test("a puzzle judges one try at a time on a slow line, and goes on after a cut", async (context) => {
    const { line, player, page } = await visitBadly(context, "#/puzzles/2");
    await player.sees("Step 1 of 2");
    line.delay = 500;
    // The next step is asked for as "Right" shows.
    const unplugged = unplugAt(line, /"right":\{/);
    await page.evaluate(() => {
      for (const name of ["a3", "a3", "b5"])
        document
          .querySelector(`[data-point="${name}"]`)
          .dispatchEvent(new globalThis.MouseEvent("click", { bubbles: true }));
    });
    await unplugged;
    await page.getByRole("heading", { name: "Right" }).waitFor();
    line.delay = 0;
    line.mend();
    await player.sees("Step 2 of 2");
    await player.play("c2");
    await page.getByRole("heading", { name: "Solved" }).waitFor();
  });

  test("the editor takes changes while the line is down, and asks the coach again", async (context) => {
    const { line, player, page } = await visitBadly(context, "#/setup?variant=hulimane");
    await page.locator(".hint").waitFor();
    await Promise.all([unplugAt(line, /"hint"/), player.play("c1")]);
    await banner(player, "visible");
    line.mend();
    await page.locator(".hint").waitFor();
    await player.seesFen("T/3/3/2G t 4 0");

    line.unplug();
    await banner(player, "visible");
    await player.press("Undo");
    await player.choose(/^Goat$/);
    await player.play("a1");
    line.mend();
    await player.seesFen("T/3/3/G2 g 4 0");
    await page.locator(".hint").waitFor();
  });

  test("an answer that comes after its screen was left changes nothing, and its game is listed", async (context) => {
    const { line, player, page } = await visitBadly(context, "");
    await player.sees("The coach only estimates");
    await Promise.all([unplugAt(line, /"token"/), player.askForGame("A friend here")]);
    await player.follow("Print");
    line.mend();
    await banner(player, "hidden");
    await player.follow("Play");
    await player.sees("All games (1)");
    assert.match(page.url(), /#\/play$/);
  });
});
