// The one module that knows where the engine is: here, in two workers. One plays the games. The other, the coach, is
// shown a copy of the game for each question, so that a long review holds up nothing.

import { askForLastingStorage, keepOffline, wasKeptOffline } from "./keeping.js";
import { loadHello, loadProgram } from "./loading.js";
import { networkSupply } from "./networks.js";
import { allGames, isGameKey, saveGame, savedGame } from "./saved.js";

/**
 * @import { Program } from "./loading.js"
 * @import { Order } from "./worker.js"
 * @typedef {{kind: string, text: string, key: string}} News
 */

const COACH_REQUESTS = ["advise", "review", "explore"];
const RESTART_MS = 1000;

/** Beyond any number that the page gives a request. */
const SEAT_REQUEST = 2 ** 31 - 1;

/**
 * @param {{opened: () => void, received: (text: string) => void, closed: () => void}} listener
 * @returns {{send: (text: string) => void, restart: () => void, hello: Promise<any>}} `restart` gives up on workers
 *     that have gone dead
 */
export function connect(listener) {
    /** @type {Worker | undefined} */
    let player;
    /** @type {Worker | undefined} */
    let coach;
    /** @type {{code: string, token: string} | undefined} */
    let seat;
    /** The number of the request that the coach is working on. */
    let question = 0;
    /** Whether another tab has changed a game since the player started. */
    let isStale = false;
    /** @type {Set<string>} the keys of the faults that last */
    const faults = new Set();

    /** @type {string[]} what the foot of the page says while no network is on its way */
    let standing = [];
    let isLoading = false;

    /** @type {Program} */
    let program;
    /** @type {ReturnType<typeof networkSupply>} */
    let supply;
    loadProgram(listener.closed).then((loaded) => {
        program = loaded;
        supply = networkSupply(program.networks, showProgress, (holds) => note("site.no_networks", holds));
        open();
        settleIn();
    });

    /** @param {string[]} keys @param {boolean} isNew @param {number} [share] */
    function tellStanding(keys, isNew, share) {
        listener.received(JSON.stringify({ news: "standing", phrases: keys.map((key) => ({ key })), isNew, share }));
    }

    /** @param {number | undefined} share */
    function showProgress(share) {
        if (share !== undefined) tellStanding(["site.loading"], true, share);
        else if (isLoading) tellStanding(standing, false);
        isLoading = share !== undefined;
    }

    async function settleIn() {
        standing = (await keepOffline()) ? ["site.works_offline"] : [];
        const isNew = standing.length > 0 && !wasKeptOffline;
        if (!isLoading) tellStanding(standing, isNew);
        if (await askForLastingStorage()) return;
        standing.push("site.may_be_cleared");
        if (!isLoading) tellStanding(standing, isNew);
    }

    /** @param {string} key @param {boolean} holds */
    function note(key, holds) {
        if (holds === faults.has(key)) return;
        if (holds) faults.add(key);
        else faults.delete(key);
        const [first] = faults;
        listener.received(JSON.stringify({ news: "note", note: first ? { key: first } : null }));
    }

    /** @param {Order} order @param {(news: News) => void} hear */
    function startWorker(order, hear) {
        const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        worker.onmessage = ({ data }) => {
            if (data.wanted) supply(worker, data.wanted);
            else if (data.kind.startsWith("tables_")) note("site.no_tables", data.kind === "tables_unread");
            else hear(data);
        };
        worker.onerror = () => restart(RESTART_MS);
        worker.postMessage({ program, ...order });
        return worker;
    }

    /** @param {Worker | undefined} worker */
    function endWorker(worker) {
        if (!worker) return;
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        supply(worker, []);
    }

    function open() {
        isStale = false;
        player = startWorker({ games: allGames() }, hearPlayer);
    }

    function restart(delay = 0) {
        if (!player) return;
        [player, coach].forEach(endWorker);
        // The seat stays, for a question that the page asks again as it resumes its game.
        player = coach = undefined;
        question = 0;
        listener.closed();
        setTimeout(open, delay);
    }

    /** @param {News} news */
    function hearPlayer({ kind, text, key }) {
        if (kind === "ready") listener.opened();
        if (kind === "unopened") console.warn(`the game ${key} stays unopened: ${text}`);
        if (kind === "save" || kind === "forget") note("site.not_kept", !saveGame(key, text));
        if (kind === "save") askForLastingStorage();
        if (kind === "forget") listener.received(JSON.stringify({ news: "gone", code: key }));
        if (kind !== "message") return;
        const { token, game } = JSON.parse(text);
        if (token) seat = { code: game.code, token };
        listener.received(text);
    }

    /** @param {News} news */
    function hearCoach({ kind, text }) {
        if (kind !== "message" || JSON.parse(text).id !== question) return;
        question = 0;
        listener.received(text);
    }

    /** @param {number} id @param {string} message @param {string} [source] the game whose rules it names */
    function consult(id, message, source) {
        if (question) {
            endWorker(coach);
            coach = undefined;
            listener.received(JSON.stringify({ id: question, error: { key: "refusal.superseded" } }));
        }
        question = id;
        (coach ??= startWorker({}, hearCoach)).postMessage({
            games: [seat?.code, source].flatMap((code) => (code && savedGame(code) ? [[code, savedGame(code)]] : [])),
            seat: seat && JSON.stringify({ id: SEAT_REQUEST, type: "resume", ...seat }),
            message,
        });
    }

    /** @param {string} message */
    function send(message) {
        const { id, type, rules } = JSON.parse(message);
        if (type === "leave") seat = undefined;
        // A move on an old copy of a game would overwrite the newer one. The page sends it again after the restart.
        if (isStale) queueMicrotask(restart);
        else if (COACH_REQUESTS.includes(type)) consult(id, message, rules?.code);
        else player?.postMessage({ message });
    }

    const catchUp = () => isStale && !document.hidden && restart();
    addEventListener("storage", ({ key }) => (isStale ||= isGameKey(key)));
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    return { send, restart, hello: loadHello(listener.closed) };
}
