// The rules as numbered cards, common questions, and where the games come from.

import { h, heading } from "../dom.js";
import { ask } from "../engine.js";
import { arrow, diagram } from "../parts/artwork.js";
import { sketches } from "../parts/sketches.js";
import { terms } from "../parts/terms.js";
import { handAtStart, herdSize, isSameBoard, rulesInUse, startOf } from "../rules.js";
import { hasWords, t, variantName, wordsAbout } from "../words.js";

/** @import { Hello, Rules, State, Visit } from "../types.js" */

/**
 * For a game on each board, and each of the `PICTURED_TOPICS`: a position, and then the moves that get arrows.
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

const PICTURED_TOPICS = ["place", "slide", "jump", "tigers_win", "goats_win", "repetition"];

/** @param {Rules} rules */
function startText(rules) {
    const { tigers, tigers_in_hand, goats, first } = rules;
    if (tigers_in_hand === 0 && herdSize(rules) === 0 && first === "goats") return t("rule.start", { goats });
    const counts = {
        tigers_set: tigers.length,
        tigers_in_hand,
        goats_set: herdSize(rules),
        goats_in_hand: handAtStart(rules),
    };
    const groups = Object.entries(counts).filter(([, count]) => count > 0);
    return [...groups.map(([group, count]) => t(`rule.${group}`, { count })), t(`rule.${first}_first`)].join(" ");
}

/**
 * The topic, the title and the text of each card that these rules need.
 * @param {Rules} rules
 */
export function ruleTexts(rules) {
    const { captures, repetition, quiet_limit: limit } = rules;
    const goats = handAtStart(rules);
    const [placesTigers, hasChains] = [rules.tigers_in_hand > 0, rules.jumps === "chain"];
    const card = (/** @type {string} */ topic, entry = topic, title = topic) => ({
        topic,
        title: t(`rule_title.${title}`),
        text: entry === "start" ? startText(rules) : t(`rule.${entry}`, { goats, captures }),
    });
    const name = `repetition_${repetition}`;
    const last = card("repetition", goats > 0 || repetition === "off" ? name : `${name}_set`, name);
    if (limit > 0) last.text += ` ${t("rule.quiet_limit", { limit })}`;
    return [
        card("start"),
        ...(placesTigers ? [card("place_tiger")] : []),
        ...(goats > 0 ? [card("place")] : []),
        card("slide", goats > 0 && !placesTigers ? "slide" : "slide_plain"),
        ...(hasChains ? [card("jump", "first_jump"), card("chain")] : [card("jump")]),
        ...(Object.keys(startOf(rules).stacks).length > 0 ? [card("stack")] : []),
        card("tigers_win"),
        card("goats_win"),
        last,
    ];
}

/**
 * By topic: scenes from a game where there are some for this board, and else sketches.
 * @param {Hello} hello
 * @param {Rules} rules
 * @returns {Promise<ReturnType<typeof sketches>>}
 */
async function pictures(hello, rules) {
    const { variant } =
        hello.variants.find(
            (each) =>
                Object.hasOwn(PICTURES, each.variant) &&
                isSameBoard(each, rules) &&
                each.tigers.length === rules.tigers.length + rules.tigers_in_hand &&
                herdSize(rules) === 0,
        ) ?? {};
    const scenes = (variant ? PICTURES[variant] : []).map(async ([fen, ...moves], index) => {
        /** @type {State} */
        const state = (await ask("position", { rules: { variant }, fen })).state;
        return [
            PICTURED_TOPICS[index],
            { pieces: state, moves: state.moves.filter(({ move }) => moves.includes(move)) },
        ];
    });
    return { ...sketches(rules), ...Object.fromEntries(await Promise.all(scenes)) };
}

/**
 * @param {Hello} hello
 * @param {Rules} rules
 */
async function ruleCards(hello, rules) {
    const scenes = await pictures(hello, rules);
    return ruleTexts(rules).map(({ topic, title, text }) => {
        const { pieces, moves = [] } = scenes[topic] ?? {};
        const arrows = moves.map((move) =>
            arrow(rules, move, move.taken.length > 0 ? "bad" : "good", rules.size[0] / 85),
        );
        const picture = pieces && diagram(rules, pieces, title, ...arrows);
        return h("li", { class: "card" }, picture, h("h3", {}, title), h("p", {}, text));
    });
}

/**
 * Where a built-in game comes from, its other names, and which of its rules are played.
 * @param {Rules} rules
 */
function background(rules) {
    const names = wordsAbout(rules, "aliases");
    return (
        wordsAbout(rules, "about") &&
        h(
            "section",
            { class: "card background" },
            h("h2", {}, variantName(rules)),
            h("p", {}, wordsAbout(rules, "about"), names && ` ${t("help.aliases", { names })}`),
            h("h3", {}, t("help.reading")),
            h("p", {}, wordsAbout(rules, "reading")),
            h("p", { class: "quiet" }, t("help.animals")),
        )
    );
}

/**
 * The entries `PREFIX.1`, `PREFIX.2` and so on.
 * @param {string} prefix
 * @param {string} [form] one such as `PREFIX.2.FORM` takes the plain one's place
 */
function series(prefix, form) {
    const texts = [];
    for (let key; hasWords((key = `${prefix}.${texts.length + 1}`)); )
        texts.push(t(hasWords(`${key}.${form}`) ? `${key}.${form}` : key));
    return texts;
}

/** @param {Visit} visit */
export async function helpScreen({ hello, path }) {
    const rules = rulesInUse(hello, path[0]);
    const cards = await ruleCards(hello, rules);
    const variants = new Map([...hello.variants, rulesInUse(hello)].map((each) => [each.variant, variantName(each)]));
    const tabs = [...variants].map(([variant, name]) =>
        h("a", { href: `#/help/${variant}`, "aria-current": variant === rules.variant && "page" }, name),
    );
    const ready = h(
        "li",
        { class: "card ready" },
        h("h3", {}, t("help.ready")),
        h("p", {}, t("help.controls")),
        rules.jumps === "chain" && h("p", {}, t("help.chain_controls")),
        h("a", { class: "button primary", href: "#/play" }, t("action.new_game")),
    );
    const answers = series("answer", rules.jumps);
    const questions = series("question").map((question, index) =>
        h("details", {}, h("summary", {}, question), h("p", {}, answers[index])),
    );
    return h(
        "div",
        {},
        heading(t("help.title"), t("help.lead")),
        h("nav", { class: "tabs", "aria-label": t("new.variant") }, ...tabs),
        terms(rules),
        background(rules),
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
