// The first screen: a new game, games to go on with, a room to join, a record to open.

import { attempt, fill, h, heading, row } from "../dom.js";
import { Refusal, isLoading } from "../engine.js";
import { eventsCard } from "../club/memberships.js";
import { recall, remember } from "../memory.js";
import { pieceIcon } from "../parts/artwork.js";
import { chooser } from "../parts/chooser.js";
import { clockChoice } from "../parts/clocks.js";
import { recordForm } from "../parts/files.js";
import { form, segments } from "../parts/forms.js";
import { openingBoard, takeEarlyMove } from "../parts/opening.js";
import { savedGame, watchSeats } from "../parts/saved.js";
import { enter, nameField } from "../parts/seating.js";
import { tablesNote } from "../parts/tables.js";
import { houseRules } from "../parts/terms.js";
import { choiceOf, chosenRules, noteRulesInUse, offeredRules } from "../rules.js";
import { language, t, wordsAbout } from "../words.js";
import { addressOfCode, roomCodeIn } from "./join.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Hello, Side, Visit } from "../types.js"
 */

const GAMES_LISTED = 4;

/**
 * @param {Visit} visit
 * @param {(view: Node) => () => void} cover shows something in place of the screen, and gives the way back
 */
function newGame({ hello, signal }, cover) {
    /** @type {Record<string, string>} */
    const choices = { company: "computer", level: String(hello.level), side: "goats", ...recall().choices };
    choices.variant = offeredRules(hello, choices.variant).variant;
    const rules = () => chosenRules(hello, choices.variant);
    const tables = tablesNote(() => ({ rules: choiceOf(rules()) }), signal);
    const house = houseRules(hello, () => {
        noteRulesInUse(rules());
        attempt(tables.refresh);
    });
    const about = h("p", { class: "quiet" });

    /**
     * @param {string} name
     * @param {[string, ...Child[]][]} options
     */
    const choose = (name, options) =>
        segments(t(`new.${name}`), options, choices[name], (value) => {
            choices[name] = value;
            remember({ choices: { ...recall().choices, [name]: value } });
            showRelevant();
            if (name !== "variant") return;
            noteRulesInUse(rules());
            showVariant();
        });

    function showVariant() {
        about.textContent = wordsAbout(rules(), "about");
        house.show(choices.variant);
        attempt(tables.refresh);
    }

    function showRelevant() {
        level.hidden = choices.company !== "computer";
        side.hidden = choices.company === "screen";
        clock.element.hidden = clock.element.disabled = choices.company === "computer";
        name.hidden = choices.company !== "distant";
        start.textContent = t(choices.company === "distant" ? "new.open_room" : "new.start");
    }

    const variant = chooser(hello.variants, (options) => choose("variant", options));
    const companies = hello.distant ? ["computer", "screen", "distant"] : ["computer", "screen"];
    const company = choose(
        "company",
        companies.map((each) => [each, t(`company.${each}`)]),
    );
    const levels = Array.from({ length: hello.levels }, (_, index) => String(index + 1));
    const level = choose(
        "level",
        levels.map((each) => [each, h("b", {}, each), t(`level.${each}`)]),
    );
    level.classList.add("levels");
    const sideOption = (/** @type {Side} */ each) =>
        /** @type {[string, ...Child[]]} */ ([each, pieceIcon(each), t(`side.${each}`)]);
    const side = choose("side", [sideOption("goats"), sideOption("tigers"), ["either", t("side.either")]]);
    const name = nameField();
    const clock = clockChoice();
    const start = h("button", { class: "primary large" });
    showVariant();
    showRelevant();

    async function submit() {
        const begins =
            choices.company === "screen" || (choices.company === "computer" && choices.side === rules().first);
        const restore = isLoading() && cover(openingBoard(rules(), begins));
        try {
            await enter("create", {
                company: choices.company,
                level: Number(choices.level),
                side: choices.side === "either" ? null : choices.side,
                name: recall().name,
                rules: choiceOf(rules()),
                clock: choices.company === "computer" ? null : clock.chosen(),
                strict: true,
            });
        } catch (fault) {
            takeEarlyMove();
            if (restore) restore();
            throw fault;
        }
    }

    return form(
        { class: "card new-game" },
        submit,
        variant,
        about,
        company,
        level,
        side,
        name,
        clock.element,
        house.element,
        tables.element,
        start,
    );
}

/** @param {AbortSignal} signal */
function openGames(signal) {
    const card = h("section", { class: "card" });
    watchSeats((seats) => {
        const links = seats
            .filter(({ result, isMissing }) => result === "none" && !isMissing)
            .slice(0, GAMES_LISTED)
            .map(savedGame);
        const all = h("a", { class: "link", href: "#/games" }, t("games.all", { count: seats.length }));
        fill(card, h("h2", {}, t(links.length > 0 ? "resume.title" : "games.title")), ...links, all);
        card.hidden = seats.length === 0;
    }, signal);
    return card;
}

function joinCard() {
    const code = h("input", {
        required: true,
        class: "code",
        autocomplete: "off",
        "aria-label": t("join.code"),
        placeholder: t("join.code"),
    });
    const submit = () => {
        const room = roomCodeIn(code.value);
        if (!room) throw new Refusal({ key: "refusal.not_a_code" });
        location.hash = addressOfCode(room);
    };
    return form({ class: "card" }, submit, h("h2", {}, t("join.title")), row(code, h("button", {}, t("join.action"))));
}

/** @param {Hello} hello */
function importCard(hello) {
    return recordForm(hello, t("import.title"), (upload) =>
        enter("import", { ...upload, rules: { variant: offeredRules(hello, recall().choices.variant).variant } }),
    );
}

/** @param {Visit} visit */
export function homeScreen(visit) {
    const learn = h(
        "section",
        { class: "card" },
        h("h2", {}, t("home.new_here")),
        h("p", { class: "quiet" }, t("home.learn")),
        row(
            h("a", { class: "button", href: "#/help" }, t("help.title")),
            h("a", { class: "button", href: "#/puzzles" }, t("nav.puzzles")),
        ),
    );
    const aside = h(
        "aside",
        {},
        openGames(visit.signal),
        learn,
        visit.hello.distant && joinCard(),
        visit.hello.distant && eventsCard(),
        importCard(visit.hello),
        language() !== "en" && h("p", { class: "quiet" }, t("app.translated")),
    );
    const screen = h("div");
    const cover = (/** @type {Node} */ view) => {
        fill(screen, view);
        scrollTo(0, 0);
        return () => void fill(screen, ...parts);
    };
    /** @type {Node[]} */
    const parts = [
        heading(t("home.title"), t("home.lead")),
        h("div", { class: "columns" }, newGame(visit, cover), aside),
    ];
    return fill(screen, ...parts);
}
