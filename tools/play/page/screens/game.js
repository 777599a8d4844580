// A game in progress, or one that is over.

import { attempt, button, confirm, fill, h, row, toast } from "../dom.js";
import { ask, listen } from "../engine.js";
import { recall } from "../memory.js";
import { Board } from "../parts/board.js";
import { Coach } from "../parts/coach.js";
import { dock } from "../parts/dock.js";
import { moveList } from "../parts/moves.js";
import { notice, playerName, status } from "../parts/notices.js";
import { takeEarlyMove } from "../parts/opening.js";
import { tally } from "../parts/tally.js";
import { claimTo, rememberSeat } from "../seats.js";
import { t } from "../words.js";
import { editorAddress } from "./editor.js";

/** @import { Game, Hello, Move, Seating, Side, State, Visit } from "../types.js" */

/** The computer's move is shown no sooner than this after the player's, so that both can be seen. */
const PAUSE_MS = 450;

/** @type {Side[]} */
const SIDES = ["tigers", "goats"];

/** @param {string} code */
async function download(code) {
    const { record } = await ask("record");
    const href = URL.createObjectURL(new Blob([record], { type: "application/x-chess-pgn" }));
    h("a", { href, download: `bagh-${code}.pgn` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

class GameScreen {
    /** @type {State | null} an earlier position that the player is looking at */
    #past = null;
    /** @type {Move | null} a move that waits for the player to heed a warning */
    #risky = null;
    #shownAt = 0;
    #timer = 0;
    #noticed = "";
    #tallies = h("div", { class: "tallies" });
    #title = h("h1");
    #sentence = h("p");
    #notice = h("div");
    #moves = moveList((ply) => this.#goTo(ply));
    #undo = button(t("action.undo"), () => ask("propose", { proposal: "undo" }));
    #draw = button(t("action.draw"), () => ask("propose", { proposal: "draw" }));
    #resign = button(
        t("action.resign"),
        async () => (await confirm(t("game.resign_sure"), t("action.resign"))) && ask("resign"),
    );
    #rematch = button(t("action.rematch"), () => ask("propose", { proposal: "rematch" }), { class: "primary" });
    #analyse = h("a", { class: "link" }, t("action.analyse"));

    /**
     * @param {Hello} hello
     * @param {Seating} seating
     * @param {AbortSignal} signal
     */
    constructor(hello, seating, signal) {
        this.hello = hello;
        this.seating = seating;
        this.game = seating.game;
        this.board = new Board(seating.rules, (move) => this.tryMove(move));
        this.coach = new Coach(
            () => ({ game: this.game, state: this.#state, live: this.#isLive }),
            { redraw: () => this.#redraw(), goTo: (ply) => this.#goTo(ply) },
            signal,
        );
        const said = h("div", { class: "said", role: "status" }, this.#title, this.#sentence);
        this.card = h(
            "section",
            { class: "card status" },
            said,
            this.#notice,
            row(this.#rematch, this.#undo, this.#draw, this.#resign),
        );
        const { code } = this.game;
        const links = row(
            h("a", { class: "link", href: "#/play" }, t("action.new_game")),
            button(t("action.export"), () => download(code), { class: "link" }),
            this.#analyse,
        );
        this.#moves.element.append(links);
        const near = dock([this.#moves.steps, this.coach.buttons, this.coach.findings], signal);
        const aside = h("aside", {}, near, this.#tallies, this.card, this.coach.element, this.#moves.element);
        this.element = h("div", { class: "table" }, h("div", { class: "stage" }, this.board.element), aside);

        listen("game", ({ game }) => game.code === code && this.#receive(game), signal);
        listen("online", () => attempt(() => this.#reconnect()), signal);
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

    async #reconnect() {
        this.#receive((await ask("resume", { code: this.game.code, token: this.seating.token })).game);
        this.coach.forget();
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
            toast("");
        }
        this.game = game;
        this.#shownAt = performance.now();
        rememberSeat({ ...this.seating, game });
        this.#redraw();
    }

    /** @param {number} ply */
    async #goTo(ply) {
        const { game } = this;
        const past = ply < game.history.length ? (await ask("position", { ply })).state : null;
        if (game.state.fen !== this.game.state.fen) return;
        this.#past = past;
        this.#risky = null;
        this.#redraw();
    }

    /** @param {string} move @param {boolean} [isWarned] */
    async tryMove(move, isWarned = false) {
        if (this.#past) return toast(t("status.past"));
        const { state, side, result } = this.game;
        // The engine may be one move ahead of what is shown.
        if (state.side !== side && result === "none" && !this.game.waiting) return toast(t("refusal.not_your_turn"));
        const legal = this.#isLive ? state.moves.find((each) => each.move === move) : undefined;
        const needsWarning = legal?.exposes?.length && recall().warns && !isWarned;
        this.#risky = needsWarning ? legal : null;
        this.#redraw();
        if (needsWarning) this.#notice.scrollIntoView({ block: "nearest" });
        else await ask("move", { move, ply: state.ply });
    }

    /** @param {Move} risky */
    #warning({ move, exposes = [] }) {
        const dismiss = () => {
            this.#risky = null;
            this.#redraw();
        };
        return h(
            "div",
            { class: "notice urgent", role: "alert" },
            h("p", {}, t("game.warning", { move, points: exposes.join(", "), count: exposes.length })),
            row(
                button(t("game.think_again"), dismiss, { class: "primary" }),
                button(t("game.play_anyway"), () => this.tryMove(move, true)),
            ),
        );
    }

    #redraw() {
        const { game } = this;
        const { rules } = this.seating;
        const state = this.#state;
        const isOver = game.result !== "none";
        const marks = this.coach.update();
        if (this.#risky) marks.arrows?.push([this.#risky, "bad"]);
        this.board.show(state, { ...marks, live: this.#isLive });
        const isActive = (/** @type {Side} */ side) => side === state.side && (!isOver || this.#past !== null);
        fill(this.#tallies, ...SIDES.map((side) => tally(side, rules, state, playerName(game, side), isActive(side))));
        this.#moves.update(game, state.ply, this.coach.review);

        // A screen reader reads out whatever is written here, changed or not.
        const [title, sentence] = status(game, state);
        if (this.#title.textContent !== title) this.#title.textContent = title;
        if (this.#sentence.textContent !== sentence) this.#sentence.textContent = sentence;
        const noticed = JSON.stringify([this.#risky, game.waiting, game.offer, game.declined]);
        if (noticed !== this.#noticed) fill(this.#notice, this.#risky ? this.#warning(this.#risky) : notice(game));
        this.#noticed = noticed;

        this.card.dataset.mood = isOver && !this.#past ? "over" : "";
        this.#undo.disabled = !game.can_undo;
        this.#undo.hidden = game.waiting;
        this.#draw.hidden = this.#resign.hidden = isOver || game.waiting;
        this.#rematch.hidden = !isOver;
        this.#analyse.hidden = !game.coach;
        this.#analyse.href = editorAddress(this.hello, this.seating, state.fen);
    }
}

/** @param {Visit} visit */
export async function gameScreen({ hello, path: [code = "", place], signal }) {
    // With the line down, the seat is given up already.
    signal.addEventListener("abort", () => ask("leave").catch(() => {}));
    const seating = await ask("resume", claimTo(code.toUpperCase(), Number(place))).catch((fault) => {
        takeEarlyMove();
        throw fault;
    });
    // The opening board is still on show during that wait.
    const earlyMove = takeEarlyMove();
    if (signal.aborted) return h("div");
    const screen = new GameScreen(hello, seating, signal);
    if (earlyMove) attempt(() => screen.tryMove(earlyMove));
    return screen.element;
}
