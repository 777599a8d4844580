// The page in a real browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import test from "node:test";
import { PHONE, Player, visit } from "./browser.mjs";
import { serve } from "./server.mjs";
import { atEnd } from "./teardown.mjs";

for (const [side, variant] of [
  ["Goats", "Bagh Chal"],
  ["Tigers", "Len Choa"],
]) {
  test(`a whole game of ${variant} against the computer with the ${side}, its review and a rematch`, async (context) => {
    const { player, page } = await visit(context);
    await player.start(variant, /Skilled/, side);
    await page.getByLabel("Warn me").uncheck();
    await player.playToTheEnd();
    assert.match(await page.locator(".said").innerText(), /^(Goats win|Tigers win|Draw)\s+The .*\.$/);
    await player.press("Review");
    await page.locator(".graph").waitFor();
    await player.press("Rematch");
    await page.locator(`.tally:not([data-side="${side.toLowerCase()}"])`).getByText("You").waitFor();
  });
}

test("two browsers share a room, with one undo refused and one approved", async (context) => {
  const { player: host } = await visit(context);
  await host.choose("A friend online");
  await host.page.getByLabel("Your name").fill("<img src=x>");
  await host.start("Goats");
  const guest = await Player.arrive(context, await host.page.getByLabel("Link to the room").inputValue());
  await guest.press("Take the free seat");
  await guest.sees("<img src=x>");
  await guest.sees("the coach is off");
  await host.sees("Your move");

  await host.play("c3");
  await guest.moves(1);
  await host.press("Undo");
  await guest.press("Decline");
  await host.sees("wants the move to stand");
  await guest.play("a1 b2");
  assert.deepEqual(await host.moves(2), ["c3", "a1-b2"]);
  await guest.press("Undo");
  await host.press("Accept");
  assert.deepEqual(await guest.moves(1), ["c3"]);

  await guest.press("Offer a draw");
  await host.press("Accept");
  await guest.sees("agreed to a draw");
  await guest.press("Hint");
  await guest.page.locator(".hint .estimate").waitFor();
});

test("a game goes on after a reload, and after the server is killed", async (context) => {
  const { server, player, page } = await visit(context);
  await player.start("Goats");
  await player.play("c1");
  const opening = await player.moves(2);
  await page.reload();
  assert.deepEqual(await player.moves(2), opening);

  await page.getByLabel("Warn me").uncheck();
  await server.stop("SIGKILL");
  await player.sees("cannot be reached");
  await server.start();
  await page.locator("#connection").waitFor({ state: "hidden" });
  await page.locator(".point.legal").first().click();
  assert.deepEqual((await player.moves(4)).slice(0, 2), opening);
});

test("the mouse drags, the keyboard plays, and refusals and warnings say why", async (context) => {
  const { player, page } = await visit(context);
  await player.start("A friend here");
  await player.play("a1");
  await player.sees("a1 is not empty");
  await player.play("b2");
  await player.sees("a tiger can take the goat on b2");
  await player.press("Play it anyway");
  await player.moves(1);
  await player.point("a1").dragTo(player.point("b3"));
  await player.sees("No single step along a line leads from a1 to b3");
  await player.point("a1").dragTo(player.point("c3"));
  await player.sees("1 of 5 captured");

  await page.getByRole("button", { name: "c3, tiger" }).focus();
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await player.moves(3), ["b2", "a1xc3", "c5"]);

  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
  const buffer = Buffer.from(`\uFEFF${readFileSync(await download.path(), "utf8")}`.replace(/\n/g, "\r\n"), "utf16le");
  await page.getByRole("link", { name: "New game" }).click();
  await page.locator("[type=file]").setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer });
  assert.deepEqual(await player.moves(3), ["b2", "a1xc3", "c5"]);
});

test("a puzzle refutes a wrong try, and takes its solution", async (context) => {
  const lines = readFileSync(new URL("../../../../tools/play/lessons/puzzles.jsonl", import.meta.url), "utf8");
  const puzzles = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const index = puzzles.findIndex(({ solution }) => solution.length === 3);
  const { solution, refutations } = puzzles[index];
  const { player, page } = await visit(context, { screen: `#/puzzles/${index + 1}` });

  const [wrong, [, answer]] = Object.entries(refutations[0])[0];
  await player.play(wrong);
  await player.sees(new RegExp(`has an answer: ${answer.match(/../g).join(".")}`));
  await player.press("Try again");
  await player.sees("Step 1 of 2");
  await player.play(solution[0]);
  await player.sees("Step 2 of 2");
  await player.play(solution[2]);
  await page.getByRole("heading", { name: "Solved" }).waitFor();
  await page.getByRole("link", { name: "All puzzles" }).click();
  await player.sees("You have solved 1 of");
});

