// Times the server's answers to many clocked rooms, each with five spectators and a move a second, while the computer
// searches at level 5. In every tenth room one spectator reads nothing.
//
//     BAGH=build/bagh node tests/tools/play/page/benchmark.mjs [ROOMS [SECONDS]]

import { argv } from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Server } from "./server.mjs";

const [rooms = 200, seconds = 30] = argv.slice(2).map(Number);

const SPECTATORS = 5;

/** @param {Server} server @param {boolean} hasSleeper */
async function openRoom(server, hasSleeper) {
  const players = [await Client.connect(server), await Client.connect(server)];
  const { game } = await players[0].ask("create", {
    company: "distant",
    side: "goats",
    clock: { base: 300, increment: 2 },
  });
  await players[1].ask("join", { code: game.code });
  for (let count = 0; count < SPECTATORS; ++count) {
    const spectator = await Client.connect(server);
    const { error } = await spectator.ask("watch", { code: game.watch });
    if (error) throw new Error(error.key);
    // To parse all that they hear would slow this script, and not the server.
    spectator.socket.removeAllListeners("message");
    if (hasSleeper && count === 0) spectator.socket.pause();
  }
  return players;
}

/**
 * A move's time runs from when it was due, so that a stall counts against every move that it holds up.
 * @param {Client[]} players
 * @param {number} start
 * @returns {Promise<number[]>} in milliseconds
 */
async function playRoom(players, start) {
  const times = [];
  for (let second = 0; second < seconds; ++second) {
    const due = start + 1000 * second;
    await sleep(due - performance.now());
    const mover = players.find(({ game }) => game.side === game.state.side);
    const { moves } = mover.game.state;
    const sent = Math.min(due, performance.now());
    const { error } = await mover.move(moves[Math.floor(Math.random() * moves.length)].move);
    if (error) throw new Error(error.key);
    times.push(performance.now() - sent);
    if (mover.game.ending) for (const player of players) await player.ask("propose", { proposal: "rematch" });
  }
  return times;
}

const server = await new Server(["--no-tables", "--movetime", String(1000 * (seconds + 600))]).start();
try {
  const pairs = [];
  while (pairs.length < rooms) pairs.push(await openRoom(server, pairs.length % 10 === 0));
  const patient = await Client.connect(server);
  await patient.ask("create", { company: "computer", level: 5, side: "tigers" });

  const start = performance.now() + 500;
  const byRoom = await Promise.all(pairs.map((players) => playRoom(players, start + 1000 * Math.random())));
  if (patient.game.history.length > 0) throw new Error("the search ended early");
  const times = byRoom.flat().sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${times.length} moves in ${rooms} rooms: median ${at(0.5)} ms, 99% ${at(0.99)} ms, slowest ${at(1)} ms`);
} finally {
  await server.remove();
}
