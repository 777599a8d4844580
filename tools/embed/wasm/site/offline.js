// The service worker, which keeps the site for use offline; loading.js keeps each network as it comes. A new release
// takes over once every tab of the old one is closed, so that a page never mixes the files of two.

/** @type {{release: string, files: string[], languages: string[], networks: string[]}} the build fills this in */
const SITE = { release: "", files: [], languages: [], networks: [] };

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const family = `bagh ${scope} `;
const cacheName = family + SITE.release;

async function install() {
    const cache = await caches.open(cacheName);
    const files = [...SITE.files];
    // Of the other languages, it fetches those that an earlier release had kept.
    for (const file of SITE.languages) if (await caches.match(file, { ignoreVary: true })) files.push(file);
    await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
    for (const name of await caches.keys())
        if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
    const networks = await caches.open(`bagh-networks ${scope}`);
    for (const request of await networks.keys())
        if (!SITE.networks.includes(request.url.slice(scope.length))) await networks.delete(request);
    await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
    const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
    const kept = await caches.match(url, { cacheName, ignoreVary: true });
    if (kept) return kept;
    const response = await fetch(request);
    if (response.ok && SITE.languages.includes(url.slice(scope.length)))
        await (await caches.open(cacheName)).put(url, response.clone());
    return response;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
};
