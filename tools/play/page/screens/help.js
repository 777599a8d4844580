// The rules as numbered cards, common questions, and where the games come from.

import { h, heading } from "../dom.js";
import { ask } from "../engine.js";
import { arrow, diagram } from "../parts/artwork.js";
import { offeredRules } from "../parts/forms.js";
import { hasWords, t, variantName } from "../words.js";

/** @import { Rules, State, Visit } from "../types.js" */

/**
 * For each game, and each card in turn: a position, and then the moves that get arrows.
 * @type {Record<string, string[][]>}
 */
const PICTURES = {
    baghchal: [
        ["T3T/5/5/5/T3T g 20 0"],
        ["T3T/5/G4/5/1TG1T g 18 0", "e3"],
        ["T1G1T/5/G1T2/5/2G1T t 17 0", "c3-b4", "c3-c4", "c3-d4", "c3-b3", "c3-d3", "c3-b2", "c3-c2", "c3-d2"],
        ["T3T/5/2G2/1T3/G3T t 18 0", "b2xd4"],
        ["TGG1T/G4/G1TG1/5/1T1GG t 9 4", "c3xe3"],
        ["TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0"],
        ["GGGGG/GGGGG/GGGGG/GGGT1/TGT1T t 0 1", "d2-e2"],
    ],
    aaduhuli: [
        ["T/6/6/6/T2T g 15 0"],
        ["T/G5/6/1T4/3T g 14 0", "f4"],
        ["T/G4G/2T3/6/3T t 13 0", "c3-c4", "c3-b3", "c3-d3", "c3-c2"],
        ["T/G2G2/6/6/T2T t 13 0", "c5xd3"],
        ["1/GG3G/2TG2/G5/T2T t 5 5", "c3xe3"],
        ["G/TTGG2/TGG3/GG4/4 t 8 0"],
        ["G/GGGGGG/GGGGGG/1T4/T2T t 0 2", "b2-c2"],
    ],
};

/**
 * The title and the text of each card.
 * @param {Rules} rules
 */
export function ruleTexts({ goats, tigers, captures, repetition, quiet_limit: limit }) {
    const names = ["start", "place", "slide", "jump", "tigers_win", "goats_win", `repetition_${repetition}`];
    const counts = { goats, tigers: tigers.length, captures };
    const cards = names.map((name) => ({ title: t(`rule_title.${name}`), text: t(`rule.${name}`, counts) }));
    if (limit > 0) cards[cards.length - 1].text += ` ${t("rule.quiet_limit", { limit })}`;
    return cards;
}

/**
 * @param {Rules} rules
 * @param {{title: string, text: string}} words
 * @param {string[]} picture
 */
async function ruleCard(rules, { title, text }, [fen, ...moves]) {
    /** @type {State} */
    const state = (await ask("position", { rules: { variant: rules.variant }, fen })).state;
    const arrows = moves.flatMap((wanted) => state.moves.filter(({ move }) => move === wanted));
    return h(
        "li",
        { class: "card" },
        diagram(
            rules,
            state,
            title,
            ...arrows.map((move) => arrow(rules, move, move.prey ? "bad" : "good", rules.size[0] / 85)),
        ),
        h("h3", {}, title),
        h("p", {}, text),
    );
}

/**
 * The entries `PREFIX.1`, `PREFIX.2` and so on.
 * @param {string} prefix
 */
function series(prefix) {
    const texts = [];
    while (hasWords(`${prefix}.${texts.length + 1}`)) texts.push(t(`${prefix}.${texts.length + 1}`));
    return texts;
}

/** @param {Visit} visit */
export async function helpScreen({ hello, path }) {
    const games = hello.variants.filter(({ variant }) => Object.hasOwn(PICTURES, variant));
    const shown = games.find(({ variant }) => variant === (path[0] ?? hello.rules.variant)) ?? games[0];
    const rules = offeredRules(hello, shown.variant);
    const cards = await Promise.all(
        ruleTexts(rules).map((words, index) => ruleCard(rules, words, PICTURES[rules.variant][index])),
    );
    const tabs = games.map(({ variant }) =>
        h(
            "a",
            { href: `#/help/${variant}`, "aria-current": variant === rules.variant && "page" },
            variantName(variant),
        ),
    );
    const ready = h(
        "li",
        { class: "card ready" },
        h("h3", {}, t("help.ready")),
        h("p", {}, t("help.controls")),
        h("a", { class: "button primary", href: "#/play" }, t("action.new_game")),
    );
    const answers = series("answer");
    const questions = series("question").map((question, index) =>
        h("details", {}, h("summary", {}, question), h("p", {}, answers[index])),
    );
    return h(
        "div",
        {},
        heading(t("help.title"), t("help.lead")),
        h("nav", { class: "tabs", "aria-label": t("new.variant") }, ...tabs),
        h("ol", { class: "rules" }, ...cards, ready),
        h(
            "div",
            { class: "columns" },
            h("section", { class: "card questions" }, h("h2", {}, t("help.questions")), ...questions),
            h(
                "section",
                { class: "card" },
                h("h2", {}, t("help.origins")),
                ...series("origin").map((text) => h("p", {}, text)),
            ),
        ),
    );
}
