// Says whether the coach is exact under some rules, and lets the server's owner build the tables that make it so.

import { attempt, button, fill, h } from "../dom.js";
import { ask, isRefusal, listen, succession } from "../engine.js";
import { t } from "../words.js";

/**
 * @param {() => object} subject gives the fields that name the rules to the engine
 * @param {AbortSignal} signal
 * @param {() => unknown} [onBuilt]
 */
export function tablesNote(subject, signal, onBuilt = () => {}) {
    const element = h("div", { class: "tables" });
    const bar = h("progress", { max: 1, "aria-label": t("tables.building") });
    const newQuestion = succession();

    async function refresh() {
        // The form for house rules says why these make no game.
        const answer = await ask("tables", subject(), newQuestion()).catch((fault) => {
            if (!isRefusal(fault, "goats_below_herd")) throw fault;
        });
        if (!answer) return void fill(element);
        const { coach, cost, building, solvable } = answer;
        const isNewlyExact = coach === "exact" && (element.dataset.coach ?? coach) !== coach;
        if (isNewlyExact) attempt(onBuilt);
        bar.value = building ?? 0;
        element.dataset.coach = coach;
        const isBuilding = building !== null && coach !== "exact" && solvable;
        const standing = solvable ? `tables.${coach}` : "tables.unsolvable";
        const offer = cost?.fits && !isBuilding;
        const price = cost && !isBuilding && ` ${t(cost.fits ? "tables.cost" : "tables.too_large", cost)}`;
        fill(
            element,
            h("p", {}, t(isBuilding ? "tables.building" : standing), price),
            isBuilding && bar,
            offer && button(t("tables.build"), () => ask("build", subject()), { class: "small" }),
            isBuilding && cost && button(t("action.cancel"), () => ask("stop_building"), { class: "small" }),
        );
    }

    const onNews = (/** @type {{building: number | null}} */ { building }) => {
        bar.value = building ?? 0;
        if (building === null || building === 0) attempt(refresh);
    };
    listen("tables", onNews, signal);
    // A build may have ended meanwhile. The delay lets a game take its seat again first.
    listen("online", () => setTimeout(() => attempt(refresh)), signal);
    return { element, refresh };
}
