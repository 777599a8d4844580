// The board of a game that was started before the engine had loaded. It keeps one move, for the engine to judge.

import { h } from "../dom.js";
import { handAtStart, startOf } from "../rules.js";
import { t } from "../words.js";
import { Board } from "./board.js";

/** @import { Rules } from "../types.js" */

/** @type {string | undefined} */
let earlyMove;

/** Gives it only once. */
export function takeEarlyMove() {
    const move = earlyMove;
    earlyMove = undefined;
    return move;
}

/**
 * @param {Rules} rules
 * @param {boolean} begins whether the player has the first move, which can be kept if it is a placement
 */
export function openingBoard(rules, begins) {
    const takesMove = begins && (rules.first === "goats" ? handAtStart(rules) : rules.tigers_in_hand) > 0;
    const scene = startOf(rules);
    const sentence = h("p", {}, takesMove && t(`opening.choose_${rules.first}`));
    const board = new Board(rules, (point) => {
        if (!takesMove) return;
        earlyMove = point;
        board.show(scene, { arrows: [[{ route: [point] }, "hinted"]] });
        sentence.textContent = t("opening.chosen", { move: point });
    });
    board.show(scene);
    const said = h("div", { class: "said", role: "status" }, h("h1", {}, t("app.loading")), sentence);
    return h(
        "div",
        { class: "table" },
        h("div", { class: "stage" }, board.element),
        h("aside", {}, h("section", { class: "card status" }, said)),
    );
}
