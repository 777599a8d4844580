// All wording comes from one catalogue, words/LANGUAGE.json.

/** @import { Named, Phrase, Values } from "./types.js" */

/** Those that have a catalogue, each under its own name. */
export const LANGUAGES = { en: "English", ne: "नेपाली", hi: "हिन्दी", ta: "தமிழ்", kn: "ಕನ್ನಡ" };

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
let plurals = new Intl.PluralRules("en");

export const language = () => document.documentElement.lang;

/**
 * Fetches one catalogue: the chosen language's, or else that of the first which the browser asks for.
 * @param {string} chosen may be empty
 */
export async function loadWords(chosen) {
    const wanted = [chosen, ...navigator.languages].map((tag) => tag.split("-")[0]);
    const name = wanted.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
    catalogue = await (await fetch(`words/${name}.json`)).json();
    plurals = new Intl.PluralRules(name);
    document.documentElement.lang = name;
}

/**
 * An entry with its blanks filled. One that has several forms goes by the value `count`.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
    const entry = catalogue[key];
    if (entry === undefined) console.error(`the catalogue has no entry ${key}`);
    const pattern = typeof entry === "object" ? (entry[plurals.select(Number(values.count))] ?? entry.other) : entry;
    return (pattern ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

/**
 * The engine words the `detail` of what it cannot read in English. Other languages go by its `cause`.
 * @param {Phrase} phrase
 */
export function say({ key, values = {} }) {
    if (!values.cause || language() === "en") return t(key, values);
    const detail = t(`cause.${values.cause}`, values);
    return t(key, { ...values, detail: values.line ? `${detail} ${t("cause.line", values)}` : detail });
}

/**
 * Some browsers have no names for the months in Nepali.
 * @param {number} time in milliseconds since 1970
 */
export const shortDate = (time) =>
    new Date(time).toLocaleDateString(language(), { month: language() === "ne" ? "numeric" : "short", day: "numeric" });

/** @param {string} key */
export const hasWords = (key) => key in catalogue;

/**
 * Empty where the catalogue has none, as for a user's own game.
 * @param {Named} game
 * @param {"variant" | "region" | "about" | "aliases" | "reading"} group
 */
export function wordsAbout({ variant, built_in = true }, group) {
    return built_in && hasWords(`${group}.${variant}`) ? t(`${group}.${variant}`) : "";
}

/**
 * A user's own game goes by the name in its file.
 * @param {Named} game
 */
export const variantName = (game) => wordsAbout(game, "variant") || game.variant;
