// The explorer's table: every move with its value, and how many of the replies are sound or else the line expected.

import { button, fill, h, row } from "../dom.js";
import { basis } from "../parts/advice.js";
import { say, t } from "../words.js";

/** @import { Branch, Exploration, Phrase } from "../types.js" */

const PLIES_SHOWN = 6;

/** @param {Branch} branch */
function worth({ verdict, plies, exact, score }) {
    if (typeof score === "number") {
        const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
        return (score / 100).toLocaleString(document.documentElement.lang, { ...digits, signDisplay: "exceptZero" });
    }
    if (!exact) return t(`explorer.likely_${verdict}`);
    return plies ? t(`explorer.${verdict}_in`, { count: Math.ceil(plies / 2) }) : t(`explorer.${verdict}`);
}

/** @param {Branch} branch */
function answers({ verdict, replies, sound_replies: sound = 0, line = [] }) {
    if (replies === undefined) return h("span", { class: "quiet line" }, line.slice(1, 1 + PLIES_SHOWN).join(" "));
    if (replies === 0) return h("span", { class: "quiet" }, t("explorer.ends"));
    if (verdict === "win") return h("span", { class: "quiet" }, t("explorer.no_defence"));
    return h(
        "span",
        { class: "narrowness" },
        h("progress", { max: replies, value: sound, "aria-hidden": "true" }),
        t("explorer.sound", { sound, count: replies }),
    );
}

/**
 * @param {(move: string) => unknown} play
 * @param {(branch: Branch | null) => void} preview for the row that a mouse is over
 */
export function explorerView(play, preview) {
    const chip = h("span");
    const table = h("div", { class: "branches" });
    const header = h("header", {}, h("h2", {}, t("explorer.title")), chip);
    const element = h("section", { class: "card explorer" }, header, table);

    /** @param {Branch} branch @param {Branch[]} all */
    function rowFor(branch, all) {
        const mirrors = all.filter(({ mirror_of }) => mirror_of === branch.move).map(({ move }) => move);
        return h(
            "button",
            {
                type: "button",
                class: "branch",
                onclick: () => table.hasAttribute("aria-busy") || play(branch.move),
                onpointerenter: ({ pointerType }) => pointerType === "mouse" && preview(branch),
                onpointerleave: () => preview(null),
            },
            h("b", {}, branch.move),
            h("span", { class: `worth ${branch.verdict}${branch.exact ? "" : " estimate"}` }, worth(branch)),
            answers(branch),
            mirrors.length > 0 &&
                h("small", {}, t("explorer.mirrors", { moves: mirrors.join(", "), count: mirrors.length })),
        );
    }

    /** @param {HTMLElement | null} label @param {HTMLElement[]} content */
    function settle(label, ...content) {
        fill(chip, label);
        fill(table, ...content).removeAttribute("aria-busy");
        table.scrollTop = 0;
    }

    return {
        element,

        /** The old rows stay until the new ones come, so that nothing jumps. */
        wait() {
            table.setAttribute("aria-busy", "true");
            if (!table.querySelector(".branch")) fill(table, h("p", { class: "quiet" }, t("coach.thinking")));
        },

        /** @param {Exploration} exploration */
        show({ exact, moves, note }) {
            const names = ["move", "value", moves[0].replies === undefined ? "line" : "replies"];
            const heads = h(
                "div",
                { class: "heads" },
                ...names.map((name) => h("span", {}, t(`explorer.head_${name}`))),
            );
            const rows = moves.filter(({ mirror_of }) => !mirror_of).map((branch) => rowFor(branch, moves));
            settle(basis(exact), ...(note ? [h("p", { class: "notice" }, say(note))] : []), heads, ...rows);
        },

        /** @param {Phrase} phrase why there is no table @param {() => unknown} [retry] */
        excuse(phrase, retry) {
            settle(null, h("p", { class: "quiet" }, say(phrase)), row(retry && button(t("exercise.again"), retry)));
        },
    };
}
