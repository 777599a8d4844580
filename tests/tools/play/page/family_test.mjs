// Stacks, chains, placed tigers and large boards on the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { env } from "node:process";
import test from "node:test";
import { PHONE, visit } from "./browser.mjs";
import { Client } from "./server.mjs";

/**
 * Opens a room of Bagh Guti on a phone, and seats a program opposite.
 * @param {import("node:test").TestContext} context
 * @param {string} side the page's
 * @param {object} [options]
 */
async function baghGuti(context, side, options) {
  const { server, player, page } = await visit(context, { ...PHONE, ...options });
  const link = await player.invite("Bagh Guti", side);
  const friend = await Client.connect(server);
  await friend.ask("join", { code: link.split("/").at(-1) });
  return { player, page, friend };
}

test("a whole game of Bagh Guti on a phone, with chains that are stopped, taken back and led either way", async (context) => {
  const { player, page, friend } = await baghGuti(context, "Tigers");
  const tap = async (/** @type {string} */ points) => {
    for (const point of points.split(" ")) await player.point(point).tap();
  };
  const seesPoint = (/** @type {string} */ name) => page.getByRole("button", { name }).waitFor();
  const answer = async (/** @type {number} */ ply, /** @type {string} */ move) => {
    await friend.hears((game) => game.state.ply === ply);
    await friend.move(move);
    await player.moves(ply + 1);
  };

  await answer(0, "b2b3");
  assert.deepEqual(await page.locator(".stage .height").allTextContents(), ["5", "5", "4", "5"]);
  await tap("c5 a3");
  await seesPoint("b4, stack of 4 goats");
  await tap("e5");
  await player.sees("cannot jump on to e5");
  await player.press("Take it back");
  await seesPoint("b4, stack of 5 goats");
  await tap("c5 a3");
  const [prompt, board] = [await page.locator(".notice").boundingBox(), await page.locator(".stage").boundingBox()];
  assert.ok(prompt.y >= board.y + board.height && prompt.y + prompt.height <= PHONE.viewport.height);
  await player.press("Stop here");

  await answer(2, "d2e2");
  await player.swipe("a3", "c5");
  await player.sees("a3xc5 so far");
  await tap("e3 e1 c3 a1");
  await answer(4, "d4d5");
  // So soon after the last tap on it, another would count as a double tap.
  await player.point("a1").press("Enter");
  await tap("c3 a3 c5 e5 c3 e1");

  await answer(6, "b2c2");
  const enter = async (/** @type {string} */ points) => {
    for (const point of points.split(" ")) await player.point(point).press("Enter");
  };
  await enter("c1 e3");
  await page.keyboard.press("Escape");
  await seesPoint("c1, tiger");
  await enter("c1 a3 c5 e3 c1 c3 c3");

  await answer(8, "b4c4");
  await player.play("c3 c5 e3 c1");
  await player.sees("The tigers have captured 20 goats");
  assert.deepEqual(
    (await player.moves(10)).filter((_, ply) => ply % 2),
    ["c5xa3", "a3xc5xe3xe1xc3xa1", "a1xc3xe5xc5xa3xc3xe1", "c1xa3xc5xe3xc1xc3", "c3xc5xe3xc1"],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await player.press("Review");
  await page.locator(".graph").waitFor();
});

test("an opponent's chain is replayed jump by jump, and its route stays marked", async (context) => {
  const { player, page, friend } = await baghGuti(context, "Goats", { reducedMotion: "no-preference" });
  await player.sees("Your move");
  await player.play("b2 b3");
  await friend.hears((game) => game.state.ply === 1);
  await page.evaluate(() => {
    const { animate } = globalThis.Element.prototype;
    globalThis.Element.prototype.animate = function (frames, timing) {
      if (this.querySelector('[href="#tiger"]')) globalThis.tigerStops = frames.length;
      return animate.call(this, frames, timing);
    };
  });
  await friend.move("c5a3c3e5");
  await player.sees("Tigers played c5xa3xc3xe5");
  assert.equal(await page.evaluate("tigerStops"), 4);
  assert.equal((await page.locator(".route").getAttribute("d")).split("L").length, 4);
  assert.deepEqual([await page.locator(".raided").count(), await page.locator(".taken").count()], [2, 1]);
});

test("a whole game of Kaooa on a phone, whose tiger is placed", async (context) => {
  const { player, page } = await visit(context, PHONE);
  await player.start("Kaooa", /Skilled/, "Tigers");
  await player.sees("Place a tiger on an empty point");
  assert.match(await page.locator('.tally[data-side="tigers"]').innerText(), /1 in hand/);
  await player.playToTheEnd();
  assert.match(await page.locator(".said").innerText(), /^(Goats win|Tigers win|Draw)\s+The .*\.$/);
  assert.doesNotMatch(await page.locator('.tally[data-side="tigers"]').innerText(), /in hand/);
});

test("the chooser has Bagh Chal a tap away, and the tigers begin on the largest board", async (context) => {
  const { player, page } = await visit(context, PHONE);
  await page.getByRole("group", { name: "Sri Lanka" }).getByRole("radio", { name: "Hat Diviyan Keliya" }).waitFor();
  assert.equal(await page.locator(".pictures .board").count(), 15);
  assert.ok(await page.getByRole("radio", { name: "Bagh Chal" }).isChecked());
  const start = await page.locator(".new-game > button").boundingBox();
  assert.ok(start.y + start.height <= PHONE.viewport.height);

  await player.start(/^Diviyan Keliya/, "A friend here");
  const [left, right] = [await player.point("d5").boundingBox(), await player.point("e5").boundingBox()];
  assert.ok(right.x - left.x >= 32);
  await player.point("e5").tap();
  await player.moves(1);
  await player.point("i7").tap();
  await player.moves(2);
  assert.deepEqual(await page.locator(".moves li").allTextContents(), ["…e5", "i7"]);
});

test("fewer goats than the herd are refused, and only a game that can be solved offers it", async (context) => {
  const { player, page } = await visit(context);
  await player.choose("Bagh Guti");
  await player.sees("cannot solve this game");
  assert.equal(await page.getByText("Build the tables").count(), 0);
  await page.getByText("House rules").click();
  await page.locator(".house select").first().selectOption("19");
  await page.locator(".house").getByText("starts with 20 goats on the board, so it cannot be played with 19").waitFor();
  await player.choose("Kaooa");
  await player.sees("Build the tables");
});

test("the editor changes stacks, and plays and advises chains", async (context) => {
  const { player, page } = await visit(context, { screen: "#/setup?variant=baghguti" });
  await player.choose("Erases");
  await player.play("b2");
  await player.seesFen("2T2/1(5)1(5)1/5/1(4)1(5)1/2T2 g 0 1");
  await player.choose("Plays", /^Tigers$/);
  await player.seesFen("2T2/1(5)1(5)1/5/1(4)1(5)1/2T2 t 0 1");
  await page.locator(".hint").waitFor();
  await player.play("c1");
  assert.equal(await page.locator(".badge").count(), 5);
  await player.play("c1");
  await player.choose(/^Tiger$/);
  await player.play("c5 c4");
  await player.seesFen("5/1(5)T(5)1/5/1(4)1(5)1/2T2 t 0 1");
  await player.choose("Plays");
  await player.play("c1 e3 c5");
  await player.press("Stop here");
  await player.seesFen("2T2/1(5)T(4)1/5/1(4)1(4)1/5 g 0 3");
});

test("Help and Print tell each game's own rules, as the terminal does", async (context) => {
  const { server, player, page } = await visit(context, PHONE);
  const words = (/** @type {string} */ text) => text.split(/\s+/).join(" ").trim();
  for (const [variant, pieces] of Object.entries({ demala: 18, kaooa: 8, baghbandi: 34, foxandgeese: 14 })) {
    const options = { input: "rules", env: { ...env, XDG_DATA_HOME: server.folder } };
    const told = `${execFileSync(env.BAGH, ["play", "--friend", "--variant", variant], options)}`;
    const rules = told
      .split(/^\d+\. /m)
      .slice(1)
      .map(words);
    await page.goto(`${server.url}#/help/${variant}`);
    await page.locator(`main:not([aria-busy]) [href="#/help/${variant}"][aria-current]`).waitFor();
    assert.deepEqual(await page.locator(".rules li:not(.ready) p").allTextContents(), rules);
    assert.equal(await page.locator(".rules .board").count(), rules.length);
    await player.sees("The rules played here");
    await player.follow("Print");
    await page.getByRole("combobox", { name: "Game" }).selectOption(variant);
    assert.deepEqual(await page.locator(".sheet li").allTextContents(), rules);
    assert.equal(await page.locator(".counter").count(), pieces);
  }
});

test("a record's own game is not described as the built-in one of its name", async (context) => {
  const { player, page } = await visit(context);
  await player.open(
    '[Variant "kaooa"] [Points "a1 b1 c1 d1"] [Lines "a1 b1 c1 d1"] [Tigers "a1"] [Goats "2"] [Captures "2"] *',
  );
  await page.getByRole("heading", { name: "kaooa", exact: true }).waitFor();
  await player.follow("How to play");
  await page.locator(".rules").waitFor();
  assert.equal(await page.locator(".background").count(), 0);
});
