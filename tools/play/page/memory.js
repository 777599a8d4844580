// What the browser keeps. Where it refuses to keep anything, the page works on until a reload.

/** @import { Analysis, RuleChoice, Rules } from "./types.js" */

/**
 * @typedef {object} Memory the preferences, which last between visits
 * @property {string[]} solved the puzzles' FENs
 * @property {Record<string, string>} choices what the player has chosen for a new game
 * @property {Record<string, Partial<RuleChoice> | undefined>} houseRules by variant, where they differ from the server's
 * @property {string} name
 * @property {string} theme empty for the system's
 * @property {string} language empty for the browser's
 * @property {boolean} sounds
 * @property {boolean} warns
 * @property {boolean} colours
 *
 * @typedef {object} TabMemory what one screen leaves for the next
 * @property {Rules} [rules] those that were last in use
 * @property {Analysis} [analysis]
 */

/** @param {() => void} action */
function ifAllowed(action) {
    try {
        action();
    } catch (fault) {
        console.warn(fault);
    }
}

/**
 * @template Kept
 * @param {() => Storage} storage merely to name it may be refused
 * @param {string} key
 * @param {Kept} kept what holds until something is stored
 */
function keep(storage, key, kept) {
    function read() {
        ifAllowed(() => (kept = { ...kept, ...JSON.parse(storage().getItem(key) ?? "{}") }));
        return kept;
    }

    /** @param {Partial<Kept>} changes */
    function write(changes) {
        kept = { ...read(), ...changes };
        ifAllowed(() => storage().setItem(key, JSON.stringify(kept)));
    }

    return { read, write };
}

/**
 * Each item has a key of its own in the storage, so that no tab writes over another's. Where the browser refuses to keep
 * them, they last until a reload.
 * @template Item
 * @param {string} prefix
 * @param {(item: Item) => string} nameOf
 */
export function shelf(prefix, nameOf) {
    /** @type {Map<string, Item>} by key */
    const unkept = new Map();
    return {
        all() {
            const items = new Map(unkept);
            ifAllowed(() => {
                for (const key of Object.keys(localStorage))
                    if (key.startsWith(prefix) && !items.has(key))
                        ifAllowed(() => items.set(key, JSON.parse(localStorage[key])));
            });
            return [...items.values()];
        },
        /** @param {Item} item @returns {boolean} whether it will outlast a reload */
        put(item) {
            const key = prefix + nameOf(item);
            unkept.set(key, item);
            ifAllowed(() => {
                localStorage.setItem(key, JSON.stringify(item));
                unkept.delete(key);
            });
            return !unkept.has(key);
        },
        /** @param {Item} item */
        remove(item) {
            unkept.delete(prefix + nameOf(item));
            ifAllowed(() => localStorage.removeItem(prefix + nameOf(item)));
        },
    };
}

/** @type {Memory} */
const DEFAULTS = {
    solved: [],
    choices: {},
    houseRules: {},
    name: "",
    theme: "",
    language: "",
    sounds: true,
    warns: true,
    colours: false,
};

/** Several servers behind one proxy share the storage. */
export const SERVER_PATH = new URL(".", location.href).pathname;

export const { read: recall, write: remember } = keep(() => localStorage, "bagh-1", DEFAULTS);

export const { read: recallInTab, write: rememberInTab } = keep(
    () => sessionStorage,
    `bagh-tab-1-${SERVER_PATH}`,
    /** @type {TabMemory} */ ({}),
);
