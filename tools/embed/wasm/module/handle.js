// One engine of the C API, in a WebAssembly instance of its own.

import load from "./engine.js";
import { instantiate } from "./instance.js";

/**
 * @import { ErrorCode } from "./bagh.js"
 * @import { Instance, Listener } from "./instance.js"
 */

/** @type {Record<number, ErrorCode>} by `bagh_status` */
const CODES = { 1: "argument", 2: "move", 5: "busy", 6: "memory" };

export class BaghError extends Error {
    name = "BaghError";

    /** @param {ErrorCode} code @param {string} message */
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}

export class Handle {
    #instance;
    #slot;
    #engine;

    /** @param {WebAssembly.Module} code @param {Listener} [listener] */
    static async open(code, listener) {
        return new Handle(await instantiate(load, code, listener));
    }

    /** @param {Instance} instance */
    constructor(instance) {
        this.#instance = instance;
        this.#slot = instance.call("malloc", 4);
        this.#check(instance.call("bagh_create", this.#slot));
        this.#engine = instance.pointerAt(this.#slot);
        this.version = instance.textAt(instance.call("bagh_version"));
    }

    /** @param {string} name @param {(string | number)[]} values those after the engine */
    call(name, ...values) {
        this.#check(this.#instance.call(name, this.#engine, ...values));
    }

    /** @param {string} name */
    text(name) {
        this.call(name, this.#slot);
        return this.#instance.textAt(this.#instance.pointerAt(this.#slot));
    }

    /** @param {string} name */
    json(name) {
        return JSON.parse(this.text(name));
    }

    /** @param {number} status */
    #check(status) {
        if (status === 0) return;
        throw new BaghError(CODES[status] ?? "internal", this.#instance.textAt(this.#instance.call("bagh_error")));
    }
}
