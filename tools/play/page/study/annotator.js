// The card on which a move gets its mark and its comments, and on which lines are promoted and removed.

import { button, fill, h, row } from "../dom.js";
import { t } from "../words.js";
import { MOVE_MARKS, moveNumber, signOf } from "./notation.js";
import { movesTo } from "./tree.js";

/**
 * @import { Side } from "../types.js"
 * @import { Notebook } from "./notebook.js"
 * @import { Note, Remark, Step } from "./tree.js"
 */

/**
 * Puts a remark where a record has it: marks first, and side lines last.
 * @param {Note[]} notes
 * @param {Remark} remark
 */
function insert(notes, remark) {
    const place = remark.kind === "mark" ? 0 : notes.findIndex(({ kind }) => kind === "line");
    notes.splice(place < 0 ? notes.length : place, 0, remark);
}

/** @param {Step} step @param {string} glyph */
function toggleMark(step, glyph) {
    const wasSet = step.notes.some((note) => note.kind === "mark" && note.text === glyph);
    const goes = (/** @type {string} */ text) => (wasSet ? text === glyph : text in MOVE_MARKS);
    step.notes = step.notes.filter((note) => note.kind !== "mark" || !goes(note.text));
    if (!wasSet) insert(step.notes, { kind: "mark", text: glyph });
}

/**
 * @param {Notebook} book
 * @param {Side} first
 * @param {{redraw: () => unknown, relist: () => void}} screen `relist` draws the moves alone, and leaves this card be
 */
export function annotatorView(book, first, screen) {
    const title = h("h2");
    const marks = h("div", { class: "marks", role: "group", "aria-label": t("study.marks") });
    const comments = h("div", { class: "stack" });

    /** @param {(step: Step) => Step | null | void} edit gives the step to go to, if that is another */
    function change(edit) {
        const step = book.cursor;
        if (!step) return;
        try {
            book.change(
                () => {
                    const next = edit(step);
                    return next === undefined ? step : next;
                },
                { writes: true },
            );
        } finally {
            screen.redraw();
        }
    }

    const promote = button(t("study.promote"), () =>
        change((step) => {
            while (step.line.replaced) book.tree.promote(step.line);
        }),
    );
    const remove = button(t("study.remove"), () =>
        change((step) => {
            book.tree.remove(step);
            return step.previous;
        }),
    );
    const undo = button(t("action.undo"), () => [book.undo(), screen.redraw()], { "data-repeats": true });

    /** @param {Note[]} notes @param {Remark} comment which joins the notes with its first letter */
    function commentField(notes, comment) {
        let goesOn = false;
        const oninput = () => {
            try {
                const write = () => {
                    comment.text = field.value;
                    if (!notes.includes(comment)) insert(notes, comment);
                    return book.cursor;
                };
                book.change(write, { writes: true, goesOn });
            } catch (fault) {
                screen.redraw();
                throw fault;
            }
            goesOn = true;
            undo.disabled = !book.canUndo;
            screen.relist();
        };
        const label = t("study.comment");
        const field = h("textarea", { rows: 2, dir: "auto", "aria-label": label, placeholder: label, oninput });
        field.value = comment.text;
        return field;
    }

    /** @param {Note[]} notes */
    const fieldsFor = (notes) => notes.flatMap((note) => (note.kind === "comment" ? commentField(notes, note) : []));

    /** @param {string} glyph @param {boolean} isSet */
    function markKey(glyph, isSet) {
        return button(signOf(glyph).trim(), () => change((step) => toggleMark(step, glyph)), {
            "aria-pressed": `${isSet}`,
            title: glyph in MOVE_MARKS && t(`mark.${glyph.slice(1)}`),
            "aria-label": glyph in MOVE_MARKS && t(`mark.${glyph.slice(1)}`),
        });
    }

    function update() {
        const step = book.cursor;
        const notes = book.tree.notesOn(step);
        const move = step && `${moveNumber(first, movesTo(step).length - 1)} ${step.move}`;
        title.textContent = move ? t("study.notes_on", { move }) : t("study.notes_on_game");

        const set = notes.flatMap((note) => (note.kind === "mark" ? [note.text] : []));
        const glyphs = [...new Set([...Object.keys(MOVE_MARKS), ...set])];
        fill(marks, ...glyphs.map((glyph) => markKey(glyph, set.includes(glyph)))).hidden = !step;
        const leading = step?.line.replaced && step.line.steps[0] === step ? fieldsFor(step.line.lead) : [];
        const own = fieldsFor(notes);
        fill(comments, ...leading, ...(own.length > 0 ? own : [commentField(notes, { kind: "comment", text: "" })]));
        promote.disabled = !step?.line.replaced;
        remove.disabled = !step;
        undo.disabled = !book.canUndo;
    }

    return {
        element: h("section", { class: "card notes" }, title, marks, comments, row(promote, remove, undo)),
        update,
    };
}
