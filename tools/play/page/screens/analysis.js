// The analysis board: a tree of moves to walk and to write in, with the explorer beside it.

import { attempt, button, fill, h, toast } from "../dom.js";
import { Refusal, ask, isRefusal, succession } from "../engine.js";
import { recall, remember } from "../memory.js";
import { basis } from "../parts/advice.js";
import { Board } from "../parts/board.js";
import { toggle } from "../parts/forms.js";
import { learnFromMistakes, mistakesIn } from "../parts/mistakes.js";
import { stepButtons } from "../parts/moves.js";
import { faultArrows, reviewPanel } from "../parts/review.js";
import { noteForNextScreen, playFrom } from "../parts/seating.js";
import { tablesNote } from "../parts/tables.js";
import { tallies } from "../parts/tally.js";
import { terms } from "../parts/terms.js";
import { noteRulesInUse } from "../rules.js";
import { claimTo } from "../seats.js";
import { positionAddress, rulesAskedFor, unpackRecord } from "../study/addresses.js";
import { annotatorView } from "../study/annotator.js";
import { explorerView } from "../study/explorer.js";
import { notationView } from "../study/notation.js";
import { Notebook, keepStudy, keptStudies, startStudy } from "../study/notebook.js";
import { otherStudies, sharingCard, tagList } from "../study/sharing.js";
import { MoveTree, movesTo } from "../study/tree.js";
import { say, t, variantName } from "../words.js";

/**
 * @import { Branch, Exploration, Move, Review, Rules, Side, State, Study, Upload, Visit } from "../types.js"
 * @import { KeptStudy } from "../study/notebook.js"
 * @import { Step } from "../study/tree.js"
 */

const MOST_ARROWS = 3;

/** On a small screen, one shows at a time. */
const PANELS = ["explorer", "moves", "notes", "more"];

/** In these, the arrow keys have a job of their own. */
const TAKES_ARROWS = 'textarea, select, input:not([type="checkbox"]), dialog *, .point';

/** @param {Branch[]} moves best first @returns {[Move, string][]} */
function bestArrows(moves) {
    const [best] = moves;
    const rivals = moves.filter(({ verdict, mirror_of }) => verdict === best.verdict && !mirror_of);
    return rivals
        .slice(0, best.verdict === "loss" ? 1 : MOST_ARROWS)
        .map((move, rank) => [move, `good${move.exact ? "" : " estimate"}${rank > 0 ? " lesser" : ""}`]);
}

