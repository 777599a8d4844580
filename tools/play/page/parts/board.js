// The board that is played on. It knows no rule: it shows what the engine lists, and passes on whatever is tried.

import { attempt, fill, svg } from "../dom.js";
import { t, variantName } from "../words.js";
import { PIECE_RADIUS, arrow, at, badge, bareBoard, cage, disc, piece, pointNames } from "./artwork.js";
import { watchGestures } from "./gestures.js";

/** @import { Move, Opinion, Rules, Side, State } from "../types.js" */

/**
 * @typedef {Pick<State, "tigers" | "goats"> & Partial<State>} Scene
 * @typedef {object} Marks
 * @property {boolean} [live] whether the side to move may be played here
 * @property {boolean} [dangers] whether to ring the goats that hang
 * @property {Opinion[]} [opinions]
 * @property {[Move, string][]} [arrows] each with its kind
 */

const SIGNS = { win: "+", draw: "=", loss: "−" };
const MOVE_MS = 220;

export class Board {
    #under = svg("g");
    #pieces = svg("g");
    #over = svg("g");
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
    /** @type {string | null} the point that the player has just dragged a piece to */
    #dropped = null;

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
        const label = t("board.label", { variant: variantName(rules.variant) });
        const names = pointNames(rules);
        this.element = svg(
            "svg",
            { class: "board", viewBox: `0 0 ${rules.size}`, role: "group", "aria-label": label },
            bareBoard(rules),
            svg("g", { "aria-hidden": "true" }, this.#under, this.#pieces, names, this.#over),
            ...this.#keys.values(),
        );
        // However small the board is drawn, its names keep a least size in pixels.
        new ResizeObserver(() => {
            const scale = this.element.getScreenCTM()?.a;
            if (scale) names.style.setProperty("--pixel", `${1 / scale}px`);
        }).observe(this.element);
        watchGestures(this.element, rules, this.#keys, {
            tap: (point) => onPoint(point) || this.#tap(point),
            lift: (point) => this.#lift(point),
            drop: (from, to) => this.#drop(from, to),
            cancel: () => this.#select(null),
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
            this.#selected = null;
            this.#drawPieces();
            if (scene.last && scene.ply === (before.ply ?? NaN) + 1) this.#animate(scene.last);
            this.#dropped = null;
        }
        this.#drawMarks();
    }

    /** @param {string} point */
    #holdsMover(point) {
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
        if (point === this.#selected) this.#select(null);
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
        const legal = this.#scene.moves?.find((move) => move.from === from && move.to === to);
        this.#select(null);
        attempt(() => this.onMove(legal?.move ?? (from ? `${from}-${to}` : to)));
    }

    #drawPieces() {
        this.#figures.clear();
        for (const side of /** @type {Side[]} */ (["goats", "tigers"]))
            for (const point of this.#scene[side]) this.#figures.set(point, svg("g", {}, piece(side)));
        const stands = [...this.#figures].map(([point, figure]) => at(this.rules, point, "piece", figure));
        fill(this.#pieces, ...stands);
    }

    /** @param {Move} move */
    #animate({ from, to, prey }) {
        if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
        const [dx, dy] = [0, 1].map((axis) => this.rules.spots[from ?? to][axis] - this.rules.spots[to][axis]);
        const start = from ? { transform: `translate(${dx}px, ${dy}px)` } : { transform: "scale(1.35)", opacity: 0 };
        if (to !== this.#dropped)
            this.#figures.get(to)?.animate([start, { transform: "none" }], { duration: MOVE_MS, easing: "ease-out" });
        if (!prey) return;
        const ghost = at(this.rules, prey, "", piece("goats"));
        this.#pieces.prepend(ghost);
        ghost.animate([{ opacity: 1 }, { opacity: 0 }], 2 * MOVE_MS).onfinish = () => ghost.remove();
    }

    #drawMarks() {
        const { rules } = this;
        const { last, trapped = [], hanging = [] } = this.#scene;
        const { live, dangers, opinions = [], arrows = [] } = this.#marks;
        const moves = live ? (this.#scene.moves ?? []) : [];
        const targets = moves.filter((move) => move.from === this.#selected);
        const movers = new Set(this.#selected ? [] : moves.flatMap((move) => move.from ?? []));
        const ring = (/** @type {string} */ kind, /** @type {string} */ point) =>
            at(rules, point, kind, disc(PIECE_RADIUS + 5));
        const cross = () => svg("path", { d: "M-13-13 13 13M13-13-13 13" });

        fill(
            this.#under,
            last && ring("last", last.to),
            last?.from && at(rules, last.from, "last", disc(20)),
            last?.prey && at(rules, last.prey, "taken", cross()),
            this.#selected && ring("selected", this.#selected),
            ...[...movers].map((point) => ring("mover", point)),
        );
        fill(
            this.#over,
            ...trapped.map((point) => cage(rules, point)),
            ...(dangers ? hanging : []).map((point) => ring("danger", point)),
            ...targets.map((move) =>
                at(rules, move.to, move.from ? "target" : "target open", disc(move.from ? 20 : 14)),
            ),
            ...targets.map((move) => move.prey && ring("danger", move.prey)),
            ...opinions.map((opinion) => this.#opinionMark(opinion)),
            ...arrows.map(([move, kind]) => arrow(rules, move, kind)),
        );
        for (const [point, key] of this.#keys) {
            const isTarget = targets.some((move) => move.to === point);
            key.classList.toggle("legal", isTarget);
            key.classList.toggle("movable", movers.has(point));
            key.classList.toggle("grip", this.#holdsMover(point));
            key.setAttribute("aria-label", this.#describe(point, isTarget));
        }
    }

    /** @param {Opinion} opinion */
    #opinionMark(opinion) {
        const kind = opinion.exact ? opinion.verdict : `${opinion.verdict} estimate`;
        if (opinion.from === this.#selected) return badge(this.rules, opinion.to, kind, SIGNS[opinion.verdict]);
        return !this.#selected && arrow(this.rules, opinion, kind, 5);
    }

    /** @param {string} point @param {boolean} isTarget */
    #describe(point, isTarget) {
        const { tigers, goats, trapped, hanging } = this.#scene;
        const opinion = this.#marks.opinions?.find((move) => move.from === this.#selected && move.to === point);
        let content = "empty";
        if (tigers.includes(point)) content = trapped?.includes(point) ? "trapped" : "tiger";
        if (goats.includes(point)) content = this.#marks.dangers && hanging?.includes(point) ? "hanging" : "goat";
        return [
            t(`point.${content}`, { point }),
            point === this.#selected && t("point.selected"),
            isTarget && t("point.target"),
            opinion && t(`verdict.${opinion.verdict}`),
            opinion?.exact === false && t("coach.estimate"),
        ]
            .filter(Boolean)
            .join(", ");
    }
}
