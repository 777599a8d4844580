// Requests to the engine, and its news.

import { connect } from "./transport.js";

/** @import { Hello, Phrase, RuleChoice } from "./types.js" */

/** These may take long. Any other request that is not answered in time means that the line is dead. */
const SLOW_REQUESTS = ["advise", "review", "import"];
const PATIENCE_MS = 15_000;

export class Refusal extends Error {
    /** @param {Phrase} phrase */
    constructor(phrase) {
        super(phrase.key);
        this.phrase = phrase;
    }
}

/** @type {Map<number, {resolve: (answer: any) => void, reject: (refusal: Refusal) => void, timer?: number}>} */
const pending = new Map();
const events = new EventTarget();
let lastId = 0;
let isOnline = false;
let hasBeenOnline = false;
let maxMessage = Infinity;

/** @param {string} name @param {unknown} [detail] */
const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

const line = connect({
    opened() {
        isOnline = hasBeenOnline = true;
        emit("online");
    },
    received(text) {
        const message = JSON.parse(text);
        if (message.news) emit(message.news, message);
        const request = pending.get(message.id);
        pending.delete(message.id);
        clearTimeout(request?.timer);
        if (message.error) request?.reject(new Refusal(message.error));
        else request?.resolve(message);
    },
    closed() {
        isOnline = false;
        for (const { reject, timer } of pending.values()) {
            clearTimeout(timer);
            reject(new Refusal({ key: "refusal.offline" }));
        }
        pending.clear();
        emit("offline");
    },
});

/** Whether the engine has yet to come for the first time. */
export const isLoading = () => !hasBeenOnline;

/**
 * While the engine is loading, requests wait for it, in order.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<any>} rejects with a `Refusal`
 */
export async function ask(type, fields = {}) {
    if (isLoading()) await whenOnline();
    if (!isOnline) throw new Refusal({ key: "refusal.offline" });
    const id = ++lastId;
    const text = JSON.stringify({ id, type, ...fields });
    if (new Blob([text]).size > maxMessage)
        throw new Refusal({ key: "refusal.too_large", values: { limit: maxMessage >> 10 } });
    line.send(text);
    const timer = SLOW_REQUESTS.includes(type) ? undefined : window.setTimeout(line.restart, PATIENCE_MS);
    return new Promise((resolve, reject) => pending.set(id, { resolve, reject, timer }));
}

/**
 * @param {"online" | "offline" | "game" | "tables" | "trouble" | "note" | "gone"} news
 * @param {(message: any) => void} listener
 * @param {AbortSignal} [signal] ends the listening
 */
export function listen(news, listener, signal) {
    events.addEventListener(news, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @returns {Promise<void>} */
export function whenOnline() {
    return new Promise((resolve) => {
        if (isOnline) resolve();
        else events.addEventListener("online", () => resolve(), { once: true });
    });
}

/** @returns {Promise<Hello>} */
async function askHello() {
    await whenOnline();
    return ask("hello").catch(askHello);
}

export async function greet() {
    const hello = await (line.hello ?? askHello());
    maxMessage = hello.max_message;
    return hello;
}

/**
 * Only what the engine needs to know of some rules.
 * @param {RuleChoice} rules
 * @returns {RuleChoice}
 */
export function choiceOf({ variant, goats, captures, repetition, quiet_limit }) {
    return { variant, goats, captures, repetition, quiet_limit };
}
