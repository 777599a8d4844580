// Learning from one's mistakes: each that a review has found is set as a puzzle, and any sound move solves it.

import { button, fill, h, row, toast } from "../dom.js";
import { ask } from "../engine.js";
import { say, t } from "../words.js";
import { basis } from "./advice.js";
import { Board } from "./board.js";
import { instruction } from "./notices.js";
import { tallies } from "./tally.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Advice, Move, Review, Rules, RulesRequest, Side, State } from "../types.js"
 *
 * @typedef {object} Lesson
 * @property {Rules} rules
 * @property {{rules: RulesRequest, fen: string, moves: string[]}} game as the engine knows it
 * @property {Review} review
 * @property {Side | undefined} player undefined for both
 */

/**
 * The plies at which a player gave the result away.
 * @param {Review} review
 * @param {Side | undefined} player
 */
export function mistakesIn({ moves }, player) {
    return [...moves.keys()].filter(
        (ply) => ["mistake", "blunder"].includes(moves[ply].grade) && moves[ply].side === (player ?? moves[ply].side),
    );
}

/**
 * Takes the place of a screen until the player is done.
 * @param {HTMLElement} screen
 * @param {Lesson} lesson with at least one mistake
 */
export async function learnFromMistakes(screen, { rules, game, review, player }) {
    const plies = mistakesIn(review, player);
    const board = new Board(rules, tryMove);
    const counts = h("div", { class: "tallies" });
    const words = h("div", { class: "stack", role: "status" });
    const card = h("section", { class: "card status", "data-leads-to-board": true }, words, board.prompt);
    let [index, unaided, isHelped, isOpen] = [0, 0, false, false];
    /** @type {State} */
    let task;
    /** @type {(value?: unknown) => void} */
    let leave = () => {};

    const graded = () => review.moves[plies[index]];
    const position = (/** @type {string[]} */ ...more) => ({
        ...game,
        moves: [...game.moves.slice(0, plies[index]), ...more],
    });

    /** @type {(state: State, mood: string, arrows: [Move, string][], ...content: Child[]) => void} */
    function show(state, mood, arrows, ...content) {
        isOpen = mood === "open";
        board.show(state, { live: isOpen, arrows });
        card.dataset.mood = mood;
        fill(counts, ...tallies(rules, state));
        fill(words, ...content);
    }

    function pose(peeks = false) {
        const { played, best, side, before, exact } = graded();
        isHelped ||= peeks;
        /** @type {[Move, string][]} */
        const arrows = peeks ? [[best, "hinted"]] : [[played, "bad"]];
        const goal = t(`learn.find_${before}`, { move: played.move });
        const progress = t("learn.progress", { number: index + 1, count: plies.length });
        show(
            task,
            "open",
            arrows,
            h("header", {}, h("h2", {}, t(`goal.${side}_${before}`)), basis(exact)),
            h("p", {}, peeks ? t("exercise.answer", { move: best.move }) : `${progress} ${goal} ${instruction(task)}`),
            row(
                button(t("exercise.peek"), () => pose(true), { disabled: peeks }),
                button(t("learn.skip"), goOn),
            ),
        );
    }

    async function fetchTask() {
        task = (await ask("position", position())).state;
        isHelped = false;
        pose();
    }

    async function goOn() {
        isOpen = false;
        if (index + 1 < plies.length) {
            index += 1;
            return fetchTask();
        }
        const tally = h("p", {}, t("learn.tally", { solved: unaided, count: plies.length }));
        show(
            task,
            "over",
            [],
            h("h2", {}, t("learn.done")),
            tally,
            row(button(t("learn.leave"), () => leave(), { class: "primary" })),
        );
    }

    /** @param {string} move */
    async function judge(move) {
        /** @type {State} */
        const tried = (await ask("position", position(move))).state;
        const { played, best, before } = graded();
        /** @type {Advice | false} */
        const advice = move !== played.move && move !== best.move && (await ask("advise", position()));
        const opinion = advice ? advice.moves.find((each) => each.move === move) : undefined;
        const exact = opinion?.exact ?? graded().exact;
        toast("");
        if (opinion ? opinion.sound : move === best.move) {
            unaided += isHelped ? 0 : 1;
            const title = h("header", {}, h("h2", {}, t("exercise.right")), basis(exact));
            const next = button(t(index + 1 < plies.length ? "learn.next" : "learn.finish"), goOn, {
                class: "primary",
            });
            return show(tried, "right", [], title, h("p", {}, t(`learn.keeps_${before}`, { move })), row(next));
        }
        /** @type {Advice | null} */
        const answer = tried.ending ? null : await ask("advise", position(move));
        const why = move === played.move ? t("learn.same", { move }) : t(`learn.drops_${before}`, { move });
        show(
            tried,
            "wrong",
            answer ? [[answer.moves[0], "bad"]] : [],
            h("header", {}, h("h2", {}, t("exercise.wrong")), basis(exact)),
            h(
                "p",
                {},
                [why, tried.ending && say(tried.ending), answer && t("learn.answer", { move: answer.moves[0].move })]
                    .filter(Boolean)
                    .join(" "),
            ),
            row(button(t("exercise.again"), () => pose(), { class: "primary" })),
        );
    }

    /** @param {string} move */
    async function tryMove(move) {
        if (!isOpen) return;
        const legal = task.moves.find((each) => each.move === move);
        show(task, "", legal ? [[legal, "sent"]] : [], h("p", { class: "quiet" }, t("coach.thinking")));
        try {
            await judge(move);
        } catch (fault) {
            pose();
            throw fault;
        }
    }

    await fetchTask();
    const about = h(
        "section",
        { class: "card" },
        h("h1", {}, t("learn.title")),
        h("p", { class: "quiet" }, t("learn.lead")),
        row(button(t("learn.stop"), () => leave())),
    );
    const view = h(
        "div",
        { class: "table lesson" },
        h("div", { class: "stage" }, board.element),
        h("aside", {}, counts, card, about),
    );
    screen.replaceWith(view);
    scrollTo(0, 0);
    await new Promise((resolve) => (leave = resolve));
    view.replaceWith(screen);
}
