// What the browser keeps between visits. Where it refuses to keep anything, the page works on until a reload.

/** @import { Game, Seating } from "./types.js" */

const KEY = "bagh-1";
const MOST_GAMES = 50;

/**
 * @typedef {{code: string, token: string, variant: string, company: string, level: number, plies: number,
 *            over: boolean}} KnownGame
 * @typedef {object} Memory
 * @property {KnownGame[]} games the latest first
 * @property {string[]} solved the puzzles' FENs
 * @property {Record<string, string>} choices the last new game's
 * @property {string} name
 * @property {string} theme empty for the system's
 * @property {boolean} warns
 * @property {boolean} colours
 */

/** @type {Memory} */
let memory = { games: [], solved: [], choices: {}, name: "", theme: "", warns: true, colours: false };

/** @param {() => void} action */
function ifAllowed(action) {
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

/**
 * Each tab keeps its own token too, so that two tabs can hold the two seats of one room.
 * @param {Seating} seating
 */
export function rememberSeat({ token, rules, game }) {
    const { code, company, level } = game;
    ifAllowed(() => sessionStorage.setItem(`${KEY}-${code}`, token));
    const known = { code, token, variant: rules.variant, company, level, ...progressOf(game) };
    remember({ games: [known, ...recall().games.filter((other) => other.code !== code)].slice(0, MOST_GAMES) });
}

/** @param {Game} game */
function progressOf(game) {
    return { plies: game.history.length, over: game.result !== "none" };
}

/** @param {string} code */
export function forgetSeat(code) {
    remember({ games: recall().games.filter((game) => game.code !== code) });
}

/** @param {string} code */
export function tokenFor(code) {
    let token = recall().games.find((game) => game.code === code)?.token;
    ifAllowed(() => (token = sessionStorage.getItem(`${KEY}-${code}`) ?? token));
    return token;
}
