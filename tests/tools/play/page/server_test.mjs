// The server over real sockets: its limits, and what outlives it.

import assert from "node:assert/strict";
import { once } from "node:events";
import test from "node:test";
import { Client, serve } from "./server.mjs";

test("no acknowledged move is lost when the server is killed in full flow", async (context) => {
  const server = await serve(context);
  let total = 0;
  const playOn = async () => {
    const client = await Client.connect(server);
    const { token, game } = await client.ask("create", {
      company: "screen",
      rules: { variant: "baghchal", captures: 32 },
    });
    const acknowledged = [];
    for (let move; (move = client.game.state.moves.at(total % client.game.state.moves.length)?.move); ) {
      if ((await client.move(move)).error) break;
      acknowledged.push(move);
      if (++total === 200) server.child.kill("SIGKILL");
    }
    return { token, code: game.code, acknowledged };
  };
  const games = await Promise.all(Array.from({ length: 10 }, playOn));
  assert.ok(total >= 200);

  await server.stop("SIGKILL");
  const client = await Client.connect(await server.start());
  for (const { token, code, acknowledged } of games) {
    const { game } = await client.ask("resume", { code, token });
    assert.deepEqual(game.history.slice(0, acknowledged.length), acknowledged);
  }
});

test("a search of an hour stalls no other game, nor the way out", async (context) => {
  const server = await serve(context, "--movetime", "3600000");
  const [patient, other] = [await Client.connect(server), await Client.connect(server)];
  await patient.ask("create", { company: "computer", level: 5, side: "tigers" });
  await other.ask("create", { company: "computer", level: 1, side: "goats" });
  await other.move("c3");
  while (other.game.history.length < 2) await once(other.socket, "message");
  assert.deepEqual(patient.game.history, []);
  assert.equal(await server.stop("SIGINT"), 0);
});

test("a player whose page pings is soon shown as away when the line goes silent", async (context) => {
  const server = await serve(context);
  const openRoom = async () => {
    const [host, friend] = [await Client.connect(server), await Client.connect(server)];
    await friend.ask("join", { code: (await host.ask("create", { company: "distant" })).game.code });
    while (!host.game.opponent_here) await once(host.socket, "message");
    return { host, friend };
  };
  const [plain, pinging] = [await openRoom(), await openRoom()];
  plain.friend.socket.pause();
  await pinging.host.ask("ping");
  await pinging.friend.ask("ping");
  pinging.friend.socket.pause();

  while (pinging.host.game.opponent_here) await once(pinging.host.socket, "message");
  assert.equal((await pinging.host.ask("ping")).error, undefined);
  assert.equal(plain.host.game.opponent_here, true);
  for (const { friend } of [plain, pinging]) friend.socket.terminate();
});

test("strange pages, long messages and too many connections are turned away", async (context) => {
  const server = await serve(context, "--max-connections", "3");
  const client = await Client.connect(server);
  await assert.rejects(Client.connect(server, { Origin: "https://other.example" }), /403/);
  await assert.rejects(Client.connect(server, { Host: "other.example" }), /403/);

  const [second] = [await Client.connect(server), await Client.connect(server)];
  await assert.rejects(Client.connect(server), /503/);
  second.socket.send("x".repeat(177 << 10));
  assert.equal((await once(second.socket, "close"))[0], 1009);
  assert.equal((await client.ask("hello")).max_message, 176 << 10);
});
