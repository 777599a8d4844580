// Fetches the engine: what the first screen needs, the small program with the rules, and then the networks.

const RETRY_MS = 3000;

/** @param {string} name */
async function download(name) {
    const response = await fetch(new URL(name, import.meta.url));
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

/** @param {() => void} onFault */
export function loadProgram(onFault) {
    return insist(async () => WebAssembly.compile(await (await download("lobby.wasm")).arrayBuffer()), onFault);
}

/**
 * The files are compressed, since few hosts would compress them on the way.
 * @param {string} name
 * @param {(bytes: number) => void} onArrival
 */
async function loadNetwork(name, onArrival) {
    const counter = new TransformStream({
        transform(chunk, stream) {
            onArrival(chunk.length);
            stream.enqueue(chunk);
        },
    });
    const unpacked = (await download(name)).body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * @param {(share: number) => void} onProgress
 * @param {() => void} onFault
 * @returns {Promise<Uint8Array[]>}
 */
export function loadNetworks(onProgress, onFault) {
    let tries = 0;
    return insist(async () => {
        const thisTry = ++tries;
        /** @type {Record<string, number>} */
        const sizes = await (await download("networks.json")).json();
        const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
        let arrived = 0;
        const count = (/** @type {number} */ bytes) => thisTry === tries && onProgress((arrived += bytes) / total);
        count(0);
        return Promise.all(Object.keys(sizes).map((name) => loadNetwork(name, count)));
    }, onFault);
}
