// Runs the lobby, as the server does for its page.

import { instantiate } from "./instance.js";
import load from "./lobby.js";

/**
 * @import { Instance } from "./instance.js"
 * @import { Program } from "./loading.js"
 * @typedef {object} Order its parts are carried out in this order
 * @property {Program} [program] comes first, and once
 * @property {[string, Uint8Array][]} [networks] that it has waited for: each one's name and bytes
 * @property {[string, string][]} [games] to start afresh with: each one's code and saved line
 * @property {string} [seat] a request that takes a seat only to look on, so that the computer does not move
 * @property {string} [message] from the page
 */

/** @type {Instance} */
let lobby;
let done = Promise.resolve();

/** @type {Set<string>} the networks that the latest try at the work lacked */
const wanted = new Set();

/** @type {import("./instance.js").Listener} */
const hear = (kind, text, key) => (kind === "want" ? wanted.add(text) : postMessage({ kind, text, key }));

/** @param {Order} order */
async function obey({ program, networks, games, seat, message }) {
    if (program) {
        lobby = await instantiate(load, program.code, hear);
        for (const [name, { header }] of Object.entries(program.networks))
            lobby.call("listNetwork", name, Uint8Array.from(header), header.length);
        lobby.call("openLobby");
    }
    for (const [name, bytes] of networks ?? []) lobby.call("addNetwork", name, bytes, bytes.length);
    if (games) lobby.call("openLobby");
    for (const [key, line] of games ?? []) lobby.call("restoreGame", line, key);
    if (seat) {
        lobby.call("receiveMessage", seat);
        lobby.call("dropWork");
    }
    if (message) lobby.call("receiveMessage", message);
    if (program) postMessage({ kind: "ready" });
    setTimeout(work);
}

/** One piece at a time, so that requests are heard in between. */
function work() {
    wanted.clear();
    if (lobby.call("doWork")) setTimeout(work);
    else postMessage({ wanted: [...wanted] });
}

onmessage = ({ data }) => (done = done.then(() => obey(data)).catch(reportError));
