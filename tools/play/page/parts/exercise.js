// A position to solve: a puzzle, or the one that goes with a tip. The engine judges each try.

import { button, fill, h, row, toast } from "../dom.js";
import { ask, choiceOf } from "../engine.js";
import { say, t } from "../words.js";
import { Board } from "./board.js";
import { usualRules } from "./forms.js";
import { instruction } from "./notices.js";
import { playFrom } from "./seating.js";
import { tallies } from "./tally.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Exercise, Hello, Move, State } from "../types.js"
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
    const card = h("section", { class: "card status" }, verdict);
    let step = 0;
    let isLive = false;
    let hasPeeked = false;

    /**
     * @param {State} state
     * @param {string} mood
     * @param {[Move, string][]} arrows
     * @param {Child[]} words
     */
    function show(state, mood, arrows, ...words) {
        isLive = mood === "open";
        board.show(state, { live: isLive, arrows });
        card.dataset.mood = mood;
        fill(counts, ...tallies(rules, state));
        fill(verdict, ...words);
    }

    /** @param {string} [news] @param {boolean} [peeks] */
    async function pose(news = "", peeks = false) {
        const { state, right } = await ask("exercise", { ...name, step });
        hasPeeked ||= peeks;
        const progress = exercise.steps > 1 ? t("exercise.step", { step: step + 1, steps: exercise.steps }) : "";
        show(
            state,
            "open",
            peeks ? [[right, "hinted"]] : [],
            h("h2", {}, t(`goal.${exercise.side}_${exercise.goal}`)),
            h(
                "p",
                {},
                [news, progress, peeks ? t("exercise.answer", { move: right.move }) : instruction(state)].join(" "),
            ),
            row(button(t("exercise.peek"), () => pose("", true), { disabled: peeks })),
        );
    }

    /** @param {string} move */
    async function tryMove(move) {
        if (!isLive) return;
        const { outcome, tried, reply, verdict: left } = await ask("exercise", { ...name, step, move });
        toast("");
        const title = h("h2", {}, t(`exercise.${outcome}`));
        if (outcome === "solved") {
            if (!hasPeeked) onSolved?.();
            const playOn = () => playFrom(hello, choiceOf(rules), { fen: tried.state.fen, side: exercise.side });
            const worth = tried.state.ending ? say(tried.state.ending) : t(`exercise.kept_${exercise.goal}`);
            const onward = !tried.state.ending && row(button(t("exercise.play_on"), playOn));
            show(tried.state, outcome, [], title, h("p", {}, `${say(tried.motive)} ${worth}`), onward);
            return;
        }
        const again = button(t("exercise.again"), () => pose(), { class: "primary" });
        if (outcome === "sound") {
            show(
                tried.state,
                outcome,
                [],
                title,
                h("p", {}, t(`exercise.sound_${exercise.goal}`, { move })),
                row(again),
            );
            return;
        }
        show(tried.state, outcome, [], title);
        await new Promise((resolve) => setTimeout(resolve, REPLY_MS));
        if (outcome === "right") {
            step += 1;
            await pose(t("exercise.reply", { move: reply.state.last.move }));
            return;
        }
        const why = `${t("exercise.refuted", { move })} ${say(reply.motive)} ${t(`exercise.left_${left}`)}`;
        show(reply.state, outcome, [[reply.state.last, "bad"]], title, h("p", {}, why), row(again));
    }

    await pose();
    const about = h("section", { class: "card" }, ...intro, row(...links));
    return h(
        "div",
        { class: "table" },
        h("div", { class: "stage" }, board.element),
        h("aside", {}, counts, card, about),
    );
}
