// Fetches the engine: what the first screen needs, the small program with the rules, and a network.

/**
 * @typedef {Record<string, {size: number, header: number[]}>} NetworkList by the name of each file
 * @typedef {{code: WebAssembly.Module, networks: NetworkList, tables: import("./pieces.js").TableList}} Program
 */

export const RETRY_MS = 3000;

/** @param {string} name @param {RequestInit} [options] */
export async function download(name, options) {
    const response = await fetch(new URL(name, import.meta.url), options);
    if (!response.ok) throw new Error(`cannot load ${name}: ${response.status}`);
    return response;
}

/**
 * Tries until it works.
 * @template T
 * @param {() => Promise<T>} action
 * @param {() => void} onFault
 */
async function insist(action, onFault) {
    for (;;) {
        try {
            return await action();
        } catch (fault) {
            console.warn(fault);
            onFault();
            await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
    }
}

/**
 * The engine's answer to `hello`, which the build has kept.
 * @param {() => void} onFault
 */
export function loadHello(onFault) {
    return insist(async () => (await download("hello.json")).json(), onFault);
}

/**
 * @param {() => void} onFault
 * @returns {Promise<Program>}
 */
export function loadProgram(onFault) {
    const compile = async () => WebAssembly.compile(await (await download("lobby.wasm")).arrayBuffer());
    const list = async () => (await download("supplies.json")).json();
    return Promise.all([insist(compile, onFault), insist(list, onFault)]).then(([code, lists]) => ({ code, ...lists }));
}

/**
 * The files are in gzip for its checksum, by which this fails on one that is damaged.
 * @param {Blob} file
 */
export async function unpack(file) {
    const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * Nothing where the browser keeps no files, as over plain HTTP.
 * @param {"networks" | "tables"} kind
 */
export function keptFiles(kind) {
    return globalThis.caches?.open(`bagh-${kind} ${new URL(".", import.meta.url)}`).catch(console.warn);
}

/**
 * From the browser's own copy if it has a sound one, and else from the host.
 * @param {"networks" | "tables"} kind
 * @param {string} name
 * @param {() => Promise<Response>} askHost
 */
export async function loadKept(kind, name, askHost) {
    const address = new URL(name, import.meta.url);
    const kept = await keptFiles(kind);
    const known = await (await kept?.match(address))?.blob().then(unpack).catch(console.warn);
    if (known) return known;
    const file = await (await askHost()).blob();
    const bytes = await unpack(file);
    await kept?.put(address, new Response(file)).catch(console.warn);
    return bytes;
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} onArrival hears how many have come from the host so far
 */
export function loadNetwork(name, onArrival) {
    return loadKept("networks", name, async () => {
        let arrived = 0;
        const counter = new TransformStream({
            transform(chunk, stream) {
                onArrival((arrived += chunk.length));
                stream.enqueue(chunk);
            },
        });
        onArrival(0);
        return new Response((await download(name)).body?.pipeThrough(counter));
    });
}
