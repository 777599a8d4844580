// Has the browser keep the site for use offline, and its games for good.

/** Whether this visit came from the browser's own copy. */
export const wasKeptOffline = Boolean(navigator.serviceWorker?.controller);

/** On a first visit the words came before the service worker, which keeps only what passes through it. */
const keepLanguage = () => fetch(`words/${document.documentElement.lang}.json`).catch(console.warn);

/**
 * Browsers allow this only over HTTPS, and on localhost.
 * @returns {Promise<boolean>} whether it works offline, once the browser has every file
 */
export async function keepOffline() {
    try {
        if (!navigator.serviceWorker) return false;
        await navigator.serviceWorker.register(new URL("offline.js", import.meta.url));
        await navigator.serviceWorker.ready;
        if (!navigator.serviceWorker.controller)
            navigator.serviceWorker.addEventListener("controllerchange", keepLanguage);
        else if (!wasKeptOffline) keepLanguage();
        return true;
    } catch (fault) {
        console.warn(fault);
        return wasKeptOffline;
    }
}

/** @type {Promise<boolean> | undefined} */
let isLasting;

/**
 * Otherwise a browser may clear a site's data when it is short of space, and Safari does after seven days unused. Some
 * browsers put the question to the player, so it is asked once a visit.
 */
export function askForLastingStorage() {
    return (isLasting ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false));
}
