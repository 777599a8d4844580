// The games to choose from: a small picture of each, grouped by region.

import { fill, h } from "../dom.js";
import { startOf } from "../rules.js";
import { t, variantName, wordsAbout } from "../words.js";
import { diagram } from "./artwork.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Rules } from "../types.js"
 */

/** As in the style sheet. */
const COLUMNS = 4;

/**
 * The regions come in the order of their first games, so the default game leads.
 * @param {Rules[]} variants
 * @param {(options: [string, ...Child[]][]) => HTMLElement} choose makes the radio buttons
 */
export function chooser(variants, choose) {
    const element = choose(variants.map((each) => [each.variant, diagram(each, startOf(each), ""), variantName(each)]));
    const keys = [...element.querySelectorAll("label")];
    const regions = variants.map((each) => wordsAbout(each, "region") || t("new.own_games"));
    const groups = [...new Set(regions)].map((region) => {
        const members = keys.filter((_, index) => regions[index] === region);
        const title = h("p", { "aria-hidden": "true" }, region);
        const group = h("div", { class: "region", role: "group", "aria-label": region }, title, ...members);
        group.style.setProperty("--columns", String(Math.min(members.length, COLUMNS)));
        return group;
    });
    fill(/** @type {Element} */ (element.lastElementChild), ...groups);
    element.classList.add("pictures");
    return element;
}
