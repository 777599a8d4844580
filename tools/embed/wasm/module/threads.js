// What differs between browsers and Node: reading a file, and workers.

const isNode = "process" in globalThis && !("window" in globalThis) && !("WorkerGlobalScope" in globalThis);

/**
 * The name is hidden from bundlers, which would look for a module that no browser has.
 * @param {string} name
 */
const fromNode = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {(isBusy: boolean) => void} keepAlive whether Node must wait for it
 * @property {() => void} end
 */

export async function compile() {
    const url = new URL("./engine.wasm", import.meta.url);
    if (isNode) return WebAssembly.compile(await (await fromNode("fs/promises")).readFile(url));
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot load ${url}: ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Promise<(onMessage: (message: any) => void, onFault: (cause: string) => void) => Thread>} */
export async function threadStarter() {
    const node = isNode && (await fromNode("worker_threads"));
    return (onMessage, onFault) => {
        if (node) {
            // The flags of this process, such as --input-type, may not suit a worker.
            const worker = new node.Worker(new URL("worker.js", String(import.meta.url)), { execArgv: [] });
            worker.on("message", onMessage).on("error", (/** @type {Error} */ fault) => onFault(fault.message));
            return {
                post: (message) => worker.postMessage(message),
                keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
                end: () => worker.terminate(),
            };
        }
        const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
        worker.onmessage = ({ data }) => onMessage(data);
        worker.onerror = ({ message }) => onFault(message ?? "its script did not load");
        return { post: (message) => worker.postMessage(message), keepAlive() {}, end: () => worker.terminate() };
    };
}
