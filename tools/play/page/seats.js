// The seats that this browser holds. A seat is its token; the rest is a copy of what the engine last said.

import { ask, newSecret } from "./engine.js";
import { SERVER_PATH, shelf } from "./memory.js";

/** @import { Listed, Seating, Side } from "./types.js" */

/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} token
 * @property {number} place 1, or 2 for a second seat in the same room
 * @property {string} variant
 * @property {boolean} [built_in]
 * @property {string} company
 * @property {number} level
 * @property {Side | null} side
 * @property {number} plies
 * @property {string} result
 * @property {number} seen when it was last open or changed, in milliseconds since 1970
 * @property {Record<Side, string>} [names]
 * @property {boolean} [waiting]
 * @property {boolean} [isMissing] whether the engine did not know it when last asked
 *
 * @typedef {object} Bid a request for a seat, which may have been granted though no answer came
 * @property {string} token
 * @property {string} room the code of one that was to be joined, or empty
 * @property {number} made in milliseconds since 1970
 */

const TOKENS_AT_ONCE = 1000;
const BID_LIFE_MS = 24 * 60 * 60 * 1000;

/** @param {{code: string, token: string}} seat */
const nameOf = ({ code, token }) => `${code}-${token}`;

const seats = shelf(`bagh-seat-1-${SERVER_PATH}#`, /** @type {(seat: Seat) => string} */ (nameOf));
const bids = shelf(`bagh-bid-1-${SERVER_PATH}#`, (/** @type {Bid} */ { token }) => token);

/** The latest first. */
export const allSeats = () => seats.all().sort((a, b) => b.seen - a.seen);

/** @param {string} code */
export function seatsIn(code) {
    return seats
        .all()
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

/** @param {string} room */
export const bidFor = (room) => bids.all().find((bid) => bid.room === room);

/**
 * Chooses the token for a new seat, and keeps it before the engine hears of it.
 * @param {string} [room] a second try to join one has the token of the first
 */
export function makeBid(room = "") {
    const bid = (room && bidFor(room)) || { token: newSecret(), room, made: Date.now() };
    bids.put(bid);
    return bid;
}

export const dropBid = bids.remove;

/**
 * @param {Omit<Seat, "place">} facts
 * @param {Seat[]} held the seats in its game so far
 */
function store({ code, token, variant, built_in, company, level, side, plies, result, seen, names, waiting }, held) {
    const place = held.find((seat) => seat.token === token)?.place ?? Math.max(0, ...held.map((s) => s.place)) + 1;
    const seat = { code, token, place, variant, built_in, company, level, side, plies, result, seen, names, waiting };
    seats.put(seat);
    return seat;
}

/** @param {Seating} seating */
export function rememberSeat({ token, rules: { variant, built_in }, game }) {
    return store(
        { ...game, token, variant, built_in, plies: game.history.length, seen: Date.now() },
        seatsIn(game.code),
    );
}

/**
 * Asks the engine how the games stand. That also finds those that a rematch has set aside, and those whose answer was
 * lost. A seat that the engine does not know is kept, since the server may only have been started on another folder.
 */
export async function refreshSeats() {
    const [askedSeats, askedBids] = [seats.all(), bids.all()];
    const tokens = [...new Set([...askedSeats, ...askedBids].map(({ token }) => token))];
    /** @type {Listed[]} */
    const games = [];
    while (tokens.length > 0) games.push(...(await ask("list", { tokens: tokens.splice(0, TOKENS_AT_ONCE) })).games);

    const held = seats.all();
    const [asked, listed] = [askedSeats, games].map((list) => new Set(list.map(nameOf)));
    for (const seat of held)
        if (asked.has(nameOf(seat)) && !listed.has(nameOf(seat))) seats.put({ ...seat, isMissing: true });
    for (const game of games) {
        const inGame = held.filter(({ code }) => code === game.code);
        const known = inGame.find(({ token }) => token === game.token);
        const isRemovedMeanwhile = !known && asked.has(nameOf(game));
        if (isRemovedMeanwhile) continue;
        held.push(store({ ...game, seen: Math.max(known?.seen ?? 0, 1000 * game.touched) }, inGame));
    }
    for (const bid of askedBids)
        if (games.some(({ token }) => token === bid.token) || Date.now() - bid.made > BID_LIFE_MS) bids.remove(bid);
}

/**
 * @param {string} code
 * @param {string} [token] all of the game's seats, if it is left out
 */
export function forgetSeat(code, token) {
    for (const seat of seatsIn(code)) if (token === undefined || seat.token === token) seats.remove(seat);
}
