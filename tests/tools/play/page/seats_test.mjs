// Coming to a game, leaving it and coming back, in a real browser.

import assert from "node:assert/strict";
import test from "node:test";
import { Player, TINY_GAME, visit } from "./browser.mjs";

test("a host who follows their own invitation keeps their seat, even if they take the other too", async (context) => {
  const { player, page } = await visit(context);
  await player.start("A friend online", "Goats");
  const link = await page.getByLabel("Link to the room").inputValue();
  await page.goto(link);
  assert.equal(await page.locator(".narrow .primary").innerText(), "Return to your seat (goats)");
  await player.press("Take the other seat too");
  await page.locator('.tally[data-side="tigers"]').getByText("You", { exact: true }).waitFor();
  await page.reload();
  await page.locator('.tally[data-side="tigers"]').getByText("You", { exact: true }).waitFor();
  await page.goto(link);
  await player.follow("Return to your seat (goats)");
  await player.play("c1");
  await player.moves(1);
});

test("a player who leaves a room's screen is away, and has the coach elsewhere", async (context) => {
  const { player: host, page } = await visit(context);
  await host.start("A friend online", "Goats");
  const guest = await Player.arrive(context, await page.getByLabel("Link to the room").inputValue());
  await guest.press("Take the free seat");
  await host.sees("Your move");
  await host.follow("Analyse");
  await page.locator(".helm .estimate").waitFor();
  await guest.sees("(away)");

  await page.goBack();
  await host.seesGame();
  await host.play("c1");
  await guest.moves(1);
  await guest.play("a5 a4");
  await host.moves(2);
  await host.press("Undo");
  await guest.sees("their last move, and your answer to it");
});

test("the analysis board keeps a game's board and rules, and so does a game played from it", async (context) => {
  const { player, page } = await visit(context);
  await player.open(TINY_GAME);
  await player.follow("Analyse this position");
  await page.locator(".branch").first().waitFor();
  await page.reload();
  await page.locator(".branch").first().waitFor();
  assert.equal(await page.locator(".point").count(), 6);
  await player.press("Play from here");
  await player.sees("Your move");
  assert.equal(await page.locator(".point").count(), 6);

  await player.follow("New game");
  await player.open('[Variant "lenchoa"] [Repetition "forbid"] [QuietLimit "30"] *');
  await player.follow("Analyse this position");
  await page.locator(".branch").first().waitFor();
  await player.sees("A ban on repetition");
  await player.press("Play from here");
  await player.sees("Your move");
  assert.match(await page.locator(".terms").innerText(), /3 captures.*forbidden.*30 turns/s);
});

test("every game is listed, finished or not, and one can be removed", async (context) => {
  const { player, page } = await visit(context);
  await player.open("1. c3 1-0");
  const finished = page.url();
  await page.evaluate(async (url) => {
    const [{ ask }, { rememberSeat }] = [await import(`${url}engine.js`), await import(`${url}seats.js`)];
    for (let count = 0; count < 60; ++count) rememberSeat(await ask("create", { company: "screen" }));
  }, finished.split("#")[0]);
  await player.follow("New game");
  await player.follow("All games (61)");
  await player.follow(/Goats win/);
  assert.deepEqual(await player.moves(1), ["c3"]);

  await page.goBack();
  await page.locator(".games li", { hasText: "Goats win" }).getByRole("button").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByRole("heading", { name: "Finished" }).waitFor({ state: "detached" });
  assert.equal(await page.locator(".games li").count(), 60);
});

test("a seat outlasts a refusal, and a game that another tab removes says so", async (context) => {
  const { player, page } = await visit(context);
  await player.start("A friend online", "Goats");
  await page.getByLabel("Link to the room").waitFor();
  const home = page.url().split("#")[0];
  const other = await page.context().newPage();
  await other.goto(`${home}#/games`);
  const codes = () =>
    other.evaluate(async (url) => (await import(`${url}seats.js`)).allSeats().map((seat) => seat.code), home);
  await other.evaluate(async (url) => {
    const game = { code: "ELSEWHERE", company: "screen", result: "none", history: [] };
    (await import(`${url}seats.js`)).rememberSeat({ token: "x", rules: { variant: "baghchal" }, game });
  }, home);

  const room = other.locator(`li:has(a[href="${new URL(page.url()).hash}"])`);
  await room.getByRole("button", { name: "Remove" }).click();
  await other.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await player.sees("This game is not open to you here");
  await other.goto(`${home}#/game/ELSEWHERE`);
  await other.getByText("This game is not open to you here").waitFor();
  assert.deepEqual(await codes(), ["ELSEWHERE"]);
});

test("a double click opens one game, and does not pass a warning", async (context) => {
  const { player, page } = await visit(context);
  await player.choose("A friend here");
  await page.locator(".new-game > button").evaluate((start) => [start.click(), start.click()]);
  await player.point("b2").dblclick();
  await player.sees("a tiger can take the goat on b2");
  await player.play("b2");
  await player.press("Think again");
  await player.play("c1");
  assert.deepEqual(await player.moves(1), ["c1"]);
  await player.follow("New game");
  await player.sees("All games (1)");
});

test("the server's flags are the defaults of every screen but the lessons", async (context) => {
  const flags = ["--goats", "18", "--captures", "6", "--repetition", "forbid", "--quiet-limit", "60", "--level", "4"];
  const { player, page } = await visit(context, { flags });
  await player.choose("Len Choa");
  await player.sees("6 goats");
  await player.sees("A ban on repetition");
  await player.start("Bagh Chal");
  await player.sees("Computer · Expert");
  assert.match(await page.locator(".terms").innerText(), /18 goats.*6 captures.*forbidden.*60 turns/s);

  for (const [screen, list] of [
    ["Help", ".rules"],
    ["Print", ".sheet ol"],
  ]) {
    await player.follow(screen);
    assert.match(await page.locator(list).innerText(), /18 goats.*captured 6.*no move may bring back.*after 60/s);
  }
  await player.follow("Tips");
  await player.follow("Try it");
  await player.sees("1 of 5 captured");
});
