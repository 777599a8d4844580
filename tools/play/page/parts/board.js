// The board that is played on. It knows no rule: it shows what the engine lists, and passes on whatever is tried.

import { attempt, button, fill, h, svg, toast } from "../dom.js";
import { goatsOn, withGoats } from "../rules.js";
import { t, variantName } from "../words.js";
import {
    PIECE_RADIUS,
    arrow,
    at,
    badge,
    bareBoard,
    cage,
    disc,
    heightTag,
    pathAlong,
    piece,
    pile,
    pointNames,
} from "./artwork.js";
import { Chain } from "./chain.js";
import { watchGestures } from "./gestures.js";
import { question } from "./notices.js";

/** @import { Figures, Move, Opinion, Rules, Side, State } from "../types.js" */

/**
 * @typedef {Figures & Partial<State>} Scene
 * @typedef {{to: string, prey: string | null, outcomes: Set<string>}} Target with the moves that it may lead to
 * @typedef {object} Marks
 * @property {boolean} [live] whether the side to move may be played here
 * @property {boolean} [dangers] whether to ring the goats that hang
 * @property {Opinion[]} [opinions]
 * @property {[Pick<Move, "route">, string][]} [arrows] each with its kind
 */

const SIGNS = { win: "+", draw: "=", loss: "−" };
const MOVE_MS = 220;

/** Slow enough to follow. */
const CHAIN_JUMP_MS = 420;

export class Board {
    #under = svg("g");
    #pieces = svg("g");
    #over = svg("g");
    /** The way to stop or abandon a chain. A screen on which one can be played shows it. */
    prompt = h("div");
    /** @type {Map<string, SVGElement>} */
    #keys = new Map();
    /** @type {Map<string, SVGElement>} */
    #figures = new Map();
    /** @type {Scene} */
    #scene = { tigers: [], goats: [] };
    /** @type {Marks} */
    #marks = {};
    /** @type {string | null} */
    #selected = null;
    /** @type {string | null} the point to which the player has just dragged a piece */
    #dropped = null;
    /** @type {Chain | null} the jumps that the player has made so far */
    #chain = null;
    #hasSentChain = false;

    /**
     * @param {Rules} rules
     * @param {(move: string) => unknown} onMove gets the move as the engine spells it, if it is a legal one
     * @param {(point: string) => boolean} [onPoint] may take a click for itself
     */
    constructor(rules, onMove, onPoint = () => false) {
        this.rules = rules;
        this.onMove = onMove;
        for (const point of rules.points) {
            const key = at(rules, point, "point", disc(PIECE_RADIUS + 5));
            key.dataset.point = point;
            key.setAttribute("role", "button");
            this.#keys.set(point, key);
        }
        const label = t("board.label", { variant: variantName(rules) });
        const names = pointNames(rules);
        this.element = svg(
            "svg",
            { class: "board", viewBox: `0 0 ${rules.size}`, role: "group", "aria-label": label },
            bareBoard(rules),
            svg("g", { "aria-hidden": "true" }, this.#under, this.#pieces, names, this.#over),
            ...this.#keys.values(),
        );
        this.element.style.setProperty("--height", String(rules.size[1]));
        // However small the board is drawn, its names keep a least size in pixels.
        new ResizeObserver(() => {
            const scale = this.element.getScreenCTM()?.a;
            if (scale) names.style.setProperty("--pixel", `${1 / scale}px`);
        }).observe(this.element);
        watchGestures(this.element, rules, this.#keys, {
            tap: (point) => onPoint(point) || this.#hasSentChain || this.#tap(point),
            lift: (point) => this.#lift(point),
            drop: (from, to) => this.#drop(from, to),
            cancel: () => this.#hasSentChain || this.#abandon(),
        });
    }

    /**
     * @param {Scene} scene
     * @param {Marks} [marks]
     */
    show(scene, marks = {}) {
        const before = this.#scene;
        this.#scene = scene;
        this.#marks = marks;
        if (scene.fen === undefined || scene.fen !== before.fen) {
            const isSeen = this.#hasSentChain;
            this.#dropChain();
            if (scene.last && scene.ply === (before.ply ?? NaN) + 1 && !isSeen) this.#animate(scene.last);
            this.#dropped = null;
        } else if (this.#chain && !marks.live) {
            this.#dropChain();
        }
        this.#drawMarks();
    }

    /** @returns {Figures} the scene, after the jumps so far */
    get #shown() {
        const chain = this.#chain;
        if (!chain) return this.#scene;
        const tigers = this.#scene.tigers.map((point) => (point === chain.route[0] ? chain.to : point));
        /** @type {Figures} */
        let figures = { ...this.#scene, tigers };
        for (const point of chain.taken) figures = withGoats(figures, point, goatsOn(figures, point) - 1);
        return figures;
    }

    /** @param {string} point */
    #holdsMover(point) {
        if (this.#chain) return point === this.#chain.to && !this.#hasSentChain;
        const { side } = this.#scene;
        return Boolean(this.#marks.live && side && this.#scene[side].includes(point));
    }

    /** @param {string | null} point */
    #select(point) {
        this.#selected = point;
        this.#drawMarks();
    }

