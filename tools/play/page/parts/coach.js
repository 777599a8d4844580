// The coach's card beside a game: hints, colours, warnings and the review.

import { attempt, button, fill, h, row } from "../dom.js";
import { ask, isRefusal, succession } from "../engine.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { hintText, legend } from "./advice.js";
import { toggle } from "./forms.js";
import { mistakesIn } from "./mistakes.js";
import { faultArrows, reviewPanel } from "./review.js";
import { tablesNote } from "./tables.js";

/**
 * @import { Advice, Game, Review, Side, State } from "../types.js"
 * @import { Marks } from "./board.js"
 */

/** @param {Game} game @param {number} [plies] */
const lineOf = (game, plies) => game.history.slice(0, plies).join(" ");

/** @param {Game} game a review weighs its result too */
const storyOf = (game) => `${lineOf(game)} ${game.result}`;

/** @param {Game} game @returns {Side | undefined} nobody in particular, at one screen */
export const playerOf = ({ company, side }) => (company === "screen" ? undefined : side);

export class Coach {
    /** @type {Review | null} */
    review = null;
    /** @type {Advice | null} */
    #advice = null;
    #subject = ""; // the moves up to the position that is shown
    #reviewed = "";
    #newQuestion = succession();
    #hasAsked = false;
    #wantsHint = false;
    #isReviewing = false;
    findings = h("div", { class: "findings", "aria-live": "polite" });
    #hintButton = button(t("coach.hint"), () => this.#showHint());
    #reviewButton = button(t("coach.review"), () => this.#startReview());
    buttons = row(this.#hintButton, this.#reviewButton);

    /**
     * @param {() => {game: Game, state: State, live: boolean}} shown
     * @param {{redraw: () => void, goTo: (ply: number) => unknown, learn: (review: Review) => unknown}} screen
     * @param {AbortSignal} signal
     */
    constructor(shown, screen, signal) {
        this.shown = shown;
        this.screen = screen;
        const tables = tablesNote(
            () => ({ ply: 0 }),
            signal,
            () => this.#forget(),
        );
        attempt(tables.refresh);
        const preference = (/** @type {"warns" | "colours"} */ name) =>
            toggle(t(`coach.${name}`), recall()[name], (checked) => {
                remember({ [name]: checked });
                screen.redraw();
            });
        this.body = h(
            "div",
            { class: "stack" },
            this.findings,
            preference("warns"),
            preference("colours"),
            tables.element,
        );
        this.off = h("p", { class: "quiet" }, t("refusal.coach_off"));
        const title = h("header", {}, h("h2", {}, t("coach.title")), this.buttons);
        this.element = h("section", { class: "card coach" }, title, this.body, this.off);
    }

    /** For when the engine may know better than it did. */
    #forget() {
        this.#advice = null;
        this.#hasAsked = false;
        this.screen.redraw();
    }

    /** @param {string} move */
    hasHinted(move) {
        return this.#wantsHint && this.#advice?.moves[0].move === move;
    }

    /**
     * Brings the card up to date, and asks the engine for what is lacking.
     * @returns {Marks} what to show on the board
     */
    update() {
        const { game, state, live } = this.shown();
        if (this.#subject !== lineOf(game, state.ply)) {
            this.#subject = lineOf(game, state.ply);
            this.#newQuestion();
            this.#advice = null;
            this.#hasAsked = this.#wantsHint = false;
        }
        if (this.#reviewed !== storyOf(game) || !game.coach) this.review = null;
        const isPast = state.ply < game.history.length;
        const mayAdvise = game.coach && state.moves.length > 0 && (live || isPast || game.result !== "none");
        const colours = mayAdvise && recall().colours;
        const hints = mayAdvise && this.#wantsHint;
        if ((colours || hints) && !this.#hasAsked && !this.#isReviewing) attempt(() => this.#fetchAdvice(state.ply));

        const { review } = this;
        const advice = this.#advice;
        const learn =
            review && mistakesIn(review, playerOf(game)).length > 0 ? () => this.screen.learn(review) : undefined;
        this.body.hidden = !game.coach;
        this.off.hidden = game.coach;
        this.#hintButton.disabled = !mayAdvise;
        this.#reviewButton.disabled = !game.coach || game.history.length === 0;
        fill(
            this.findings,
            (this.#isReviewing || (hints && !advice)) && h("p", { class: "quiet" }, t("coach.thinking")),
            hints && advice && hintText(advice),
            colours && advice && legend(advice),
            review && reviewPanel(review, state.ply, this.screen.goTo, learn),
        );

        const arrows = faultArrows(review?.moves[state.ply]);
        if (hints && advice) arrows.push([advice.moves[0], "hinted"]);
        return { arrows, opinions: colours ? advice?.moves : [], dangers: game.coach && recall().warns };
    }

    #showHint() {
        this.#wantsHint = true;
        this.screen.redraw();
    }

    /** @param {number} ply */
    async #fetchAdvice(ply) {
        const signal = this.#newQuestion();
        this.#hasAsked = true;
        try {
            this.#advice = await ask("advise", { ply }, signal);
        } catch (fault) {
            if (signal.aborted) return;
            // The next click on the button asks again.
            this.#hasAsked = this.#wantsHint = false;
            if (!isRefusal(fault, "superseded")) fill(this.findings);
            throw fault;
        }
        this.screen.redraw();
    }

    async #startReview() {
        if (this.#isReviewing) return;
        this.#isReviewing = true;
        this.screen.redraw();
        const story = storyOf(this.shown().game);
        try {
            this.review = await ask("review");
            this.#reviewed = story;
        } finally {
            this.#isReviewing = false;
            this.screen.redraw();
        }
        const decisive = this.review?.decisive ?? null;
        if (decisive !== null) await this.screen.goTo(decisive);
    }
}
