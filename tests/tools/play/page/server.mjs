// Runs the real server, and talks to it as a program would. BAGH names the program.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { createInterface } from "node:readline";
import WebSocket from "ws";
import { atEnd } from "./teardown.mjs";

/** A server with a folder of its own for games and tables, so that it sees none of this machine's. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "bagh serve "));
  url = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  child;

  /**
   * @param {string[]} flags
   * @param {string[]} command what starts the program
   */
  constructor(flags, command = [env.BAGH]) {
    this.flags = flags;
    this.command = command;
  }

  /** After a stop, it comes back on the same port. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.child = spawn(this.command[0], [...this.command.slice(1), "serve", "--port", port, ...this.flags], {
      env: { ...env, XDG_DATA_HOME: this.folder },
      stdio: ["ignore", "pipe", "pipe"],
    });
    let errors = "";
    this.child.stderr.on("data", (text) => (errors += text));
    const failure = once(this.child, "close").then(() => Promise.reject(new Error(`the server ended: ${errors}`)));
    [this.url] = await Promise.race([once(createInterface(this.child.stdout), "line"), failure]);
    return this;
  }

  /**
   * @param {NodeJS.Signals} signal
   * @returns {Promise<number | null>} the exit status
   */
  async stop(signal) {
    if (this.child.exitCode === null && this.child.kill(signal)) await once(this.child, "exit");
    return this.child.exitCode;
  }

  async remove() {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true });
  }
}

/**
 * Starts a server that ends with the test.
 * @param {import("node:test").TestContext} context
 * @param {string[]} flags
 */
export function serve(context, ...flags) {
  const server = new Server(flags);
  atEnd(context, () => server.remove());
  return server.start();
}

/** One socket to a server. */
export class Client {
  /** @type {any} as it was last told */
  game;
  /** @type {Map<number, (answer: any) => void>} */
  #pending = new Map();
  #lastId = 0;

  /**
   * @param {Server} server
   * @param {Record<string, string>} [headers]
   */
  static async connect(server, headers) {
    const client = new Client(new WebSocket(`${server.url.replace("http", "ws")}socket`, { headers }));
    await once(client.socket, "open");
    return client;
  }

  /** @param {WebSocket} socket */
  constructor(socket) {
    this.socket = socket;
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      this.game = message.game ?? this.game;
      this.#pending.get(message.id)?.(message);
      this.#pending.delete(message.id);
    });
    socket.on("error", () => {});
    socket.on("close", () => this.#pending.forEach((resolve) => resolve({ error: { key: "closed" } })));
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  async ask(type, fields = {}) {
    if (this.socket.readyState !== WebSocket.OPEN) return { error: { key: "closed" } };
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, type, ...fields }));
    return new Promise((resolve) => this.#pending.set(id, resolve));
  }

  /**
   * Waits until the game is so.
   * @param {(game: any) => unknown} isSo
   */
  async hears(isSo) {
    while (!isSo(this.game)) await once(this.socket, "message", { signal: AbortSignal.timeout(60_000) });
  }

  /** @param {string} move */
  move(move) {
    return this.ask("move", { move, ply: this.game.state.ply });
  }
}
