// Ways into a game.

import { attempt, h, toast } from "../dom.js";
import { ask, isOnline, isRefusal } from "../engine.js";
import { recall, remember } from "../memory.js";
import { addressOf, dropBid, makeBid, rememberSeat } from "../seats.js";
import { say, t } from "../words.js";
import { field } from "./forms.js";

/** @import { Hello, Phrase, RulesRequest, Seating, State } from "../types.js" */

/** From a request for a seat until the next screen is shown, so that a second click opens no second game. */
let isEntering = false;

/** @type {Phrase | undefined} for the next screen to show */
let remark;

/** @param {Phrase} phrase */
export const noteForNextScreen = (phrase) => void (remark = phrase);

export function noteNewScreen() {
    if (remark) toast(say(remark));
    [isEntering, remark] = [false, undefined];
}

/**
 * Asks for a seat, and goes to its game.
 * @param {"create" | "join" | "import"} type
 * @param {{code?: string} & Record<string, unknown>} fields
 */
export async function enter(type, fields) {
    if (isEntering) return;
    isEntering = true;
    const bid = makeBid(fields.code);
    try {
        /** @type {Seating} */
        const seating = await ask(type, { ...fields, token: bid.token });
        location.hash = addressOf(rememberSeat(seating));
        remark = seating.note;
        dropBid(bid);
    } catch (fault) {
        isEntering = false;
        // An earlier try to join may have been granted, whatever is said to this one.
        const mayBeGranted = type === "join" || isRefusal(fault, "superseded") || isRefusal(fault, "offline");
        if (!mayBeGranted) dropBid(bid);
        throw fault;
    }
}

/**
 * Starts a game against the computer, at the level that was last chosen.
 * @param {Hello} hello
 * @param {RulesRequest} rules
 * @param {Pick<State, "fen" | "side"> & {moves?: string[]}} start `side` is the player's
 */
export function playFrom(hello, rules, { fen, moves, side }) {
    const level = Number(recall().choices.level ?? hello.level);
    return enter("create", { company: "computer", level, rules, fen, moves, side });
}

/**
 * Gives up the game and the event on show when their screen is left. With the line down, they are given up already.
 * @param {AbortSignal} signal
 */
export function leaveWith(signal) {
    signal.addEventListener("abort", () => isOnline() && attempt(() => ask("leave")));
}

export function nameField() {
    const input = h("input", {
        value: recall().name,
        maxlength: 24,
        autocomplete: "nickname",
        oninput: (event) => remember({ name: event.target.value }),
    });
    return field(t("new.name"), input);
}
