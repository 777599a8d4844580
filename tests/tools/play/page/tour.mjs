// A walk through every screen, in any language.

import { Client } from "./server.mjs";

/**
 * Calls `look` on each screen, once it is drawn.
 * @param {import("./server.mjs").Server} server
 * @param {import("./browser.mjs").Player} player
 * @param {(name: string) => Promise<unknown>} look
 */
export async function tour(server, player, look) {
  const { page } = player;
  const stop = async (name, sign) => {
    await page.locator(`main:not([aria-busy]) ${sign}`).first().waitFor();
    await page.evaluate(() => document.querySelectorAll("main details").forEach((each) => (each.open = true)));
    await page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
    await look(name);
  };
  const open = async (address, sign) => {
    await page.goto(`${server.url}#/${address}`);
    await stop(address.replace(/\/[A-Z\d]{6,}/, "").replace("/", "-"), sign);
  };

  await page.locator('[value="distant"]').check();
  await page.locator("fieldset.stack select").selectOption("own");
  await stop("home", ".new-game");
  await page.locator(".new-game > button").click();
  await stop("room", ".invite");
  const friend = await Client.connect(server);
  const { game } = await friend.ask("join", { code: await page.locator("p.code").textContent(), name: "सीता" });
  await page.locator(".point.legal").first().waitFor();
  await player.play("b2");
  await friend.hears(({ history }) => history.length === 1);
  await friend.move("a1c3");
  await friend.ask("propose", { proposal: "draw" });
  await stop("offer", ".notice");
  await friend.ask("resign");
  await page.locator('[data-mood="over"]').waitFor();
  await page.locator(":is(.dock, .coach header) > .row button").last().click();
  await stop("review", ".graph");
  await open(`watch/${game.watch}`, ".history");
  await open("games", ".games");
  const other = await friend.ask("create", { company: "distant", name: "सीता", clock: { base: 300, increment: 3 } });
  await open(`join/${other.game.code}`, "form.narrow");

  await open("host", ".hosting");
  await page.locator(".hosting .primary").click();
  await page.locator(".event").waitFor();
  const code = await page.locator("p.code").textContent();
  for (const name of ["सीता", "முருகன்", "ಕಾವ್ಯ", "राम", "मीना"]) await friend.ask("event_enter", { code, name });
  await page.locator(".event .primary").first().click();
  await stop("event", ".pairings");
  await open(`event/${code}/boards`, ".live");

  await open("puzzles", ".tile");
  await open("puzzles/1", ".stage");
  await open("tips", ".tip");
  await open("tips/hang", ".stage");
  await open("analyse", ".branch");
  for (const [index, tab] of (await page.locator(".panels button:visible").all()).entries()) {
    if (index === 0) continue;
    await tab.click();
    await stop(`analyse-${index}`, ".stage");
  }
  await open("setup", "form.row");
  await open("help", ".rules");
  await open("print", ".sheet");
}
