// A board to print, with or without the rules, and counters to cut out.

import { button, fill, h, heading, svg } from "../dom.js";
import { PIECE_RADIUS, at, diagram, disc, piece } from "../parts/artwork.js";
import { field, toggle, variantMenu } from "../parts/forms.js";
import { rulesInUse, startOf } from "../rules.js";
import { t, variantName } from "../words.js";
import { ruleTexts } from "./help.js";

/** @import { Rules, Side, Visit } from "../types.js" */

const PITCH = 2 * PIECE_RADIUS + 14;

/**
 * As wide as the board, so that they print at its scale.
 * @param {Rules} rules
 */
function counters({ size: [width], tigers, tigers_in_hand, goats }) {
    /** @type {Side[]} */
    const sides = [...Array(tigers.length + tigers_in_hand).fill("tigers"), ...Array(goats).fill("goats")];
    const across = Math.max(Math.floor(width / PITCH), 1);
    const pitch = width / across;
    const figures = sides.map((side, index) => {
        const transform = `translate(${((index % across) + 0.5) * pitch} ${(Math.floor(index / across) + 0.5) * PITCH})`;
        return svg("g", { class: "counter", transform }, disc(PIECE_RADIUS + 4), piece(side));
    });
    const viewBox = `0 0 ${width} ${Math.ceil(sides.length / across) * PITCH}`;
    return svg("svg", { class: "counters", viewBox, role: "img", "aria-label": t("print.cut") }, ...figures);
}

/**
 * Rings on the points where pieces start, and the words that explain them.
 * @param {Rules} rules
 */
function startingPoints(rules) {
    const { tigers, goats, stacks } = startOf(rules);
    const height = (/** @type {string} */ point) => svg("text", {}, String(stacks[point]));
    const marks = [
        ...tigers.map((point) => at(rules, point, "start", disc(22), ...(goats.length > 0 ? [disc(30)] : []))),
        ...goats.map((point) =>
            point in stacks
                ? at(rules, point, "start stacked", disc(22), height(point))
                : at(rules, point, "start", disc(16)),
        ),
    ];
    const sentences = [
        tigers.length > 0 && t(goats.length > 0 ? "print.double_starts" : "print.starts"),
        goats.length > 0 && t("print.herd"),
        Object.keys(stacks).length > 0 && t("print.stacks"),
    ];
    return { marks, legend: sentences.filter(Boolean).join(" ") };
}

/** @param {Visit} visit */
export function printScreen({ hello }) {
    const wanted = { rules: true, counters: true };
    let rules = rulesInUse(hello);
    const sheets = h("div", { class: "sheets" });

    function draw() {
        const { marks, legend } = startingPoints(rules);
        const text = ruleTexts(rules).map((card) => h("li", {}, card.text));
        const board = diagram(rules, { tigers: [], goats: [] }, variantName(rules), ...marks);
        fill(
            sheets,
            h(
                "section",
                { class: "sheet" },
                h("h2", {}, variantName(rules)),
                board,
                h("div", {}, h("p", {}, legend), wanted.rules && h("ol", {}, ...text)),
            ),
            wanted.counters && h("section", { class: "sheet" }, h("h2", {}, t("print.cut")), counters(rules)),
        );
        // The board is as wide as the paper lets it be, and its counters with it.
        sheets.style.setProperty("--shape", String(rules.size[0] / rules.size[1]));
    }

    const option = (/** @type {keyof typeof wanted} */ name) =>
        toggle(t(`print.${name}`), wanted[name], (checked) => {
            wanted[name] = checked;
            draw();
        });
    const choose = (/** @type {string} */ variant) => {
        rules = rulesInUse(hello, variant);
        draw();
    };
    draw();
    const controls = h(
        "div",
        { class: "card print-controls" },
        field(t("new.variant"), variantMenu(hello, rules, choose)),
        option("rules"),
        option("counters"),
        button(t("print.action"), () => print(), { class: "primary" }),
    );
    return h("div", {}, heading(t("print.title"), t("print.lead")), controls, sheets);
}
