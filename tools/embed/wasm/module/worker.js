// Searches. Each job describes the whole game, so that a new worker can take the place of one that was stopped.

import { BaghError, Handle } from "./handle.js";

/** @import { Job } from "./searcher.js" */

/** @type {Handle | undefined} */
let handle;
let game = -1;

/** @param {Job} job @param {(message: object) => void} post */
async function run(job, post) {
    try {
        handle ??= await Handle.open(job.code, (kind, text) => post({ kind, report: JSON.parse(text) }));
        if (job.game !== game) {
            handle.call("bagh_load_variants", job.variants);
            handle.call("setRules", ...job.rules);
            game = job.game;
        }
        for (const [name, value] of Object.entries(job.options)) handle.call("bagh_set_option", name, value);
        handle.call("bagh_set_position", job.start);
        for (let count = 0; count < job.undone; ++count) handle.call("bagh_undo");
        for (const move of job.moves) handle.call("bagh_play", move);
        handle.call("search", ...job.limits);
    } catch (fault) {
        const { code, message } = fault instanceof BaghError ? fault : new BaghError("internal", String(fault));
        post({ kind: "fault", code, message });
    }
}

if ("WorkerGlobalScope" in globalThis) {
    onmessage = ({ data }) => run(data, (message) => postMessage(message));
} else {
    const name = "node:worker_threads";
    import(/* webpackIgnore: true */ /* @vite-ignore */ name).then(({ parentPort }) =>
        parentPort.on("message", (/** @type {Job} */ job) => run(job, (message) => parentPort.postMessage(message))),
    );
}
