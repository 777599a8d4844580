// The page against the Windows program, which BAGH_EXE names. tools/setup/release/check-windows sets up Wine for it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import test from "node:test";
import { Player } from "./browser.mjs";
import { Server } from "./server.mjs";
import { atEnd } from "./teardown.mjs";

test("a whole game against bagh.exe goes on across a Ctrl-C and a kill", async (context) => {
  const server = new Server([], ["wine", env.BAGH_EXE]);
  const games = join(server.folder, "खेल");
  server.flags = ["--nodes", "5000", "--games", games];
  atEnd(context, () => server.remove());
  const player = await Player.arrive(context, (await server.start()).url);
  await player.start("Len Choa", /Skilled/, "Goats");
  await player.page.getByLabel("Warn me").uncheck();

  let plies = 0;
  for (const signal of /** @type {const} */ (["SIGINT", "SIGKILL"])) {
    await player.page.locator(".point.legal").first().click();
    const moves = await player.moves((plies += 2));
    assert.equal(await server.stop(signal), signal === "SIGINT" ? 0 : null);
    await server.start();
    await player.page.reload();
    assert.deepEqual(await player.moves(plies), moves);
  }
  await player.playToTheEnd();
  assert.ok(existsSync(join(games, "games.db")));
  assert.ok(!existsSync(join(games, "games-aside-1.db")));
});
