// All wording comes from one catalogue, words/LANGUAGE.json.

/** @import { Named, Phrase, Values } from "./types.js" */

/** Those that have a catalogue. The first fills in for what another lacks. */
const LANGUAGES = ["en"];

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
let plurals = new Intl.PluralRules(LANGUAGES[0]);

export async function loadWords() {
    const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
    const language = wanted.find((name) => LANGUAGES.includes(name)) ?? LANGUAGES[0];
    for (const name of new Set([LANGUAGES[0], language]))
        catalogue = { ...catalogue, ...(await (await fetch(`words/${name}.json`)).json()) };
    plurals = new Intl.PluralRules(language);
    document.documentElement.lang = language;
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

/** @param {Phrase} phrase */
export const say = (phrase) => t(phrase.key, phrase.values);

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
