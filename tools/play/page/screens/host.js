// Where an event is made.

import { noteMembership } from "../club/memberships.js";
import { h, heading } from "../dom.js";
import { ask, newSecret } from "../engine.js";
import { recall } from "../memory.js";
import { clockChoice } from "../parts/clocks.js";
import { field, form, segments, variantMenu } from "../parts/forms.js";
import { houseRules } from "../parts/terms.js";
import { choiceOf, chosenRules } from "../rules.js";
import { t } from "../words.js";

/** @import { Visit } from "../types.js" */

/** @param {Visit} visit */
export function hostScreen({ hello }) {
    let { variant } = chosenRules(hello, recall().choices.variant);
    let system = "swiss";
    // A second press then makes no second event.
    const host_token = newSecret();
    const title = h("input", { maxlength: 30 });
    const about = h("p", { class: "quiet" }, t(`system.${system}_about`));
    const house = houseRules(hello, () => {});
    const clock = clockChoice();
    house.show(variant);

    async function create() {
        const rules = choiceOf(chosenRules(hello, variant));
        const { code } = await ask("event_create", {
            title: title.value,
            system,
            rules,
            clock: clock.chosen(),
            host_token,
        });
        noteMembership(code, { host_token });
        location.hash = `#/event/${code}`;
    }

    const systems = segments(
        t("system.title"),
        ["swiss", "round_robin"].map((each) => [each, t(`system.${each}`)]),
        system,
        (chosen) => {
            system = chosen;
            about.textContent = t(`system.${system}_about`);
        },
    );
    const games = variantMenu(hello, chosenRules(hello, variant), (chosen) => house.show((variant = chosen)));
    return h(
        "div",
        { class: "hosting" },
        heading(t("host.title"), t("host.lead")),
        form(
            { class: "card" },
            create,
            field(t("host.name"), title),
            field(t("new.variant"), games),
            house.element,
            clock.element,
            systems,
            about,
            h("button", { class: "primary large" }, t("host.create")),
        ),
    );
}
