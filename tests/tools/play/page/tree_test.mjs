// The analysis board's tree of moves, with no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

// The page's folder has no package.json to say that its files are modules.
const source = readFileSync(new URL("../../../../tools/play/page/study/tree.js", import.meta.url));
const { MoveTree, movesTo } = await import(`data:text/javascript;base64,${source.toString("base64")}`);

const treeOf = (/** @type {string} */ text) => new MoveTree(text.split(" "));
const find = (tree, /** @type {string} */ move) => tree.steps.find((step) => step.move === move);

/** Every line of play, whichever is the main one. */
const linesOf = (tree) => [...new Set(tree.steps.map((step) => `${movesTo(step)}`))].sort();

test("a promoted line changes places, and a removed move leaves its rivals", () => {
  const tree = treeOf("a b $1 ( {why c {so d ) ( e ) f");
  tree.promote(find(tree, "c").line);
  assert.equal(tree.items.join(" "), "a {why c {so ( b $1 f ) ( e ) d");
  tree.remove(find(tree, "c"));
  assert.equal(tree.items.join(" "), "a {why b $1 ( e ) f");
  tree.remove(find(tree, "e"));
  tree.remove(find(tree, "f"));
  assert.equal(tree.items.join(" "), "a {why b $1");
});

test("play after a recorded result is a side line, and is found again", () => {
  const tree = treeOf("a b");
  const last = find(tree, "b");
  const added = tree.play(last, "c", true);
  tree.play(last, "d", true);
  assert.equal(tree.items.join(" "), "a b ( b c ( d ) )");
  assert.equal(tree.play(last, "c", true), added);
});

test("random changes lose no line but those removed, and the tree reads back as it was written", () => {
  let state = 17;
  const below = (/** @type {number} */ bound) => (state = (state * 48271) % 2147483647) % bound;
  for (let round = 0; round < 20; round++) {
    const tree = new MoveTree([]);
    for (let turn = 0; turn < 60; turn++) {
      const step = tree.steps[below(tree.steps.length + 1)] ?? null;
      const kind = below(12);
      let expected = linesOf(tree);
      if (step && kind === 0) {
        const gone = `${movesTo(step)}`;
        expected = expected.filter((line) => !line.startsWith(gone));
        tree.remove(step);
      } else if (step && kind < 4) {
        tree.promote(step.line);
      } else {
        const move = "abcd"[below(4)];
        expected = [...new Set([...expected, `${[...movesTo(step), move]}`])].sort();
        tree.play(step, move, false).notes.push({ kind: "comment", text: `${turn}` });
      }
      assert.deepEqual(linesOf(tree), expected);
      const read = new MoveTree(tree.items);
      assert.deepEqual([read.items, linesOf(read)], [tree.items, expected]);
    }
  }
});
