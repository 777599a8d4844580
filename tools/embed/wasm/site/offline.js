// The service worker, which keeps the site for use offline; loading.js keeps each network as it comes. A new release
// takes over once every tab of the old one is closed, so that a page never mixes the files of two.

/** @type {{release: string, files: string[], networks: string[]}} the build fills this in */
const SITE = { release: "", files: [], networks: [] };

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const family = `bagh ${scope} `;
const cacheName = family + SITE.release;

async function install() {
    const cache = await caches.open(cacheName);
    await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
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
    return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
};
