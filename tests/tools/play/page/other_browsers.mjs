// A game and a puzzle in Firefox and in WebKit, over WebDriver, on the server's page and on the static site. BAGH and
// BAGH_SITE name those. It needs a display, and geckodriver and WebKitWebDriver on the PATH.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { env } from "node:process";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { host } from "../../embed/wasm/host.mjs";
import { serve } from "./server.mjs";
import { atEnd } from "./teardown.mjs";

const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } } }],
  WebKit: ["WebKitWebDriver", {}],
};

/** @param {() => Promise<unknown>} action is tried until it gives something */
async function eventually(action) {
  for (const end = Date.now() + 40_000; ; await sleep(100)) {
    try {
      const found = await action();
      assert.ok(found, `${action}`);
      return found;
    } catch (fault) {
      if (Date.now() > end) throw fault;
    }
  }
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** @param {import("node:test").TestContext} context @param {keyof typeof BROWSERS} name */
async function openBrowser(context, name) {
  const [program, alwaysMatch] = BROWSERS[name];
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  atEnd(context, () => driver.kill());
  await once(driver, "spawn");
  let session = "";
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  };
  await eventually(() => call("GET", "/status"));
  session = `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  atEnd(context, () => call("DELETE", ""));
  const run = (script) => call("POST", "/execute/sync", { script: `return ${script}`, args: [] });
  const count = (selector) => run(`document.querySelectorAll(${JSON.stringify(selector)}).length`);
  return {
    run,
    count,
    go: (url) => call("POST", "/url", { url }),
    sees: (selector) => eventually(() => count(selector)),
    click: (value) =>
      eventually(async () => {
        const element = `document.querySelector(${JSON.stringify(value)})`;
        await run(`${element}.scrollIntoView({ block: "center" })`);
        const box = await run(`${element}.getBoundingClientRect().toJSON()`);
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        const actions = [
          { type: "pointerMove", x, y },
          ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        ];
        await call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
        // Two clicks in an instant would be taken for a slip of the finger.
        return sleep(150, true);
      }),
    async photograph(file) {
      if (env.SCREENSHOTS) writeFileSync(join(env.SCREENSHOTS, file), await call("GET", "/screenshot"), "base64");
    },
  };
}

const PLACES = {
  server: async (context) => (await serve(context, "--nodes", "5000")).url,
  async site(context) {
    const site = await host(env.BAGH_SITE);
    atEnd(context, site.close);
    return site.url;
  },
};

const puzzles = readFileSync(new URL("../../../../tools/play/lessons/puzzles.jsonl", import.meta.url), "utf8");
const { solution } = JSON.parse(puzzles.split("\n")[0]);

for (const name of Object.keys(BROWSERS))
  for (const [place, open] of Object.entries(PLACES))
    test(`a whole game, its review and a puzzle in ${name}, on the ${place}`, async (context) => {
      const url = await open(context);
      const browser = await openBrowser(context, name);
      await browser.go(url);
      await browser.sees(".new-game");
      await browser.run('void addEventListener("error", ({ message }) => (window.fault = message))');
      await browser.run('void addEventListener("unhandledrejection", ({ reason }) => (window.fault = `${reason}`))');
      await browser.photograph(`${name}-${place}-home.png`);
      await browser.click('.levels [value="5"]');
      await browser.click(".new-game > button");
      await browser.click(".coach .toggle input");
      for (let plies = 0; ; plies += 2) {
        await browser.sees('[data-mood="over"], .point.legal, .point.movable');
        if (await browser.count('[data-mood="over"]')) break;
        if (!(await browser.count(".point.legal"))) await browser.click(".point.movable");
        await browser.click(".point.legal");
        await eventually(async () => (await browser.count(".moves button")) > plies);
      }
      await browser.click(":is(.dock, .coach header) > .row button:last-child");
      await browser.sees(".graph");
      await browser.photograph(`${name}-${place}-game.png`);

      await browser.go(`${url}#/puzzles/1`);
      for (let step = 0; step < solution.length; step += 2) {
        await eventually(async () => !(await browser.count(".history")));
        await browser.sees(".point.legal, .point.movable");
        for (const point of solution[step].match(/[a-w]\d/g)) await browser.click(`[data-point="${point}"]`);
        await sleep(1000);
      }
      await browser.sees('[data-mood="solved"]');
      assert.equal(await browser.run("window.fault"), null);
    });
