// Every game that this browser has a seat in.

import { button, confirm, fill, h, heading } from "../dom.js";
import { Refusal, ask } from "../engine.js";
import { savedGame } from "../parts/saved.js";
import { allSeats, forgetSeat } from "../seats.js";
import { t } from "../words.js";

/** @import { Seat } from "../seats.js" */

export function gamesScreen() {
    const groups = h("div");

    /** @param {Seat} seat */
    async function remove({ code, token, company }) {
        if (!(await confirm(t(company === "distant" ? "games.leave_sure" : "games.remove_sure"), t("games.remove"))))
            return;
        await ask("remove", { code, token }).catch((fault) => {
            if (!(fault instanceof Refusal) || fault.phrase.key !== "refusal.no_game") throw fault;
        });
        forgetSeat(code, token);
        draw();
    }

    /** @param {string} title @param {Seat[]} seats */
    function group(title, seats) {
        const items = seats.map((seat) =>
            h(
                "li",
                {},
                savedGame(seat),
                button(t("games.remove"), () => remove(seat), { class: "small" }),
            ),
        );
        return (
            seats.length > 0 &&
            h("section", {}, h("h2", { class: "section" }, title), h("ul", { class: "games" }, ...items))
        );
    }

    function draw() {
        const seats = allSeats();
        fill(
            groups,
            group(
                t("games.open"),
                seats.filter(({ result }) => result === "none"),
            ),
            group(
                t("games.finished"),
                seats.filter(({ result }) => result !== "none"),
            ),
            seats.length === 0 && h("p", { class: "quiet" }, t("games.none")),
        );
    }

    draw();
    return h("div", {}, heading(t("games.title"), t("games.lead")), groups);
}
