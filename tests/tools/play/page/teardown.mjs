// Node runs a test's `after` hooks in the order given, and skips the rest once one fails. Neither suits a teardown.

/** @type {WeakMap<object, () => Promise<void>>} */
const teardowns = new WeakMap();

/**
 * Runs a step when the test ends, ahead of those given earlier: a browser closes while its server still answers.
 * Every step runs, whichever fails.
 * @param {import("node:test").TestContext} context
 * @param {() => unknown} step
 */
export function atEnd(context, step) {
  const earlier = teardowns.get(context);
  if (!earlier) context.after(() => teardowns.get(context)());
  teardowns.set(context, () => Promise.resolve().then(step).finally(earlier));
}
