// A game's review: its graph, and what the coach says of each move.

import { button, h, row, svg } from "../dom.js";
import { say, t } from "../words.js";
import { basis } from "./advice.js";

/** @import { GradedMove, Move, Review } from "../types.js" */

const WIDTH = 340;
const HEIGHT = 96;
const INSET = 8;

/** @param {GradedMove} [move] */
const isFault = (move) => ["inaccuracy", "mistake", "blunder"].includes(move?.grade ?? "");

/**
 * A faulty move, and the better one.
 * @param {GradedMove} [move]
 * @returns {[Move, string][]}
 */
export function faultArrows(move) {
    return move && isFault(move)
        ? [
              [move.played, "bad"],
              [move.best, "good"],
          ]
        : [];
}

/**
 * @param {Review} review
 * @param {number} ply
 * @param {(ply: number) => unknown} goTo
 */
function graph({ leads, moves }, ply, goTo) {
    const step = (WIDTH - 2 * INSET) / Math.max(moves.length, 1);
    const x = (/** @type {number} */ index) => INSET + index * step;
    const y = (/** @type {number} */ index) => HEIGHT / 2 - leads[index] * (HEIGHT / 2 - INSET);
    const line = leads.map((_, index) => `${x(index)} ${y(index)}`).join("L");
    const onclick = (/** @type {MouseEvent} */ event) => {
        const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
        const index = Math.round((((event.clientX - left) / width) * WIDTH - INSET) / step);
        return goTo(Math.min(Math.max(index, 0), moves.length));
    };
    return svg(
        "svg",
        { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("review.graph"), onclick },
        svg("path", { class: "area", d: `M${INSET} ${HEIGHT / 2}L${line}V${HEIGHT / 2}Z` }),
        svg("path", { class: "axis", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
        svg("text", { x: INSET, y: 16 }, t("result.goats")),
        svg("text", { x: INSET, y: HEIGHT - 8 }, t("result.tigers")),
        ply >= 0 && svg("path", { class: "cursor", d: `M${x(ply)} 0V${HEIGHT}` }),
        svg("path", { class: "curve", d: `M${line}` }),
        ...moves.map(
            (move, index) => isFault(move) && svg("circle", { class: move.grade, cx: x(index), cy: y(index), r: 4 }),
        ),
    );
}

/** @param {GradedMove} move */
function comment(move) {
    const verdict = t(`grade.${move.grade}`, { move: move.played.move });
    const better = isFault(move) ? ` ${t("review.better")} ${say(move.motive)}` : "";
    return [basis(move.exact), ` ${verdict}${better}`];
}

/**
 * @param {Review} review
 * @param {number} ply the position on the board, and so the move that comes next; -1 off the game's line
 * @param {(ply: number) => unknown} goTo
 * @param {() => unknown} [learn] if the player has mistakes to learn from
 */
export function reviewPanel(review, ply, goTo, learn) {
    const { decisive, moves, summary } = review;
    return h(
        "div",
        { class: "review" },
        graph(review, ply, goTo),
        summary && h("h3", {}, say(summary)),
        ply === decisive && h("h3", {}, t("review.decisive")),
        moves[ply] && h("p", {}, ...comment(moves[ply])),
        decisive === null &&
            !summary &&
            h("p", { class: "quiet" }, t(review.exact ? "review.flawless" : "review.none_found")),
        row(
            decisive !== null && ply !== decisive && button(t("review.jump"), () => goTo(decisive), { class: "small" }),
            learn && button(t("learn.title"), learn, { class: "small" }),
        ),
    );
}
