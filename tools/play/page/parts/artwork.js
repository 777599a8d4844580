// The pieces and the bare board, drawn from the engine's data.

import { svg } from "../dom.js";
import { goatsOn } from "../rules.js";

/** @import { Figures, Move, Rules, Side } from "../types.js" */

export const PIECE_RADIUS = 40;
const USUAL_WIDTH = 640;
const MOST_ZOOM = 1.3;
const MOST_RIMS = 2;

/**
 * Lets any picture on the page use the pieces.
 * @param {string} artwork SVG groups with the ids `tiger` and `goat`
 */
export function installArtwork(artwork) {
    const source = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">${artwork}</svg>`;
    const { children } = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    document.body.append(svg("svg", { class: "artwork", "aria-hidden": "true" }, svg("defs", {}, ...children)));
}

/** @param {Side} side */
export const piece = (side) => svg("use", { href: side === "tigers" ? "#tiger" : "#goat" });

/** @param {Side} side */
export function pieceIcon(side) {
    return svg("svg", { class: "icon", viewBox: "-43 -42 86 86", "aria-hidden": "true" }, piece(side));
}

/**
 * @param {Rules} rules
 * @param {string} point
 * @param {string} kind
 * @param {Element[]} shapes drawn about the origin
 */
export function at(rules, point, kind, ...shapes) {
    return svg("g", { class: kind, transform: `translate(${rules.spots[point]})` }, ...shapes);
}

/** @param {number} r */
export const disc = (r) => svg("circle", { r });

/**
 * The rims of the goats that lie under a stack's top one.
 * @param {number} height
 */
export function pile(height) {
    const depths = Array.from({ length: Math.min(height - 1, MOST_RIMS) }, (_, index) => index + 1).reverse();
    return svg("g", { class: "pile" }, ...depths.map((depth) => svg("circle", { r: 35, cy: 6 * depth })));
}

/** @param {number} height */
export function heightTag(height) {
    return svg("g", { class: "height", transform: "translate(28 -28)" }, disc(24), svg("text", {}, String(height)));
}

/**
 * @param {Rules} rules
 * @param {string[]} points
 */
export const pathAlong = ({ spots }, points) => `M${points.map((point) => spots[point]).join("L")}`;

/**
 * The wood, the lines and the points.
 * @param {Rules} rules
 */
export function bareBoard(rules) {
    const { size, lines, spots } = rules;
    const [width, height] = size;
    const path = lines.map((line) => pathAlong(rules, line)).join("");
    return svg(
        "g",
        {},
        svg("rect", { class: "rim", width, height, rx: 26 }),
        svg("rect", { class: "plate", x: 7, y: 7, width: width - 14, height: height - 14, rx: 20 }),
        svg("path", { class: "groove", d: path, transform: "translate(0 2)" }),
        svg("path", { class: "lines", d: path }),
        ...Object.values(spots).map(([cx, cy]) => svg("circle", { class: "dot", cx, cy, r: 8 })),
    );
}

/**
 * The points' names: along two edges where they form a grid, or else beside each point.
 * @param {Rules} rules
 */
export function pointNames({ points, spots, size }) {
    /** @type {(x: number, y: number, name: string, shift?: string) => Element} the shift grows with the letters */
    const text = (x, y, name, shift) => svg("text", { x, y, dx: shift, dy: shift }, name);
    const columns = new Map(points.map((point) => [point[0], spots[point][0]]));
    const rows = new Map(points.map((point) => [point.slice(1), spots[point][1]]));
    const isGrid = points.every(
        (point) => `${spots[point]}` === `${columns.get(point[0])},${rows.get(point.slice(1))}`,
    );
    const inset = Math.max(22, size[0] / 40);
    // To the right, unless the name would be nearer to another point there.
    const beside = (/** @type {string} */ point) => {
        const [x, y] = spots[point];
        const gap = (/** @type {string} */ other) => Math.hypot(spots[other][0] - x - 33, spots[other][1] - y - 36);
        return points.some((other) => gap(other) < gap(point))
            ? text(x - 40, y + 36, point)
            : text(x + 33, y + 36, point, "0.2em");
    };
    const names = isGrid
        ? [
              ...[...columns].map(([name, x]) => text(x, size[1] - inset, name)),
              ...[...rows].map(([name, y]) => text(inset - 1, y, name)),
          ]
        : points.map(beside);
    return svg(
        "g",
        { class: isGrid ? "names" : "names loose", "font-size": 6 + size[0] / 55, "aria-hidden": "true" },
        ...names,
    );
}

