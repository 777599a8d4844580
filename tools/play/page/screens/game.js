// A game in progress, or one that is over.

import { attempt, button, fill, h, row, showScreenAnew, toast } from "../dom.js";
import { act, ask, isRefusal, listen, succession } from "../engine.js";
import { eventGuide } from "../club/guide.js";
import { recall } from "../memory.js";
import { gameActions } from "../parts/actions.js";
import { Board } from "../parts/board.js";
import { clockFaces } from "../parts/clocks.js";
import { Coach, playerOf } from "../parts/coach.js";
import { dock } from "../parts/dock.js";
import { saveRecord } from "../parts/files.js";
import { sharedLink } from "../parts/links.js";
import { learnFromMistakes } from "../parts/mistakes.js";
import { moveList } from "../parts/moves.js";
import { notice, playerName, question, status } from "../parts/notices.js";
import { takeEarlyMove } from "../parts/opening.js";
import { leaveWith } from "../parts/seating.js";
import { soundChange } from "../parts/sounds.js";
import { SIDES, tally } from "../parts/tally.js";
import { terms } from "../parts/terms.js";
import { noteRulesInUse } from "../rules.js";
import { claimTo, refreshSeats, rememberSeat } from "../seats.js";
import { t, variantName } from "../words.js";

/** @import { Game, Move, Review, Seating, Side, State, Visit } from "../types.js" */

/** The computer's move is shown no sooner than this after the player's, so that both can be seen. */
const PAUSE_MS = 450;

/** @param {Game} game all that a player's action can change */
const standingOf = ({ previous, history, result, offer, declined }) =>
    JSON.stringify([previous, history, result, offer, declined]);

/** @param {Game} game */
function watchLink({ watch }) {
    if (!watch) return null;
    const details = h("details", {}, h("summary", {}, t("watch.invite")));
    const open = () =>
        details.append(h("p", { class: "quiet" }, t("watch.about")), sharedLink(`#/watch/${watch}`, t("watch.link")));
    details.addEventListener("toggle", open, { once: true });
    return details;
}

class GameScreen {
    /** @type {State | null} an earlier position that the player is looking at */
    #past = null;
    /** @type {Move | null} a move that waits for the player to heed a warning */
    #risky = null;
    /** @type {{standing: string, move?: Move} | null} an action that is on its way, and how the game stood before it */
    #sent = null;
    #newLook = succession();
    #newResumption = succession();
    #shownAt = 0;
    #timer = 0;
    #noticed = "";
    #tallies = h("div", { class: "tallies" });
    #title = h("h1");
    #sentence = h("p");
    #notice = h("div");
    #moves = moveList((ply) => this.#goTo(ply));
    #analyse = h("a", { class: "link" }, t("action.analyse"));