    /** @param {string} point */
    #tap(point) {
        const isPlacing = this.#scene.moves?.some((move) => !move.from);
        if (point === this.#chain?.to) this.#stopChain();
        else if (point === this.#selected) this.#select(null);
        else if (this.#holdsMover(point) && !isPlacing) this.#select(point);
        else this.#try(this.#selected, point);
    }

    /** @param {string} point */
    #lift(point) {
        const figure = this.#figures.get(point);
        if (!figure || !this.#holdsMover(point)) return undefined;
        this.#select(point);
        this.#pieces.append(/** @type {Node} */ (figure.parentNode));
        return figure;
    }

    /** @param {string} from @param {string | null} to */
    #drop(from, to) {
        if (!to || to === from) return;
        this.#dropped = to;
        this.#try(from, to);
    }

    /** @param {string | null} from @param {string} to */
    #try(from, to) {
        const longer = this.#jumpsFrom(from).find((chain) => chain.to === to);
        if (longer && (this.#chain || longer.onward().length > 0)) return this.#lengthen(longer);
        if (this.#chain) return toast(t("chain.no_jump", { point: to }));
        const legal = this.#scene.moves?.find((move) => move.from === from && move.to === to && move.taken.length < 2);
        this.#select(null);
        attempt(() => this.onMove(legal?.move ?? (from ? `${from}-${to}` : to)));
    }

    /** @param {string | null} from */
    #jumpsFrom(from) {
        if (!from || !this.#marks.live || this.#hasSentChain) return [];
        return (this.#chain ?? Chain.start(this.rules, this.#scene.moves ?? [], from)).onward();
    }

    /** @param {Chain} chain */
    #lengthen(chain) {
        this.#chain = chain;
        toast("");
        this.#drawPieces();
        this.#animate({ route: chain.route.slice(-2), taken: chain.taken.slice(-1) });
        this.#dropped = null;
        if (chain.onward().length === 0) return this.#stopChain();
        const stop = button(t("chain.stop"), () => this.#stopChain(), { class: "primary" });
        const abandon = button(t("chain.abandon"), () => this.#abandon());
        fill(this.prompt, question(t("chain.prompt", { route: chain.route.join("x") }), stop, abandon));
        this.#select(chain.to);
    }

    /** The jumps stay on show until the engine has answered. */
    #stopChain() {
        const chain = this.#chain;
        this.#hasSentChain = true;
        fill(this.prompt);
        this.#select(null);
        attempt(async () => {
            try {
                await this.onMove(chain?.move?.move ?? "");
            } finally {
                if (this.#chain === chain) this.#abandon();
            }
        });
    }

    #abandon() {
        if (this.#chain) this.#dropChain();
        this.#select(null);
    }

    #dropChain() {
        this.#chain = this.#selected = null;
        this.#hasSentChain = false;
        fill(this.prompt);
        this.#drawPieces();
    }

    #drawPieces() {
        const shown = this.#shown;
        this.#figures.clear();
        for (const side of /** @type {Side[]} */ (["goats", "tigers"]))
            for (const point of shown[side]) this.#figures.set(point, svg("g", {}, piece(side)));
        const stands = [...this.#figures].map(([point, figure]) =>
            at(this.rules, point, "piece", pile(goatsOn(shown, point)), figure),
        );
        fill(this.#pieces, ...stands);
    }

    /** @param {Pick<Move, "route" | "taken">} move */
    #animate({ route, taken }) {
        if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
        const { spots } = this.rules;
        const to = route[route.length - 1];
        const stepMs = taken.length > 1 ? CHAIN_JUMP_MS : MOVE_MS;
        const stops = route.map((point) => {
            const [dx, dy] = [0, 1].map((axis) => spots[point][axis] - spots[to][axis]);
            return { transform: `translate(${dx}px, ${dy}px)`, easing: "ease-out" };
        });
        const frames = route.length > 1 ? stops : [{ transform: "scale(1.35)", opacity: 0 }, { transform: "none" }];
        const figure = this.#figures.get(to);
        if (figure && to !== this.#dropped) {
            this.#pieces.append(/** @type {Node} */ (figure.parentNode));
            figure.animate(frames, stepMs * (frames.length - 1));
        }
        for (const [index, prey] of taken.entries()) {
            const ghost = at(this.rules, prey, "", piece("goats"));
            this.#pieces.prepend(ghost);
            const timing = { duration: 2 * MOVE_MS, delay: index * stepMs };
            ghost.animate([{ opacity: 1 }, { opacity: 0 }], timing).onfinish = () => ghost.remove();
        }
    }

    /** @returns {Target[]} where the selected piece may go next, or else where one may be placed */
    #targets() {
        const moves = this.#marks.live && !this.#chain ? (this.#scene.moves ?? []) : [];
        return [
            ...moves
                .filter(({ from, prey }) => from === this.#selected && !prey)
                .map(({ move, to }) => ({ to, prey: null, outcomes: new Set([move]) })),
            ...this.#jumpsFrom(this.#selected).map((chain) => ({
                to: chain.to,
                prey: chain.taken[chain.taken.length - 1],
                outcomes: chain.outcomes(),
            })),
        ];
    }

