// The static site in a real browser. BAGH_SITE names its folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { PHONE, Player, TINY_GAME } from "../../play/page/browser.mjs";
import { assertSamplesOpen, restoreStorage } from "../../play/page/samples.mjs";
import { atEnd } from "../../play/page/teardown.mjs";
import { host } from "./host.mjs";

const tools = fileURLToPath(new URL("../../../../tools/", import.meta.url));

/**
 * @param {import("node:test").TestContext} context
 * @param {Parameters<typeof host>[1]} [filter]
 * @param {object} [options]
 */
async function visit(context, filter, options) {
  const site = await host(env.BAGH_SITE, filter);
  atEnd(context, site.close);
  const player = await Player.arrive(context, site.url, options);
  return { site, player, page: player.page };
}

/** @param {string} prefix of the files that the filter keeps until `release` */
function holdBack(prefix) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return { filter: (name, bytes) => (name.startsWith(prefix) ? released.then(() => bytes) : bytes), release };
}

/**
 * Waits for the coach's advice on a game's first move.
 * @param {Player["page"]} page
 * @param {object} rules
 */
function advise(page, rules) {
  const request = [new URL("engine.js", page.url()).href, { variant: "baghchal", ...rules }];
  return page.evaluate(async ([url, rules]) => void (await (await import(url)).ask("advise", { rules })), request);
}

/** @param {Player} player */
async function solvePuzzle(player) {
  const lines = readFileSync(join(tools, "play/lessons/puzzles.jsonl"), "utf8").trim().split("\n");
  const solutions = lines.map((line) => JSON.parse(line).solution);
  const index = solutions.findIndex(({ length }) => length === 3);
  await player.page.goto(`${player.page.url().split("#")[0]}#/puzzles/${index + 1}`);
  await player.sees("Step 1 of 2");
  await player.play(solutions[index][0]);
  await player.sees("Step 2 of 2");
  await player.play(solutions[index][2]);
  await player.page.getByRole("heading", { name: "Solved" }).waitFor();
}

test("a whole game, its review and a puzzle; then a game goes on offline, across a reload", async (context) => {
  const { site, player, page } = await visit(context);
  await player.sees("Here the coach estimates");
  assert.equal(await page.getByText("A friend online").count(), 0);
  await player.start("Bagh Chal", /Skilled/, "Goats");
  await page.getByLabel("Warn me").uncheck();
  await player.playToTheEnd();
  await player.press("Review");
  await page.locator(".graph").waitFor();
  await solvePuzzle(player);

  await page.goto(`${site.url}#/play`);
  await player.start(/^5/, "Goats");
  await player.play("c1");
  const opening = await player.moves(2);
  await page.waitForFunction("navigator.serviceWorker.controller");
  site.close();
  await page.context().setOffline(true);
  await page.reload();
  assert.deepEqual(await player.moves(2), opening);
  await player.press("Hint");
  await page.locator(".hint .estimate").waitFor();
  await page.locator(".point.legal").first().click();
  assert.deepEqual((await player.moves(4)).slice(0, 2), opening);
  await solvePuzzle(player);
});

test("a game can be started and its first goat chosen before the engine has come", async (context) => {
  const { filter, release } = holdBack("lobby.wasm");
  const { player } = await visit(context, filter, PHONE);
  await player.askForGame("Aadu Huli", "Goats");
  await player.sees("choose the point for your first goat");
  await player.play("a3");
  await player.sees("a3 will be played");
  release();
  assert.equal((await player.moves(2))[0], "a3");
});

test("a first goat is played though it was chosen just as the engine came", async (context) => {
  const { filter, release } = holdBack("lobby.wasm");
  const { player, page } = await visit(context, filter);
  await page.evaluate(() => {
    const post = globalThis.Worker.prototype.postMessage;
    const chosen = new Promise((resolve) => (globalThis.noteChosen = resolve));
    globalThis.Worker.prototype.postMessage = function (data) {
      if (!data.message?.includes('"resume"')) return post.call(this, data);
      globalThis.isResuming = true;
      chosen.then(() => post.call(this, data));
    };
  });
  await player.askForGame("Goats");
  release();
  await page.waitForFunction("globalThis.isResuming");
  await player.play("c1");
  await page.evaluate("noteChosen()");
  assert.equal((await player.moves(2))[0], "c1");
});

test("the coach knows a record's own board in an analysis, and a removed game is gone", async (context) => {
  const { site, player, page } = await visit(context);
  await player.open(TINY_GAME);
  await player.follow("Analyse this position");
  await page.locator(".branch").first().waitFor();
  assert.equal(await page.locator(".point").count(), 6);
  await page.goto(`${site.url}#/games`);
  await player.press("Remove");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await player.sees("There are none");
  assert.match(`${await page.evaluate("Object.keys(localStorage)")}`, /^bagh-study[^,]*$/);
});

test("the board and the lower levels work before the networks have come, and the top level waits", async (context) => {
  const { filter, release } = holdBack("networks/");
  const { site, player, page } = await visit(context, filter, PHONE);
  await player.start(/Skilled/, "Goats");
  await player.play("c1");
  await player.moves(2);

  await page.goto(`${site.url}#/play`);
  await player.start(/^5/, "Goats");
  await player.play("c1");
  await player.moves(1);
  await player.press("Undo");
  await player.moves(0);
  await player.play("a3");
  await player.moves(1);
  release();
  assert.equal((await player.moves(2))[0], "a3");
});

