// The bar that shows one side's player and counts.

import { h } from "../dom.js";
import { goatsOn, handAtStart } from "../rules.js";
import { t } from "../words.js";
import { pieceIcon } from "./artwork.js";

/** @import { Rules, Side, State } from "../types.js" */

const MOST_SLOTS = 6;

/** @type {Side[]} in the order of their bars */
export const SIDES = ["tigers", "goats"];

/**
 * @param {Side} side
 * @param {Rules} rules
 * @param {State} state
 * @param {string} [player]
 * @param {boolean} [isActive]
 * @param {Node} [clock]
 */
export function tally(side, rules, state, player = "", isActive = state.side === side && !state.ending, clock) {
    const { hand, captures, trapped, tigers, goats, tigers_in_hand: waiting } = state;
    const herd = goats.reduce((sum, point) => sum + goatsOn(state, point), 0);
    const supply =
        hand > 0 || handAtStart(rules) > 0 ? t("tally.hand", { count: hand }) : t("tally.on_board", { count: herd });
    const slots = Array.from({ length: rules.captures <= MOST_SLOTS ? rules.captures : 0 }, (_, index) =>
        h("i", {}, index < captures && pieceIcon("goats")),
    );
    const counts =
        side === "tigers"
            ? [
                  waiting > 0
                      ? h("b", {}, t("tally.hand", { count: waiting }))
                      : h("span", { class: "slots" }, ...slots),
                  t("tally.captured", { count: captures, target: rules.captures }),
              ]
            : [h("b", {}, supply), t("tally.trapped", { count: trapped.length, tigers: tigers.length + waiting })];
    return h(
        "div",
        { class: isActive ? "tally active" : "tally", "data-side": side },
        pieceIcon(side),
        h("div", { class: "who" }, h("b", {}, t(`side.${side}`)), h("bdi", {}, player)),
        h("div", { class: "counts" }, ...counts),
        clock,
    );
}

/**
 * Both bars, for a position that nobody in particular plays.
 * @param {Rules} rules
 * @param {State} state
 */
export const tallies = (rules, state) => SIDES.map((side) => tally(side, rules, state));
