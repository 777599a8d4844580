// A position to solve: a puzzle, or the one that goes with a tip. The engine judges each try, one at a time.

import { button, fill, h, row, toast } from "../dom.js";
import { ask } from "../engine.js";
import { choiceOf, noteRulesInUse, usualRules } from "../rules.js";
import { positionAddress } from "../study/addresses.js";
import { say, t } from "../words.js";
import { Board } from "./board.js";
import { instruction } from "./notices.js";
import { playFrom } from "./seating.js";
import { tallies } from "./tally.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Exercise, Hello, Move, Phrase, State } from "../types.js"
 * @typedef {{step: number, state: State, right: Move}} Task
 */

const REPLY_MS = 650;

/**
 * @param {Hello} hello
 * @param {Exercise} exercise
 * @param {{puzzle: number} | {tip: number}} name what the engine knows it by
 * @param {{intro: Child[], links: Child[], onSolved?: () => void}} frame `onSolved` is for a solution with no peeking
 */
export async function exerciseView(hello, exercise, name, { intro, links, onSolved }) {
    const rules = usualRules(hello, exercise.variant);
    const board = new Board(rules, tryMove);
    const counts = h("div", { class: "tallies" });
    const verdict = h("div", { class: "stack", role: "status" });
    const card = h("section", { class: "card status", "data-leads-to-board": true }, verdict);
    const analyse = h("a", { class: "link" }, t("action.analyse"));
    /** @type {(step: number) => Promise<Task>} */
    const fetchTask = async (step) => ({ ...(await ask("exercise", { ...name, step })), step });
    const firstTask = await fetchTask(0);
    let task = firstTask;
    /** Whether the task is on show, with no try under way. */
    let isOpen = false;
    let hasPeeked = false;

    /**
     * @param {State} state
     * @param {string} mood
     * @param {[Move, string][]} arrows
     * @param {Child[]} words
     */
    function show(state, mood, arrows, ...words) {
        isOpen = mood === "open";
        board.show(state, { live: isOpen, arrows });
        card.dataset.mood = mood;
        analyse.href = positionAddress("analyse", rules, state.fen);
        fill(counts, ...tallies(rules, state));
        fill(verdict, ...words);
    }

    /** @param {string} [news] @param {boolean} [peeks] */
    function pose(news = "", peeks = false) {
        const { step, state, right } = task;
        hasPeeked ||= peeks;
        const progress = exercise.steps > 1 ? t("exercise.step", { step: step + 1, steps: exercise.steps }) : "";
        const prompt = peeks ? t("exercise.answer", { move: right.move }) : instruction(state);
        show(
            state,
            "open",
            peeks ? [[right, "hinted"]] : [],
            h("h2", {}, t(`goal.${exercise.side}_${exercise.goal}`)),
            h("p", {}, [news, progress, prompt].join(" ")),
            row(button(t("exercise.peek"), () => isOpen && pose("", true), { disabled: peeks })),
        );
    }

    function startOver() {
        [task, hasPeeked] = [firstTask, false];
        pose();
    }

    /** @param {{state: State, motive: Phrase}} tried */
    function showSolved({ state, motive }) {
        if (!hasPeeked) onSolved?.();
        const isUncounted = hasPeeked && onSolved !== undefined;
        const playOn = () => playFrom(hello, choiceOf(rules), { fen: state.fen, side: exercise.side });
        const worth = state.ending ? say(state.ending) : t(`exercise.kept_${exercise.goal}`);
        show(
            state,
            "solved",
            [],
            h("h2", {}, t(isUncounted ? "exercise.helped" : "exercise.solved")),
            h("p", {}, `${say(motive)} ${worth}`),
            isUncounted && h("p", { class: "quiet" }, t("exercise.uncounted")),
            row(
                isUncounted && button(t("exercise.start_over"), startOver, { class: "primary" }),
                !state.ending && button(t("exercise.play_on"), playOn),
            ),
        );
    }

    /** @param {string} move */
    async function judge(move) {
        const { outcome, tried, reply, verdict: left } = await ask("exercise", { ...name, step: task.step, move });
        toast("");
        if (outcome === "solved") return showSolved(tried);
        const title = h("h2", {}, t(`exercise.${outcome}`));
        const again = row(button(t("exercise.again"), () => pose(), { class: "primary" }));
        if (outcome === "sound") {
            const why = t(`exercise.sound_${exercise.goal}`, { move });
            return show(tried.state, outcome, [], title, h("p", {}, why), again);
        }
        show(tried.state, outcome, [], title);
        const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MS));
        if (outcome === "right") {
            [task] = await Promise.all([fetchTask(task.step + 1), pause]);
            return pose(t("exercise.reply", { move: reply.state.last.move }));
        }
        await pause;
        const why = `${t("exercise.refuted", { move })} ${say(reply.motive)} ${t(`exercise.left_${left}`)}`;
        show(reply.state, outcome, [[reply.state.last, "bad"]], title, h("p", {}, why), again);
    }

    /** @param {string} move */
    async function tryMove(move) {
        if (!isOpen) return;
        isOpen = false;
        const legal = task.state.moves.find((each) => each.move === move);
        board.show(task.state, { arrows: legal && [[legal, "sent"]] });
        try {
            await judge(move);
        } catch (fault) {
            pose();
            throw fault;
        }
    }

    noteRulesInUse(rules);
    pose();
    const about = h("section", { class: "card" }, ...intro, row(...links, analyse));
    return h(
        "div",
        { class: "table" },
        h("div", { class: "stage" }, board.element),
        h("aside", {}, counts, card, about),
    );
}
