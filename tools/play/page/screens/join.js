// Where an invitation leads.

import { h, row } from "../dom.js";
import { recall } from "../memory.js";
import { form } from "../parts/forms.js";
import { enter, nameField } from "../parts/seating.js";
import { addressOf, seatsIn } from "../seats.js";
import { t } from "../words.js";

/** @import { Visit } from "../types.js" */

/** @param {Visit} visit */
export function joinScreen({ path }) {
    const code = (path[0] ?? "").toUpperCase().slice(0, 12);
    const seats = seatsIn(code);
    const ways = seats.map((seat) =>
        h("a", { class: "button primary", href: addressOf(seat) }, t(`join.return_${seat.side}`)),
    );
    return form(
        { class: "card narrow" },
        () => enter("join", { code, name: recall().name }),
        h("h1", {}, t("join.title")),
        h("p", { class: "code" }, code),
        ...(seats.length > 0
            ? [h("p", {}, t("join.seated")), row(...ways, seats.length === 1 && h("button", {}, t("join.sit_too")))]
            : [nameField(), row(h("button", { class: "primary" }, t("join.sit")))]),
    );
}
