// The package's entry. bagh.d.ts describes it.

import { fields, refuse, spell, text, whole } from "./checks.js";
import { BaghError, Handle } from "./handle.js";
import { Searcher } from "./searcher.js";
import { compile, threadStarter } from "./threads.js";

/** @import * as Declared from "./bagh.js" */

export { BaghError };

/** @type {("depth" | "nodes" | "movetime" | "clock" | "increment" | "movesToGo")[]} in the order of `search` in C++ */
const LIMITS = ["depth", "nodes", "movetime", "clock", "increment", "movesToGo"];

/** Each one's name in the C API, and its default. */
const OPTIONS = {
    level: ["Level", 5],
    multiPv: ["MultiPV", 1],
    seed: ["Seed", 0],
    variety: ["Variety", false],
    hash: ["Hash", 16],
};

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @implements {Declared.Bagh} */
export class Bagh {
    /** @type {Handle | undefined} the referee, on the caller's thread */
    #handle;
    #searcher;
    #variants = "";
    /** What the worker needs to set up the same game. */
    #game;

    /** @param {Declared.RuleChoice} [rules] */
    static async create(rules) {
        const code = await (compiled ??= compile().catch((fault) => {
            compiled = undefined;
            throw fault;
        }));
        const bagh = new Bagh(code, await Handle.open(code), new Searcher(await threadStarter()));
        bagh.setRules(rules);
        return bagh;
    }

    /** @param {WebAssembly.Module} code @param {Handle} handle @param {Searcher} searcher */
    constructor(code, handle, searcher) {
        if (!(handle instanceof Handle)) throw new BaghError("argument", "an engine comes from await Bagh.create()");
        this.#handle = handle;
        this.#searcher = searcher;
        const [rules, moves] = /** @type {[(string | number)[], string[]]} */ ([[], []]);
        this.#game = { code, game: 0, variants: "", rules, start: "startpos", undone: 0, moves };
        this.version = handle.version;
    }

    get #referee() {
        if (!this.#handle) throw new BaghError("closed", "the engine is closed");
        return this.#handle;
    }

    /** @param {string} definitions */
    loadVariants(definitions) {
        this.#referee.call("bagh_load_variants", text("the variants", definitions));
        this.#variants = definitions;
        return this.#referee.text("bagh_variant_notices").split("\n").filter(Boolean);
    }

    variants() {
        return this.#referee.json("bagh_variants_json");
    }

    /** @param {Declared.RuleChoice} choice */
    setRules(choice = {}) {
        fields("the rules", choice, ["variant", "goats", "captures", "repetition", "quietLimit"]);
        const rules = [
            choice.variant === undefined ? 0 : text("variant", choice.variant),
            whole("goats", choice.goats),
            whole("captures", choice.captures),
            choice.repetition === undefined ? 0 : text("repetition", choice.repetition),
            whole("quietLimit", choice.quietLimit),
        ];
        this.#referee.call("setRules", ...rules);
        const { code, game } = this.#game;
        this.#game = { code, game: game + 1, variants: this.#variants, rules, start: "startpos", undone: 0, moves: [] };
    }

    rules() {
        return this.#referee.json("bagh_rules_json");
    }

    /** @param {string} position */
    setPosition(position) {
        this.#referee.call("bagh_set_position", text("the position", position));
        Object.assign(this.#game, { start: position, undone: 0, moves: [] });
    }

    state() {
        return this.#referee.json("bagh_state_json");
    }

    legalMoves() {
        return this.state().moves.map((/** @type {Declared.Move} */ { move }) => move);
    }

    /** @param {string} move */
    play(move) {
        this.#referee.call("bagh_play", text("the move", move));
        this.#game.moves.push(move);
    }

    undo() {
        this.#referee.call("bagh_undo");
        if (this.#game.moves.pop() === undefined) ++this.#game.undone;
    }

    /** @param {Declared.SearchOptions} request */
    async search(request = {}) {
        if (!this.#handle) throw new BaghError("closed", "the engine is closed");
        fields("the search", request, [...LIMITS, ...Object.keys(OPTIONS), "signal", "onReport"]);
        const { signal, onReport } = request;
        if (signal !== undefined && !(signal instanceof AbortSignal)) refuse("signal", "an AbortSignal", signal);
        if (onReport !== undefined && typeof onReport !== "function") refuse("onReport", "a function", onReport);
        const limits = LIMITS.map((name) =>
            whole(name, request[name], name === "increment" ? 0 : 1, name === "nodes" ? 2 ** 53 - 1 : undefined),
        );
        const given = new Map(Object.entries(request));
        const options = Object.fromEntries(
            Object.entries(OPTIONS).map(([key, [name, usual]]) => [name, spell(given.get(key) ?? usual)]),
        );
        // The engine's own source of seeds needs `crypto`, which Node 18 does not have as a global.
        if (options.Seed === "0") options.Seed = String(1 + Math.floor(Math.random() * 2 ** 30));
        return this.#searcher.run({ ...this.#game, options, limits }, onReport, signal);
    }

    stop() {
        this.#searcher.stop();
    }

    close() {
        this.#searcher.abandon(new BaghError("closed", "the engine was closed during the search"));
        this.#handle = undefined;
    }
}
