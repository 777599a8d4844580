// The preferences that the browser keeps between visits. Where it refuses to keep anything, the page works on until a reload.

const KEY = "bagh-1";

/**
 * @typedef {object} Memory
 * @property {string[]} solved the puzzles' FENs
 * @property {Record<string, string>} choices what the player has chosen for a new game
 * @property {string} name
 * @property {string} theme empty for the system's
 * @property {boolean} warns
 * @property {boolean} colours
 */

/** @type {Memory} */
let memory = { solved: [], choices: {}, name: "", theme: "", warns: true, colours: false };

/** @param {() => void} action */
export function ifAllowed(action) {
    try {
        action();
    } catch (fault) {
        console.warn(fault);
    }
}

export function recall() {
    ifAllowed(() => (memory = { ...memory, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") }));
    return memory;
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
    memory = { ...recall(), ...changes };
    ifAllowed(() => localStorage.setItem(KEY, JSON.stringify(memory)));
}
