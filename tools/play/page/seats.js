// The seats that this browser holds. Each has a key of its own in the storage, so that no tab writes over another's.
// Where the browser refuses to keep them, they last until a reload.

import { ifAllowed } from "./memory.js";

/** @import { Seating } from "./types.js" */

/** Several servers behind one proxy share the storage. */
const PREFIX = `bagh-seat-1-${new URL(".", location.href).pathname}#`;

/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} token
 * @property {number} place 1, or 2 for a second seat in the same room
 * @property {string} variant
 * @property {string} company
 * @property {number} level
 * @property {string} side
 * @property {number} plies
 * @property {string} result
 * @property {number} seen when it was last open, in milliseconds since 1970
 */

/** @type {Map<string, Seat>} by key */
const unkept = new Map();

/** @param {Seat} seat */
const keyOf = ({ code, token }) => `${PREFIX}${code}-${token}`;

/** The latest first. */
export function allSeats() {
    const seats = new Map(unkept);
    ifAllowed(() => {
        for (const key of Object.keys(localStorage))
            if (key.startsWith(PREFIX) && !seats.has(key))
                ifAllowed(() => seats.set(key, JSON.parse(localStorage[key])));
    });
    return [...seats.values()].sort((a, b) => b.seen - a.seen);
}

/** @param {string} code */
export function seatsIn(code) {
    return allSeats()
        .filter((seat) => seat.code === code)
        .sort((a, b) => a.place - b.place);
}

/**
 * What proves a seat to the engine, which refuses the empty token of a seat that is not held.
 * @param {string} code
 * @param {number} [place] any, if it is left out
 */
export function claimTo(code, place) {
    return { code, token: seatsIn(code).find((seat) => !place || seat.place === place)?.token ?? "" };
}

/** @param {Seat} seat */
export const addressOf = ({ code, place }) => `#/game/${code}${place > 1 ? `/${place}` : ""}`;

/** @param {Seating} seating */
export function rememberSeat({ token, rules: { variant }, game }) {
    const { code, company, level, side, result, history } = game;
    const held = seatsIn(code);
    const place = held.find((seat) => seat.token === token)?.place ?? (held.at(-1)?.place ?? 0) + 1;
    const seat = { code, token, place, variant, company, level, side, plies: history.length, result, seen: Date.now() };
    unkept.set(keyOf(seat), seat);
    ifAllowed(() => {
        localStorage.setItem(keyOf(seat), JSON.stringify(seat));
        unkept.delete(keyOf(seat));
    });
    return seat;
}

/**
 * @param {string} code
 * @param {string} [token] all of the game's seats, if it is left out
 */
export function forgetSeat(code, token) {
    for (const seat of seatsIn(code).filter((each) => token === undefined || each.token === token)) {
        unkept.delete(keyOf(seat));
        ifAllowed(() => localStorage.removeItem(keyOf(seat)));
    }
}
