// A saved game, as a link that leads back to its seat.

import { attempt, h } from "../dom.js";
import { isOnline, listen } from "../engine.js";
import { addressOf, allSeats, refreshSeats } from "../seats.js";
import { shortDate, t, variantName } from "../words.js";
import { playerName } from "./notices.js";

/**
 * @import { Seat } from "../seats.js"
 * @import { Side } from "../types.js"
 */

/** @param {Seat} seat */
export function savedGame(seat) {
    const { code, company, plies, result, seen, names = { goats: "", tigers: "" } } = seat;
    const players = /** @type {Side[]} */ (["goats", "tigers"]).map((side) => {
        const name = playerName({ ...seat, names, opponent_here: true }, side);
        return name && h("bdi", {}, t(`resume.${side}`, { name }));
    });
    const date = shortDate(seen);
    const variantAndResult = { variant: variantName(seat), result: result === "none" ? "" : t(`result.${result}`) };
    return h(
        "a",
        { class: "resume", href: addressOf(seat) },
        h("b", {}, result === "none" ? variantName(seat) : t("resume.finished", variantAndResult)),
        h("span", { class: "players" }, ...players),
        h("span", { class: "quiet" }, t(`resume.${company}`, { code, count: Math.ceil(plies / 2), date })),
    );
}

/**
 * Draws a list of seats at once, and again whenever the engine may have something new to say of them.
 * @param {(seats: Seat[]) => void} draw
 * @param {AbortSignal} signal
 */
export function watchSeats(draw, signal) {
    let drawn = "";

    /** Only a list that has changed is drawn, since that takes the links from under a finger. */
    function redraw() {
        const seats = allSeats();
        const looks = JSON.stringify(
            seats.map((seat) => [addressOf(seat), savedGame(seat).textContent, seat.isMissing]),
        );
        if (looks !== drawn) draw(seats);
        drawn = looks;
    }

    const refresh = () => attempt(() => refreshSeats().then(redraw));
    listen("online", refresh, signal);
    addEventListener("focus", refresh, { signal });
    redraw();
    if (isOnline()) refresh();
    return redraw;
}
