// Keeps the keyboard's focus on a control when the one that has it goes, is hidden or is disabled.

/** With no field for text, whose focus would bring up a phone's keyboard. */
const CONTROLS = ':is(a[href], button, summary, :checked, [type="checkbox"], [tabindex="0"]):not([tabindex="-1"])';

/** @type {Element[]} what last had the focus, and the elements that were around it */
let trail = [];

/** @param {Element} element */
const isUsable = (element) => element.isConnected && !element.matches(":disabled, [hidden], [hidden] *");

/** @param {Element} element */
function takesFocus(element) {
    if (!isUsable(element)) return false;
    /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
    return document.activeElement === element;
}

/**
 * The nearest control takes the focus. A part of the page that is marked `data-leads-to-board` hands it to the board
 * instead, where play goes on, and where a second Enter neither resigns nor offers anything.
 */
function rescue() {
    const [last] = trail;
    const { activeElement, body } = document;
    if (!last || (activeElement !== body && activeElement !== last) || document.querySelector("dialog[open]")) return;
    if (isUsable(last)) {
        // It may only have been moved.
        if (activeElement === body && last.matches(CONTROLS)) takesFocus(last);
        return;
    }
    for (const around of trail.filter((element) => element.isConnected)) {
        const scope = around.hasAttribute("data-leads-to-board") ? document.querySelector(".stage") : around;
        if ([...(scope?.querySelectorAll(CONTROLS) ?? [])].some(takesFocus)) return;
    }
}

export function keepFocus() {
    addEventListener("focusin", (event) => {
        const path = event.composedPath().filter((target) => target instanceof Element);
        // A dialog hands the focus back to whatever had it before.
        if (!path.some((element) => element.matches("dialog"))) trail = path;
    });
    const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "hidden"] };
    new MutationObserver(rescue).observe(document.body, changes);
}
