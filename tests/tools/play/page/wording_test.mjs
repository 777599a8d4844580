// What the page says is true of the game, and true now.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, visit } from "./browser.mjs";
import { Client } from "./server.mjs";

test("a review puts a loss down to resigning a won game", async (context) => {
  const { player, page } = await visit(context);
  await player.choose("Huli-Mane Ata");
  await player.press("Build the tables");
  await player.sees("This game is solved here");
  await player.open("c1 b4b3 a3 b3b4 b1 b4a2 a3");
  await player.press("Resign");
  await player.sees("The tigers are to move. Which side resigns?");
  await player.confirm("The tigers resign");
  await player.sees("Goats win");
  await player.press("Review");
  await player.sees("The tigers lost by resigning a won game");
  assert.equal(await page.getByText("decisive mistake").count(), 0);
});

test("the coach does not warn against its own hint", async (context) => {
  const { player, page } = await visit(context);
  // Whatever the engine would advise, this coach advises a move that gives a goat away.
  await page.routeWebSocket(/socket/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      if (message.hint) message.moves.sort((a, b) => (b.move === "b2") - (a.move === "b2"));
      socket.send(JSON.stringify(message));
    }),
  );
  await page.reload();
  await player.start("A friend here");
  await player.play("b2");
  await player.sees("a tiger can take the goat on b2");
  await player.press("Hint");
  await page.locator(".hint").waitFor();
  assert.equal(await page.locator(".notice").count(), 0);
  await player.play("b2");
  assert.deepEqual(await player.moves(1), ["b2"]);
});

test("a room's rules show before joining, in the game, in Help and in Print; its end shows in the list", async (context) => {
  const { server, player, page } = await visit(context);
  const host = await Client.connect(server);
  const rules = { variant: "aaduhuli", captures: 4, repetition: "forbid", quiet_limit: 40 };
  const { code } = (await host.ask("create", { company: "distant", side: "goats", name: "Host", rules })).game;
  await page.getByLabel("Code", { exact: true }).fill(`Join me at ${server.url}#/join/${code}.`);
  await player.press("Join");
  await player.sees("Host invites you to play the tigers in Aadu Huli");
  const terms = /15 goats.*4 captures.*forbidden.*40 turns/s;
  assert.match(await page.locator(".terms").innerText(), terms);
  await page.getByLabel("Your name").fill("Guest");
  await player.sitDown();
  assert.match(await page.locator(".terms").innerText(), terms);

  for (const [screen, list] of [
    ["Help", ".rules"],
    ["Print", ".sheet ol"],
  ]) {
    await player.follow(screen);
    assert.match(await page.locator(list).innerText(), /15 goats.*captured 4.*no move may bring back.*after 40/s);
  }

  await page.goto(`${server.url}#/games`);
  await player.sees("In progress");
  await host.ask("resign");
  await page.reload();
  await player.sees("Finished");
  assert.match(await page.locator(".resume").innerText(), /Tigers win.*Goats: Host.*Tigers: Guest \(you\)/s);
});

test("a dialog closes when its game ends, or its screen is left", async (context) => {
  const { server, player, page } = await visit(context);
  const link = await player.invite();
  const guest = await Client.connect(server);
  await guest.ask("join", { code: link.split("/").at(-1) });
  await player.press("Resign");
  await player.sees("Resign this game for the goats?");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });

  await page.goForward();
  await player.press("Resign");
  await page.locator("dialog").waitFor();
  await guest.ask("resign");
  await page.locator("dialog").waitFor({ state: "detached" });
  await player.sees("The tigers have resigned");
});

test("the editor's controls follow a move that a finger makes", async (context) => {
  const { player, page } = await visit(context, { screen: "#/setup", ...PHONE });
  const turn = (/** @type {string} */ name) => page.getByRole("radio", { name, exact: true });
  await turn("Tigers").tap();
  await player.seesFen("T3T/5/5/5/T3T t 20 0");
  await player.point("a1").scrollIntoViewIfNeeded();
  await player.swipe("a1", "b2");
  await player.seesFen("T3T/5/5/1T3/4T g 20 0");
  assert.ok(await turn("Goats").isChecked());
  await turn("Tigers").tap();
  await player.seesFen("T3T/5/5/1T3/4T t 20 0");
});

test("a puzzle that was solved with help says why it does not count", async (context) => {
  const { player } = await visit(context, { screen: "#/puzzles/2" });
  const solve = async () => {
    await player.play("a3");
    await player.sees("Step 2 of 2");
    await player.play("c2");
  };
  await player.press("Show the move");
  await solve();
  await player.sees("counts as solved once you get through it without");
  await player.press("Solve it without help");
  await solve();
  await player.sees(/^Solved$/);
  await player.follow("All puzzles");
  await player.sees("You have solved 1 of");
});

test("the tip against hanging a goat shows it taken", async (context) => {
  const { player } = await visit(context, { screen: "#/tips/hang" });
  await player.play("b4");
  await player.sees("takes the goat on b4");
});