test("the page says that it works offline, asks to be kept, and shows how far a network has come", async (context) => {
  const [engine, networks] = [holdBack("lobby.wasm"), holdBack("networks/baghchal.net")];
  const { player, page } = await visit(context, async (name, bytes) =>
    networks.filter(name, await engine.filter(name, bytes)),
  );
  await page.evaluate("void (navigator.storage.persist = async () => !(globalThis.wasAsked = true))");
  engine.release();
  await player.sees(/now works offline\..*This browser may clear your games/);
  assert.ok(await page.evaluate("wasAsked"));

  const advice = advise(page, { repetition: "forbid" });
  await player.sees("Loading the top level and the coach");
  await page.waitForFunction(() => document.querySelector("#standing progress").value > 0);
  assert.ok((await page.locator("#standing progress").evaluate((bar) => bar.value)) < 1);
  networks.release();
  await advice;
  await player.sees("now works offline");
  assert.ok(await page.locator("#standing progress").isHidden());
});

test("only the networks of the game in play are fetched, each once, and they follow its rules", async (context) => {
  const fetched = [];
  const { site, player, page } = await visit(context, (name, bytes) => {
    if (name.startsWith("networks/")) fetched.push(name.match(/\/(.*)\.net/)[1]);
    return bytes;
  });
  await player.sees("now works offline");
  await player.start(/Skilled/, "Goats");
  await player.play("c1");
  await player.moves(2);
  await advise(page, { variant: "lenchoa" });
  assert.deepEqual(fetched, []);

  await page.goto(`${site.url}#/play`);
  await player.start(/^5/, "Goats");
  await player.play("c1");
  await player.moves(2);
  await advise(page, {});
  assert.deepEqual(fetched.splice(0), ["baghchal"]);
  await advise(page, { repetition: "forbid" });
  assert.deepEqual(fetched.splice(0), ["baghchal-ban"]);
  await advise(page, { variant: "aaduhuli" });
  await advise(page, { variant: "aadupuli" });
  assert.deepEqual(fetched.splice(0), ["triangle"]);

  await page.reload();
  await player.moves(2);
  await advise(page, { repetition: "forbid" });
  assert.deepEqual(fetched, []);
});

test("the games and preferences that 1.0 kept open whole", async (context) => {
  const { player, page } = await visit(context);
  await restoreStorage(page, true);
  await assertSamplesOpen(player);
});

test("a network that fails to come is tried again, and the page says so while it is waited for", async (context) => {
  let isBroken = true;
  const filter = (name, bytes) => (isBroken && name.startsWith("networks/") ? bytes.subarray(0, 1000) : bytes);
  const { site, player, page } = await visit(context, filter);
  await player.start(/^5/, "Goats");
  await player.play("c1");
  await player.sees("are still to load");
  await player.press("Undo");
  await page.locator("#note").waitFor({ state: "hidden" });

  await page.goto(`${site.url}#/play`);
  await player.start(/^5/, "Goats");
  await player.play("c1");
  await player.sees("are still to load");
  isBroken = false;
  await player.moves(2);
  await page.locator("#note").waitFor({ state: "hidden" });
});

test("a record opens, and a later question to the coach takes the place of an earlier one", async (context) => {
  const { player, page } = await visit(context);
  await page.getByPlaceholder("Paste a record").fill("1. b2 a1xc3");
  await player.press("Open");
  assert.deepEqual(await player.moves(2), ["b2", "a1xc3"]);
  const answers = await page.evaluate(async (url) => {
    const { ask } = await import(url);
    const questions = [ask("advise"), ask("advise", { rules: { variant: "lenchoa" } })];
    return (await Promise.allSettled(questions)).map(({ value, reason }) => value?.moves.length ?? reason.message);
  }, new URL("engine.js", page.url()).href);
  assert.deepEqual(answers, ["refusal.superseded", 9]);
});

test("a tab catches up with the moves of another, and a damaged game harms no other", async (context) => {
  const { player, page } = await visit(context);
  await player.start("A friend here");
  await page.evaluate(`localStorage.setItem("bagh-game-BROKEN", '{"format":')`);
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate("void open(location.href)")]);
  const other = new Player(popup);
  await other.seesGame();
  await page.evaluate(`addEventListener("storage", ({ newValue }) => (window.heard ||= /c1/.test(newValue)))`);
  await other.play("c1");
  await other.moves(1);
  await page.waitForFunction("window.heard");
  await page.evaluate('dispatchEvent(new Event("focus"))');
  assert.deepEqual(await player.moves(1), ["c1"]);
  assert.equal(await page.evaluate('localStorage.getItem("bagh-game-BROKEN")'), '{"format":');
});

test("a browser that keeps nothing says so, and plays on", async (context) => {
  const { player, page } = await visit(context);
  await page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })");
  await player.start("Goats");
  await player.play("c1");
  await player.moves(2);
  await player.sees("will not keep your game");
});

test("it can be added to a home screen, and no game needs more than 6 MB compressed", async (context) => {
  const { page } = await visit(context);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(JSON.parse(data).display, "standalone");
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const names = readFileSync(join(env.BAGH_SITE, ".bagh-site"), "utf8").split("\n");
  for (const { src } of JSON.parse(data).icons) assert.ok(names.includes(src), src);
  const sizeOf = (name) => gzipSync(readFileSync(join(env.BAGH_SITE, name))).length;
  const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);
  const networks = names.filter((name) => name.startsWith("networks/")).map(sizeOf);
  // Under the ban on repetition, a game takes two networks.
  const unused = networks.sort((a, b) => b - a).slice(2);
  const size = total(names.map(sizeOf)) - total(unused);
  assert.ok(size <= 6e6, `${size} bytes`);
});

test("tools/site leaves alone a folder that is not its own", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "bagh site "));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), "mine");
  const { status, stderr } = spawnSync(join(tools, "site"), [folder], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /holds other files/);
  assert.deepEqual(readdirSync(folder), ["index.html"]);
});
