// The board of a game that was started before the engine had loaded. It keeps one move, for the engine to judge.

import { h } from "../dom.js";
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
 * @param {boolean} takesMove whether the player has the goats
 */
export function openingBoard(rules, takesMove) {
    const scene = { tigers: rules.tigers, goats: [] };
    const sentence = h("p", {}, takesMove && t("opening.choose"));
    const board = new Board(rules, (point) => {
        if (!takesMove) return;
        earlyMove = point;
        board.show(scene, { arrows: [[{ move: point, from: null, to: point, prey: null }, "hinted"]] });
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
