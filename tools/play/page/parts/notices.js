// What a game has to tell its player: whose turn it is, how it ended, offers and invitations.

import { button, h, row } from "../dom.js";
import { isOnline } from "../engine.js";
import { say, t } from "../words.js";
import { sharedLink } from "./links.js";

/** @import { Act, Game, Side, State } from "../types.js" */

/**
 * @param {Pick<Game, "level" | "names" | "opponent_here"> & {company: string, side: Side | null, waiting?: boolean}} game
 * @param {Side} side
 */
export function playerName(game, side) {
    const isOwn = side === game.side;
    if (game.company === "screen") return game.names[side];
    if (game.company === "computer")
        return isOwn ? t("player.you") : t("player.computer", { level: t(`level.${game.level}`) });
    if (isOwn) return game.names[side] ? t("player.named_you", { name: game.names[side] }) : t("player.you");
    if (game.waiting) return t("player.awaited");
    const name = game.names[side] || t("player.friend");
    return game.opponent_here ? name : t("player.away", { name });
}

/** @param {State} state */
export function instruction({ side, moves }) {
    if (moves.every((move) => move.from)) return t(`prompt.${side}`);
    return t(side === "goats" ? "prompt.place" : "prompt.place_tiger");
}

/**
 * @param {Game} game
 * @param {State} state the position on the board, which may be an earlier one
 * @returns {[string, string]} a title, and a sentence
 */
export function status(game, state) {
    if (state.ply < game.history.length) return [t(`turn.${state.side}`), t("status.past")];
    if (game.ending) return [t(`result.${game.result}`), say(game.ending)];
    if (!isOnline()) return [t("status.offline"), t("refusal.offline")];
    if (game.waiting) return [t("status.waiting"), t("invite.lead")];
    const played = state.last ? `${t(`status.after_${state.side}`, { move: state.last.move })} ` : "";
    if (game.company === "screen") return [t(`turn.${state.side}`), played + instruction(state)];
    if (state.side === game.side) return [t("status.yours"), played + instruction(state)];
    const friend = game.opponent_here ? "status.theirs" : "status.away";
    return [t(`turn.${state.side}`), played + t(game.company === "computer" ? "status.thinking" : friend)];
}

/** @param {Game} game */
function invitation({ code }) {
    return h(
        "div",
        { class: "invite" },
        h("p", { class: "code" }, code),
        sharedLink(`#/join/${code}`, t("invite.link")),
    );
}

/**
 * Something that waits for an answer. On a small screen it floats, so that it is in view and moves nothing.
 * @param {string} text
 * @param {HTMLElement[]} answers
 */
export function question(text, ...answers) {
    return h("div", { class: "notice urgent floats", role: "alert" }, h("p", {}, text), row(...answers));
}

/**
 * @param {Game} game
 * @param {Act} act
 * @returns {HTMLElement | null}
 */
export function notice(game, act) {
    const { offer, declined } = game;
    if (game.waiting) return invitation(game);
    if (!offer) return declined && h("p", { class: "notice", role: "alert" }, say(declined));
    const { proposal } = offer;
    const values = { count: offer.plies ?? 0 };
    if (offer.yours && game.company !== "screen") {
        const withdraw = button(t("action.withdraw"), () => act("withdraw", { proposal }));
        return question(t(`asked.${proposal}`, values), withdraw);
    }
    return question(
        t(game.company === "screen" ? `offer.draw_by_${offer.by}` : `offer.${proposal}`, values),
        button(t("action.accept"), () => act("answer", { proposal, accept: true }), { class: "primary" }),
        button(t("action.decline"), () => act("answer", { proposal, accept: false })),
    );
}