class AnalysisBoard {
    /** @type {Exploration | null} of the position on show */
    #exploration = null;
    /** @type {Branch | null} */
    #previewed = null;
    /** @type {Review | null} */
    #review = null;
    #reviewed = "";
    #isReviewing = false;
    #newLook = succession();
    #newQuestion = succession();
    #counts = h("div", { class: "tallies" });
    #said = h("div", { class: "said", role: "status" });
    #findings = h("div", { class: "findings", "aria-live": "polite" });
    #reviewButton = button(t("study.review"), () => this.#startReview(), { class: "small" });
    #setUp = h("a", { class: "button" }, t("study.set_up"));
    #playOn = button(t("editor.play"), () => this.#playFromHere());
    #steps = stepButtons({
        first: () => this.#goTo(null),
        back: () => this.#goTo(this.book.cursor?.previous ?? null),
        on: () => this.#goTo(this.book.tree.after(this.book.cursor) ?? this.book.cursor),
        last: () => this.#goTo(this.book.tree.endOf(this.book.cursor)),
    });

    /**
     * @param {Visit} visit
     * @param {Notebook} book
     * @param {Rules} rules
     * @param {State} state at the book's cursor
     */
    constructor({ hello, signal }, book, rules, state) {
        this.hello = hello;
        this.signal = signal;
        this.book = book;
        this.rules = rules;
        /** What is on the board, which may lag behind the cursor. */
        this.shown = { state, step: book.cursor };
        /** @type {Side} */
        const first = (state.ply % 2 === 0) === (state.side === "goats") ? "goats" : "tigers";
        this.board = new Board(rules, (move) => this.#play(move));
        this.notation = notationView(first, (step) => this.#goTo(step));
        this.annotator = annotatorView(book, first, {
            redraw: () => attempt(() => this.#showChange()),
            relist: () => this.#relist(),
        });
        this.sharing = sharingCard(book, () => this.shown.state);
        this.explorer = explorerView(
            (move) => this.#play(move),
            (branch) => {
                this.#previewed = branch;
                this.#drawBoard();
            },
        );
        this.element = h(
            "div",
            { class: "table study" },
            h("div", { class: "stage" }, this.board.element),
            this.#layOut(),
        );

        addEventListener("keydown", (event) => this.#onKey(event), { signal });
        addEventListener("storage", () => book.catchUp() && attempt(() => this.#showChange()), { signal });
        // After a click on the board, the arrow keys should walk the moves and not its points.
        this.board.element.addEventListener("click", ({ detail }) => {
            if (detail > 0) this.element.parentElement?.focus({ preventScroll: true });
        });
        this.#relist();
        this.#follow();
        this.#present(state);
    }

    #layOut() {
        const { book, hello, rules } = this;
        const tables = tablesNote(
            () => ({ rules: book.kept.rules }),
            this.signal,
            () => [(this.#review = null), this.#relist(), this.#explore()],
        );
        attempt(tables.refresh);
        const colours = toggle(t("coach.colours"), recall().colours, (checked) => {
            remember({ colours: checked });
            this.#drawBoard();
        });
        this.explorer.element.append(colours, tables.element);
        const header = h("header", {}, h("h2", {}, t("moves.title")), this.#reviewButton);
        const about = h(
            "section",
            { class: "card" },
            h("h2", {}, variantName(rules)),
            terms(rules),
            tagList(book.kept.tags),
            h("div", { class: "pairs" }, this.#setUp, this.#playOn),
        );
        const others = otherStudies(hello, rules, book.kept.id, (upload) => openUpload(book, upload));
        /** @type {Record<string, HTMLElement>} */
        const panels = {
            moves: h("section", { class: "card" }, header, this.#findings, this.notation.element),
            explorer: this.explorer.element,
            notes: this.annotator.element,
            more: h("div", { class: "stack" }, this.sharing.element, about, ...others),
        };

        /** @param {string} chosen */
        const choose = (chosen) => {
            for (const [index, name] of PANELS.entries()) {
                panels[name].classList.toggle("unchosen", name !== chosen);
                tabs[index].setAttribute("aria-pressed", `${name === chosen}`);
            }
            this.notation.point(book.cursor);
        };
        const tabs = PANELS.map((name) => button(t(`study.panel_${name}`), () => choose(name)));
        choose(book.tree.main.steps.length > 0 ? "moves" : "explorer");
        return h(
            "aside",
            {},
            h("div", { class: "helm" }, this.#said, this.#steps.element),
            this.board.prompt,
            h("div", { class: "panels", role: "group", "aria-label": t("study.panels") }, ...tabs),
            this.#counts,
            ...Object.values(panels),
        );
    }

    /** @param {KeyboardEvent} event */
    #onKey(event) {
        const isTaken = /** @type {Element} */ (event.target).matches(TAKES_ARROWS);
        if (isTaken || event.altKey || event.ctrlKey || event.metaKey || !this.element.isConnected) return;
        const { tree, cursor } = this.book;
        const rivals = cursor ? tree.choicesAfter(cursor.previous) : [];
        const rival = (/** @type {number} */ by) =>
            cursor && rivals.length > 1 ? rivals.at((rivals.indexOf(cursor) + by) % rivals.length) : undefined;
        /** @type {Record<string, Step | null | undefined>} */
        const targets = {
            ArrowLeft: cursor?.previous ?? null,
            ArrowRight: tree.after(cursor),
            ArrowUp: rival(-1),
            ArrowDown: rival(1),
            Home: null,
            End: tree.endOf(cursor),
        };
        const target = targets[event.key];
        if (target === undefined) return;
        event.preventDefault();
        attempt(() => this.#goTo(target));
    }

    /** @param {Step | null} step */
    async #goTo(step) {
        if (step === this.book.cursor && step === this.shown.step) return;
        this.book.goTo(step);
        await this.#look();
    }

    /** @param {string} move from the position on the board */
    async #play(move) {
        const { book } = this;
        const from = this.shown.step;
        if (from !== book.cursor) return;
        /** @type {{state: State}} */
        const { state } = await ask("position", book.position([...movesTo(from), move]), this.#newLook());
        toast("");
        try {
            book.change(() => book.tree.play(from, state.last?.move ?? move, book.kept.result !== "none"));
        } catch (fault) {
            await this.#showChange();
            throw fault;
        }
        this.#relist();
        this.#follow();
        this.#present(state);
    }

    async #showChange() {
        this.#relist();
        await this.#look();
    }

    /** Brings the board to the cursor. */
    async #look() {
        const wanted = this.#newLook();
        this.#follow();
        if (this.shown.step === this.book.cursor) return this.#exploration ? this.#drawFindings() : this.#explore();
        this.#newQuestion();
        this.#exploration = null;
        this.explorer.wait();
        this.#present((await ask("position", this.book.position(), wanted)).state);
    }

    #relist() {
        if (this.#reviewed !== `${this.book.tree.mainMoves}`) this.#review = null;
        this.notation.draw(this.book.tree, this.#review);
        this.notation.point(this.book.cursor);
        this.sharing.withdrawLink();
    }

    /** All that goes by the cursor, and needs no engine. */
    #follow() {
        const { tree, cursor } = this.book;
        this.notation.point(cursor);
        this.annotator.update();
        this.sharing.withdrawLink();
        this.#steps.enable(cursor !== null, tree.after(cursor) !== undefined);
    }

    /** @param {State} state at the cursor */
    #present(state) {
        this.shown = { state, step: this.book.cursor };
        this.#exploration = this.#previewed = null;
        this.#setUp.href = positionAddress("setup", this.book.kept.rules, state.fen);
        this.#playOn.disabled = state.ending !== null;
        fill(this.#counts, ...tallies(this.rules, state));
        attempt(() => this.#explore());
    }

    async #explore() {
        const wanted = this.#newQuestion();
        const { state, step } = this.shown;
        this.#drawFindings();
        if (state.ending) return this.explorer.excuse(state.ending);
        this.explorer.wait();
        // The engine works on one question at a time.
        if (this.#isReviewing || this.signal.aborted) return;
        try {
            const exploration = (this.#exploration = await ask("explore", this.book.position(movesTo(step)), wanted));
            this.explorer.show(exploration);
        } catch (fault) {
            if (!(fault instanceof Refusal)) throw fault;
            if (!wanted.aborted) this.explorer.excuse(fault.phrase, () => this.#explore());
        }
        this.#drawFindings();
    }

    /** The number of moves on the board, if they are the main line's. */
    get #mainPly() {
        const { step, state } = this.shown;
        return !step || step.line === this.book.tree.main ? state.ply : -1;
    }

    #drawBoard() {
        const { state } = this.shown;
        const moves = this.#exploration?.moves ?? [];
        const faults = faultArrows(this.#review?.moves[this.#mainPly]);
        const arrows = faults.length > 0 || moves.length === 0 ? faults : bestArrows(moves);
        if (this.#previewed && moves.includes(this.#previewed)) arrows.push([this.#previewed, "hinted"]);
        this.board.show(state, { live: true, arrows, opinions: recall().colours ? moves : [] });
    }

    #drawFindings() {
        const { state } = this.shown;
        const best = this.#exploration?.moves[0];
        const outlook =
            best &&
            h(
                "p",
                {},
                basis(best.exact),
                " ",
                t(`outlook.${best.exact ? "" : "likely_"}${winnerBy(state.side, best)}`),
            );
        const title = h("h1", {}, state.ending ? t(`result.${state.result}`) : t(`turn.${state.side}`));
        const said = [title, state.ending ? h("p", {}, say(state.ending)) : outlook || h("p")];
        // A screen reader reads out whatever is written here, changed or not.
        if (this.#said.textContent !== said.map((each) => each.textContent).join("")) fill(this.#said, ...said);

        const review = this.#review;
        const { main } = this.book.tree;
        const learns = review && mistakesIn(review, this.book.kept.player).length > 0;
        this.#reviewButton.hidden = review !== null;
        this.#reviewButton.disabled = main.steps.length === 0 || this.#isReviewing;
        fill(
            this.#findings,
            this.#isReviewing && h("p", { class: "quiet" }, t("coach.thinking")),
            review &&
                reviewPanel(
                    review,
                    this.#mainPly,
                    (ply) => this.#goTo(main.steps[ply - 1] ?? null),
                    learns ? () => this.#learn(review) : undefined,
                ),
        );
        this.#drawBoard();
    }

    async #startReview() {
        const moves = this.book.tree.mainMoves;
        this.#isReviewing = true;
        this.#newQuestion();
        this.#drawFindings();
        try {
            [this.#review, this.#reviewed] = [await ask("review", this.book.position(moves)), `${moves}`];
        } finally {
            this.#isReviewing = false;
            this.#relist();
            const decisive = this.#review?.decisive ?? null;
            if (decisive !== null) this.book.goTo(this.book.tree.main.steps[decisive - 1] ?? null);
            if (!this.signal.aborted) await this.#look();
        }
    }

    /** @param {Review} review */
    async #learn(review) {
        const { book, rules } = this;
        this.#newQuestion();
        await learnFromMistakes(this.element, {
            rules,
            review,
            game: book.position(book.tree.mainMoves),
            player: book.kept.player,
        });
        await this.#look();
    }

    #playFromHere() {
        const { rules, fen, moves } = this.book.position(movesTo(this.shown.step));
        return playFrom(this.hello, rules, { fen, moves, side: this.shown.state.side });
    }
}

/** @param {Side} side to move @param {Branch} best */
function winnerBy(side, { verdict }) {
    if (verdict === "draw") return verdict;
    return (verdict === "win") === (side === "goats") ? "goats" : "tigers";
}

/**
 * @param {object} source the fields of a request for a study
 * @param {(study: Study) => Partial<KeptStudy>} [factsOf]
 */
async function fetchStudy(source, factsOf = () => ({})) {
    const { study, note } = await ask("study", source);
    if (note) noteForNextScreen(note);
    return startStudy(study, (await ask("rules", { rules: study.rules })).rules, factsOf(study));
}

/** @param {Notebook} book whose rules are for a record that names none @param {Upload} upload */
async function openUpload(book, upload) {
    const kept = await fetchStudy({ ...upload, rules: book.kept.rules });
    keepStudy(kept);
    location.hash = `#/analyse/${kept.id}`;
}

/**
 * The study that an address names or holds, or else the latest.
 * @param {Visit} visit
 */
async function studyAskedFor({ hello, path: [id], query }) {
    const [packed, code, fen] = ["record", "game", "fen"].map((name) => query.get(name));
    if (packed !== null) {
        const record = await unpackRecord(packed, hello.max_file);
        return fetchStudy({ record }, () => ({ at: Number(query.get("at")) || 0 }));
    }
    if (code && !fen) {
        return fetchStudy({ game: claimTo(code) }, (study) => {
            const tree = new MoveTree(study.tree);
            const player = /** @type {Side[]} */ (["goats", "tigers"]).find((side) => side === query.get("side"));
            return { at: tree.steps.indexOf(tree.main.steps[Number(query.get("ply")) - 1]) + 1, player };
        });
    }
    const kept = `${query}` ? undefined : keptStudies().find((each) => !id || each.id === id);
    if (id && !kept) noteForNextScreen({ key: "study.unknown" });
    if (kept) return kept;
    const moves = query.get("moves")?.split(" ").filter(Boolean) ?? [];
    return fetchStudy({ rules: rulesAskedFor(hello, query), fen, moves }, () => ({ at: moves.length }));
}

/** @param {Visit} visit */
export async function analysisScreen(visit) {
    const kept = await studyAskedFor(visit);
    if (visit.signal.aborted) return h("div");
    const book = new Notebook(visit.hello, kept);
    const { rules } = await ask("rules", { rules: kept.rules });
    const { state } = await ask("position", book.position()).catch((fault) => {
        if (!isRefusal(fault, "record_too_long")) throw fault;
        book.goTo(null);
        return ask("position", book.position());
    });
    history.replaceState(null, "", `#/analyse/${kept.id}`);
    noteRulesInUse(rules);
    return new AnalysisBoard(visit, book, rules, state).element;
}
