// Runs one search at a time in a worker. A worker that is searching hears no message, and memory can be shared only
// under headers that few hosts send; so a stop ends the worker, and the next search starts another.

import { BaghError } from "./handle.js";

/**
 * @import { Report } from "./bagh.js"
 * @import { Thread, threadStarter } from "./threads.js"
 */

/**
 * @typedef {object} Job
 * @property {WebAssembly.Module} code
 * @property {number} game changes whenever the rules are set
 * @property {string} variants
 * @property {(string | number)[]} rules
 * @property {Record<string, string>} options
 * @property {string} start
 * @property {number} undone how many of the moves in `start` are taken back before `moves`
 * @property {string[]} moves
 * @property {number[]} limits
 *
 * @typedef {Omit<Report, "bestMove" | "lines"> & {lines: {moves: string, score: number, mate: number}[]}} RawReport
 *
 * @typedef {object} Search
 * @property {(report: Report) => void} resolve
 * @property {(fault: unknown) => void} reject
 * @property {(report: Report) => void} [onReport]
 * @property {Report} [last]
 * @property {boolean} [isStopping]
 */

/** @param {RawReport} raw @returns {Report} */
function reportOf(raw) {
    const lines = raw.lines.map(({ moves, score, mate }) => ({
        moves: moves ? moves.split(" ") : [],
        score,
        mate: mate || null,
    }));
    return { bestMove: lines[0].moves[0] ?? null, ...raw, lines };
}

export class Searcher {
    #startThread;
    /** @type {Thread | undefined} */
    #thread;
    /** @type {Search | undefined} */
    #search;

    /** @param {Awaited<ReturnType<typeof threadStarter>>} startThread */
    constructor(startThread) {
        this.#startThread = startThread;
    }

    /**
     * @param {Job} job
     * @param {(report: Report) => void} [onReport]
     * @param {AbortSignal} [signal]
     * @returns {Promise<Report>}
     */
    async run(job, onReport, signal) {
        if (this.#search) throw new BaghError("busy", "a search is running; stop it, and wait for its result");
        const thread = (this.#thread ??= this.#newThread());
        thread.keepAlive(true);
        thread.post(job);
        const result = new Promise((resolve, reject) => (this.#search = { resolve, reject, onReport }));
        const search = this.#search;
        const stop = () => search === this.#search && this.stop();
        if (signal?.aborted) stop();
        signal?.addEventListener("abort", stop);
        return result.finally(() => signal?.removeEventListener("abort", stop));
    }

    /** The first depth is always finished, so that there is a move. */
    stop() {
        const search = this.#search;
        if (!search) return;
        search.isStopping = true;
        if (!search.last) return;
        this.#endThread();
        search.resolve(search.last);
    }

    /** @param {unknown} fault what a running search fails with */
    abandon(fault) {
        this.#search?.reject(fault);
        this.#endThread();
    }

    #endThread() {
        this.#thread?.end();
        this.#thread = this.#search = undefined;
    }

    #newThread() {
        /** @type {Thread} */
        const thread = this.#startThread(
            (message) => thread === this.#thread && this.#hear(message),
            (cause) =>
                thread === this.#thread && this.abandon(new BaghError("internal", `the worker failed: ${cause}`)),
        );
        return thread;
    }

    /** @param {{kind: string, report: RawReport, code: BaghError["code"], message: string}} news */
    #hear({ kind, report, code, message }) {
        const search = this.#search;
        if (!search) return;
        if (kind === "fault") return this.abandon(new BaghError(code, message));
        search.last = reportOf(report);
        if (kind === "result") {
            this.#search = undefined;
            this.#thread?.keepAlive(false);
            return search.resolve(search.last);
        }
        try {
            search.onReport?.(search.last);
        } catch (fault) {
            if (search === this.#search) this.abandon(fault);
        }
        if (search === this.#search && search.isStopping) this.stop();
    }
}
