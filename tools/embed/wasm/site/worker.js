// Runs the lobby, as the server does for its page.

import { instantiate } from "./instance.js";
import load from "./lobby.js";
import { tableReader } from "./pieces.js";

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

/** For the clocks. The coach starts with no games, and keeps no time. */
const TICK_MS = 200;

/** @type {Instance} */
let lobby;
let done = Promise.resolve();

/** @type {Set<string>} the networks that the latest try at the work lacked */
const wanted = new Set();

/** @type {Set<string>} the same of the tables: each a file's name, an offset and a count */
const unread = new Set();
/** @type {ReturnType<typeof tableReader>} */
let readTable;

/** @type {import("./instance.js").Listener} */
function hear(kind, text, key) {
    if (kind === "want") wanted.add(text);
    else if (kind === "read") unread.add(text);
    else postMessage({ kind, text, key });
}

/** @param {string} request */
async function supplyTable(request) {
    const [name, offset, count] = request.split(" ");
    const bytes = await readTable(name, Number(offset), Number(count)).catch(console.warn);
    lobby.call("addTableBytes", name, Number(offset), bytes ?? 0, bytes?.length ?? 0);
    return Boolean(bytes);
}

/** @param {Order} order */
async function obey({ program, networks, games, seat, message }) {
    if (program) {
        lobby = await instantiate(load, program.code, hear);
        for (const [name, { header }] of Object.entries(program.networks))
            lobby.call("listNetwork", name, Uint8Array.from(header), header.length);
        for (const [name, { size }] of Object.entries(program.tables)) lobby.call("listTables", name, size);
        readTable = tableReader(program.tables);
        lobby.call("openLobby");
        if (games) setInterval(() => lobby.call("tick"), TICK_MS);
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
async function work() {
    wanted.clear();
    unread.clear();
    if (lobby.call("doWork")) return void setTimeout(work);
    postMessage({ wanted: [...wanted] });
    if (unread.size === 0) return;
    const came = await Promise.all([...unread].map(supplyTable));
    postMessage({ kind: came.every(Boolean) ? "tables_read" : "tables_unread" });
    setTimeout(work);
}

onmessage = ({ data }) => (done = done.then(() => obey(data)).catch(reportError));
