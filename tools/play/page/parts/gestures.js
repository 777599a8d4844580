// Turns the mouse, a finger and the keyboard into taps and drags on a board's points.

import { PIECE_RADIUS } from "./artwork.js";

/** @import { Rules } from "../types.js" */

/**
 * @typedef {object} Hands
 * @property {(point: string) => unknown} tap
 * @property {(point: string) => SVGElement | undefined} lift gives the piece, if it may be dragged
 * @property {(from: string, to: string | null) => void} drop
 * @property {() => void} cancel
 */

const REACH = 1.6 * PIECE_RADIUS;
const LEAST_DRAG = PIECE_RADIUS / 2;

/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Rules} rules
 * @param {(x: number, y: number) => number} cost
 * @param {number} limit
 */
function cheapestPoint({ points, spots }, cost, limit) {
    const costs = points.map((point) => cost(...spots[point]));
    const least = Math.min(...costs);
    return least < limit ? points[costs.indexOf(least)] : null;
}

/**
 * One point at a time takes the Tab key's focus, and the arrow keys move it.
 * @param {Rules} rules
 * @param {Map<string, SVGElement>} keys
 * @param {Hands} hands
 */
function watchKeys(rules, keys, hands) {
    for (const [point, key] of keys) {
        key.tabIndex = point === rules.points[0] ? 0 : -1;
        key.addEventListener("focus", () => keys.forEach((other) => (other.tabIndex = other === key ? 0 : -1)));
        key.addEventListener("keydown", (event) => {
            const direction = DIRECTIONS[event.key];
            // A key that is held would stop a chain after its first jump.
            if (event.key === "Enter" || event.key === " ") {
                if (!event.repeat) hands.tap(point);
            } else if (event.key === "Escape") hands.cancel();
            else if (direction) keys.get(neighbourTowards(rules, point, direction) ?? point)?.focus();
            else return;
            event.preventDefault();
        });
    }
}

/**
 * @param {Rules} rules
 * @param {string} point
 * @param {number[]} direction
 */
function neighbourTowards(rules, point, [dx, dy]) {
    const [fromX, fromY] = rules.spots[point];
    const cost = (/** @type {number} */ x, /** @type {number} */ y) => {
        const ahead = (x - fromX) * dx + (y - fromY) * dy;
        return ahead > 0 ? ahead + 3 * Math.abs((x - fromX) * dy - (y - fromY) * dx) : Infinity;
    };
    return cheapestPoint(rules, cost, Infinity);
}

/**
 * @param {SVGSVGElement} board
 * @param {Rules} rules
 * @param {Map<string, SVGElement>} keys by point
 * @param {Hands} hands
 */
export function watchGestures(board, rules, keys, hands) {
    watchKeys(rules, keys, hands);

    /** @type {{point: string, start: DOMPoint, figure?: SVGElement} | null} */
    let press = null;
    let hasDragged = false;
    /** @type {string | null} */
    let tapped = null;
    const spotOf = (/** @type {MouseEvent} */ event) =>
        new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
    const pointNear = (/** @type {DOMPoint} */ spot) =>
        cheapestPoint(rules, (x, y) => Math.hypot(x - spot.x, y - spot.y), REACH);
    const release = () => {
        press?.figure?.removeAttribute("transform");
        press = null;
    };

    board.addEventListener("pointerdown", (event) => {
        release();
        const start = spotOf(event);
        const point = pointNear(start);
        press = point && event.button === 0 ? { point, start } : null;
        hasDragged = false;
    });
    board.addEventListener("pointermove", (event) => {
        if (!press || !event.buttons) return;
        const { x, y } = spotOf(event);
        if (!press.figure && Math.hypot(x - press.start.x, y - press.start.y) > LEAST_DRAG) {
            press.figure = hands.lift(press.point);
            if (press.figure) board.setPointerCapture(event.pointerId);
        }
        const [homeX, homeY] = rules.spots[press.point];
        press.figure?.setAttribute("transform", `translate(${x - homeX} ${y - homeY}) scale(1.12)`);
    });
    board.addEventListener("pointerup", (event) => {
        const from = press?.figure && press.point;
        release();
        hasDragged = Boolean(from);
        if (from) hands.drop(from, pointNear(spotOf(event)));
    });
    board.addEventListener("pointercancel", release);
    // A finger on a piece drags it, and anywhere else scrolls the page.
    board.addEventListener(
        "touchmove",
        (event) => press && keys.get(press.point)?.classList.contains("grip") && event.preventDefault(),
        { passive: false },
    );
    board.addEventListener("click", (event) => {
        // A screen reader's click has a target, but maybe no place.
        const key = /** @type {SVGElement | null} */ (/** @type {Element} */ (event.target).closest(".point"));
        const point = key?.dataset.point ?? pointNear(spotOf(event));
        // A double click counts once, even if its first half was on the screen before this one.
        const isEcho = event.detail > 1 && (tapped ?? point) === point;
        if (point && !hasDragged && !isEcho) hands.tap(point);
        tapped = point;
        hasDragged = false;
    });
}
