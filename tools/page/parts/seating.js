// Ways into a game.

import { h } from "../dom.js";
import { ask } from "../engine.js";
import { recall, remember, rememberSeat } from "../memory.js";
import { t } from "../words.js";
import { field } from "./forms.js";

/** @import { RuleChoice, Seating, State } from "../types.js" */

export const FIRST_LEVEL = 2;

/**
 * Asks for a seat, and goes to its game.
 * @param {"create" | "join" | "import"} type
 * @param {object} fields
 */
export async function enter(type, fields) {
    /** @type {Seating} */
    const seating = await ask(type, fields);
    rememberSeat(seating);
    location.hash = `#/game/${seating.game.code}`;
}

/**
 * Starts a game against the computer, at the level that was last chosen.
 * @param {RuleChoice} rules
 * @param {Pick<State, "fen" | "side">} start
 */
export function playFrom(rules, { fen, side }) {
    const level = Number(recall().choices.level ?? FIRST_LEVEL);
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
