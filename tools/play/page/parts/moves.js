// The list of a game's moves, and the buttons that step through it.

import { button, fill, h } from "../dom.js";
import { t } from "../words.js";

/** @import { Game, Review } from "../types.js" */

/** @type {Record<string, string | undefined>} */
export const GRADE_MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Record<"first" | "back" | "on" | "last", () => unknown>} actions */
export function stepButtons(actions) {
    const step = (/** @type {string} */ sign, /** @type {keyof typeof actions} */ name) => {
        const label = t(`moves.${name}`);
        return button(sign, actions[name], { class: "small", title: label, "aria-label": label, "data-repeats": true });
    };
    const back = [step("«", "first"), step("‹", "back")];
    const on = [step("›", "on"), step("»", "last")];

    /** @param {boolean} goesBack @param {boolean} goesOn */
    function enable(goesBack, goesOn) {
        for (const key of back) key.disabled = !goesBack;
        for (const key of on) key.disabled = !goesOn;
    }

    return { element: h("div", { class: "steps" }, ...back, ...on), enable };
}

/** @param {(ply: number) => unknown} goTo */
export function moveList(goTo) {
    let shown = 0;
    let wanted = 0;
    let length = 0;
    const list = h("ol", { class: "moves", "data-empty": t("moves.none") });
    // Steps count from the last that was asked for, which may not have come yet.
    const go = (/** @type {number} */ ply) => goTo((wanted = Math.min(Math.max(ply, 0), length)));
    const steps = stepButtons({
        first: () => go(0),
        back: () => go(wanted - 1),
        on: () => go(wanted + 1),
        last: () => go(length),
    });
    const title = h("header", {}, h("h2", {}, t("moves.title")), steps.element);

    /**
     * @param {Pick<Game, "history" | "first">} game
     * @param {number} ply
     * @param {Review | null} review
     */
    function update({ history, first }, ply, review) {
        if (ply !== shown) wanted = ply;
        [shown, length] = [ply, history.length];
        const cells = history.map((move, index) => {
            const grade = review?.moves[index].grade ?? "";
            const attributes = { class: grade, tabindex: -1, "aria-current": index + 1 === ply && "step" };
            return /** @type {HTMLElement} */ (
                button(move + (GRADE_MARKS[grade] ?? ""), () => go(index + 1), attributes)
            );
        });
        list.classList.toggle(
            "chains",
            history.some((move) => /x.+x/.test(move)),
        );
        const current = cells[ply - 1];
        if (first === "tigers" && length > 0) cells.unshift(h("span", {}, "…"));
        fill(list, ...cells.map((cell, index) => index % 2 === 0 && h("li", {}, cell, cells[index + 1])));
        steps.enable(ply > 0, ply < length);
        requestAnimationFrame(() => (list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2));
    }

    return { element: h("section", { class: "card history" }, title, list), steps: steps.element, update };
}
