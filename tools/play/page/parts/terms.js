// The rules of one game in a few words, and the form that sets house rules.

import { attempt, button, fill, h } from "../dom.js";
import { ask, isRefusal, succession } from "../engine.js";
import { recall, remember } from "../memory.js";
import { choiceOf, chosenRules, offeredRules } from "../rules.js";
import { say, t } from "../words.js";
import { describeClock } from "./clocks.js";
import { field, menu, numberMenu } from "./forms.js";

/** @import { Hello, RuleChoice, Rules, TimeControl } from "../types.js" */

const QUIET_LIMITS = [0, 40, 100];

/** @param {Rules} rules @param {TimeControl | null} [clock] */
export function terms({ goats, captures, first, jumps, repetition, quiet_limit }, clock) {
    const texts = [
        t("terms.goats", { count: goats }),
        t("terms.captures", { count: captures }),
        first === "tigers" && t("terms.tigers_first"),
        jumps === "chain" && t("terms.chains"),
        t(`terms.repetition_${repetition}`),
        quiet_limit > 0 && t("terms.quiet_limit", { count: quiet_limit }),
        clock && describeClock(clock),
    ];
    return h("ul", { class: "chips terms" }, ...texts.map((text) => text && h("li", { class: "chip" }, text)));
}

/**
 * Each variant keeps its own house rules, from one visit to the next.
 * @param {Hello} hello
 * @param {() => void} onChange
 */
export function houseRules(hello, onChange) {
    let variant = "";
    const newCheck = succession();
    const summary = h("summary", {}, t("new.house_rules"));
    const fields = h("div", { class: "fields" });
    const inForce = h("div");
    const warning = h("div", { role: "alert" });
    const reset = button(t("new.usual_rules"), () => [store({}), drawFields()], { class: "small" });

    /** @param {Partial<RuleChoice>} wanted */
    function store(wanted) {
        /** @type {Record<string, unknown>} */
        const offered = offeredRules(hello, variant);
        const changes = Object.fromEntries(Object.entries(wanted).filter(([name, value]) => value !== offered[name]));
        remember({ houseRules: { ...recall().houseRules, [variant]: changes } });
        describe();
        onChange();
    }

    /** @param {Partial<RuleChoice>} changes */
    const change = (changes) => store({ ...recall().houseRules[variant], ...changes });

    function describe() {
        const rules = chosenRules(hello, variant);
        reset.hidden = Object.keys(recall().houseRules[variant] ?? {}).length === 0;
        fill(inForce, terms(rules));
        attempt(async () => {
            const phrase = await ask("rules", { rules: choiceOf(rules) }, newCheck()).then(
                (answer) => answer.warning,
                (fault) => (isRefusal(fault, "goats_below_herd") ? fault.phrase : Promise.reject(fault)),
            );
            fill(warning, phrase && h("p", { class: "notice urgent" }, say(phrase)));
        });
    }

    function drawFields() {
        const rules = chosenRules(hello, variant);
        /** @type {[string, string][]} */
        const repetitions = ["draw", "forbid", "off"].map((rule) => [rule, t(`repetition.${rule}`)]);
        /** @type {[string, string][]} */
        const limits = [...new Set([...QUIET_LIMITS, hello.rules.quiet_limit, rules.quiet_limit])]
            .sort((a, b) => a - b)
            .map((count) => [String(count), count > 0 ? t("quiet_limit.some", { count }) : t("quiet_limit.none")]);
        fill(
            fields,
            field(
                t("new.goats"),
                numberMenu(1, hello.max_goats, rules.goats, (goats) => change({ goats })),
            ),
            field(
                t("new.captures"),
                numberMenu(1, hello.max_goats, rules.captures, (captures) => change({ captures })),
            ),
            field(
                t("new.repetition"),
                menu(repetitions, rules.repetition, (repetition) => change({ repetition })),
            ),
            field(
                t("new.quiet_limit"),
                menu(limits, String(rules.quiet_limit), (limit) => change({ quiet_limit: Number(limit) })),
            ),
        );
    }

    /** @param {string} name */
    function show(name) {
        variant = name;
        drawFields();
        describe();
    }

    const element = h("div", { class: "stack house" }, h("details", {}, summary, fields), inForce, warning, reset);
    return { element, show };
}
