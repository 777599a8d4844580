// The rules as numbered cards, common questions, and where the games come from.

import { h, heading } from "../dom.js";
import { ask } from "../engine.js";
import { arrow, diagram } from "../parts/artwork.js";
import { terms } from "../parts/terms.js";
import { isSameBoard, rulesInUse } from "../rules.js";
import { hasWords, t, variantName } from "../words.js";

/** @import { Hello, Move, Rules, State, Visit } from "../types.js" */

/**
 * For a game on each board, and each card after the first: a position, and then the moves that get arrows.
 * @type {Record<string, string[][]>}
 */
const PICTURES = {
    baghchal: [
        ["T3T/5/G4/5/1TG1T g 18 0", "e3"],
        ["T1G1T/5/G1T2/5/2G1T t 17 0", "c3-b4", "c3-c4", "c3-d4", "c3-b3", "c3-d3", "c3-b2", "c3-c2", "c3-d2"],
        ["T3T/5/2G2/1T3/G3T t 18 0", "b2xd4"],
        ["TGG1T/G4/G1TG1/5/1T1GG t 9 4", "c3xe3"],
        ["TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0"],
        ["GGGGG/GGGGG/GGGGG/GGGT1/TGT1T t 0 1", "d2-e2"],
    ],
    aaduhuli: [
        ["T/G5/6/1T4/3T g 14 0", "f4"],
        ["T/G4G/2T3/6/3T t 13 0", "c3-c4", "c3-b3", "c3-d3", "c3-c2"],
        ["T/G2G2/6/6/T2T t 13 0", "c5xd3"],
        ["1/GG3G/2TG2/G5/T2T t 5 5", "c3xe3"],
        ["G/TTGG2/TGG3/GG4/4 t 8 0"],
        ["G/GGGGGG/GGGGGG/1T4/T2T t 0 2", "b2-c2"],
    ],
    lenchoa: [
        ["1/T2/3/2G g 5 0", "c3"],
        ["1/3/1T1/2G t 5 0", "b2-b3", "b2-a2", "b2-c2", "b2-b1"],
        ["T/1G1/3/3 t 5 0", "b4xb2"],
        ["1/3/TG1/2G t 2 2", "a2xc2"],
        ["T/GGG/GGG/3 t 0 0"],
        ["1/1T1/GGG/GGG t 0 0", "b3-c3"],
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
 * A picture for each card, or on a board that has none, for the first alone.
 * @param {Hello} hello
 * @param {Rules} rules
 * @returns {Promise<{pieces: Pick<State, "tigers" | "goats">, moves: Move[]}[]>}
 */
async function pictures(hello, rules) {
    const { variant } =
        hello.variants.find(
            (each) =>
                Object.hasOwn(PICTURES, each.variant) &&
                isSameBoard(each, rules) &&
                each.tigers.length === rules.tigers.length,
        ) ?? {};
    const later = (variant ? PICTURES[variant] : []).map(async ([fen, ...moves]) => {
        /** @type {State} */
        const state = (await ask("position", { rules: { variant }, fen })).state;
        return { pieces: state, moves: state.moves.filter(({ move }) => moves.includes(move)) };
    });
    return [{ pieces: { tigers: rules.tigers, goats: [] }, moves: [] }, ...(await Promise.all(later))];
}

/**
 * @param {Hello} hello
 * @param {Rules} rules
 */
async function ruleCards(hello, rules) {
    const scenes = await pictures(hello, rules);
    return ruleTexts(rules).map(({ title, text }, index) => {
        const { pieces, moves = [] } = scenes[index] ?? {};
        const arrows = moves.map((move) => arrow(rules, move, move.prey ? "bad" : "good", rules.size[0] / 85));
        const picture = pieces && diagram(rules, pieces, title, ...arrows);
        return h("li", { class: "card" }, picture, h("h3", {}, title), h("p", {}, text));
    });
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
    const rules = rulesInUse(hello, path[0]);
    const cards = await ruleCards(hello, rules);
    const variants = new Set([...hello.variants, rulesInUse(hello)].map(({ variant }) => variant));
    const tabs = [...variants].map((variant) =>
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
        terms(rules),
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
