// The events that this browser hosts or plays in.

import { h, row } from "../dom.js";
import { ask } from "../engine.js";
import { SERVER_PATH, shelf } from "../memory.js";
import { addressOf, rememberSeat } from "../seats.js";
import { t } from "../words.js";

/**
 * @typedef {object} Membership
 * @property {string} code
 * @property {string} [title]
 * @property {string} [token] a player's
 * @property {string} [host_token]
 * @property {string} [led] the code of the last game that the player was taken to
 * @property {number} [seen] in milliseconds since 1970
 */

const EVENTS_LISTED = 4;
const memberships = shelf(`bagh-event-1-${SERVER_PATH}#`, (/** @type {Membership} */ { code }) => code);

/** @param {string} code @returns {Membership} */
export const membership = (code) => memberships.all().find((each) => each.code === code) ?? { code };

/** @param {string} code @param {Partial<Membership>} changes */
export const noteMembership = (code, changes) => memberships.put({ ...membership(code), ...changes, seen: Date.now() });

/** @param {string} code */
export const forgetMembership = (code) => memberships.remove({ code });

/**
 * Asks about an event, with whatever tokens this browser has for it.
 * @param {string} type
 * @param {string} code
 * @param {object} [fields]
 */
export function askEvent(type, code, fields = {}) {
    const { token, host_token } = membership(code);
    return ask(type, { code, token, host_token, ...fields });
}

/** @param {string} event @param {string} code of the game */
export async function goToGame(event, code) {
    const seat = rememberSeat(await ask("resume", { code, token: membership(event).token }));
    noteMembership(event, { led: code });
    location.hash = addressOf(seat);
}

export function eventsCard() {
    const links = memberships
        .all()
        .sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0))
        .slice(0, EVENTS_LISTED)
        .map(({ code, title }) =>
            h(
                "a",
                { class: "resume", href: `#/event/${code}` },
                h("bdi", {}, title || t("event.untitled")),
                h("span", { class: "quiet" }, code),
            ),
        );
    return h(
        "section",
        { class: "card" },
        h("h2", {}, t("host.card")),
        h("p", { class: "quiet" }, t("host.lead")),
        ...links,
        row(h("a", { class: "button", href: "#/host" }, t("host.title"))),
    );
}
