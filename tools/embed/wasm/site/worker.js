// Runs the lobby, as the server does for its page.

import { instantiate } from "./instance.js";
import load from "./lobby.js";

/**
 * @import { Instance } from "./instance.js"
 * @typedef {object} Order its parts are carried out in this order
 * @property {WebAssembly.Module} [code] comes first, and once
 * @property {Uint8Array[]} [networks] come once
 * @property {[string, string][]} [games] to start afresh with: each one's code and saved line
 * @property {string} [seat] a request that takes a seat only to look on, so that the computer does not move
 * @property {string} [message] from the page
 */

/** @type {Instance} */
let lobby;
let done = Promise.resolve();

/** @param {Order} order */
async function obey({ code, networks, games, seat, message }) {
    if (code) {
        lobby = await instantiate(load, code, (kind, text, key) => postMessage({ kind, text, key }));
        lobby.call("openLobby");
    }
    for (const bytes of networks ?? []) lobby.call("addNetwork", bytes, bytes.length);
    if (networks) lobby.call("endNetworks");
    if (games) lobby.call("openLobby");
    for (const [key, line] of games ?? []) lobby.call("restoreGame", line, key);
    if (seat) {
        lobby.call("receiveMessage", seat);
        lobby.call("dropWork");
    }
    if (message) lobby.call("receiveMessage", message);
    if (code) postMessage({ kind: "ready" });
    setTimeout(work);
}

/** One piece at a time, so that requests are heard in between. */
function work() {
    if (lobby.call("doWork")) setTimeout(work);
}

onmessage = ({ data }) => (done = done.then(() => obey(data)).catch(reportError));
