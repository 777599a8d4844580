// Which rules a screen goes by.

import { recall, recallInTab, rememberInTab } from "./memory.js";

/** @import { Figures, Hello, RuleChoice, Rules } from "./types.js" */

/** A tab may have kept its rules from a version that had no other. */
const PLAIN_SET_UP = /** @type {const} */ ({ tigers_in_hand: 0, herd: {}, first: "goats", jumps: "single" });

/**
 * Only what the engine needs to know of some rules.
 * @param {RuleChoice} rules
 * @returns {RuleChoice}
 */
export function choiceOf({ variant, goats, captures, repetition, quiet_limit }) {
    return { variant, goats, captures, repetition, quiet_limit };
}

/**
 * A variant as it is defined, which is how puzzles and tips are played.
 * @param {Hello} hello
 * @param {string | null | undefined} name
 */
export function usualRules(hello, name) {
    return hello.variants.find(({ variant }) => variant === name) ?? hello.rules;
}

/**
 * A variant as the server offers it, or else its default one. The server's counts are for that one alone, and its
 * rules for draws are for all.
 * @param {Hello} hello
 * @param {string | null | undefined} name
 */
export function offeredRules(hello, name) {
    const { variant, repetition, quiet_limit } = hello.rules;
    return name === variant ? hello.rules : { ...usualRules(hello, name), repetition, quiet_limit };
}

/**
 * A variant with the house rules that the player has set for it.
 * @param {Hello} hello
 * @param {string | null | undefined} name
 * @returns {Rules}
 */
export function chosenRules(hello, name) {
    const offered = offeredRules(hello, name);
    return { ...offered, ...recall().houseRules[offered.variant] };
}

/** @param {Rules} rules of the board that the player has before them, or has just chosen */
export const noteRulesInUse = (rules) => rememberInTab({ rules });

/**
 * What Help and Print describe: the rules that were last in use, unless another variant is named.
 * @param {Hello} hello
 * @param {string} [name]
 */
export function rulesInUse(hello, name) {
    const kept = recallInTab().rules;
    const latest = kept ? { ...PLAIN_SET_UP, ...kept } : chosenRules(hello, recall().choices.variant);
    const rules = !name || name === latest.variant ? latest : chosenRules(hello, name);
    // The engine refuses fewer, but the player may have left them chosen.
    return { ...rules, goats: Math.max(rules.goats, herdSize(rules)) };
}

/** @param {Rules} rules */
export const herdSize = ({ herd }) => Object.values(herd).reduce((sum, height) => sum + height, 0);

/** @param {Rules} rules */
export const handAtStart = (rules) => rules.goats - herdSize(rules);

/** @param {Rules} rules */
export function startOf({ tigers, herd }) {
    const stacks = Object.fromEntries(Object.entries(herd).filter(([, height]) => height > 1));
    return { tigers, goats: Object.keys(herd), stacks };
}

/** @param {Figures} figures @param {string} point */
export const goatsOn = ({ goats, stacks }, point) => (goats.includes(point) ? (stacks?.[point] ?? 1) : 0);

/**
 * The same figures, but for the number of goats on one point.
 * @param {Figures} figures
 * @param {string} point
 * @param {number} count
 */
export function withGoats({ tigers, goats, stacks }, point, count) {
    const next = { tigers, goats: goats.filter((other) => other !== point), stacks: { ...stacks, [point]: count } };
    if (count > 0) next.goats.push(point);
    if (count < 2) delete next.stacks[point];
    return next;
}

/** @param {Rules} a @param {Rules} b */
export const isSameBoard = (a, b) => JSON.stringify([a.spots, a.lines]) === JSON.stringify([b.spots, b.lines]);
