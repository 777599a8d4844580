// Searches through the node-uci package. BAGH names the program.

import assert from "node:assert/strict";
import { env } from "node:process";
import test from "node:test";
import uci from "node-uci";

/**
 * Starts the engine with no tables, and ends it after the test.
 * @param {import("node:test").TestContext} context
 * @returns {Promise<uci.Engine>}
 */
async function startEngine(context) {
  const engine = new uci.Engine(env.BAGH);
  await engine.init();
  context.after(() => engine.quit());
  await engine.setoption("UseTables", "false");
  await engine.isready();
  return engine;
}

test("the handshake is understood", async (context) => {
  const engine = await startEngine(context);
  assert.match(engine.id.name, /^Bagh /);
  assert.equal(engine.options.get("UCI_Variant").default, "baghchal");
  assert.equal(engine.options.get("Goats").max, 64);
});

test("a search of Bagh Chal takes the goat that hangs", async (context) => {
  const engine = await startEngine(context);
  await engine.position("startpos", ["b1"]);
  const { bestmove, info } = await engine.go({ depth: 4 });
  assert.equal(bestmove, "a1c1");
  assert.equal(info.at(-1).depth, 4);
  assert.ok(info.at(-1).score.value > 50);
  assert.match(info.at(-1).pv, /^a1c1 [a-e][1-5]/);
});

test("a search of Aadu Huli from a FEN finds the win", async (context) => {
  const engine = await startEngine(context);
  await engine.setoption("UCI_Variant", "aaduhuli");
  await engine.position("T/4G1/6/6/T2T t 9 5");
  const { bestmove, info } = await engine.go({ wtime: 1000, btime: 1000 });
  assert.equal(bestmove, "c5e3");
  assert.deepEqual(info.at(-1).score, { unit: "mate", value: 1 });
});

test("an endless search answers when it is stopped", async (context) => {
  const engine = await startEngine(context);
  await engine.position("startpos");
  const reports = engine.goInfinite();
  await new Promise((resolve) => reports.once("data", resolve));
  assert.match((await engine.stop()).bestmove, /^[a-e][1-5]$/);
});
