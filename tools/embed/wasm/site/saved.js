// The games that the lobby has saved, a line each. Where the browser refuses to keep them, they last until a reload.

const PREFIX = "bagh-game-";

/** @type {Map<string, string>} by code */
const games = new Map();

/** @type {Set<string>} the codes of those that the browser has refused */
const unkept = new Set();

/** @param {string | null} key */
export const isGameKey = (key) => key?.startsWith(PREFIX) ?? false;

/** With what other tabs have saved or removed meanwhile. */
export function allGames() {
    try {
        const stored = Object.entries(localStorage);
        for (const code of games.keys()) if (!unkept.has(code)) games.delete(code);
        for (const [key, line] of stored)
            if (isGameKey(key) && !unkept.has(key.slice(PREFIX.length))) games.set(key.slice(PREFIX.length), line);
    } catch (fault) {
        console.warn(fault);
    }
    return [...games];
}

/** @param {string} code */
export const savedGame = (code) => games.get(code);

/**
 * @param {string} code
 * @param {string} line empty to forget the game
 * @returns {boolean} whether that will outlast a reload
 */
export function saveGame(code, line) {
    if (line) games.set(code, line);
    else games.delete(code);
    try {
        if (line) localStorage.setItem(PREFIX + code, line);
        else localStorage.removeItem(PREFIX + code);
        unkept.delete(code);
        return true;
    } catch {
        unkept.add(code);
        return false;
    }
}
