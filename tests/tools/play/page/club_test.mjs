// Clocks, spectators and events.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PHONE, Player, visit } from "./browser.mjs";
import { Client } from "./server.mjs";

// Node takes a script of the page for CommonJS, unless it comes as text.
const csv = readFileSync(new URL("../../../../tools/play/page/club/csv.js", import.meta.url), "base64");
const { toCsv } = await import(`data:text/javascript;base64,${csv}`);

/** @param {Player} player @param {string} name of the button that saves it */
async function download(player, name) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(name)]);
  return readFileSync(await file.path(), "utf8");
}

test("a loss on time is seen by both players and a spectator", async (context) => {
  const { player: goats, page } = await visit(context, PHONE);
  await goats.choose("A friend online");
  await page.getByRole("combobox", { name: "Clock" }).selectOption("own");
  await page.getByLabel("Minutes for each side").fill("0.05");
  const tigers = await Player.arrive(context, await goats.invite());
  await goats.press("QR code");
  await page.waitForFunction(() => document.querySelector(".qr img").naturalWidth > 0);
  await tigers.sees("0.05 min + 5 s a move");
  await tigers.sitDown();
  await page.getByText("Let others watch").click();
  const spectator = await Player.arrive(context, await page.getByLabel("Link for watching").inputValue());
  await spectator.sees("You are watching");

  await page.waitForFunction(() => document.title.includes("Your move"));
  await goats.play("c1");
  await tigers.moves(1);
  assert.match(await tigers.page.title(), /Your move/);
  await tigers.play("a5a4");
  for (const each of [goats, tigers, spectator]) {
    await each.sees("The goats have run out of time");
    assert.deepEqual(await each.page.getByRole("timer").allTextContents(), ["0:03.0", "0:00.0"]);
  }
  assert.doesNotMatch(await page.title(), /Your move/);
  assert.match(await download(spectator, "Export"), /\[Termination "time"\]/);
});

test("five players play two rounds, with a leaver and a restart of the server", async (context) => {
  const { server, player: host, page } = await visit(context, { screen: "#/host" });
  await page.getByLabel("The event’s name").fill("Class 5");
  await host.press("Open the event");
  const link = await page.getByLabel("Link to the event").inputValue();
  const code = link.split("/").at(-1);

  const pupils = [];
  for (const name of ["सीता", "=1+1"]) {
    const pupil = await Player.arrive(context, server.url, PHONE);
    await pupil.page.getByLabel("Code", { exact: true }).fill(code.toLowerCase());
    await pupil.press("Join");
    await pupil.sees("Class 5");
    await pupil.page.getByLabel("Your name").fill(name);
    await pupil.press("Join the event");
    await pupil.sees("You will be taken to your next game");
    pupils.push(pupil);
  }
  let others = await Client.connect(server);
  const tokens = [];
  for (const name of ["C", "D", "E"]) tokens.push((await others.ask("event_enter", { code, name })).token);
  const resignAll = async (token) => {
    for (let room; (room = (await others.ask("event", { code, token })).event.your_game); await others.ask("resign"))
      await others.ask("resume", { code: room, token });
  };
  const [sita, formula] = pupils;

  await host.press("Start round 1");
  await host.sees("E has no game in this round");
  await sita.sees("Your move");
  await sita.play("c1");
  await formula.moves(1);
  await server.stop("SIGKILL");
  await formula.sees("cannot be reached");
  await server.start();
  for (const each of [host, ...pupils]) await each.page.locator("#connection").waitFor({ state: "hidden" });
  others = await Client.connect(server);
  await formula.press("Resign");
  await formula.confirm("Resign");
  await formula.sees("Your next game is ready");
  await formula.sees("Your move");
  await formula.press("Resign");
  await formula.confirm("Resign");
  await formula.sees("You will be taken to your next game");
  await others.ask("event_leave", { code, token: tokens[1] });
  await host.sees("D (left)");
  await page.getByLabel("The result of C (goats) against D").selectOption("draw");
  await host.sees("Set by the host");

  await host.press("Start round 2");
  await host.follow("All boards");
  await page.locator(".live").nth(1).waitFor();
  assert.ok(await page.evaluate("document.documentElement.scrollHeight <= innerHeight"));
  await sita.sees("Your move");
  const goatsShown = page.locator('.live use[href="#goat"]');
  const before = await goatsShown.count();
  await sita.play("c1");
  await goatsShown.nth(before).waitFor({ state: "attached" });
  await resignAll(tokens[0]);
  await resignAll(tokens[2]);
  await host.follow("Back to the event");
  await host.press("End the event");
  await host.confirm("End the event");
  await host.sees("This event is over");

  const rows = (await download(host, "Save the standings (CSV)")).split("\r\n").map((row) => row.split(",", 3).join());
  assert.deepEqual(rows, [
    '\ufeff"Place","Name","Points"',
    '1,"सीता",4',
    `2,"'=1+1",2`,
    '3,"E",2',
    '4,"C",1.5',
    '5,"D",0.5',
    "",
  ]);
  assert.equal((await download(host, "Save the games")).match(/\[Event "Class 5"\]/g).length, 7);
});

test("a name stays text in a spreadsheet", () => {
  for (const name of ["=A1", "+1", "-1", "@a", "＝A1", "007", "1/2", "TRUE", "May 5", "'a", "५"])
    assert.equal(toCsv([[name]]), `\ufeff"'${name}"\r\n`);
  assert.equal(toCsv([['A "B", C', "முருகன்", 1.5]]), '\ufeff"A ""B"", C","முருகன்",1.5\r\n');
});

test("a move, a capture and the end have their sounds, until they are switched off", async (context) => {
  const { player, page } = await visit(context);
  await page.evaluate(
    "notes = 0, OscillatorNode.prototype.start = () => notes++, OscillatorNode.prototype.stop = () => {}",
  );
  await player.start("A friend here");
  await page.getByLabel("Warn me").uncheck();
  for (const [ply, move] of ["b2", "a1c3", "c1"].entries()) {
    if (ply === 2) await player.press("Sounds");
    await player.play(move);
    await player.moves(ply + 1);
  }
  assert.equal(await page.evaluate("notes"), 1 + 2);
  await player.press("Sounds");
  await player.press("Resign");
  await player.confirm("The tigers resign");
  await player.sees("Goats win");
  assert.equal(await page.evaluate("notes"), 3 + 1 + 3);
});