test("a tip takes only the move that it is about, and the focus goes to its board", async (context) => {
  const { player, page } = await visit(context, { screen: "#/tips/ten_goats" });
  const hasFocus = () => page.locator(".stage").evaluate((stage) => stage.contains(document.activeElement));
  await player.play("e1");
  await player.sees("e1 wins too");
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  await page.getByRole("button", { name: "Show the move" }).press("Enter");
  await player.sees("Play a5.");
  assert.ok(await hasFocus());
  await player.play("a5");
  await page.getByRole("heading", { name: "Solved" }).waitFor();
});

for (const [width, height] of [
  [360, 740],
  [740, 360],
]) {
  test(`at ${width} by ${height}, the tabs, the board, its steps and the coach's words show together`, async (context) => {
    const { player, page } = await visit(context, { ...PHONE, viewport: { width, height } });
    const assertInSight = async (...selectors) => {
      await page.evaluate("scrollTo(0, 0)");
      for (const selector of selectors) {
        const box = await page.locator(selector).last().boundingBox();
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, selector);
      }
    };
    await player.open("1. b2 a1xc3");
    await player.press("Hint");
    await assertInSight(".hint", "#top nav a", ".stage .board", ".steps");
    await player.press("Review");
    await page.locator(".graph").waitFor();
    await player.press("Go to the start");
    await player.sees("Next came b2");
    await assertInSight(".stage .board", ".steps", ".graph", ".review .chip");
  });
}

test("one click builds the tables, and the editor's estimates turn exact", async (context) => {
  const { player, page } = await visit(context, { screen: "#/setup?variant=hulimane" });
  await player.choose(/^Goat$/);
  await player.play("c1");
  await player.choose(/^Tiger$/);
  await player.play("b4");
  await player.sees("needs exactly one tiger");
  await player.play("b3");
  await page.locator(".hint .estimate").waitFor();
  await player.press("Build the tables");
  await page.locator(".hint .exact").waitFor();
  assert.equal(await page.getByLabel("FEN").inputValue(), "1/1T1/3/2G g 4 0");
  assert.equal(await page.locator(".badge:not(.estimate)").count(), 8);
});

test("every screen fits a phone, and a finger plays", async (context) => {
  const { server, player, page } = await visit(context, PHONE);
  const assertFits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await player.start("Aadu Huli", "A friend here");
  await player.point("a3").tap();
  await player.moves(1);
  await player.point("c5").tap();
  await player.point("d4").tap();
  await player.moves(2);
  await player.point("f3").tap();
  await player.moves(3);
  await player.swipe("b1", "c1");
  assert.deepEqual(await player.moves(4), ["a3", "c5-d4", "f3", "b1-c1"]);
  await assertFits();

  const screens = { play: ".resume", puzzles: ".tile", "puzzles/1": ".stage", tips: ".tip", "tips/fork": ".stage" };
  Object.assign(screens, {
    help: ".rules",
    setup: ".hint",
    analyse: ".branch",
    "help/aaduhuli": ".rules",
    print: ".counter",
  });
  for (const [screen, landmark] of Object.entries(screens)) {
    await page.goto(`${server.url}#/${screen}`);
    await page.locator(landmark).first().waitFor();
    await assertFits();
    if (screen.startsWith("help"))
      assert.equal(await page.locator(".rules :is(.arrow, .ring)").count(), screen === "help" ? 12 : 8);
  }
  assert.equal(await page.locator(".counter").count(), 24);
});

test("the page works behind a proxy, under a path, and offers guests no building", async (context) => {
  let port = "";
  const inner = (/** @type {string} */ path) => path.replace("/games/bagh", "");
  const proxy = createServer(({ url, headers }, response) =>
    request({ host: "127.0.0.1", port, path: inner(url), headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on("error", () => response.destroy())
      .end(),
  );
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const lines = Object.entries({ ...headers, host: `127.0.0.1:${port}` }).map((header) => header.join(": "));
    const upstream = connect(Number(port), "127.0.0.1").on("error", () => socket.destroy());
    upstream.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n`);
    socket
      .on("error", () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  atEnd(context, () => proxy.close());
  const url = `http://127.0.0.1:${proxy.address().port}/games/bagh/`;
  port = new URL((await serve(context, "--origin", url)).url).port;

  const player = await Player.arrive(context, url);
  await player.sees("The coach only estimates");
  assert.equal(await player.page.getByText("Build the tables").count(), 0);
  await player.start("A friend online");
  assert.ok((await player.page.getByLabel("Link to the room").inputValue()).startsWith(`${url}#/join/`));
});
