// Beside a game of an event: once it is over, leads the player to the next.

import { attempt, button, fill, h, row } from "../dom.js";
import { isRefusal, listen } from "../engine.js";
import { t } from "../words.js";
import { askEvent, goToGame, membership } from "./memberships.js";

/** @import { EventView, Game } from "../types.js" */

/** Long enough to see how the game ended. */
const PAUSE_MS = 5000;

/**
 * @param {string} event
 * @param {string} room the code of the game on show
 * @param {AbortSignal} signal
 */
export function eventGuide(event, room, signal) {
    const element = h("div");
    const standings = h("a", { class: "link", href: `#/event/${event}` }, t("event.to_standings"));
    /** @type {EventView | undefined} */
    let view;
    let isOver = false;
    let timer = 0;
    let drawn = "";

    function draw() {
        if (!view || signal.aborted) return;
        const next = view.your_game !== room && view.your_game;
        const waits = isOver && view.is_playing && !view.finished;
        if (drawn === `${next} ${waits}`) return;
        drawn = `${next} ${waits}`;
        clearTimeout(timer);
        if (!next) return void fill(element, waits && h("p", { class: "notice" }, t("event.wait")), standings);
        const go = () => goToGame(event, next);
        const actions = row(button(t("event.go"), go, { class: "primary" }), standings);
        fill(element, h("div", { class: "notice urgent", role: "alert" }, h("p", {}, t("event.next_ready")), actions));
        if (membership(event).led !== next) timer = window.setTimeout(() => attempt(go), PAUSE_MS);
    }

    /** @param {{event: EventView}} news */
    function hear(news) {
        if (news.event.code === event) view = news.event;
        draw();
    }

    // A game may outlast its event.
    const follow = () =>
        attempt(() =>
            askEvent("event", event).then(hear, (fault) => isRefusal(fault, "no_event") || Promise.reject(fault)),
        );
    listen("event", hear, signal);
    listen("online", follow, signal);
    signal.addEventListener("abort", () => clearTimeout(timer));
    follow();
    return {
        element,
        /** @param {Game} game */
        update(game) {
            isOver = game.result !== "none";
            draw();
        },
    };
}
