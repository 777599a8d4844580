// The packed module, installed in an empty folder. BAGH_MODULE names the folder to pack, and BAGH the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env, execPath } from "node:process";
import test, { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "../../play/page/browser.mjs";
import { atEnd } from "../../play/page/teardown.mjs";
import { host } from "./host.mjs";

const app = mkdtempSync(join(tmpdir(), "bagh app "));
after(() => rmSync(app, { recursive: true }));

/** @param {string} program @param {string[]} words @param {string} [input] */
const run = (program, words, input) => execFileSync(program, words, { cwd: app, input, encoding: "utf8" }).trim();

/** @param {string} path from the root of the checkout */
const source = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

writeFileSync(join(app, "package.json"), '{"type": "module"}');
run("npm", ["install", "--offline", "--silent", `./${run("npm", ["pack", "--silent", env.BAGH_MODULE])}`]);
writeFileSync(join(app, "entry.js"), 'export * from "bagh";');
const { Bagh, BaghError } = await import(pathToFileURL(join(app, "entry.js")));

test("the manual's example type-checks, plays a whole game, and lets Node end", () => {
  const [, example] = readFileSync(source("docs/library.md"), "utf8").match(/```js\n(.*?)```/s);
  writeFileSync(join(app, "game.ts"), `${example}// @ts-expect-error\nbagh.play(3);\n`);
  run(source("tests/node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "game.ts"]);
  const unclosed = example.replace("bagh.close();", "");
  assert.match(run(execPath, ["--input-type=module"], unclosed), /^(goats|tigers|draw) \w+$/m);
});

test("to a node limit, it finds just what the native program finds", async () => {
  const count = Number(env.POSITIONS ?? 25);
  const nodes = Number(env.NODES ?? 20_000);
  const critical = (variant) =>
    readFileSync(source(`tests/engine/eval/data/${variant}-critical.txt`), "utf8").split("\n");
  const cases = [
    ...["baghchal", "aaduhuli", "aadupuli"].map((variant) => [variant, critical(variant).slice(0, count), 5]),
    ...["lenchoa", "kaooa", "baghbandi", "diviyankeliya"].map((variant) => [variant, ["startpos"], 5]),
    ...[1, 2, 3, 4].map((level) => ["baghchal", critical("baghchal").slice(0, count / 5), level]),
    ...["forbid", "draw"].flatMap((repetition) =>
      ["baghchal", "aaduhuli"].map((variant) => [variant, critical(variant).slice(0, count / 5), 5, repetition]),
    ),
    ...["adugo", "foxandgeese"].map((variant) => [variant, ["startpos"], 5]),
  ];
  const bagh = await Bagh.create();
  for (const [variant, lines, level, repetition = "draw"] of cases) {
    const positions = lines.map((line) => line.split(";")[0].trim());
    const script = positions.map((fen) => `ucinewgame\nposition fen ${fen}\ngo nodes ${nodes}\n`).join("");
    const flags = [
      "--variant",
      variant,
      "--repetition",
      repetition,
      "--no-tables",
      "--level",
      `${level}`,
      "--seed",
      "7",
    ];
    const answers = run(env.BAGH, flags, script).matchAll(/^info depth (\d+) .* nodes (\d+) .*\nbestmove (\w+)/gm);
    const found = [];
    for (const position of positions) {
      bagh.setRules({ variant, repetition });
      bagh.setPosition(position);
      const report = await bagh.search({ nodes, level, seed: 7 });
      found.push(`${report.depth} ${report.nodes} ${report.bestMove}`);
    }
    assert.deepEqual(
      found,
      [...answers].map((match) => match.slice(1).join(" ")),
    );
  }
});

test("the worker searches the game as it stands, with its history and an app's own variant", async () => {
  const bagh = await Bagh.create();
  bagh.loadVariants("[sudden]\nbase = baghchal\ncaptures = 1");
  assert.equal(bagh.variants().at(-1).name, "sudden");
  bagh.setRules({ variant: "sudden" });
  assert.equal(bagh.rules().captures, 1);
  bagh.setPosition("startpos moves c3 a1a2");
  bagh.undo();
  bagh.undo();
  bagh.play("G@b5");
  const { bestMove, lines } = await bagh.search({ depth: 3, multiPv: 2 });
  assert.deepEqual([bestMove, lines.length, lines[0].mate, lines[1].mate === 1], ["a5c5", 2, 1, false]);
  bagh.play(bestMove);
  assert.deepEqual([bagh.state().result, bagh.legalMoves()], ["tigers", []]);
  assert.equal((await bagh.search({ depth: 3 })).bestMove, null);
});

test("it gives stacks and routes, and finds a chain of any length", async () => {
  const bagh = await Bagh.create({ variant: "baghbandi" });
  assert.deepEqual([bagh.rules().first, bagh.rules().jumps, bagh.state().tigers_in_hand], ["tigers", "chain", 2]);
  bagh.setPosition("startpos moves a5 b4a4 a1 a4a3");
  assert.deepEqual(bagh.state().stacks, { b6: 8, d6: 8, b4: 7, d4: 8 });
  assert.deepEqual(bagh.state().moves.find(({ move }) => move === "a5c7e5c3a5").taken, ["b6", "d6", "d4", "b4"]);

  const points = Array.from({ length: 21 }, (_, index) => `a${index + 1}`);
  const [stops, herd] = [0, 1].map((parity) => points.filter((_, index) => index % 2 === parity));
  const board = `points = ${points.join(" ")}\nlines = ${points.join(" ")}\ntigers = a1\nherd = ${herd.join(" ")}`;
  const notices = bagh.loadVariants(`[kaooa]\n${board}\ngoats = 10\ncaptures = 10\nfirst = tigers\njumps = chain`);
  assert.match(notices.join(), /kaooa/);
  bagh.setRules({ variant: "kaooa" });
  assert.equal((await bagh.search({ depth: 2 })).bestMove, stops.join(""));
});

test("a search can be stopped at any time, and the next one works", async () => {
  const bagh = await Bagh.create();
  const endless = bagh.search({ onReport: ({ depth }) => depth === 4 && bagh.stop() });
  await assert.rejects(bagh.search({ depth: 1 }), { code: "busy" });
  assert.equal((await endless).depth, 4);
  assert.ok(bagh.legalMoves().includes((await bagh.search({ signal: AbortSignal.abort() })).bestMove));
  assert.equal((await bagh.search({ depth: 2 })).depth, 2);
  assert.ok((await bagh.search({ level: 1 })).bestMove, "a weak level ends with no limit");
  const doomed = bagh.search();
  bagh.close();
  await assert.rejects(doomed, { code: "closed" });
  assert.throws(() => bagh.state(), { code: "closed" });
});

test("bad input gets a code and its cause, and changes nothing", async () => {
  const bagh = await Bagh.create({ variant: "lenchoa" });
  const before = bagh.state();
  for (const [action, code, cause] of [
    [() => bagh.play("b4"), "move", /b4/],
    [() => bagh.play("a1\0"), "argument", /zero byte/],
    [() => bagh.play(3), "argument", /must be text/],
    [() => bagh.play(Object.create(null)), "argument", /must be text/],
    [() => bagh.search({ depth: 1, level: Object.create(null) }), "argument", /Level/],
    [() => bagh.undo(), "move", /no move/],
    [() => bagh.setPosition("x".repeat(3 << 20)), "argument", /1 MiB/],
    [() => bagh.setRules({ variant: "chess" }), "argument", /chess/],
    [() => bagh.setRules({ goats: 1.5 }), "argument", /goats/],
    [() => bagh.search({ moveTime: 5 }), "argument", /movetime.*moveTime/],
    [() => bagh.search({ nodes: -1 }), "argument", /nodes/],
    [() => bagh.search({ depth: 1, level: 9 }), "argument", /Level/],
    [() => bagh.search({ depth: 1, hash: 5000 }), "memory", /5000 MiB/],
  ]) {
    const isExpected = (fault) => fault instanceof BaghError && fault.code === code && cause.test(fault.message);
    await assert.rejects(async () => action(), isExpected);
  }
  assert.deepEqual(bagh.state(), before);
  assert.equal((await bagh.search({ depth: 2 })).depth, 2);
});

test("in a browser it searches in a worker, and can be stopped", async (context) => {
  writeFileSync(join(app, "index.html"), "<!doctype html><title>An app</title>");
  const site = await host(app);
  atEnd(context, site.close);
  const browser = await launch();
  atEnd(context, () => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  const reports = await page.evaluate(async (url) => {
    const bagh = await (await import(url)).Bagh.create();
    return [
      await bagh.search({ onReport: ({ depth }) => depth === 3 && bagh.stop() }),
      await bagh.search({ depth: 6 }),
    ];
  }, `${site.url}node_modules/bagh/index.js`);
  assert.equal(reports[0].depth, 3);
  assert.deepEqual(reports[1].lines, (await (await Bagh.create()).search({ depth: 6 })).lines);
});
