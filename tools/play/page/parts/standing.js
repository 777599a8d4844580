// How far the static site has loaded, and then that it works offline. It floats while it is news, so that it never moves
// the board, and then stays at the foot of the page.

import { fill, h } from "../dom.js";
import { say } from "../words.js";

/** @import { Phrase } from "../types.js" */

const NEWS_MS = 6000;
const words = h("p", { role: "status" });
const bar = h("progress", { max: 1 });
let timer = 0;

/**
 * @param {HTMLElement} footer
 * @param {{phrases: Phrase[], share?: number, isNew?: boolean}} standing `share` is of a download that is under way
 */
export function showStanding(footer, { phrases, share, isNew }) {
    const text = phrases.map(say).join(" ");
    // A screen reader reads out whatever is written here, changed or not.
    if (words.textContent !== text) words.textContent = text;
    bar.setAttribute("aria-label", text);
    bar.hidden = share === undefined;
    bar.value = share ?? 0;
    if (!footer.contains(words)) fill(footer, words, bar);
    footer.hidden = !text;
    footer.classList.toggle("floats", Boolean(isNew));
    clearTimeout(timer);
    if (bar.hidden) timer = window.setTimeout(() => footer.classList.remove("floats"), NEWS_MS);
}
