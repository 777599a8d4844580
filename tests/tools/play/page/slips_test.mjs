// A slip of the finger or a hasty press does no harm, and the keyboard always has a control.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, visit } from "./browser.mjs";
import { Client } from "./server.mjs";

test("at one screen, the other side is asked about a draw, and either side may resign", async (context) => {
  const { player } = await visit(context);
  await player.open("1. c1");
  await player.press("Offer a draw");
  await player.sees("The tigers offer a draw. Do the goats accept?");
  await player.press("Decline");
  await player.sees("The goats decline the draw");
  await player.press("Resign");
  await player.confirm("The goats resign");
  await player.sees("The goats have resigned");
});

test("a double tap is one action, and the buttons stay where they are", async (context) => {
  const { player, page } = await visit(context, { ...PHONE, viewport: { width: 390, height: 664 } });
  const input = await page.context().newCDPSession(page);
  const boxOf = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).boundingBox();
  // The taps bear their own times, so the page may take as long as it likes between them.
  let timestamp = Date.now() / 1000;
  async function tap({ x, y, width, height }, after) {
    timestamp += after;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
  }

  await player.open("1. c1 a5b5 1-0");
  const undo = await boxOf("Undo");
  await tap(undo, 1);
  await player.sees("Goats to move");
  await tap(undo, 0.15);
  assert.deepEqual(await boxOf("Undo"), undo);

  await tap(await player.point("c5").boundingBox(), 1);
  await player.sees("a tiger can take the goat on c5");
  assert.deepEqual(await boxOf("Undo"), undo);
  const anyway = await boxOf("Play it anyway");
  await tap(anyway, 1);
  await player.moves(3);
  await tap(anyway, 0.15);
  await tap(await player.point("b5").boundingBox(), 1);
  await tap(await player.point("d5").boundingBox(), 1);
  assert.deepEqual(await player.moves(4), ["c1", "a5-b5", "c5", "b5xd5"]);
  assert.equal(await page.locator("dialog, .notice").count(), 0);

  await page.getByRole("button", { name: "Undo" }).dblclick({ delay: 50 });
  await player.moves(3);
  await player.play("b5 a5");
  assert.equal((await player.moves(4))[3], "b5-a5");
});

test("an offer can be withdrawn, and one that was declined cannot be made again", async (context) => {
  const { server, player, page } = await visit(context);
  const link = await player.invite();
  const guest = await Client.connect(server);
  await guest.ask("join", { code: link.split("/").at(-1) });
  const isDisabled = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).isDisabled();
  const decline = async (/** @type {string} */ proposal) => {
    await guest.hears(({ offer }) => offer?.proposal === proposal);
    await guest.ask("answer", { proposal, accept: false });
  };
  await player.sees("Your move");
  await player.play("c1");
  await player.moves(1);

  await player.press("Offer a draw");
  await decline("draw");
  await player.sees("declines the draw");
  await player.press("Undo");
  await decline("undo");
  await player.sees("wants the move to stand");
  assert.deepEqual([await isDisabled("Offer a draw"), await isDisabled("Undo")], [true, true]);

  await guest.move("a5-b5");
  await player.press("Offer a draw");
  await guest.hears(({ offer }) => offer);
  await player.press("Withdraw");
  await guest.hears(({ offer }) => !offer);

  await guest.ask("resign");
  await player.press("Rematch");
  await decline("rematch");
  await player.sees("declines a rematch");
  assert.ok(await isDisabled("Rematch"));
});

test("house rules that make no game are refused, as is a link with no room in it", async (context) => {
  const { server, player, page } = await visit(context);
  await page.getByText("House rules").click();
  const goats = page.locator(".house select").first();
  await goats.selectOption("1");
  await page.locator(".house").getByText("cannot make 5 captures").waitFor();
  await player.askForGame();
  await page.locator("#toast").getByText("cannot make 5 captures").waitFor();
  await player.choose("Len Choa");
  await goats.selectOption("32");
  await page.locator(".house").getByText("This board has 10 points").waitFor();

  await page.getByLabel("Code", { exact: true }).fill(server.url);
  await player.press("Join");
  await player.sees("neither a room’s code nor its link");
});

test("the focus is on a control after a button goes or is disabled", async (context) => {
  const { player, page } = await visit(context);
  /** @param {string} name @param {string | RegExp} outcome */
  async function key(name, outcome) {
    await page.getByRole("button", { name, exact: true }).last().press("Enter");
    await player.sees(outcome);
    await page.locator("main :is(a, button:enabled, input, .point):focus").waitFor();
  }
  await page.getByPlaceholder("Paste a record").fill("1. b2");
  await key("Open", "Goats played b2");
  await key("Review", /decisive mistake/);
  await key("Go to the start", "Next came b2");
  await key("Go to the latest move", "Goats played b2");
  await key("Undo", "20 in hand");
  await player.point("b2").press("Enter");
  await key("Play it anyway", "Goats played b2");
  await page.getByRole("button", { name: "Resign" }).press("Enter");
  await key("The tigers resign", "Goats win");
  await key("Rematch", "20 in hand");

  await player.follow("Analyse this position");
  await player.follow("Set up a position");
  await player.seesFen("T3T/5/5/5/T3T g 20 0");
  await player.play("c1");
  await player.sees("19 in hand");
  await key("Undo", "20 in hand");

  await page.goto(page.url().replace(/#.*/, "#/games"));
  await player.sees("Finished");
  await page.getByRole("button", { name: "Remove" }).last().press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).press("Enter");
  await page.getByText("Finished").waitFor({ state: "detached" });
  await page.locator("main a:focus").waitFor();
});
