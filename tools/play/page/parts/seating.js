// Ways into a game.

import { h } from "../dom.js";
import { ask } from "../engine.js";
import { recall, remember } from "../memory.js";
import { addressOf, rememberSeat } from "../seats.js";
import { t } from "../words.js";
import { field } from "./forms.js";

/** @import { Hello, RulesRequest, State } from "../types.js" */

/** From a request for a seat until the next screen is shown, so that a second click opens no second game. */
let isEntering = false;

export function noteNewScreen() {
    isEntering = false;
}

/**
 * Asks for a seat, and goes to its game.
 * @param {"create" | "join" | "import"} type
 * @param {object} fields
 */
export async function enter(type, fields) {
    if (isEntering) return;
    isEntering = true;
    try {
        location.hash = addressOf(rememberSeat(await ask(type, fields)));
    } catch (fault) {
        isEntering = false;
        throw fault;
    }
}

/**
 * Starts a game against the computer, at the level that was last chosen.
 * @param {Hello} hello
 * @param {RulesRequest} rules
 * @param {Pick<State, "fen" | "side">} start
 */
export function playFrom(hello, rules, { fen, side }) {
    const level = Number(recall().choices.level ?? hello.level);
    return enter("create", { company: "computer", level, rules, fen, side });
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
