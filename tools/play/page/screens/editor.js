// Sets up any position, for the analysis board or for a game, and tells meanwhile what the coach makes of it.

import { attempt, button, fill, h, row } from "../dom.js";
import { Refusal, ask, isRefusal, succession } from "../engine.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { hintText, legend } from "../parts/advice.js";
import { pieceIcon } from "../parts/artwork.js";
import { Board } from "../parts/board.js";
import { field, form, numberMenu, segments, variantMenu } from "../parts/forms.js";
import { playFrom } from "../parts/seating.js";
import { tablesNote } from "../parts/tables.js";
import { tallies } from "../parts/tally.js";
import { terms } from "../parts/terms.js";
import { goatsOn, handAtStart, noteRulesInUse, startOf, withGoats } from "../rules.js";
import { rulesAskedFor } from "../study/addresses.js";
import { say, t } from "../words.js";

/** @import { Advice, Phrase, Pieces, Rules, Setup, State, Visit } from "../types.js" */

const MOST_UNDOS = 500;

/** @param {unknown} fault @returns {Refusal} any that has something to tell the player */
function refusalOf(fault) {
    if (!(fault instanceof Refusal) || isRefusal(fault, "superseded")) throw fault;
    return fault;
}

/**
 * @param {Visit} visit
 * @param {Setup[]} setups those that Undo goes back through, and last the one on show; none to start afresh
 */
