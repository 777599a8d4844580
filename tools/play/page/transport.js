// The one module that knows where the engine is: here, behind a WebSocket beside the page.

/** @import { Line } from "./types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** A line can die with no word of it, so one that has been quiet this long is pinged. */
const QUIET_MS = 2000;

/** How long a ping may take. That doubles whenever it runs out, so that a slow line works too, and then wanes. */
const LEAST_PATIENCE_MS = 4000;
const MOST_PATIENCE_MS = 16_000;

/** Its number is beyond any that the page gives a request. */
const PING = JSON.stringify({ id: 2 ** 31 - 1, type: "ping" });

/**
 * Connects, and connects again whenever the line drops or falls silent.
 * @param {{opened: () => void, received: (text: string) => void, closed: () => void}} listener
 * @returns {Line}
 */
export function connect(listener) {
    const address = new URL("socket", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    let delay = FIRST_RETRY_MS;
    let patience = LEAST_PATIENCE_MS;
    let timer = 0;
    let socket = open();

    /** @param {number} milliseconds @param {() => unknown} step takes the place of the one that was due */
    function schedule(milliseconds, step) {
        clearTimeout(timer);
        timer = window.setTimeout(step, milliseconds);
    }

    function open() {
        const fresh = new WebSocket(address);
        fresh.onopen = () => {
            ping();
            listener.opened();
        };
        fresh.onmessage = ({ data }) => {
            delay = FIRST_RETRY_MS;
            schedule(QUIET_MS, () => {
                patience = Math.max(patience - QUIET_MS, LEAST_PATIENCE_MS);
                ping();
            });
            listener.received(data);
        };
        fresh.onclose = restart;
        schedule(LEAST_PATIENCE_MS + delay, restart);
        return fresh;
    }

    function ping() {
        socket.send(PING);
        schedule(patience, giveUp);
    }

    function giveUp() {
        patience = Math.min(2 * patience, MOST_PATIENCE_MS);
        restart();
    }

    function restart() {
        if (!socket.onclose) return;
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        schedule(delay, () => (socket = open()));
        delay = Math.min(2 * delay, LAST_RETRY_MS);
        listener.closed();
    }

    return { send: (text) => socket.send(text), restart };
}
