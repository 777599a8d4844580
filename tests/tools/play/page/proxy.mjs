// A bad line between a browser and a test's own server. It spares the page's files, and troubles only its socket.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { atEnd } from "./teardown.mjs";

/** @typedef {"up" | "down"} Way to the server, or from it */

export class BadLine {
  url = "";
  /** In milliseconds, each way. */
  delay = 0;
  /** @type {(way: Way, bytes: Buffer) => void} is called before each packet is passed on */
  onPacket = () => {};
  /** @type {"open" | "refusing" | "silent"} what a new socket meets */
  #state = "open";
  /** @type {Set<{ends: import("node:net").Socket[], isSocket: boolean, lost: Set<Way>}>} */
  #links = new Set();

  /**
   * @param {import("node:test").TestContext} context
   * @param {{url: string}} server
   */
  static async to(context, server) {
    const line = new BadLine();
    const proxy = createServer({ noDelay: true }, (near) => line.#link(near, Number(new URL(server.url).port)));
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    atEnd(context, () => {
      proxy.close();
      for (const { ends } of line.#links) ends.forEach((end) => end.destroy());
    });
    line.url = `http://127.0.0.1:${proxy.address().port}/`;
    return line;
  }

  /** Closes the sockets. The page may connect again at once. */
  cut() {
    for (const { ends, isSocket } of this.#links) if (isSocket) ends.forEach((end) => end.destroy());
  }

  /**
   * From now on, the sockets that are open lose whatever goes these ways, a close included.
   * @param {Way[]} ways
   */
  lose(...ways) {
    for (const { isSocket, lost } of this.#links) if (isSocket) ways.forEach((way) => lost.add(way));
  }

  /** Cuts the line until `mend`. */
  unplug() {
    this.#state = "refusing";
    this.cut();
  }

  /** Loses every packet until `mend`. */
  silence() {
    this.#state = "silent";
    this.lose("up", "down");
  }

  mend() {
    this.#state = "open";
  }

  /** @param {import("node:net").Socket} near @param {number} port */
  #link(near, port) {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const link = { ends: [near, far], isSocket: false, lost: new Set() };
    this.#links.add(link);
    near.on("data", (bytes) => {
      if (link.isSocket || !/^upgrade: websocket/im.test(bytes)) return;
      link.isSocket = true;
      if (this.#state === "refusing") link.ends.forEach((end) => end.destroy());
      if (this.#state === "silent") link.lost = new Set(["up", "down"]);
    });
    for (const [way, from, to] of [
      ["up", near, far],
      ["down", far, near],
    ]) {
      let sent = Promise.resolve();
      const pass = (/** @type {() => unknown} */ step) => {
        if (link.lost.has(way)) return;
        const due = link.isSocket && this.delay > 0 && new Promise((resolve) => setTimeout(resolve, this.delay));
        sent = Promise.all([sent, due]).then(step);
      };
      from.on("data", (bytes) => {
        if (link.isSocket && !link.lost.has(way)) this.onPacket(way, bytes);
        pass(() => to.write(bytes));
      });
      from.on("close", () => pass(() => to.end())).on("error", () => {});
    }
  }
}
