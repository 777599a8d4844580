// A chain that is being played jump by jump. The engine lists one route for each move, and this finds it from any other.

/** @import { Move, Rules } from "../types.js" */

/**
 * Every three points in a row, in both directions.
 * @param {Rules} rules
 */
export function jumpsOf({ lines }) {
    const runs = lines.flatMap((line) => line.slice(2).map((_, index) => line.slice(index, index + 3)));
    return [...runs, ...runs.map((run) => [...run].reverse())].map(([from, over, to]) => ({ from, over, to }));
}

/**
 * The same for routes that leave the same position, which a round trip does whichever tiger makes it.
 * @param {Pick<Move, "route" | "taken">} move
 */
function effectOf({ route, taken }) {
    const [from, to] = [route[0], route[route.length - 1]];
    return `${from === to ? "" : from + to} ${[...taken].sort()}`;
}

export class Chain {
    /**
     * @param {{jumps: ReturnType<typeof jumpsOf>, moves: Map<string, Move>}} choices the legal captures, by effect
     * @param {string[]} route
     * @param {string[]} taken
     */
    constructor(choices, route, taken) {
        this.choices = choices;
        this.route = route;
        this.taken = taken;
        this.to = route[route.length - 1];
        /** What stopping here would play. */
        this.move = choices.moves.get(effectOf(this));
    }

    /**
     * One that has yet to make its first jump.
     * @param {Rules} rules
     * @param {Move[]} legal
     * @param {string} from
     */
    static start(rules, legal, from) {
        const moves = new Map(legal.filter((move) => move.prey).map((move) => [effectOf(move), move]));
        return new Chain({ jumps: jumpsOf(rules), moves }, [from], []);
    }

    /** @returns {Chain[]} those that are one jump longer */
    onward() {
        return this.choices.jumps
            .filter(({ from }) => from === this.to)
            .map(({ over, to }) => new Chain(this.choices, [...this.route, to], [...this.taken, over]))
            .filter(({ move }) => move);
    }

    /** The moves that it may still become. */
    outcomes(found = /** @type {Set<string>} */ (new Set())) {
        if (!this.move || found.has(this.move.move)) return found;
        found.add(this.move.move);
        for (const longer of this.onward()) longer.outcomes(found);
        return found;
    }
}
