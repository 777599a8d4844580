// The tree of moves as it would stand in a book: side lines set in, and comments between the moves.

import { button, fill, h } from "../dom.js";
import { GRADE_MARKS } from "../parts/moves.js";
import { t } from "../words.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Review, Side } from "../types.js"
 * @import { Line, MoveTree, Note, Step } from "./tree.js"
 */

/** The marks that judge a move, of which the board sets one at a time. */
export const MOVE_MARKS = { $3: "!!", $1: "!", $5: "!?", $6: "?!", $2: "?", $4: "??" };

/** @type {Record<string, string | undefined>} */
const SIGNS = {
    ...MOVE_MARKS,
    $7: " □",
    $10: " =",
    $13: " ∞",
    $14: " ⩲",
    $15: " ⩱",
    $16: " ±",
    $17: " ∓",
    $18: " +−",
    $19: " −+",
};

/** @type {Record<string, string | undefined>} */
const MARK_GRADES = { $6: "inaccuracy", $2: "mistake", $4: "blunder" };

/** @param {string} glyph */
export const signOf = (glyph) => SIGNS[glyph] ?? ` ${glyph}`;

/**
 * "12." for the goats, and "12…" for the tigers' answer.
 * @param {Side} first
 * @param {number} ply the number of moves before it
 */
export function moveNumber(first, ply) {
    const place = ply + (first === "tigers" ? 1 : 0);
    return `${Math.floor(place / 2) + 1}${place % 2 === 0 ? "." : "…"}`;
}

/**
 * @param {Side} first
 * @param {(step: Step) => unknown} goTo
 */
export function notationView(first, goTo) {
    const element = h("div", {
        class: "tree",
        role: "group",
        "aria-label": t("moves.title"),
        "data-empty": t("study.no_moves"),
    });
    /** @type {Map<Step | null, HTMLElement>} */
    const keys = new Map();

    /** @type {(step: Step, number: string, grade?: string) => Child} */
    function keyFor(step, number, grade = "") {
        const glyphs = step.notes.flatMap((note) => (note.kind === "mark" ? [note.text] : []));
        const judged = glyphs.find((glyph) => glyph in MOVE_MARKS);
        const signs = (judged ? "" : (GRADE_MARKS[grade] ?? "")) + glyphs.map(signOf).join("");
        const key = button(step.move + signs, () => goTo(step), {
            class: MARK_GRADES[judged ?? ""] ?? grade,
            tabindex: -1,
        });
        if (number) key.prepend(h("small", {}, number));
        keys.set(step, key);
        return key;
    }

    /** @type {(notes: Note[], ply: number) => Child[]} `ply` is that of the move which they are about */
    function blocksFor(notes, ply) {
        return notes.flatMap((note) => {
            if (note.kind === "line") return h("div", { class: "side" }, ...partsOf(note, ply, null));
            return note.kind === "comment" && note.text.trim() ? h("p", { dir: "auto" }, note.text) : [];
        });
    }

    /** @type {(line: Line, firstPly: number, review: Review | null) => Child[]} */
    function partsOf({ lead, steps }, firstPly, review) {
        const parts = blocksFor(lead, firstPly);
        let isInterrupted = true;
        for (const [index, step] of steps.entries()) {
            const number = moveNumber(first, firstPly + index);
            const blocks = blocksFor(step.notes, firstPly + index);
            parts.push(
                keyFor(step, isInterrupted || number.endsWith(".") ? number : "", review?.moves[index].grade),
                ...blocks,
            );
            isInterrupted = blocks.length > 0;
        }
        return parts;
    }

    /** @param {MoveTree} tree @param {Review | null} review of its main line */
    function draw(tree, review) {
        keys.clear();
        fill(element, ...partsOf(tree.main, 0, review));
    }

    /** @param {Step | null} step */
    function point(step) {
        const key = keys.get(step);
        element.querySelector("[aria-current]")?.removeAttribute("aria-current");
        key?.setAttribute("aria-current", "step");
        requestAnimationFrame(() => {
            const top = key?.offsetTop ?? 0;
            // A move that is in view stays where it is, since a finger may be on it.
            const isInView =
                top >= element.scrollTop &&
                top + 2 * (key?.offsetHeight ?? 0) <= element.scrollTop + element.clientHeight;
            if (!isInView) element.scrollTop = top - element.clientHeight / 3;
        });
    }

    return { element, draw, point };
}
