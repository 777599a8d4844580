// The clocks of a game, and the choice of them. The engine keeps the time; these only count down from its last word.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { field, menu } from "./forms.js";

/** @import { Clock, Side, TimeControl } from "../types.js" */

/** In minutes, and seconds a move. */
const USUAL = ["3+2", "5+3", "10+5", "15+10"];
const MOST_MINUTES = 180;
const MOST_INCREMENT = 180;
const SHORT_MS = 10_000;
const REDRAW_MS = 100;

/** @param {TimeControl} control */
export const describeClock = ({ base, increment }) =>
    t("clock.control", { minutes: Number((base / 60).toFixed(2)), seconds: increment });

/** @param {number} milliseconds */
function faceOf(milliseconds) {
    if (milliseconds < SHORT_MS) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
    const seconds = Math.floor(milliseconds / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {AbortSignal} signal */
export function clockFaces(signal) {
    /** @type {Side[]} */
    const sides = ["goats", "tigers"];
    const [goats, tigers] = sides.map((side) => h("b", { class: "clock", role: "timer", "data-clock": side }));
    const faces = { goats, tigers };
    /** @type {Clock | null} */
    let clock = null;
    let heardAt = 0;
    let timer = 0;

    function draw() {
        for (const side of sides) {
            faces[side].hidden = !clock;
            if (!clock) continue;
            const left = Math.max(clock[side] - (clock.running === side ? performance.now() - heardAt : 0), 0);
            if (faces[side].textContent !== faceOf(left)) faces[side].textContent = faceOf(left);
            faces[side].classList.toggle("running", clock.running === side);
            faces[side].classList.toggle("short", left < SHORT_MS);
        }
    }

    /** @param {Clock | null} latest */
    function set(latest) {
        [clock, heardAt] = [latest, performance.now()];
        clearInterval(timer);
        if (clock?.running && !signal.aborted) timer = window.setInterval(draw, REDRAW_MS);
        draw();
    }

    signal.addEventListener("abort", () => clearInterval(timer));
    return { faces, set };
}

/** It keeps the choice from one visit to the next. */
export function clockChoice() {
    const choices = { clock: "", minutes: "7", increment: "5", ...recall().choices };

    /** @param {"clock" | "minutes" | "increment"} name @param {string} value */
    function choose(name, value) {
        choices[name] = value;
        remember({ choices: { ...recall().choices, [name]: value } });
        own.hidden = own.disabled = choices.clock !== "own";
    }

    /** @param {"minutes" | "increment"} name @param {{min: number, max: number, step?: string}} range */
    function number(name, range) {
        const oninput = (/** @type {any} */ event) => choose(name, event.target.value);
        return field(
            t(`clock.${name}`),
            h("input", { type: "number", required: true, value: choices[name], ...range, oninput }),
        );
    }

    /** @param {string} setting */
    function controlOf(setting) {
        const [minutes, increment] = setting.split("+").map(Number);
        return { base: Math.round(60 * minutes), increment };
    }

    const own = h(
        "fieldset",
        { class: "fields" },
        number("minutes", { min: 0.05, max: MOST_MINUTES, step: "any" }),
        number("increment", { min: 0, max: MOST_INCREMENT }),
    );
    own.hidden = own.disabled = choices.clock !== "own";
    /** @type {[string, string][]} */
    const usual = USUAL.map((setting) => [setting, describeClock(controlOf(setting))]);
    const settings = menu([["", t("clock.none")], ...usual, ["own", t("clock.own")]], choices.clock, (value) =>
        choose("clock", value),
    );
    return {
        element: h("fieldset", { class: "stack" }, field(t("clock.title"), settings), own),
        chosen() {
            if (!choices.clock) return null;
            return controlOf(choices.clock === "own" ? `${choices.minutes}+${choices.increment}` : choices.clock);
        },
    };
}
