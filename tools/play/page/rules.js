// Which rules a screen goes by.

import { recall, recallInTab, rememberInTab } from "./memory.js";

/** @import { Hello, RuleChoice, Rules } from "./types.js" */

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
    const rules = recallInTab().rules ?? chosenRules(hello, recall().choices.variant);
    return !name || name === rules.variant ? rules : chosenRules(hello, name);
}

/** @param {Rules} a @param {Rules} b */
export const isSameBoard = (a, b) => JSON.stringify([a.spots, a.lines]) === JSON.stringify([b.spots, b.lines]);
