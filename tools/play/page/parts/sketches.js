// A picture for each rule, on any board.

import { startOf } from "../rules.js";
import { jumpsOf } from "./chain.js";

/**
 * @import { Figures, Move, Rules } from "../types.js"
 * @typedef {{pieces: Figures, moves: Pick<Move, "route" | "taken">[]}} Sketch
 * @typedef {ReturnType<typeof jumpsOf>[number]} Jump
 */

const CHAIN_LENGTH = 3;

/** @param {Rules} rules @param {string} point */
function neighboursOf({ lines }, point) {
    return lines.flatMap((line) => line.filter((_, index) => line[index - 1] === point || line[index + 1] === point));
}

/**
 * @param {Jump[]} jumps in a row
 * @returns {Sketch | undefined}
 */
function hunt(jumps) {
    if (jumps.length === 0) return undefined;
    const [route, taken] = [[jumps[0].from, ...jumps.map(({ to }) => to)], jumps.map(({ over }) => over)];
    return { pieces: { tigers: [route[0]], goats: taken }, moves: [{ route, taken }] };
}

/**
 * Goes on by points that it has not touched.
 * @param {Jump[]} jumps
 * @param {Jump[]} chain
 * @returns {Jump[]}
 */
function lengthened(jumps, chain) {
    const touched = chain.flatMap(Object.values);
    const next = jumps.find(
        ({ from, over, to }) => from === chain[chain.length - 1].to && !touched.includes(over) && !touched.includes(to),
    );
    return next && chain.length < CHAIN_LENGTH ? lengthened(jumps, [...chain, next]) : chain;
}

/**
 * Each tiger stands where the fewest goats hold it.
 * @param {Rules} rules
 * @returns {Sketch | undefined}
 */
function trap(rules) {
    const jumps = jumpsOf(rules);
    const reach = (/** @type {string} */ point) => [
        ...neighboursOf(rules, point),
        ...jumps.filter(({ from }) => from === point).map(({ to }) => to),
    ];
    const tigers = [...rules.points]
        .sort((a, b) => reach(a).length - reach(b).length)
        .slice(0, rules.tigers.length + rules.tigers_in_hand);
    const goats = [...new Set(tigers.flatMap(reach))].filter((point) => !tigers.includes(point));
    return goats.length <= rules.goats ? { pieces: { tigers, goats, trapped: tigers }, moves: [] } : undefined;
}

/**
 * @param {Rules} rules
 * @returns {Record<string, Sketch | undefined>} by topic, where the board allows one
 */
export function sketches(rules) {
    const { points, spots, size, connections } = rules;
    const start = startOf(rules);
    const offCentre = (/** @type {string} */ point) =>
        Math.hypot(...size.map((side, axis) => side / 2 - spots[point][axis]));
    const best = [...points].sort((a, b) => connections[b] - connections[a] || offCentre(a) - offCentre(b));
    const jumps = jumpsOf(rules).sort((a, b) => best.indexOf(a.from) - best.indexOf(b.from));
    const free = best.filter((point) => !start.tigers.includes(point) && !start.goats.includes(point));
    const placing = (/** @type {string[]} */ route) => ({
        pieces: start,
        moves: route.map((to) => ({ route: [to], taken: [] })),
    });
    const slides = neighboursOf(rules, best[0]).map((to) => ({ route: [best[0], to], taken: [] }));
    const lone = { tigers: [best[0]], goats: [] };
    const chains = jumps.map((jump) => lengthened(jumps, [jump])).sort((a, b) => b.length - a.length);
    const raid = hunt(jumps.filter(({ over }) => over in start.stacks).slice(0, 1));
    return {
        start: { pieces: start, moves: [] },
        place_tiger: placing(free.slice(0, 1)),
        place: placing(free.slice(-1)),
        slide: { pieces: lone, moves: slides },
        jump: hunt(jumps.slice(0, 1)),
        chain: hunt(chains[0] ?? []),
        stack: raid && { ...raid, pieces: { ...raid.pieces, stacks: start.stacks } },
        tigers_win: hunt(jumps.slice(-1)),
        goats_win: trap(rules),
        repetition: { pieces: lone, moves: slides.slice(0, 1) },
    };
}
