// Brings each worker the networks that its work waits for, and fetches no other. The engine says which those are.

import { RETRY_MS, loadNetwork } from "./loading.js";

/** @import { NetworkList } from "./loading.js" */

/**
 * @param {NetworkList} list
 * @param {(share: number | undefined) => void} onProgress of what is waited for; undefined if none of it is on its way
 * @param {(holds: boolean) => void} onTrouble whether something that is waited for has failed to come
 * @returns {(worker: Worker, names: string[]) => void} takes all that a worker now waits for
 */
export function networkSupply(list, onProgress, onTrouble) {
    /** @type {Map<Worker, string[]>} */
    const wants = new Map();
    /** @type {Map<string, Uint8Array>} */
    const loaded = new Map();
    /** @type {Set<string>} being loaded, or resting before another try */
    const busy = new Set();
    /** @type {Map<string, number>} the bytes that have come of each download under way */
    const arrived = new Map();
    /** @type {Set<string>} */
    const failed = new Set();

    const wanted = () => [...new Set([...wants.values()].flat())];

    function tell() {
        const names = wanted();
        const total = names.reduce((sum, name) => sum + list[name].size, 0);
        const done = names.reduce(
            (sum, name) => sum + (loaded.has(name) ? list[name].size : (arrived.get(name) ?? 0)),
            0,
        );
        const isTroubled = names.some((name) => failed.has(name));
        onProgress(!isTroubled && names.some((name) => arrived.has(name)) ? done / total : undefined);
        onTrouble(isTroubled);
    }

    /** @param {string} name */
    async function load(name) {
        busy.add(name);
        try {
            loaded.set(name, await loadNetwork(name, (bytes) => (arrived.set(name, bytes), tell())));
            failed.delete(name);
        } catch (fault) {
            console.warn(fault);
            failed.add(name);
            tell();
            await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
        arrived.delete(name);
        busy.delete(name);
        serve();
    }

    function serve() {
        for (const [worker, names] of wants) {
            if (!names.every((name) => loaded.has(name))) continue;
            if (names.length > 0) worker.postMessage({ networks: names.map((name) => [name, loaded.get(name)]) });
            wants.delete(worker);
        }
        for (const name of wanted()) if (!loaded.has(name) && !busy.has(name)) load(name);
        tell();
    }

    return (worker, names) => {
        if (names.length === 0 && !wants.has(worker)) return;
        wants.set(worker, names);
        serve();
    };
}
