// What an address says after its #: rules, a position, or a whole record. docs/play.md describes it.

import { Refusal } from "../engine.js";
import { toBase64 } from "../parts/files.js";
import { choiceOf, offeredRules } from "../rules.js";
import { claimTo } from "../seats.js";

/** @import { Hello, RuleChoice, RulesRequest } from "../types.js" */

/** @param {string} tag as a study has it */
export const splitTag = (tag) => [tag.split(" ", 1)[0], tag.slice(tag.indexOf(" ") + 1)];

/**
 * @param {"analyse" | "setup"} screen
 * @param {RuleChoice | {tags: string[]}} rules
 * @param {string} fen
 */
export function positionAddress(screen, rules, fen) {
    const fields = "tags" in rules ? rules.tags.map(splitTag) : Object.entries(choiceOf(rules));
    return `#/${screen}?${new URLSearchParams([...fields.map(([name, value]) => [name, `${value}`]), ["fen", fen]])}`;
}

/**
 * A record's tags start with capitals, and say all that there is to say. Other rules go by what this server offers.
 * @param {Hello} hello
 * @param {URLSearchParams} query
 * @returns {RulesRequest}
 */
export function rulesAskedFor(hello, query) {
    const code = query.get("game");
    if (code) return claimTo(code);
    const tags = [...query].filter(([name]) => /^[A-Z]\w*$/.test(name)).map((tag) => tag.join(" "));
    if (tags.length > 0) return { tags };
    const offered = offeredRules(hello, query.get("variant"));
    const count = (/** @type {"goats" | "captures" | "quiet_limit"} */ name) =>
        Number(query.get(name) ?? offered[name]);
    return {
        variant: query.get("variant") ?? offered.variant,
        goats: count("goats"),
        captures: count("captures"),
        repetition: query.get("repetition") ?? offered.repetition,
        quiet_limit: count("quiet_limit"),
    };
}

/**
 * The record is packed as zlib does it, whose checksum shows a link that was cut or changed.
 * @param {string} record
 * @param {number} at
 */
export async function recordAddress(record, at) {
    const packed = new Response(new Blob([record]).stream().pipeThrough(new CompressionStream("deflate")));
    const text = toBase64(await packed.arrayBuffer());
    return `#/analyse?at=${at}&record=${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} packed an address's `record`
 * @param {number} limit in bytes, past which it unpacks no further
 */
export async function unpackRecord(packed, limit) {
    const chunks = [];
    let size = 0;
    try {
        const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
        const bytes = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
        const reader = bytes.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
        for (let read; size <= limit && !(read = await reader.read()).done; size += read.value.length)
            chunks.push(read.value);
    } catch {
        throw new Refusal({ key: "refusal.bad_link" });
    }
    if (size > limit) throw new Refusal({ key: "refusal.too_large", values: { limit: limit >> 10 } });
    return new Blob(chunks).text();
}
