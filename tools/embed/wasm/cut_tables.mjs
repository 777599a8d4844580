// Cuts table files into the pieces that site/pieces.js reads. docs/table-format.md describes such a file.

import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

/** What the free static hosts allow, less room for the rest of the site. */
const MOST_PIECES = 19_500;
const MOST_BYTES = 980e6;
const MOST_PIECE_BYTES = 25e6;

/** Less than this takes longer to ask for than to send. */
const LEAST_AIM = 8192;

const HEADER_BYTES = 56;
const ENTRY_BYTES = 12;

/**
 * Of the header, each section and the index.
 * @param {Buffer} file
 */
function partSizes(file) {
    const index = file.subarray(Number(file.readBigUInt64LE(24)));
    const sections = Array.from({ length: index.length / ENTRY_BYTES }, (_, n) => index.readUInt32LE(n * ENTRY_BYTES));
    return [HEADER_BYTES, ...sections, index.length];
}

/**
 * Joins neighbours for as long as they stay within `aim`.
 * @param {number[]} parts
 * @param {number} aim
 */
function pieceSizes(parts, aim) {
    /** @type {number[]} */
    const pieces = [];
    for (const part of parts)
        if (pieces.length > 0 && pieces[pieces.length - 1] + part <= aim) pieces[pieces.length - 1] += part;
        else pieces.push(part);
    return pieces;
}

/**
 * @param {string[]} paths
 * @returns {{list: import("./site/pieces.js").TableList, pieces: Map<string, Buffer>}} the pieces are by name
 */
export function cutTables(paths) {
    const total = paths.reduce((sum, path) => sum + statSync(path).size, 0);
    if (total > MOST_BYTES) throw new Error(`the tables take ${Math.round(total / 1e6)} MB, and a site may take 1 GB`);
    const files = paths.map((path) => readFileSync(path));
    const parts = files.map(partSizes);
    let aim = LEAST_AIM;
    while (parts.flatMap((sizes) => pieceSizes(sizes, aim)).length > MOST_PIECES) aim += 1024;

    /** @type {import("./site/pieces.js").TableList} */
    const list = {};
    const pieces = new Map();
    for (const [n, file] of files.entries()) {
        const sizes = pieceSizes(parts[n], aim);
        if (Math.max(...sizes) > MOST_PIECE_BYTES) throw new Error(`${paths[n]} has a block of more than 25 MB`);
        // A browser keeps pieces from one release to the next, so their names change with their contents.
        const hash = createHash("sha256").update(file.subarray(0, HEADER_BYTES)).update(`${aim}`);
        const folder = `tables/${hash.digest("hex").slice(0, 12)}`;
        list[basename(paths[n])] = { size: file.length, folder };
        pieces.set(`${folder}/sizes.bin`, gzipSync(JSON.stringify(sizes)));
        let start = 0;
        // They are compressed already. Gzip adds a checksum, so that the browser never keeps a damaged one.
        for (const [number, size] of sizes.entries())
            pieces.set(`${folder}/${number}.bin`, gzipSync(file.subarray(start, (start += size)), { level: 0 }));
    }
    return { list, pieces };
}
