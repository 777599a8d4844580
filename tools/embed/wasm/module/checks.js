// What JavaScript lets a caller pass, but C cannot take.

import { BaghError } from "./handle.js";

/**
 * An object need not have a way to become text.
 * @param {unknown} value
 */
export function spell(value) {
    try {
        return String(value);
    } catch {
        return "an object";
    }
}

/** @param {string} name @param {string} wanted @param {unknown} value @returns {never} */
export function refuse(name, wanted, value) {
    const shown = typeof value === "string" ? JSON.stringify(value.slice(0, 80)) : spell(value).slice(0, 80);
    throw new BaghError("argument", `${name} must be ${wanted}, not ${shown}`);
}

/** @param {string} name @param {unknown} value */
export function text(name, value) {
    return typeof value === "string" && !value.includes("\0") ? value : refuse(name, "text with no zero byte", value);
}

/**
 * What is left out is 0.
 * @param {string} name
 * @param {unknown} value
 */
export function whole(name, value, least = 0, most = 2 ** 31 - 1) {
    if (value === undefined) return 0;
    if (typeof value === "number" && Number.isInteger(value) && least <= value && value <= most) return value;
    return refuse(name, `a whole number from ${least} to ${most}`, value);
}

/** @param {string} name @param {unknown} value @param {string[]} keys the only ones that it may have */
export function fields(name, value, keys) {
    if (typeof value !== "object" || value === null) refuse(name, "an object", value);
    for (const key of Object.keys(value))
        if (!keys.includes(key)) refuse(`a key of ${name}`, `one of ${keys.join(", ")}`, key);
}
