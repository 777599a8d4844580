// Sets up any position, and asks the coach about it.

import { attempt, button, fill, h, row } from "../dom.js";
import { Refusal, ask, choiceOf } from "../engine.js";
import { hintText, legend } from "../parts/advice.js";
import { pieceIcon } from "../parts/artwork.js";
import { Board } from "../parts/board.js";
import { field, form, numberMenu, offeredRules, segments, variantMenu } from "../parts/forms.js";
import { playFrom } from "../parts/seating.js";
import { tablesNote } from "../parts/tables.js";
import { tallies } from "../parts/tally.js";
import { claimTo } from "../seats.js";
import { say, t } from "../words.js";

/**
 * @import { Advice, Hello, Rules, RulesRequest, Seating, Side, State, Visit } from "../types.js"
 * @typedef {{tigers: string[], goats: string[], captured: number, side: string}} Pieces
 */

/**
 * The address of a position under a game's rules. A board that the server does not offer goes by the game's code.
 * @param {Hello} hello
 * @param {Seating} seating
 * @param {string} fen
 */
export function editorAddress(hello, { rules, game }, fen) {
    const boardOf = (/** @type {Rules} */ each) => JSON.stringify([each.variant, each.spots, each.lines, each.tigers]);
    const isOffered = hello.variants.some((each) => boardOf(each) === boardOf(rules));
    const fields = Object.entries({ ...(isOffered ? choiceOf(rules) : { game: game.code }), fen });
    return `#/analyse?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * @param {Hello} hello
 * @param {URLSearchParams} query
 * @returns {RulesRequest}
 */
function rulesAskedFor(hello, query) {
    const code = query.get("game");
    if (code) return claimTo(code);
    const offered = offeredRules(hello, query.get("variant"));
    const count = (/** @type {"goats" | "captures" | "quiet_limit"} */ name) =>
        Number(query.get(name) ?? offered[name]);
    return {
        variant: query.get("variant") ?? offered.variant,
        goats: count("goats"),
        captures: count("captures"),
        repetition: query.get("repetition") ?? offered.repetition,
        quiet_limit: count("quiet_limit"),
    };
}

/** @param {Visit} visit */
export async function editorScreen({ hello, query, signal }) {
    const choice = rulesAskedFor(hello, query);
    /** @type {Rules} */
    const rules = (await ask("rules", { rules: choice })).rules;

    /** @type {Pieces} */
    let pieces = { tigers: rules.tigers, goats: [], captured: 0, side: "goats" };
    /** @type {State | null} null while the pieces make no position */
    let state = null;
    /** @type {Pieces[]} */
    const earlier = [];
    let tool = "move";
    let edition = 0;

    const board = new Board(rules, (move) => state && load({ fen: state.fen, moves: [move] }), edit);
    const counts = h("div", { class: "tallies" });
    const findings = h("div", { class: "stack", role: "status" });
    const turn = h("div", { class: "fields" });
    const fen = h("input", { required: true, spellcheck: "false", "aria-label": t("editor.fen") });
    const back = button(t("action.undo"), () => arrange(earlier.pop() ?? pieces, false));
    const play = button(t("editor.play"), () => state && playFrom(hello, choice, state), { class: "primary" });
    const tables = tablesNote(
        () => ({ rules: choice }),
        signal,
        () => state && advise(state),
    );

    /** @param {string} point */
    function edit(point) {
        if (tool === "move") return false;
        const others = (/** @type {Side} */ side) => pieces[side].filter((other) => other !== point);
        const next = { ...pieces, tigers: others("tigers"), goats: others("goats") };
        if ((tool === "tigers" || tool === "goats") && !pieces[tool].includes(point)) next[tool].push(point);
        attempt(() => arrange(next));
        return true;
    }

    /** @param {Pieces} next @param {boolean} [isNew] */
    function setPieces(next, isNew = true) {
        if (isNew && edition > 0) earlier.push(pieces);
        const keepsControls = edition > 0 && next.side === pieces.side && next.captured === pieces.captured;
        pieces = next;
        edition += 1;
        back.disabled = earlier.length === 0;
        if (keepsControls || turn.contains(document.activeElement)) return;
        const sides = /** @type {[string, string][]} */ (["goats", "tigers"].map((side) => [side, t(`side.${side}`)]));
        fill(
            turn,
            segments(t("editor.side"), sides, pieces.side, (side) => arrange({ ...pieces, side })),
            field(
                t("editor.captured"),
                numberMenu(0, rules.captures - 1, pieces.captured, (captured) => arrange({ ...pieces, captured })),
            ),
        );
    }

    /** @param {Pieces} next @param {boolean} [isNew] */
    async function arrange(next, isNew = true) {
        setPieces(next, isNew);
        const mine = edition;
        const answer = await ask("position", { rules: choice, pieces }).catch((fault) => fault);
        if (mine !== edition) return;
        if (!(answer instanceof Refusal)) return present(answer.state);
        state = null;
        play.disabled = true;
        board.show({ tigers: pieces.tigers, goats: pieces.goats });
        fill(findings, h("h1", {}, t("editor.unfinished")), h("p", {}, say(answer.phrase)));
    }

    /** @param {object} fields */
    async function load(fields) {
        /** @type {State} */
        const loaded = (await ask("position", { rules: choice, ...fields })).state;
        const captured = Math.min(loaded.captures, rules.captures - 1);
        setPieces({ tigers: loaded.tigers, goats: loaded.goats, captured, side: loaded.side });
        present(loaded);
    }

    /** @param {State} shown */
    function present(shown) {
        if (signal.aborted) return;
        state = shown;
        fen.value = shown.fen;
        play.disabled = shown.ending !== null;
        query.set("fen", shown.fen);
        history.replaceState(null, "", `#/analyse?${query}`);
        fill(counts, ...tallies(rules, shown));
        board.show(shown, { live: true, dangers: true });
        if (shown.ending) fill(findings, h("h1", {}, t(`result.${shown.result}`)), h("p", {}, say(shown.ending)));
        else attempt(() => advise(shown));
    }

    /** @param {State} shown */
    async function advise(shown) {
        if (shown.ending) return;
        const title = h("h1", {}, t(`turn.${shown.side}`));
        fill(findings, title, h("p", { class: "quiet" }, t("coach.thinking")));
        /** @type {Advice | Refusal} */
        const advice = await ask("advise", { rules: choice, fen: shown.fen }).catch((fault) => fault);
        if (state !== shown) return;
        if (advice instanceof Refusal) {
            fill(findings, title, h("p", {}, say(advice.phrase)));
            return;
        }
        fill(findings, title, hintText(advice), legend(advice));
        board.show(shown, { live: true, dangers: true, opinions: advice.moves, arrows: [[advice.moves[0], "hinted"]] });
    }

    await load({ fen: query.get("fen") });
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
        turn,
        field(
            t("new.variant"),
            variantMenu(hello, rules.variant, (name) => (location.hash = `#/analyse?variant=${name}`)),
        ),
        form({ class: "row" }, () => load({ fen: fen.value }), fen, h("button", {}, t("editor.load"))),
        tables.element,
    );
    const verdict = h(
        "section",
        { class: "card status analysis" },
        tools,
        findings,
        row(
            play,
            back,
            button(t("editor.reset"), () => load({})),
        ),
    );
    return h(
        "div",
        { class: "table" },
        h("div", { class: "stage" }, board.element),
        h("aside", {}, counts, verdict, setUp),
    );
}
