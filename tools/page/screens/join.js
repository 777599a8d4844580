// Where an invitation leads.

import { h, row } from "../dom.js";
import { recall, tokenFor } from "../memory.js";
import { form } from "../parts/forms.js";
import { enter, nameField } from "../parts/seating.js";
import { t } from "../words.js";

/** @import { Visit } from "../types.js" */

/** @param {Visit} visit */
export function joinScreen({ path }) {
    const code = (path[0] ?? "").toUpperCase().slice(0, 12);
    const back = tokenFor(code) && h("a", { class: "button", href: `#/game/${code}` }, t("join.return"));
    return form(
        { class: "card narrow" },
        () => enter("join", { code, name: recall().name }),
        h("h1", {}, t("join.title")),
        h("p", { class: "code" }, code),
        nameField(),
        row(h("button", { class: "primary" }, t("join.sit")), back),
    );
}
