// The page in each language, and for those who need it accessible.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import test from "node:test";
import axe from "axe-core";
import { PHONE, visit } from "./browser.mjs";
import { tour } from "./tour.mjs";

const LANGUAGES = ["ne", "hi", "ta", "kn"];

/** @param {string} language @param {string} [folder] */
const catalogue = (language, folder = "play/page") =>
  JSON.parse(readFileSync(new URL(`../../../../tools/${folder}/words/${language}.json`, import.meta.url), "utf8"));

test("every language has every entry, with its blanks and its forms", () => {
  const blanks = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  const shapeOf = (entry) =>
    typeof entry === "string" ? blanks(entry) : { one: blanks(entry.one), other: blanks(entry.other) };
  for (const folder of ["play/page", "embed/wasm/site"]) {
    // English may write "1" for its count, but other languages use that form for more numbers.
    const wanted = Object.entries(catalogue("en", folder))
      .filter(([key]) => !key.startsWith("terminal."))
      .map(([key, entry]) => [key, shapeOf(entry.other ? { one: entry.other, other: entry.other } : entry)]);
    for (const language of LANGUAGES) {
      const found = Object.entries(catalogue(language, folder)).map(([key, entry]) => [key, shapeOf(entry)]);
      assert.deepEqual(Object.fromEntries(found), Object.fromEntries(wanted), `${folder}: ${language}`);
    }
  }
});

test("a whole game in Nepali, which the browser asks for; then the switch, which lasts", async (context) => {
  const words = catalogue("ne");
  const { player, page } = await visit(context, { ...PHONE, locale: "ne-NP" });
  const fetched = () =>
    page.evaluate(() => performance.getEntries().flatMap(({ name }) => name.match(/(?<=words\/)\w+/) ?? []));
  await page.getByPlaceholder(words["import.paste"]).fill("1. c3 c3");
  await player.press(words["import.open"]);
  await player.sees(words["cause.move"].replace("{text}", "c3"));
  await player.start(words["variant.lenchoa"], words["side.goats"]);
  await page.getByLabel(words["coach.warns"]).uncheck();
  await player.playToTheEnd();
  await player.sees(new RegExp(["goats", "tigers", "draw"].map((result) => words[`result.${result}`]).join("|")));
  assert.deepEqual(await fetched(), ["ne"]);

  await page.getByLabel(words["nav.language"]).selectOption({ label: "தமிழ்" });
  await player.sees(catalogue("ta")["action.rematch"]);
  await page.reload();
  await player.sees(catalogue("ta")["action.rematch"]);
  assert.deepEqual(await fetched(), ["ta"]);
});

/** The texts that leave the screen or their own box, and the words in Latin letters. */
function faultsOfWording() {
  const faults = [];
  const walker = document.createTreeWalker(document.body, globalThis.NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { textContent: text, parentElement: parent } = walker.currentNode;
    if (!parent.checkVisibility() || parent.closest("svg, .unseen, p.code, bdi")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const own = range.getBoundingClientRect();
    const box = (
      parent.closest("button, .button, .segments label, .tile, .card") ?? document.documentElement
    ).getBoundingClientRect();
    if (own.width > 0 && (own.right > box.right + 1 || own.left < box.left - 1)) faults.push(`cut off: ${text}`);
    const rest = text.replace(/Bagh|FEN|CSV|QR|--host|tools\S+|[a-g]\d[-x]?|[\d.]+ [kMG]B|[A-Z\d]{6,8}/g, "");
    if (/[a-z]{2}/i.test(rest)) faults.push(`English: ${text}`);
  }
  if (document.documentElement.scrollWidth > 360) faults.push("the page is too wide");
  return faults;
}

// SCREENSHOTS names a folder for a picture of each screen.
for (const language of LANGUAGES)
  test(`no screen in '${language}' has English, or text that is cut off on a phone`, async (context) => {
    const { server, player, page } = await visit(context, { ...PHONE, locale: language });
    const faults = [];
    await tour(server, player, async (name) => {
      faults.push(...(await page.evaluate(faultsOfWording)).map((fault) => `${name}: ${fault}`));
      if (env.SCREENSHOTS)
        await page.screenshot({ path: join(env.SCREENSHOTS, `${language}-${name}.png`), fullPage: true });
    });
    assert.deepEqual(faults, []);
  });

for (const [colorScheme, device] of [
  ["light", PHONE],
  ["dark", {}],
])
  test(`axe finds no serious fault on any ${colorScheme} screen`, async (context) => {
    const { server, player, page } = await visit(context, { ...device, colorScheme });
    await page.evaluate(axe.source);
    const faults = [];
    await tour(server, player, async (name) => {
      const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })');
      for (const { id, impact, nodes } of violations)
        if (["serious", "critical"].includes(impact)) faults.push(`${name}: ${id} at ${nodes[0].target}`);
      if (env.SCREENSHOTS)
        await page.screenshot({ path: join(env.SCREENSHOTS, `${colorScheme}-${name}.png`), fullPage: true });
    });
    assert.deepEqual(faults, []);
  });
