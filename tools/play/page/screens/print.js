// A board to print, with or without the rules, and counters to cut out.

import { button, fill, h, heading, svg } from "../dom.js";
import { PIECE_RADIUS, at, diagram, disc, piece } from "../parts/artwork.js";
import { field, toggle, variantMenu } from "../parts/forms.js";
import { rulesInUse } from "../rules.js";
import { t, variantName } from "../words.js";
import { ruleTexts } from "./help.js";

/** @import { Rules, Side, Visit } from "../types.js" */

const PITCH = 2 * PIECE_RADIUS + 14;

/**
 * As wide as the board, so that they print at its scale.
 * @param {Rules} rules
 */
function counters({ size: [width], tigers, goats }) {
    /** @type {Side[]} */
    const sides = [...tigers.map(() => "tigers"), ...Array(goats).fill("goats")];
    const across = Math.max(Math.floor(width / PITCH), 1);
    const pitch = width / across;
    const figures = sides.map((side, index) => {
        const transform = `translate(${((index % across) + 0.5) * pitch} ${(Math.floor(index / across) + 0.5) * PITCH})`;
        return svg("g", { class: "counter", transform }, disc(PIECE_RADIUS + 4), piece(side));
    });
    const viewBox = `0 0 ${width} ${Math.ceil(sides.length / across) * PITCH}`;
    return svg("svg", { class: "counters", viewBox, role: "img", "aria-label": t("print.cut") }, ...figures);
}

/** @param {Visit} visit */
export function printScreen({ hello }) {
    const wanted = { rules: true, counters: true };
    let rules = rulesInUse(hello);
    const sheets = h("div", { class: "sheets" });

    function draw() {
        const starts = rules.tigers.map((point) => at(rules, point, "start", disc(22)));
        const text = ruleTexts(rules).map((card) => h("li", {}, card.text));
        const board = diagram(rules, { tigers: [], goats: [] }, variantName(rules.variant), ...starts);
        fill(
            sheets,
            h(
                "section",
                { class: "sheet" },
                h("h2", {}, variantName(rules.variant)),
                board,
                h("div", {}, h("p", {}, t("print.starts")), wanted.rules && h("ol", {}, ...text)),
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
        field(t("new.variant"), variantMenu(hello, rules.variant, choose)),
        option("rules"),
        option("counters"),
        button(t("print.action"), () => print(), { class: "primary" }),
    );
    return h("div", {}, heading(t("print.title"), t("print.lead")), controls, sheets);
}
