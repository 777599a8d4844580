// The page on small screens and on paper.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, visit } from "./browser.mjs";
import { Client } from "./server.mjs";

test("an offer is in view on a small screen, beside the whole board", async (context) => {
  const { server, player, page } = await visit(context, PHONE);
  const link = await player.invite();
  const guest = await Client.connect(server);
  await guest.ask("join", { code: link.split("/").at(-1) });
  await guest.ask("propose", { proposal: "draw" });
  await player.sees("offers a draw");
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate("scrollTo(0, 0)");
    const [offer, board] = [await page.locator(".notice").boundingBox(), await page.locator(".stage").boundingBox()];
    assert.ok(offer.x + offer.width <= width && offer.y + offer.height <= height, `${width}`);
    assert.ok(offer.y >= board.y + board.height || offer.x >= board.x + board.width, `${width}`);
  }
});

test("the names of the points are at least 12 pixels high on a phone", async (context) => {
  const { server, page } = await visit(context, PHONE);
  for (const variant of ["aaduhuli", "baghchal", "lenchoa"]) {
    await page.goto(`${server.url}#/setup?variant=${variant}`);
    await page.waitForURL(/fen=/);
    await page.waitForFunction(() => {
      const name = document.querySelector("main:not([aria-busy]) .names text");
      return name && parseFloat(globalThis.getComputedStyle(name).fontSize) * name.getScreenCTM().a >= 12;
    });
  }
});

test("a board and its counters print on two pages of A4 or A5, either way round", async (context) => {
  const { page } = await visit(context, { screen: "#/print", flags: ["--quiet-limit", "40", "--goats", "24"] });
  for (const variant of ["baghchal", "aaduhuli", "lenchoa", "baghbandi"]) {
    await page.getByLabel("Game").selectOption(variant);
    for (const format of ["A4", "A5"])
      for (const landscape of [false, true]) {
        const pages = `${await page.pdf({ format, landscape })}`.match(/\/Type \/Page\b/g);
        assert.equal(pages.length, 2, `${variant} on ${format}${landscape ? ", landscape" : ""}`);
      }
  }
});