    /**
     * The opinion of the best move that each target leads to, and in a chain that of stopping.
     * @param {Target[]} targets
     */
    #verdicts(targets) {
        const { opinions = [] } = this.#marks;
        const verdicts = new Map(
            targets.map(({ to, outcomes }) => [to, opinions.find(({ move }) => outcomes.has(move))]),
        );
        for (const opinion of opinions) {
            if (this.#chain?.move?.move === opinion.move) verdicts.set(this.#chain.to, opinion);
            if (!opinion.from && !this.#selected) verdicts.set(opinion.to, opinion);
        }
        return verdicts;
    }

    /** @param {Pick<Move, "route" | "taken" | "to">} move */
    #trail({ route, taken, to }) {
        const { rules } = this;
        const cross = () => svg("path", { d: "M-13-13 13 13M13-13-13 13" });
        // A cross would be hidden by the goats that are left.
        const loss = (/** @type {string} */ point) =>
            this.#shown.goats.includes(point)
                ? at(rules, point, "raided", disc(PIECE_RADIUS + 7))
                : at(rules, point, "taken", cross());
        return [
            taken.length > 1 && svg("path", { class: "route", d: pathAlong(rules, route) }),
            at(rules, to, "last", disc(PIECE_RADIUS + 5)),
            ...route.slice(0, -1).map((point) => at(rules, point, "last", disc(20))),
            ...taken.map(loss),
        ];
    }

    #drawMarks() {
        const { rules } = this;
        const chain = this.#chain;
        const { trapped = [], hanging = [] } = chain ? {} : this.#scene;
        const { live, dangers, opinions = [], arrows = [] } = this.#marks;
        const latest = chain ?? this.#scene.last;
        const moves = live && !chain ? (this.#scene.moves ?? []) : [];
        const targets = this.#targets();
        const verdicts = this.#verdicts(targets);
        const movers = new Set(this.#selected ? [] : moves.flatMap((move) => move.from ?? []));
        // A chain's arrows lie over those of its shorter parts, so the best is drawn last.
        const pointed = this.#selected || chain ? [] : opinions.filter(({ from }) => from).reverse();
        const ring = (/** @type {string} */ kind, /** @type {string} */ point) =>
            at(rules, point, kind, disc(PIECE_RADIUS + 5));
        const kindOf = (/** @type {Opinion} */ { exact, verdict }) => (exact ? verdict : `${verdict} estimate`);

        fill(
            this.#under,
            ...(latest ? this.#trail(latest) : []),
            this.#selected && ring("selected", this.#selected),
            ...[...movers].map((point) => ring("mover", point)),
        );
        fill(
            this.#over,
            ...trapped.map((point) => cage(rules, point)),
            ...(dangers ? hanging : []).map((point) => ring("danger", point)),
            ...targets.map(({ to }) =>
                at(rules, to, this.#selected ? "target" : "target open", disc(this.#selected ? 20 : 14)),
            ),
            ...targets.map(({ prey }) => prey && ring("danger", prey)),
            ...[...verdicts].map(
                ([point, opinion]) => opinion && badge(rules, point, kindOf(opinion), SIGNS[opinion.verdict]),
            ),
            ...pointed.map((opinion) => arrow(rules, opinion, kindOf(opinion), 5)),
            ...arrows.map(([move, kind]) => arrow(rules, move, kind)),
            ...Object.entries(this.#shown.stacks ?? {}).map(([point, height]) =>
                at(rules, point, "", heightTag(height)),
            ),
        );
        for (const [point, key] of this.#keys) {
            const isTarget = targets.some(({ to }) => to === point);
            key.classList.toggle("legal", isTarget);
            key.classList.toggle("movable", movers.has(point));
            key.classList.toggle("grip", this.#holdsMover(point));
            key.setAttribute("aria-label", this.#describe(point, isTarget, verdicts.get(point)));
        }
    }

    /** @param {string} point @param {boolean} isTarget @param {Opinion} [opinion] */
    #describe(point, isTarget, opinion) {
        const shown = this.#shown;
        const count = goatsOn(shown, point);
        const hangs = this.#marks.dangers && !this.#chain && this.#scene.hanging?.includes(point);
        let content = "empty";
        if (shown.tigers.includes(point)) content = shown.trapped?.includes(point) ? "trapped" : "tiger";
        if (count === 1) content = hangs ? "hanging" : "goat";
        if (count > 1) content = hangs ? "hanging_stack" : "stack";
        return [
            t(`point.${content}`, { point, count }),
            point === this.#selected && t("point.selected"),
            isTarget && t("point.target"),
            opinion && t(`verdict.${opinion.verdict}`),
            opinion?.exact === false && t("coach.estimate"),
        ]
            .filter(Boolean)
            .join(", ");
    }
}
