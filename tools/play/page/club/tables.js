// An event's standings and rounds.

import { button, h } from "../dom.js";
import { menu } from "../parts/forms.js";
import { t } from "../words.js";
import { toCsv } from "./csv.js";

/** @import { EventGame, EventRound, EventView, Placing } from "../types.js" */

const COLUMNS = /** @type {const} */ (["rank", "name", "points", "games", "tie_break"]);

/** @param {EventView} event @param {number} player */
const nameOf = (event, player) => event.standings.find((row) => row.player === player)?.name ?? "";

/** @param {EventView} event */
export const standingsCsv = ({ standings }) =>
    toCsv([
        COLUMNS.map((column) => t(`standings.${column}`)),
        ...standings.map((row) => COLUMNS.map((column) => row[column])),
    ]);

/**
 * @param {EventView} event
 * @param {(row: Placing) => unknown} [dismiss] for the host
 */
export function standingsTable(event, dismiss) {
    if (event.standings.length === 0) return h("p", { class: "quiet" }, t("standings.none"));
    const head = (/** @type {string} */ column) => h("th", { scope: "col", class: column }, t(`standings.${column}`));
    const line = (/** @type {Placing} */ row) => {
        const label = t("event.dismiss", { name: row.name });
        return h(
            "tr",
            { class: row.player === event.you && "you" },
            h("td", {}, String(row.rank)),
            h(
                "th",
                { scope: "row" },
                h("bdi", {}, row.left ? t("standings.left", { name: row.name }) : row.name),
                dismiss &&
                    !row.left &&
                    button("×", () => dismiss(row), { class: "link", title: label, "aria-label": label }),
            ),
            h("td", { class: "points" }, String(row.points)),
            h("td", { class: "tie_break" }, String(row.tie_break)),
        );
    };
    return h(
        "table",
        { class: "standings" },
        h("thead", {}, h("tr", {}, ...["rank", "name", "points", "tie_break"].map(head))),
        h("tbody", {}, ...event.standings.map(line)),
    );
}

/**
 * @param {EventView} event
 * @param {EventRound} round
 * @param {(game: number, result: string) => unknown} [correct] for the host
 */
export function roundList(event, round, correct) {
    /** @param {EventGame} game @param {number} index */
    function line(game, index) {
        const names = { goats: nameOf(event, game.goats), tigers: nameOf(event, game.tigers) };
        const words = (/** @type {string} */ result) => t(result === "none" ? "event.no_result" : `result.${result}`);
        const results = [...new Set([game.result, "goats", "tigers", "draw"])];
        const choice =
            correct &&
            menu(
                results.map((result) => [result, words(result)]),
                game.result,
                (result) => correct(index, result),
            );
        choice?.setAttribute("aria-label", t("event.result_of", names));
        return h(
            "li",
            {},
            h(
                "span",
                { class: "players" },
                ...Object.entries(names).map(([side, name]) => h("bdi", {}, t(`resume.${side}`, { name }))),
            ),
            choice ?? h("b", {}, words(game.result)),
            game.ruling !== "played" && h("span", { class: "chip" }, t(`ruling.${game.ruling}`)),
            game.watch && h("a", { class: "link", href: `#/watch/${game.watch}` }, t("event.watch")),
        );
    }

    const byes = round.byes.map((player) =>
        h("li", { class: "quiet" }, t("event.bye", { name: nameOf(event, player) })),
    );
    return h(
        "section",
        { class: "card" },
        h("h2", {}, t("event.round", { number: round.number })),
        h("ul", { class: "pairings" }, ...round.games.map(line), ...byes),
    );
}