async function editorView({ hello, query, signal }, setups) {
    const choice = rulesAskedFor(hello, query);
    /** @type {{rules: Rules, warning: Phrase | null}} */
    const { rules, warning } = await ask("rules", { rules: choice });
    noteRulesInUse(rules);

    /** @type {State | null} null while the pieces are not known to make a position */
    let state = null;
    let tool = "move";
    const newPosition = succession();
    const newAdvice = succession();
    const current = () => setups[setups.length - 1];

    const board = new Board(rules, (move) => state && load({ fen: state.fen, moves: [move] }), edit);
    const counts = h("div", { class: "tallies" });
    const findings = h("div", { class: "stack", role: "status" });
    const sides = /** @type {[string, string][]} */ (["goats", "tigers"].map((side) => [side, t(`side.${side}`)]));
    const turn = segments(t("editor.side"), sides, "", (side) => arrange({ side }));
    const captured = numberMenu(0, rules.captures, 0, (count) => arrange({ captured: count }));
    // The capture that wins can be played, but not set up.
    captured.options[rules.captures].disabled = true;
    const fen = h("input", { required: true, spellcheck: "false", "aria-label": t("editor.fen") });
    const back = button(t("action.undo"), undo, { "data-repeats": true });
    const play = button(t("editor.play"), () => state && playFrom(hello, choice, { fen: state.fen, side: state.side }));
    const analyse = button(t("editor.analyse"), () => state && (location.hash = `#/analyse?${query}`), {
        class: "primary",
    });
    const tables = tablesNote(
        () => ({ rules: choice }),
        signal,
        () => state && advise(state),
    );

    /** @param {string} point */
    function edit(point) {
        if (tool === "move") return false;
        const { pieces } = current();
        const tigers = pieces.tigers.filter((other) => other !== point);
        if (tool === "tigers" && !pieces.tigers.includes(point)) tigers.push(point);
        const before = goatsOn(pieces, point);
        let after = tool === "erase" ? Math.max(before - 1, 0) : 0;
        if (tool === "goats") after = (before + 1) % ((rules.herd[point] ?? 1) + 1);
        const next = withGoats({ ...pieces, tigers }, point, after);
        // Where no goat starts in hand, those that are missing have been captured.
        const missing = next.goats.reduce((rest, each) => rest - goatsOn(next, each), rules.goats);
        const taken = handAtStart(rules) > 0 ? pieces.captured : Math.max(missing, 0);
        attempt(() => arrange({ ...next, captured: taken }));
        return true;
    }

    /** @param {Partial<Pieces>} changes */
    function arrange(changes) {
        const pieces = { ...current().pieces, ...changes };
        setups.push({ pieces: { ...pieces, captured: Math.min(pieces.captured, rules.captures - 1) } });
        return examine();
    }

    function undo() {
        setups.pop();
        return examine();
    }

    /** Keeps the setups for the next visit, and brings the controls in line with them. */
    function noteSetups() {
        const { pieces } = current();
        setups.splice(0, setups.length - MOST_UNDOS);
        if (!signal.aborted) rememberInTab({ analysis: { query: `${query}`, setups } });
        back.disabled = setups.length === 1;
        for (const radio of turn.querySelectorAll("input")) radio.checked = radio.value === pieces.side;
        captured.value = String(pieces.captured);
    }

    /** Shows the current setup at once, and then what the engine makes of it. */
    async function examine() {
        const { pieces, fen: text } = current();
        state = null;
        newAdvice();
        noteSetups();
        board.show({ tigers: pieces.tigers, goats: pieces.goats, stacks: pieces.stacks });
        fill(findings, h("h1", {}, t(`turn.${pieces.side}`)), h("p", { class: "quiet" }, t("coach.thinking")));
        const position = text ? { fen: text } : { pieces };
        const answer = await ask("position", { rules: choice, ...position }, newPosition()).catch(refusalOf);
        if (!(answer instanceof Refusal)) return present(answer.state);
        play.disabled = analyse.disabled = true;
        fill(findings, h("h1", {}, t("editor.unfinished")), h("p", {}, say(answer.phrase)));
    }

    /** @param {object} position */
    async function load(position) {
        /** @type {State} */
        const loaded = (await ask("position", { rules: choice, ...position }, newPosition()).catch(recover)).state;
        const { tigers, goats, stacks, captures, side } = loaded;
        if (loaded.fen !== state?.fen)
            setups.push({ pieces: { tigers, goats, stacks, captured: captures, side }, fen: loaded.fen });
        present(loaded);
    }

    /**
     * A position that is refused may have taken the place of the question about the one on show.
     * @param {unknown} fault
     */
    function recover(fault) {
        if (!state && current() && !isRefusal(fault, "superseded")) attempt(examine);
        throw fault;
    }

    /** @param {State} shown */
    function present(shown) {
        if (signal.aborted) return;
        state = shown;
        fen.value = shown.fen;
        play.disabled = shown.ending !== null;
        analyse.disabled = false;
        query.set("fen", shown.fen);
        history.replaceState(null, "", `#/setup?${query}`);
        noteSetups();
        fill(counts, ...tallies(rules, shown));
        board.show(shown, { live: true, dangers: true });
        attempt(() => advise(shown));
    }

    /** @param {State} shown */
    async function advise(shown) {
        const wanted = newAdvice();
        if (shown.ending) {
            fill(findings, h("h1", {}, t(`result.${shown.result}`)), h("p", {}, say(shown.ending)));
            return;
        }
        const title = h("h1", {}, t(`turn.${shown.side}`));
        fill(findings, title, h("p", { class: "quiet" }, t("coach.thinking")));
        /** @type {Advice | Refusal} */
        const advice = await ask("advise", { rules: choice, fen: shown.fen }, wanted).catch(refusalOf);
        if (advice instanceof Refusal) {
            const again = button(t("exercise.again"), () => advise(shown));
            fill(findings, title, h("p", {}, say(advice.phrase)), row(again));
            return;
        }
        fill(findings, title, hintText(advice), legend(advice));
        board.show(shown, { live: true, dangers: true, opinions: advice.moves, arrows: [[advice.moves[0], "hinted"]] });
    }

    await (setups.length > 0 ? examine() : load({ fen: query.get("fen") }));
    attempt(tables.refresh);
    const tools = segments(
        t("editor.tool"),
        [
            ["move", t("editor.move")],
            ["tigers", pieceIcon("tigers"), t("editor.tiger")],
            ["goats", pieceIcon("goats"), t("editor.goat")],
            ["erase", t("editor.erase")],
        ],
        tool,
        (chosen) => (tool = chosen),
    );
    const setUp = h(
        "section",
        { class: "card" },
        h("div", { class: "fields" }, turn, field(t("editor.captured"), captured)),
        field(
            t("new.variant"),
            variantMenu(hello, rules, (name) => (location.hash = `#/setup?variant=${name}`)),
        ),
        terms(rules),
        Object.keys(startOf(rules).stacks).length > 0 && h("p", { class: "quiet" }, t("editor.stacks")),
        warning && h("p", { class: "notice urgent" }, say(warning)),
        form({ class: "row" }, () => load({ fen: fen.value }), fen, h("button", {}, t("editor.load"))),
        tables.element,
    );
    const reset = button(t("editor.reset"), () => load({}));
    // The buttons stand above the findings, whose height changes.
    const verdict = h(
        "section",
        { class: "card status analysis", "data-leads-to-board": true },
        tools,
        row(back, reset, play, analyse),
        board.prompt,
        findings,
    );
    return h(
        "div",
        { class: "table" },
        h("div", { class: "stage" }, board.element),
        h("aside", {}, counts, verdict, setUp),
    );
}

/**
 * Goes on where the player left off, unless the address names another position.
 * @param {Visit} visit
 */
export async function editorScreen(visit) {
    const { analysis } = recallInTab();
    if (!analysis || !["", analysis.query].includes(`${visit.query}`)) return editorView(visit, []);
    try {
        return await editorView({ ...visit, query: new URLSearchParams(analysis.query) }, analysis.setups);
    } catch (fault) {
        // The game or the variant whose rules it had may be gone.
        if (!isRefusal(fault, "no_game") && !isRefusal(fault, "unknown_variant")) throw fault;
        return editorView(visit, []);
    }
}
