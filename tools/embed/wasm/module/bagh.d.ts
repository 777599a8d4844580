export type Side = "goats" | "tigers";
export type Repetition = "draw" | "forbid" | "off";
export type ErrorCode = "argument" | "move" | "busy" | "memory" | "closed" | "internal";

/** What is left out is the variant's own. */
export interface RuleChoice {
    /** "baghchal" (the default), or the name of another of `variants()`. */
    variant?: string;
    /** In all: no fewer than start on the board. */
    goats?: number;
    captures?: number;
    repetition?: Repetition;
    /** The plies with no placement or capture that draw; 0 for none. */
    quietLimit?: number;
}

/** All that an app needs to draw a board and to state its rules. */
export interface Rules {
    name: string;
    points: string[];
    /** The number of points in each, from the top. */
    rows: number[];
    /** With a1 at 0, 0 and y upwards. */
    coordinates: Record<string, [number, number]>;
    lines: string[][];
    symmetries: number;
    /** Where those start that are not in hand. */
    tigers: string[];
    /** Those that their player places. */
    tigers_in_hand: number;
    /** In all; those that are not in the herd start in hand. */
    goats: number;
    /** How many goats start on each point that has any. */
    herd: Record<string, number>;
    first: Side;
    /** Whether a tiger may jump again after a jump. */
    jumps: "single" | "chain";
    captures: number;
    repetition: Repetition;
    quiet_limit: number;
    /** A FEN. */
    start: string;
}

export interface Move {
    /** "c3", "a1a2", "a1a3" or "a1a3c3". Only this tells all moves apart: two chains may share `from` and `to`. */
    move: string;
    from: string | null;
    to: string;
    /** The first of `taken`. */
    prey: string | null;
    /** Every point that the piece stands on, in order. */
    route: string[];
    /** The points that each lose a goat, in order. */
    taken: string[];
}

export interface State {
    variant: string;
    fen: string;
    side: Side;
    phase: string;
    /** The goats in hand. */
    hand: number;
    tigers_in_hand: number;
    /** The goats captured so far. */
    captures: number;
    /** The captures that win. */
    target: number;
    tigers: string[];
    /** The points with one or more. */
    goats: string[];
    /** The height of each stack of two goats or more. */
    stacks: Record<string, number>;
    /** The legal ones; none once the game is over. */
    moves: Move[];
    trapped: string[];
    hanging: string[];
    result: "none" | Side | "draw";
    reason: "none" | "captures" | "goats_blocked" | "tigers_trapped" | "repetition" | "quiet_limit";
}

export interface Line {
    moves: string[];
    /** For the side to move; a goat is about 100. */
    score: number;
    /** A forced win in so many moves, or if negative a loss. */
    mate: number | null;
}

export interface Report {
    /** Null in a finished game. */
    bestMove: string | null;
    depth: number;
    nodes: number;
    /** In milliseconds. */
    time: number;
    /** Best first, and never empty. */
    lines: Line[];
}

/**
 * A search ends at the first limit that it meets. With none, it runs until it is stopped, finds a forced end or
 * reaches its level's depth.
 */
export interface SearchOptions {
    depth?: number;
    nodes?: number;
    /** In milliseconds, as are `clock` and `increment`. */
    movetime?: number;
    /** What the side to move has left. `increment` and `movesToGo` need it. */
    clock?: number;
    increment?: number;
    movesToGo?: number;
    /** From 1 to 5, the default. */
    level?: number;
    /** How many of the best moves to report. */
    multiPv?: number;
    /** Fixes every random choice. */
    seed?: number;
    /** Vary between equally good moves at level 5. */
    variety?: boolean;
    /** The size of the hash table in MiB: 16, and at most 1024. */
    hash?: number;
    /** Acts as `stop` does. */
    signal?: AbortSignal;
    /** Called after each depth. */
    onReport?: (report: Report) => void;
}

/** What a call throws when it refuses something. Nothing has changed by then. */
export class BaghError extends Error {
    readonly code: ErrorCode;
}

/** One game, with its referee and an engine. Only `search` takes time, and it runs in a worker. */
export class Bagh {
    private constructor();
    static create(rules?: RuleChoice): Promise<Bagh>;

    readonly version: string;

    /**
     * Makes the variants in the text of a variants file available, in place of those of an earlier call. Returns a
     * notice for each built-in game whose name they take over.
     */
    loadVariants(definitions: string): string[];
    variants(): Rules[];

    /** Starts a new game, and forgets what was searched. */
    setRules(rules?: RuleChoice): void;
    rules(): Rules;

    /** "startpos" or a FEN, then optionally "moves" and some moves. */
    setPosition(position: string): void;
    state(): State;
    legalMoves(): string[];
    play(move: string): void;
    undo(): void;

    /** Searches the position as it is now; the game may go on meanwhile. One search at a time. */
    search(options?: SearchOptions): Promise<Report>;

    /** Makes a running search resolve with its last whole depth. */
    stop(): void;

    /** Lets go of the worker and the memory. A running search is rejected. */
    close(): void;
}
