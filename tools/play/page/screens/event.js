// An event, for its players, its host and anyone with its code. Its address may end in /boards, for a projector.

import { askEvent, forgetMembership, goToGame, membership, noteMembership } from "../club/memberships.js";
import { roundList, standingsCsv, standingsTable } from "../club/tables.js";
import { eventWall } from "../club/wall.js";
import { attempt, button, fill, h, row, showScreenAnew } from "../dom.js";
import { isRefusal, listen, newSecret } from "../engine.js";
import { recall } from "../memory.js";
import { confirm } from "../parts/dialog.js";
import { saveFile, saveRecord } from "../parts/files.js";
import { form } from "../parts/forms.js";
import { sharedLink } from "../parts/links.js";
import { leaveWith, nameField } from "../parts/seating.js";
import { terms } from "../parts/terms.js";
import { noteRulesInUse } from "../rules.js";
import { say, t, variantName } from "../words.js";

/** @import { EventView, Placing, Rules, Visit } from "../types.js" */

/**
 * @param {string} question
 * @param {string} answer
 * @param {() => unknown} action
 */
async function ifSure(question, answer, action) {
    if (await confirm(question, [["yes", answer]])) await action();
}

/** @param {string} code @param {() => unknown} onEntered */
function entryForm(code, onEntered) {
    async function enter() {
        // It is kept first, so that a lost answer loses no place.
        noteMembership(code, { token: membership(code).token ?? newSecret() });
        await askEvent("event_enter", code, { name: recall().name });
        await onEntered();
    }

    return form({ class: "stack" }, enter, nameField(), row(h("button", { class: "primary" }, t("event.enter"))));
}

/** @param {EventView} event */
function playersPart({ code, your_game, is_playing }) {
    if (!is_playing)
        return [h("p", {}, t("event.has_left")), row(button(t("event.return"), () => askEvent("event_enter", code)))];
    const leave = () => ifSure(t("event.leave_sure"), t("event.leave"), () => askEvent("event_leave", code));
    return [
        h("p", { role: "status" }, t(your_game ? "event.next_ready" : "event.wait")),
        row(
            your_game && button(t("event.go"), () => goToGame(code, your_game), { class: "primary" }),
            button(t("event.leave"), leave),
        ),
    ];
}

/** @param {EventView} event */
function hostsPart({ code, round, objection, in_play, finished }) {
    const start = () => askEvent("event_round", code, { round: round + 1 });
    const finish = () => ifSure(t("event.finish_sure"), t("event.finish"), () => askEvent("event_finish", code));
    const remove = () => ifSure(t("event.remove_sure"), t("games.remove"), () => askEvent("event_remove", code));
    return [
        h("h2", {}, t("event.hosting")),
        objection && h("p", { class: "quiet" }, say(objection)),
        row(
            !finished &&
                button(t("event.start", { number: round + 1 }), start, {
                    class: "primary",
                    disabled: objection !== null,
                }),
            !finished && round > 0 && button(t("event.finish"), finish, { disabled: in_play }),
            button(t("games.remove"), remove),
        ),
    ];
}

/** @param {Rules} rules @param {EventView} first @param {() => unknown} follow */
function eventPage(rules, first, follow) {
    const { code } = first;
    let event = first;
    const entry = entryForm(code, follow);
    const own = h("div", { class: "stack" });
    const mine = h("section", { class: "card" }, own, entry);
    const hosts = h("section", { class: "card", hidden: !first.is_host });
    const standings = h("div");
    const rounds = h("div", { class: "stack" });
    /** @type {Map<Element, string>} */
    const drawn = new Map();

    /**
     * Only what has changed is drawn, since that takes its controls from under a finger.
     * @param {Element} element
     * @param {unknown} facts
     * @param {() => import("../dom.js").Child[]} draw
     */
    function update(element, facts, draw) {
        if (drawn.get(element) !== JSON.stringify(facts)) fill(element, ...draw());
        drawn.set(element, JSON.stringify(facts));
    }

    /** @param {Placing} placing */
    const dismiss = ({ name, player }) =>
        ifSure(t("event.dismiss_sure", { name }), t("games.remove"), () => askEvent("event_dismiss", code, { player }));

    /** @param {number} round */
    const corrector = (round) => (/** @type {number} */ game, /** @type {string} */ result) =>
        askEvent("event_result", code, { round, game, result });

    /** @param {EventView} latest */
    function show(latest) {
        event = latest;
        const { you, your_game, is_playing, is_host, finished } = event;
        entry.hidden = you !== null || finished;
        update(own, [you, your_game, is_playing, finished], () => {
            if (finished) return [h("p", {}, t("refusal.event_over"))];
            return you === null ? [] : playersPart(event);
        });
        update(hosts, [event.round, event.objection, event.in_play, finished], () => hostsPart(event));
        update(standings, [event.standings, you, finished], () => [
            standingsTable(event, is_host && !finished ? dismiss : undefined),
        ]);
        update(rounds, event.rounds, () =>
            event.rounds
                .map((round) => roundList(event, round, is_host ? corrector(round.number) : undefined))
                .reverse(),
        );
        if (your_game && membership(code).led !== your_game) attempt(() => goToGame(code, your_game));
    }

    const saveGames = async () => saveRecord((await askEvent("event_records", code)).records, code);
    const saveStandings = () => saveFile(new Blob([standingsCsv(event)], { type: "text/csv" }), `bagh-${code}.csv`);
    const table = h(
        "section",
        { class: "card" },
        h("h2", {}, t("standings.title")),
        standings,
        row(
            h("a", { class: "link", href: `#/event/${code}/boards` }, t("event.boards")),
            button(t("event.save_games"), saveGames, { class: "link" }),
            button(t("event.save_standings"), saveStandings, { class: "link" }),
        ),
    );
    const invitation = h(
        "section",
        { class: "card invite" },
        h("p", {}, t("event.scan")),
        h("p", { class: "code" }, code),
        sharedLink(`#/event/${code}`, t("event.link"), first.is_host),
        terms(rules, first.clock),
    );
    const lead = `${variantName(rules)} · ${t(`system.${first.system}`)}`;
    const element = h(
        "div",
        { class: "event" },
        h(
            "header",
            { class: "heading" },
            h("h1", {}, h("bdi", {}, first.title || t("event.untitled"))),
            h("p", {}, lead),
        ),
        h(
            "div",
            { class: "columns" },
            h("div", { class: "stack" }, hosts, mine, table, rounds),
            h("aside", {}, invitation),
        ),
    );
    return { element, show };
}

/** @param {Visit} visit */
export async function eventScreen({ path: [typed = "", part], signal }) {
    const code = typed.toUpperCase();
    const request = () => askEvent("event", code, { boards: part === "boards" });
    leaveWith(signal);
    /** @type {{rules: Rules, event: EventView}} */
    const { rules, event } = await request().catch((fault) => {
        // A host's token is kept, since the server may only have been started on another folder.
        if (isRefusal(fault, "no_event") && !membership(code).host_token) forgetMembership(code);
        throw fault;
    });
    noteRulesInUse(rules);
    noteMembership(event.code, { title: event.title });

    /** @type {() => Promise<void>} */
    const follow = async () => view.show((await request()).event);
    const view = part === "boards" ? eventWall(rules, event.code, signal) : eventPage(rules, event, follow);
    listen("event", (news) => news.event.code === event.code && view.show(news.event), signal);
    listen("online", () => follow().catch((fault) => isRefusal(fault, "superseded") || showScreenAnew()), signal);
    if (!signal.aborted) view.show(event);
    return view.element;
}
