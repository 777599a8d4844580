// Where an invitation leads.

import { h, row } from "../dom.js";
import { ask } from "../engine.js";
import { recall } from "../memory.js";
import { form } from "../parts/forms.js";
import { enter, nameField } from "../parts/seating.js";
import { terms } from "../parts/terms.js";
import { noteRulesInUse } from "../rules.js";
import { addressOf, bidFor, refreshSeats, seatsIn } from "../seats.js";
import { t, variantName } from "../words.js";

/**
 * @import { Seat } from "../seats.js"
 * @import { Preview, Visit } from "../types.js"
 */

const LONGEST_CODE = 12;

/**
 * The code in a link to a room, even among other words, or else the code as it was typed.
 * @param {string} text
 * @returns {string} empty if there is none
 */
export function roomCodeIn(text) {
    const code = /\/(?:join|game|event|watch)\/([a-z0-9]+)/i.exec(text)?.[1] ?? text.replace(/[^a-z0-9/]/gi, "");
    return code.includes("/") || code.length > LONGEST_CODE ? "" : code.toUpperCase();
}

/**
 * A code's length tells what it is for.
 * @param {string} code
 */
export const addressOfCode = (code) => `#/${{ 7: "event", 8: "watch" }[code.length] ?? "join"}/${code}`;

/** @param {Seat[]} seats */
function waysBack(seats) {
    const ways = seats.map((seat) =>
        h("a", { class: "button primary", href: addressOf(seat) }, t(`join.return_${seat.side}`)),
    );
    return [h("p", {}, t("join.seated")), row(...ways, seats[0].waiting && h("button", {}, t("join.sit_too")))];
}

/** @param {string} code */
async function invitation(code) {
    /** @type {Preview} */
    const { rules, side, names, clock } = await ask("preview", { code, token: bidFor(code)?.token });
    noteRulesInUse(rules);
    const values = { variant: variantName(rules), name: names[side === "goats" ? "tigers" : "goats"] };
    return [
        h("p", {}, t(values.name ? `join.named_${side}` : `join.as_${side}`, values)),
        terms(rules, clock),
        nameField(),
        row(h("button", { class: "primary" }, t("join.sit"))),
    ];
}

/** @param {Visit} visit */
export async function joinScreen({ path }) {
    const code = roomCodeIn(path[0] ?? "");
    if (seatsIn(code).length > 0) await refreshSeats();
    const seats = seatsIn(code).filter(({ company, isMissing }) => company === "distant" && !isMissing);
    return form(
        { class: "card narrow" },
        () => enter("join", { code, name: recall().name }),
        h("h1", {}, t("join.title")),
        h("p", { class: "code" }, code),
        ...(seats.length > 0 ? waysBack(seats) : await invitation(code)),
    );
}
