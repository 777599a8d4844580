// The games that the lobby has saved, a line each. Where the browser refuses to keep them, they last until a reload.

const PREFIX = "bagh-game-";

/** @type {Map<string, string>} by code */
const games = new Map();

/** @param {string | null} key */
export const isGameKey = (key) => key?.startsWith(PREFIX) ?? false;

/** With what other tabs have saved meanwhile. */
export function allGames() {
    try {
        for (const [key, line] of Object.entries(localStorage))
            if (isGameKey(key)) games.set(key.slice(PREFIX.length), line);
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
        return true;
    } catch {
        return false;
    }
}
