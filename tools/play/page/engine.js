// Requests to the engine, and its news. A request outlasts a lost connection: it is sent again until it is answered, or
// until nobody waits for it any more.

import { connect } from "./transport.js";

/**
 * @import { Hello, Phrase } from "./types.js"
 * @typedef {object} Request
 * @property {string} type
 * @property {string} text
 * @property {(answer: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {number} sends
 * @property {number} [timer]
 */

/** These may take long. Any other request that is not answered in time means that the engine is dead. */
const SLOW_REQUESTS = ["advise", "explore", "review", "import", "study"];
const PATIENCE_MS = 15_000;

/** A request that has seen the line drop this often may be the cause. */
const MOST_SENDS = 10;

export class Refusal extends Error {
    /** @param {Phrase} phrase */
    constructor(phrase) {
        super(phrase.key);
        this.phrase = phrase;
    }
}

/**
 * @param {unknown} fault
 * @param {string} reason
 */
export const isRefusal = (fault, reason) => fault instanceof Refusal && fault.phrase.key === `refusal.${reason}`;

/** @type {Map<number, Request>} in the order of asking */
const pending = new Map();
const events = new EventTarget();
let lastId = 0;
let isOpen = false;
let hasBeenOpen = false;
let maxMessage = Infinity;

/** @param {string} name @param {unknown} [detail] */
const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

/** @param {Request} request */
function send(request) {
    request.sends += 1;
    if (!SLOW_REQUESTS.includes(request.type)) request.timer = window.setTimeout(line.restart, PATIENCE_MS);
    line.send(request.text);
}

/** @param {number} id @param {{error?: Phrase}} answer */
function settle(id, answer) {
    const request = pending.get(id);
    pending.delete(id);
    clearTimeout(request?.timer);
    if (answer.error) request?.reject(new Refusal(answer.error));
    else request?.resolve(answer);
}

/** @param {number} id */
const abandon = (id) => settle(id, { error: { key: "refusal.superseded" } });

const line = connect({
    opened() {
        const lastUnanswered = lastId;
        isOpen = hasBeenOpen = true;
        // A game takes its seat again here, ahead of the requests that need it.
        emit("online");
        for (const [id, request] of pending) if (id <= lastUnanswered) send(request);
    },
    received(text) {
        const message = JSON.parse(text);
        if (message.news) emit(message.news, message);
        else settle(message.id, message);
    },
    closed() {
        isOpen = false;
        for (const [id, { timer, sends }] of pending) {
            clearTimeout(timer);
            if (sends >= MOST_SENDS) settle(id, { error: { key: "refusal.offline" } });
        }
        emit("offline");
    },
});

export const isOnline = () => isOpen;

/** Whether the engine has yet to come for the first time. */
export const isLoading = () => !hasBeenOpen;

/**
 * For a request that does no harm if it arrives twice. While the line is down, requests wait for it, in order.
 * @param {string} type
 * @param {object} [fields]
 * @param {AbortSignal} [signal] says that the answer is no longer wanted, which refuses it as superseded
 * @returns {Promise<any>} rejects with a `Refusal`
 */
export async function ask(type, fields = {}, signal) {
    const id = ++lastId;
    const text = JSON.stringify({ id, type, ...fields });
    if (new Blob([text]).size > maxMessage)
        throw new Refusal({ key: "refusal.too_large", values: { limit: maxMessage >> 10 } });
    signal?.addEventListener("abort", () => abandon(id));
    return new Promise((resolve, reject) => {
        const request = { type, text, resolve, reject, sends: 0 };
        pending.set(id, request);
        if (isOpen) send(request);
    });
}

/** 128 random bits. `randomUUID` is missing from a page that is not served securely. */
export function newSecret() {
    return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
        "",
    );
}

/**
 * For a request that changes the player's game. Its key lets the engine carry it out only once. While the line is down
 * it is refused, since the player cannot know how the game stands.
 * @param {string} type
 * @param {object} [fields]
 */
export async function act(type, fields = {}) {
    if (!isOpen) throw new Refusal({ key: "refusal.offline" });
    await ask(type, { ...fields, key: newSecret() });
}

/** For questions of which only the latest matters: each call gives a signal, and fires the one before. */
export function succession() {
    let latest = new AbortController();
    return () => {
        latest.abort();
        return (latest = new AbortController()).signal;
    };
}

/** For when the screen that has asked is left. */
export function abandonRequests() {
    for (const id of pending.keys()) abandon(id);
}

/**
 * @param {"online" | "offline" | "game" | "event" | "board" | "tables" | "trouble" | "note" | "standing" | "gone"} news
 * @param {(message: any) => void} listener
 * @param {AbortSignal} [signal] ends the listening
 */
export function listen(news, listener, signal) {
    events.addEventListener(news, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @returns {Promise<Hello>} */
const askHello = () => ask("hello").catch(askHello);

export async function greet() {
    const hello = await (line.hello ?? askHello());
    maxMessage = hello.max_message;
    return hello;
}
