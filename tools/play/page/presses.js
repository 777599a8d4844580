// Lets a double click, a double tap or a held key press one control once, whatever has come under it meanwhile.

/** Not every browser counts a finger's taps as it does a mouse's clicks. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 30;

/** @param {Event} event */
const controlOf = (event) => /** @type {Element} */ (event.target).closest("button, a");

/** @param {Event} event */
function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
}

/** A button that is marked `data-repeats` is meant to be pressed in quick succession. */
export function ignoreEchoes() {
    let isFinger = false;
    /** @type {{control: Element | null, time: number, x: number, y: number}} */
    let first = { control: null, time: -Infinity, x: 0, y: 0 };
    /** @type {EventTarget | null} */
    let keyed = null;

    /** @param {MouseEvent} event */
    function onClick(event) {
        // The keyboard and scripts click with no count.
        if (event.detail === 0) return;
        const click = { control: controlOf(event), time: event.timeStamp, x: event.clientX, y: event.clientY };
        const isNear = Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE_TAP_PIXELS;
        const isSoon = click.time - first.time < DOUBLE_TAP_MS;
        const isSecond = isFinger ? isNear && isSoon : event.detail === 2 || (event.detail > 2 && isSoon);
        const isMeant = click.control === first.control && (!click.control || click.control.matches("[data-repeats]"));
        if (isSecond && !isMeant) swallow(event);
        else first = click;
    }

    /** @param {KeyboardEvent} event */
    function onKey(event) {
        if (!event.repeat) keyed = event.target;
        else if (event.target !== keyed && ["Enter", " "].includes(event.key)) swallow(event);
    }

    addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType !== "mouse"), true);
    addEventListener("click", onClick, true);
    addEventListener("keydown", onKey, true);
}
