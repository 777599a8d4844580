// Advice for each side, with what the tables say of it and a position to try.

import { h, heading } from "../dom.js";
import { ask } from "../engine.js";
import { arrow, connectionsDiagram, diagram } from "../parts/artwork.js";
import { exerciseView } from "../parts/exercise.js";
import { usualRules } from "../rules.js";
import { hasWords, t } from "../words.js";

/** @import { Hello, Tip, Visit } from "../types.js" */

/** The tip that is for both sides, and is pictured by numbers on the points. */
const CONNECTIONS = "connections";

/** @param {Tip} tip */
function evidence({ name, habit }) {
    if (!habit) return null;
    const bar = (/** @type {"following" | "ignoring"} */ kind) => [
        h("span", {}, t(`tip.${name}.${kind}`)),
        h("progress", { class: kind, max: 100, value: habit[kind], "aria-hidden": "true" }),
        h("b", {}, t("tips.percent", { percent: habit[kind] })),
    ];
    return h(
        "figure",
        { class: "evidence" },
        h("figcaption", {}, t("tips.evidence", { count: habit.positions })),
        ...bar("following"),
        ...bar("ignoring"),
    );
}

/** @param {Tip} tip */
function explanation(tip) {
    const myth = `tip.${tip.name}.myth`;
    return [
        h("p", {}, t(`tip.${tip.name}.text`)),
        hasWords(myth) && h("p", { class: "myth" }, h("b", {}, t("tips.myth")), " ", t(myth)),
        tip.mistake &&
            h(
                "p",
                { class: "quiet" },
                h("b", {}, t("tips.mistake")),
                " ",
                t(`tip.${tip.name}.mistake`, { move: tip.mistake.move }),
            ),
        evidence(tip),
    ];
}

/**
 * @param {Hello} hello
 * @param {Tip} tip
 */
function card(hello, tip) {
    const rules = usualRules(hello, tip.variant);
    const title = t(`tip.${tip.name}.title`);
    const marks = tip.mistake ? [arrow(rules, tip.mistake, "bad")] : [];
    const picture =
        tip.name === CONNECTIONS ? connectionsDiagram(rules, title) : diagram(rules, tip.state, title, ...marks);
    const link = h("a", { class: "button", href: `#/tips/${tip.name}` }, t("tips.try"));
    return h(
        "article",
        { class: "card tip" },
        h("div", { class: "stack" }, picture, link),
        h("div", { class: "stack" }, h("h3", {}, title), ...explanation(tip)),
    );
}

/** @param {Visit} visit */
export async function tipsScreen({ hello, path }) {
    /** @type {Tip[]} */
    const tips = (await ask("exercises")).tips;
    const index = tips.findIndex(({ name }) => name === path[0]);
    if (index >= 0) {
        const [tip, next] = tips.slice(index);
        return exerciseView(
            hello,
            tip,
            { tip: index + 1 },
            {
                intro: [h("h1", {}, t(`tip.${tip.name}.title`)), ...explanation(tip)],
                links: [
                    next && h("a", { class: "button", href: `#/tips/${next.name}` }, t("tips.next")),
                    h("a", { class: "link", href: "#/tips" }, t("tips.back")),
                ],
            },
        );
    }
    const sections = ["both", "goats", "tigers"].map((group) => {
        const members = tips.filter(({ name, side }) => (name === CONNECTIONS ? "both" : side) === group);
        return h(
            "section",
            {},
            h("h2", { class: "section" }, t(`tips.${group}`)),
            h("div", { class: "tips" }, ...members.map((tip) => card(hello, tip))),
        );
    });
    return h("div", {}, heading(t("tips.title"), t("tips.lead")), ...sections);
}