/**
 * An arrow for each step of a move, or for a placement a ring.
 * @param {Rules} rules
 * @param {Pick<Move, "route">} move
 * @param {string} kind
 * @param {number} [girth]
 */
export function arrow(rules, { route }, kind, girth = 7) {
    if (route.length === 1) return at(rules, route[0], `ring ${kind}`, disc(30));
    return svg("g", {}, ...route.slice(1).map((to, index) => straightArrow(rules, route[index], to, kind, girth)));
}

/**
 * @param {Rules} rules
 * @param {string} from
 * @param {string} to
 * @param {string} kind
 * @param {number} girth
 */
function straightArrow(rules, from, to, kind, girth) {
    const [dx, dy] = [0, 1].map((axis) => rules.spots[to][axis] - rules.spots[from][axis]);
    const tip = Math.hypot(dx, dy) - 10;
    const neck = tip - 4 * girth;
    const d = `M${PIECE_RADIUS - 2} ${-girth}H${neck}V${-2.6 * girth}L${tip} 0 ${neck} ${2.6 * girth}V${girth}H${PIECE_RADIUS - 2}Z`;
    const transform = `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    return at(rules, from, `arrow ${kind}`, svg("path", { d, transform }));
}

/**
 * A number or a sign on a point.
 * @param {Rules} rules
 * @param {string} point
 * @param {string} kind
 * @param {string} sign
 */
export const badge = (rules, point, kind, sign) => at(rules, point, `badge ${kind}`, disc(22), svg("text", {}, sign));

/**
 * Bars over a trapped tiger.
 * @param {Rules} rules
 * @param {string} point
 */
export function cage(rules, point) {
    return at(rules, point, "cage", disc(PIECE_RADIUS), svg("path", { d: "M-24-32V32M-8-39V39M8-39V39M24-32V32" }));
}

/**
 * A board to look at.
 * @param {Rules} rules
 * @param {Figures} pieces
 * @param {string} label empty for mere decoration
 * @param {Element[]} marks
 */
export function diagram(rules, pieces, label, ...marks) {
    const { tigers, goats, trapped = [] } = pieces;
    // On a wide board, pieces of the usual size would be lost in a small picture.
    const zoom = Math.min(Math.max(rules.size[0] / USUAL_WIDTH, 1), MOST_ZOOM);
    const figure = (/** @type {Side} */ side, height = 1) =>
        svg(
            "g",
            { transform: `scale(${zoom})` },
            height > 1 && pile(height),
            piece(side),
            height > 1 && heightTag(height),
        );
    return svg(
        "svg",
        {
            class: "board",
            viewBox: `0 0 ${rules.size}`,
            role: "img",
            "aria-label": label,
            "aria-hidden": !label && "true",
        },
        bareBoard(rules),
        ...goats.map((point) => at(rules, point, "", figure("goats", goatsOn(pieces, point)))),
        ...tigers.map((point) => at(rules, point, "", figure("tigers"))),
        ...trapped.map((point) => cage(rules, point)),
        ...marks,
    );
}

/**
 * The board with each point's number of connections on it.
 * @param {Rules} rules
 * @param {string} label
 */
export function connectionsDiagram(rules, label) {
    const badges = Object.entries(rules.connections).map(([point, count]) =>
        badge(rules, point, `connections c${Math.min(count, 8)}`, String(count)),
    );
    return diagram(rules, { tigers: [], goats: [] }, label, ...badges);
}
