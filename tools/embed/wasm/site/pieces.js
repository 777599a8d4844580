// Reads the site's tables. Each file lies on the host in pieces, cut between its blocks, so that any host can serve it.

import { download, keptFiles, loadKept } from "./loading.js";

/** @typedef {Record<string, {size: number, folder: string}>} TableList by the name of each file */

/** The browser keeps so many pieces, and drops those that came first. */
const MOST_KEPT = 1500;
const PATIENCE_MS = 30_000;

/** @param {string} name */
function loadPiece(name) {
    return loadKept("tables", name, () =>
        download(name, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }),
    );
}

async function trim() {
    const kept = await keptFiles("tables");
    for (const request of (await kept?.keys())?.slice(0, -MOST_KEPT) ?? []) await kept?.delete(request);
}

/**
 * @param {TableList} list
 * @returns {(name: string, offset: number, count: number) => Promise<Uint8Array>} fails on a missing or damaged piece
 */
export function tableReader(list) {
    /** @type {Map<string, Promise<Uint8Array>>} */
    const loading = new Map();
    /** @type {Map<string, number[]>} where each piece of a folder starts */
    const starts = new Map();
    let loaded = 0;

    /** @param {string} name */
    function piece(name) {
        const promise = loading.get(name) ?? loadPiece(name).finally(() => loading.delete(name));
        if (!loading.has(name) && loaded++ % 100 === 20) trim().catch(console.warn);
        loading.set(name, promise);
        return promise;
    }

    /** @param {string} folder */
    async function listStarts(folder) {
        /** @type {number[]} */
        const sizes = JSON.parse(new TextDecoder().decode(await piece(`${folder}/sizes.bin`)));
        let start = 0;
        return sizes.map((size) => (start += size) - size);
    }

    return async (name, offset, count) => {
        const { folder } = list[name];
        const cuts = starts.get(folder) ?? (await listStarts(folder));
        starts.set(folder, cuts);
        const number = cuts.filter((start) => start <= offset).length - 1;
        const from = offset - cuts[number];
        const bytes = (await piece(`${folder}/${number}.bin`)).subarray(from, from + count);
        if (bytes.length < count) throw new Error(`piece ${number} of ${folder} is too short`);
        return bytes;
    };
}
