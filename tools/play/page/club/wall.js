// All of an event's boards beside its standings, to fill a projector with no scrolling.

import { fill, h } from "../dom.js";
import { listen, succession } from "../engine.js";
import { diagram, pieceIcon } from "../parts/artwork.js";
import { clockFaces } from "../parts/clocks.js";
import { sharedLink } from "../parts/links.js";
import { t } from "../words.js";
import { standingsTable } from "./tables.js";

/** @import { EventView, Rules, Side, Watched } from "../types.js" */

/** A board with its two lines of text is about this much higher than wide. */
const TILE_SHAPE = 1.25;

/**
 * The number of columns that makes the tiles largest.
 * @param {number} count
 * @param {DOMRectReadOnly} room
 */
function columnsFor(count, { width, height }) {
    const size = (/** @type {number} */ columns) =>
        Math.min(width / columns, height / Math.ceil(count / columns) / TILE_SHAPE);
    return Array.from({ length: count }, (_, index) => index + 1).reduce(
        (best, each) => (size(each) > size(best) ? each : best),
        1,
    );
}

/** @param {Rules} rules @param {string} code @param {AbortSignal} signal */
function liveBoard(rules, code, signal) {
    const element = h("a", { class: "live", href: `#/watch/${code}` });
    const clocks = clockFaces(signal);

    /** @param {Watched} game */
    function show({ names, state, result, clock }) {
        const line = (/** @type {Side} */ side, /** @type {string} */ count) =>
            h(
                "p",
                { class: result === "none" && state.side === side && "active" },
                pieceIcon(side),
                h("bdi", {}, names[side]),
                count,
                clocks.faces[side],
            );
        clocks.set(clock);
        fill(
            element,
            line("tigers", `${state.captures}/${rules.captures}`),
            diagram(rules, state, ""),
            line("goats", ""),
            result !== "none" && h("b", { class: "verdict" }, t(`result.${result}`)),
        );
    }

    return { element, show };
}

/** @param {Rules} rules @param {string} code @param {AbortSignal} signal */
export function eventWall(rules, code, signal) {
    const title = h("h1");
    const standings = h("div", { class: "ranks" });
    const grid = h("div", { class: "boards" });
    const invitation = h(
        "div",
        { class: "invite" },
        h("p", {}, t("event.scan")),
        sharedLink(`#/event/${code}`, t("event.link"), true),
    );
    /** @type {Map<string, ReturnType<typeof liveBoard>>} */
    let boards = new Map();
    const newBoards = succession();

    function arrange() {
        const columns = columnsFor(boards.size, grid.getBoundingClientRect());
        grid.style.setProperty("--columns", String(columns));
        grid.style.setProperty("--rows", String(Math.ceil(boards.size / columns) || 1));
    }

    /** @param {EventView} event */
    function show(event) {
        const round =
            event.round > 0 && ` · ${event.finished ? t("event.finished") : t("event.round", { number: event.round })}`;
        fill(title, h("bdi", {}, event.title || t("event.untitled")), round);
        fill(standings, standingsTable(event));
        standings.style.setProperty("--lines", String(event.standings.length + 2));
        const shown = newBoards();
        boards = new Map(event.boards.map((game) => [game.code, liveBoard(rules, game.code, shown)]));
        for (const game of event.boards) boards.get(game.code)?.show(game);
        fill(grid, ...[...boards.values()].map(({ element }) => element), boards.size === 0 && invitation);
        arrange();
    }

    listen("board", ({ game }) => boards.get(game.code)?.show(game), signal);
    signal.addEventListener("abort", newBoards);
    new ResizeObserver(arrange).observe(grid);
    const back = h("a", { class: "link", href: `#/event/${code}` }, t("event.to_standings"));
    return {
        element: h(
            "div",
            { class: "wall" },
            h("header", {}, title, h("p", { class: "code" }, code), back),
            grid,
            standings,
        ),
        show,
    };
}
