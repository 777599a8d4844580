// Every game that this browser has a seat in.

import { button, fill, h, heading } from "../dom.js";
import { ask, isRefusal } from "../engine.js";
import { confirm } from "../parts/dialog.js";
import { savedGame, watchSeats } from "../parts/saved.js";
import { forgetSeat } from "../seats.js";
import { t } from "../words.js";

/**
 * @import { Seat } from "../seats.js"
 * @import { Visit } from "../types.js"
 */

/** @param {Seat} seat */
function groupOf({ isMissing, result }) {
    if (isMissing) return "missing";
    return result === "none" ? "open" : "finished";
}

/** @param {Visit} visit */
export function gamesScreen({ signal }) {
    const groups = h("div");

    /** @param {Seat} seat */
    async function remove({ code, token, company }) {
        const question = t(company === "distant" ? "games.leave_sure" : "games.remove_sure");
        if (!(await confirm(question, [["yes", t("games.remove")]]))) return;
        await ask("remove", { code, token }).catch((fault) => {
            if (!isRefusal(fault, "no_game")) throw fault;
        });
        forgetSeat(code, token);
        redraw();
    }

    /** @param {string} name @param {Seat[]} seats */
    function group(name, seats) {
        const items = seats
            .filter((seat) => groupOf(seat) === name)
            .map((seat) =>
                h(
                    "li",
                    {},
                    savedGame(seat),
                    button(t("games.remove"), () => remove(seat), { class: "small" }),
                ),
            );
        const title = h("h2", { class: "section" }, t(`games.${name}`));
        return items.length > 0 && h("section", {}, title, h("ul", { class: "games" }, ...items));
    }

    const redraw = watchSeats((seats) => {
        const sections = ["open", "finished", "missing"].map((name) => group(name, seats));
        fill(groups, ...sections, seats.length === 0 && h("p", { class: "quiet" }, t("games.none")));
    }, signal);
    return h("div", {}, heading(t("games.title"), t("games.lead")), groups);
}
