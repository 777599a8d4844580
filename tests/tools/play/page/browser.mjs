// A player at a real Chromium, which CHROMIUM names if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { env } from "node:process";
import { chromium } from "playwright-core";
import { serve } from "./server.mjs";
import { atEnd } from "./teardown.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The record of a game on a board that no server offers. */
export const TINY_GAME = `[Variant "tiny"] [Points "a2 b2 c2 / a1 b1 c1"] [Lines "a2 b2 c2, a1 b1 c1, a1 a2, b1 b2, c1 c2"]
[Tigers "a1"] [Goats "4"] [Captures "2"] [Repetition "forbid"] 1. c2 *`;

export function launch() {
  const executablePath = env.CHROMIUM ?? `${execFileSync("sh", ["-c", "command -v chromium"])}`.trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The tests of one file share a browser, which closes once none has used it for this long. */
const IDLE_MS = 1000;
/** @type {{browser: ReturnType<typeof launch>, users: number, timer?: NodeJS.Timeout} | undefined} */
let shared;

/** @param {import("node:test").TestContext} context */
function borrowBrowser(context) {
  const loan = (shared ??= { browser: launch(), users: 0 });
  clearTimeout(loan.timer);
  loan.users += 1;
  atEnd(context, () => {
    if (--loan.users > 0) return;
    loan.timer = setTimeout(async () => {
      shared = undefined;
      await (await loan.browser).close();
    }, IDLE_MS);
  });
  return loan.browser;
}

/**
 * A player at a server of their own.
 * @param {import("node:test").TestContext} context
 * @param {{screen?: string, flags?: string[]} & import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(context, { screen = "", flags = [], ...options } = {}) {
  const server = await serve(context, "--nodes", "5000", ...flags);
  const player = await Player.arrive(context, server.url + screen, options);
  return { server, player, page: player.page };
}

export class Player {
  /**
   * Opens the page with a profile of its own. The test fails if the page has a fault, or fetches from anywhere else.
   * @param {import("node:test").TestContext} context
   * @param {string} url
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async arrive(context, url, options = {}) {
    const browser = await borrowBrowser(context);
    const tabs = await browser.newContext({ reducedMotion: "reduce", locale: "en", ...options });
    const page = await tabs.newPage();
    page.setDefaultTimeout(60_000);
    const faults = [];
    page.on("pageerror", (fault) => faults.push(fault.stack));
    page.on("console", (line) => line.type() === "error" && !/WebSocket/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => request.url().includes(url.split("#")[0]) || faults.push(request.url()));
    atEnd(context, async () => {
      await tabs.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(url);
    return new Player(page);
  }

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  point(name) {
    return this.page.locator(`[data-point="${name}"]`);
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** @param {string} name of a button in the open dialog */
  confirm(name) {
    return this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).locator("visible=true").first().waitFor();
  }

  /** @param {string | RegExp} name */
  follow(name) {
    return this.page.getByRole("link", { name }).first().click();
  }

  /** @param {string} record */
  async open(record) {
    await this.page.getByPlaceholder("Paste a record").fill(record);
    await this.press("Open");
    await this.seesGame();
  }

  /** The editor and the board that stands in for a loading engine have points too, but no list of moves. */
  seesGame() {
    return this.page.locator(".history").waitFor({ state: "attached" });
  }

  /** @param {(string | RegExp)[]} choices the names of the radio buttons to check */
  async choose(...choices) {
    for (const name of choices) await this.page.getByRole("radio", { name }).check();
  }

  /** @param {(string | RegExp)[]} choices */
  async askForGame(...choices) {
    await this.choose(...choices);
    await this.page.locator(".new-game > button").click();
  }

  /** @param {(string | RegExp)[]} choices */
  async start(...choices) {
    await this.askForGame(...choices);
    await this.seesGame();
  }

  /**
   * Opens a room, and gives the link to it.
   * @param {(string | RegExp)[]} choices
   */
  async invite(...choices) {
    await this.start("A friend online", "Goats", ...choices);
    return this.page.getByLabel("Link to the room").inputValue();
  }

  async sitDown() {
    await this.press("Take the free seat");
    await this.seesGame();
  }

  /** @param {string} fen what the editor is to come to */
  seesFen(fen) {
    return this.page.waitForFunction((text) => document.querySelector("form.row input")?.value === text, fen);
  }

  /** @param {string} move in any spelling */
  async play(move) {
    for (const name of move.match(/[a-w]\d/g)) await this.point(name).click();
  }

  /**
   * Drags with a finger.
   * @param {string} from
   * @param {string} to
   */
  async swipe(from, to) {
    const [start, end] = [await this.point(from).boundingBox(), await this.point(to).boundingBox()];
    const input = await this.page.context().newCDPSession(this.page);
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const [x, y] = ["x", "y"].map((axis) => start[axis] + share * (end[axis] - start[axis]) + start.width / 2);
      await input.send("Input.dispatchTouchEvent", {
        type: share ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Makes the first move that the board offers, turn after turn, until the game is over. */
  async playToTheEnd() {
    const { page } = this;
    const over = page.locator('.status[data-mood="over"]');
    for (;;) {
      await over.or(page.locator(".point.legal, .point.movable")).first().waitFor();
      if (await over.count()) return;
      const plies = await page.locator(".moves button").count();
      if (!(await page.locator(".point.legal").count())) await page.locator(".point.movable").first().click();
      await page.locator(".point.legal").first().click();
      await page.locator(".moves button").nth(plies).waitFor();
    }
  }

  /** @param {number} count of the moves to wait for */
  async moves(count) {
    await this.page.waitForFunction((wanted) => document.querySelectorAll(".moves button").length === wanted, count);
    return this.page.locator(".moves button").allTextContents();
  }
}
