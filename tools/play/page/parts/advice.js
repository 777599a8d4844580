// Words for the coach's advice.

import { h } from "../dom.js";
import { say, t } from "../words.js";

/** @import { Advice } from "../types.js" */

/** @param {boolean} exact */
export function basis(exact) {
    return h("span", { class: exact ? "chip exact" : "chip estimate" }, t(exact ? "coach.exact" : "coach.estimate"));
}

/** @param {Advice} advice */
export function hintText({ hint, moves }) {
    return h("p", { class: "hint" }, basis(moves[0].exact), " ", hint.map(say).join(" "));
}

/**
 * What the colours on the board mean.
 * @param {Advice} advice
 */
export function legend({ exact, moves }) {
    const keys = ["win", "draw", "loss"].map((verdict) =>
        h(
            "span",
            { class: `key ${verdict}` },
            t(`legend.${verdict}`, { count: moves.filter((move) => move.verdict === verdict).length }),
        ),
    );
    return h("p", { class: "legend" }, ...keys, basis(exact));
}