    /**
     * @param {Seating} seating
     * @param {AbortSignal} signal
     */
    constructor(seating, signal) {
        this.signal = signal;
        this.seating = seating;
        this.game = seating.game;
        this.board = new Board(seating.rules, (move) => this.tryMove(move));
        this.coach = new Coach(
            () => ({ game: this.game, state: this.#state, live: this.#isLive }),
            { redraw: () => this.#redraw(), goTo: (ply) => this.#goTo(ply), learn: (review) => this.#learn(review) },
            signal,
        );
        this.clocks = clockFaces(signal);
        this.guide = this.game.event ? eventGuide(this.game.event, this.game.code, signal) : null;
        this.actions = gameActions(this.game, (type, fields) => this.#act(type, fields));
        const said = h("div", { class: "said", role: "status" }, this.#title, this.#sentence);
        this.card = h(
            "section",
            { class: "card status", "data-leads-to-board": true },
            said,
            this.guide?.element,
            this.actions.element,
            this.#notice,
            this.board.prompt,
        );
        const { code } = this.game;
        const links = row(
            h("a", { class: "link", href: "#/play" }, t("action.new_game")),
            button(t("action.export"), async () => saveRecord((await ask("record")).record, code), { class: "link" }),
            this.#analyse,
        );
        this.#moves.element.append(links);
        const near = dock([this.#moves.steps, this.coach.buttons, this.coach.findings], signal);
        const help = h("a", { class: "link", href: "#/help" }, t("help.title"));
        const name = h("h2", {}, variantName(seating.rules));
        const about = h(
            "section",
            { class: "card" },
            h("header", {}, name, help),
            terms(seating.rules, this.game.clock),
            watchLink(this.game),
        );
        const aside = h("aside", {}, near, this.#tallies, this.card, this.coach.element, this.#moves.element, about);
        this.element = h("div", { class: "table" }, h("div", { class: "stage" }, this.board.element), aside);

        listen("game", ({ game }) => game.code === code && this.#receive(game), signal);
        listen("online", () => attempt(() => this.#reconnect()), signal);
        listen("offline", () => this.#redraw(), signal);
        signal.addEventListener("abort", () => clearTimeout(this.#timer));
        this.#adopt(this.game);
    }

    get #state() {
        return this.#past ?? this.game.state;
    }

    get #isLive() {
        const { result, waiting, side, state } = this.game;
        return !this.#past && result === "none" && !waiting && side === state.side;
    }

    /** The game's news comes before the answer, and is as good as it. */
    get #unanswered() {
        return this.#sent?.standing === standingOf(this.game) ? this.#sent : null;
    }

    async #reconnect() {
        const claim = { code: this.game.code, token: this.seating.token };
        try {
            this.#receive((await ask("resume", claim, this.#newResumption())).game);
        } catch (fault) {
            if (!isRefusal(fault, "superseded")) showScreenAnew();
        }
    }

    /**
     * One action at a time, so that a second press on a slow line does not repeat the first.
     * @param {string} type
     * @param {object} fields
     * @param {Move} [move] to mark meanwhile
     */
    async #act(type, fields, move) {
        if (this.signal.aborted) return;
        if (this.#unanswered) return toast(t("status.sending"));
        const sent = (this.#sent = { standing: standingOf(this.game), move });
        this.#redraw();
        try {
            await act(type, fields);
        } finally {
            const isUnheard = this.#unanswered === sent;
            if (this.#sent === sent) this.#sent = null;
            if (isUnheard) this.#redraw();
        }
    }

    /** @param {Game} game */
    #receive(game) {
        clearTimeout(this.#timer);
        const isReply =
            game.company === "computer" && game.state.side === game.side && game.state.ply > this.game.state.ply;
        const wait = isReply ? this.#shownAt + PAUSE_MS - performance.now() : 0;
        if (wait > 0) this.#timer = window.setTimeout(() => this.#adopt(game), wait);
        else this.#adopt(game);
    }

    /** @param {Game} game */
    #adopt(game) {
        if (
            game.history.length !== this.game.history.length ||
            game.state.fen !== this.game.state.fen ||
            game.result !== this.game.result
        ) {
            this.#past = this.#risky = null;
            this.#newLook();
            toast("");
        }
        if (game.previous !== this.game.previous) attempt(refreshSeats);
        soundChange(this.game, game);
        this.clocks.set(game.clock);
        this.guide?.update(game);
        this.game = game;
        this.#shownAt = performance.now();
        rememberSeat({ ...this.seating, game });
        this.#redraw();
    }

    /** @param {number} ply */
    async #goTo(ply) {
        const wanted = this.#newLook();
        this.#past = ply < this.game.history.length ? (await ask("position", { ply }, wanted)).state : null;
        this.#risky = null;
        this.#redraw();
    }

    /** @param {Review} review */
    async #learn(review) {
        const { code, history: moves } = this.game;
        const { fen } = (await ask("position", { ply: 0 })).state;
        const game = { rules: { code, token: this.seating.token }, fen, moves };
        await learnFromMistakes(this.element, { rules: this.seating.rules, game, review, player: playerOf(this.game) });
    }

    /** @param {string} move @param {boolean} [isWarned] */
    async tryMove(move, isWarned = false) {
        if (this.#past) return toast(t("status.past"));
        const { state, side, result } = this.game;
        // The engine may be one move ahead of what is shown.
        if (state.side !== side && result === "none" && !this.game.waiting) return toast(t("refusal.not_your_turn"));
        const legal = this.#isLive ? state.moves.find((each) => each.move === move) : undefined;
        const needsWarning = legal?.exposes?.length && recall().warns && !isWarned && !this.coach.hasHinted(move);
        this.#risky = needsWarning && !this.#unanswered ? legal : null;
        if (this.#risky) this.#redraw();
        else await this.#act("move", { move, ply: state.ply }, legal);
    }

    /** @param {Move} risky */
    #warning({ move, exposes = [] }) {
        const dismiss = () => {
            this.#risky = null;
            this.#redraw();
        };
        return question(
            t("game.warning", { move, points: exposes.join(", "), count: exposes.length }),
            button(t("game.think_again"), dismiss, { class: "primary" }),
            button(t("game.play_anyway"), () => this.tryMove(move, true)),
        );
    }

    #drawNotice() {
        const { game } = this;
        const noticed = JSON.stringify([this.#risky, game.waiting, game.offer, game.declined]);
        if (noticed === this.#noticed) return;
        this.#noticed = noticed;
        const content = this.#risky
            ? this.#warning(this.#risky)
            : notice(game, (type, fields) => this.#act(type, fields));
        fill(this.#notice, content);
        content?.scrollIntoView({ block: "nearest" });
    }

    #redraw() {
        // Once the screen is left, a question of its coach would take the place of the next screen's.
        if (this.signal.aborted) return;
        const { game } = this;
        const { rules } = this.seating;
        const state = this.#state;
        const isOver = game.result !== "none";
        const marks = this.coach.update();
        if (this.#risky && this.coach.hasHinted(this.#risky.move)) this.#risky = null;
        if (this.#risky) marks.arrows?.push([this.#risky, "bad"]);
        if (this.#unanswered?.move && !this.#past) marks.arrows?.push([this.#unanswered.move, "sent"]);
        this.board.show(state, { ...marks, live: this.#isLive });
        const isActive = (/** @type {Side} */ side) => side === state.side && (!isOver || this.#past !== null);
        fill(
            this.#tallies,
            ...SIDES.map((side) =>
                tally(side, rules, state, playerName(game, side), isActive(side), this.clocks.faces[side]),
            ),
        );
        this.#moves.update(game, state.ply, this.coach.review);

        // A screen reader reads out whatever is written here, changed or not.
        const [title, sentence] = status(game, state);
        if (this.#title.textContent !== title) this.#title.textContent = title;
        if (this.#sentence.textContent !== sentence) this.#sentence.textContent = sentence;

        const isYourTurn = !isOver && !game.waiting && game.company !== "screen" && game.state.side === game.side;
        document.title = t("app.title", { screen: isYourTurn ? `● ${t("status.yours")}` : t("nav.play") });
        this.card.dataset.mood = isOver && !this.#past ? "over" : "";
        this.actions.update(game);
        this.#analyse.hidden = !game.coach;
        this.#analyse.href = `#/analyse?game=${game.code}&ply=${state.ply}&side=${playerOf(game) ?? ""}`;
        this.#drawNotice();
    }
}

/** @param {Visit} visit */
export async function gameScreen({ path: [code = "", place], signal }) {
    leaveWith(signal);
    const seating = await ask("resume", claimTo(code.toUpperCase(), Number(place))).catch((fault) => {
        takeEarlyMove();
        throw fault;
    });
    // The opening board is still on show during that wait.
    const earlyMove = takeEarlyMove();
    if (signal.aborted) return h("div");
    noteRulesInUse(seating.rules);
    const screen = new GameScreen(seating, signal);
    if (earlyMove) attempt(() => screen.tryMove(earlyMove));
    return screen.element;
}
