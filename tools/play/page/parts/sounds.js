// Quiet sounds, which the browser makes from a few notes.

import { recall } from "../memory.js";

/** @import { Watched } from "../types.js" */

/** Each note's pitch in hertz, and its start and length in seconds. */
const NOTES = {
    move: [[392, 0, 0.08]],
    capture: [
        [294, 0, 0.09],
        [196, 0.07, 0.16],
    ],
    end: [
        [392, 0, 0.2],
        [494, 0.14, 0.2],
        [587, 0.28, 0.45],
    ],
};
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page start its sound only from a touch or a key.
for (const gesture of ["click", "keydown"])
    addEventListener(gesture, () => {
        if (recall().sounds && globalThis.AudioContext) (audio ??= new AudioContext()).resume().catch(console.warn);
    });

/** @param {keyof typeof NOTES} name */
export function sound(name) {
    if (!recall().sounds || audio?.state !== "running") return;
    for (const [frequency, delay, length] of NOTES[name]) {
        const start = audio.currentTime + delay;
        const tone = new OscillatorNode(audio, { type: "triangle", frequency });
        const fade = new GainNode(audio, { gain: 0 });
        fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + length);
        tone.connect(fade).connect(audio.destination);
        tone.start(start);
        tone.stop(start + length);
    }
}

/**
 * @param {Watched} before
 * @param {Watched} after
 */
export function soundChange(before, after) {
    if (before.result === "none" && after.result !== "none") sound("end");
    else if (after.history.length > before.history.length) sound(after.state.last?.prey ? "capture" : "move");
}
