// The one module that knows where the engine is: here, behind a WebSocket beside the page.

/** @import { Line } from "./types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/**
 * Connects, and connects again whenever the line drops.
 * @param {{opened: () => void, received: (text: string) => void, closed: () => void}} listener
 * @returns {Line}
 */
export function connect(listener) {
    const address = new URL("socket", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    let delay = FIRST_RETRY_MS;
    let socket = open();

    function open() {
        const fresh = new WebSocket(address);
        fresh.onopen = () => {
            delay = FIRST_RETRY_MS;
            listener.opened();
        };
        fresh.onmessage = (event) => listener.received(event.data);
        fresh.onclose = restart;
        return fresh;
    }

    function restart() {
        if (!socket.onclose) return;
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        listener.closed();
        setTimeout(() => (socket = open()), delay);
        delay = Math.min(2 * delay, LAST_RETRY_MS);
    }

    return { send: (text) => socket.send(text), restart };
}
