// One running copy of a program that Emscripten has built.

/**
 * @typedef {(kind: string, text: string, key: string) => void} Listener
 * @typedef {Awaited<ReturnType<typeof instantiate>>} Instance
 */

/**
 * @param {(options: object) => Promise<any>} load the default export of the program's script
 * @param {WebAssembly.Module} code
 * @param {Listener} [listener] hears what the program tells
 */
export async function instantiate(load, code, listener = () => {}) {
    /** @type {any} */
    const program = await new Promise((resolve, reject) => {
        /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
        const instantiateWasm = (imports, done) => void WebAssembly.instantiate(code, imports).then(done, reject);
        load({ instantiateWasm, listener }).then(resolve, reject);
    });

    /** @param {string | Uint8Array} value */
    function copyIn(value) {
        const address = typeof value === "string" ? program.stringToNewUTF8(value) : program._malloc(value.length);
        if (!address) throw new RangeError("there is not enough memory");
        if (typeof value !== "string") program.HEAPU8.set(value, address);
        return address;
    }

    /**
     * Text and bytes are passed as pointers that last until the function returns.
     * @param {string} name
     * @param {(number | string | Uint8Array)[]} values
     * @returns {number}
     */
    function call(name, ...values) {
        const passed = values.map((value) => (typeof value === "number" ? value : copyIn(value)));
        try {
            return program[`_${name}`](...passed);
        } finally {
            values.forEach((value, index) => typeof value === "number" || program._free(passed[index]));
        }
    }

    return {
        call,
        /** @type {(address: number) => string} */
        textAt: (address) => program.UTF8ToString(address),
        /** @type {(address: number) => number} */
        pointerAt: (address) => program.HEAPU32[address / 4],
    };
}
