// The study on the analysis board: where the player stands in it, its changes and their undoing. The browser keeps it
// after each.

import { toast } from "../dom.js";
import { Refusal, newSecret } from "../engine.js";
import { SERVER_PATH, shelf } from "../memory.js";
import { t } from "../words.js";
import { MoveTree, movesTo } from "./tree.js";

/**
 * @import { Hello, Named, Side, Study } from "../types.js"
 * @import { Step } from "./tree.js"
 *
 * @typedef {object} Bookkeeping
 * @property {string} id
 * @property {number} at which of the tree's moves is on the board, from 1, or 0 for the start
 * @property {number} seen in milliseconds since 1970
 * @property {boolean} [isWritten] whether the player has written in it, so that it stays until it is removed
 * @property {Side} [player] whose game it was
 *
 * @typedef {Study & Named & Bookkeeping} KeptStudy
 */

const MOST_UNDOS = 100;

/** Of the studies that hold nothing but moves. */
const MOST_UNWRITTEN = 10;

/** A message needs some room besides its study. */
const ENVELOPE_BYTES = 256;

const studies = shelf(`bagh-study-1-${SERVER_PATH}#`, (/** @type {KeptStudy} */ { id }) => id);

/** The latest first. */
export const keptStudies = () => studies.all().sort((a, b) => b.seen - a.seen);

export const { put: keepStudy, remove: forgetStudy } = studies;

/**
 * A new study, for which the oldest ones may give way.
 * @param {Study} study
 * @param {Named} game
 * @param {Partial<Bookkeeping>} facts
 * @returns {KeptStudy}
 */
export function startStudy(study, { variant, built_in }, facts) {
    const unwritten = keptStudies().filter(({ isWritten }) => !isWritten);
    const isSpare = (/** @type {KeptStudy} */ old, /** @type {number} */ index) =>
        old.tree.length === 0 ||
        index + 1 >= MOST_UNWRITTEN ||
        JSON.stringify(plainStudy(old)) === JSON.stringify(study);
    unwritten.filter(isSpare).forEach(forgetStudy);
    return { ...study, variant, built_in, id: newSecret().slice(0, 8), at: 0, seen: Date.now(), ...facts };
}

/** @type {(study: Study) => Study} */
const plainStudy = ({ rules, fen, tags, result, tree }) => ({ rules, fen, tags, result, tree });

export class Notebook {
    /** @type {KeptStudy[]} */
    #undos = [];
    #hasWarned = false;
    tree = new MoveTree([]);
    /** @type {Step | null} */
    cursor = null;

    /**
     * @param {Hello} hello
     * @param {KeptStudy} kept
     */
    constructor(hello, kept) {
        this.hello = hello;
        this.kept = kept;
        this.#restore(kept);
    }

    /** As the engine takes it. */
    get study() {
        return plainStudy(this.kept);
    }

    get canUndo() {
        return this.#undos.length > 0;
    }

    /**
     * Names a position to the engine, with its whole history.
     * @param {string[]} moves
     */
    position(moves = movesTo(this.cursor)) {
        return { rules: this.kept.rules, fen: this.kept.fen, moves };
    }

    /** @param {Step | null} step */
    goTo(step) {
        this.cursor = step;
        this.kept = { ...this.kept, at: step ? this.tree.steps.indexOf(step) + 1 : 0, seen: Date.now() };
        if (keepStudy(this.kept) || this.#hasWarned) return;
        this.#hasWarned = true;
        toast(t("study.not_kept"));
    }

    /**
     * Changes the tree. What would take it past a limit is undone, and refused.
     * @param {() => Step | null} edit gives the step to go to
     * @param {{writes?: boolean, goesOn?: boolean}} [kind] one that `goesOn` is undone with the change before it
     */
    change(edit, { writes = false, goesOn = false } = {}) {
        const before = this.kept;
        const game = `${this.tree.mainMoves}`;
        const step = edit();
        const tree = this.tree.items;
        if (JSON.stringify(tree) === JSON.stringify(before.tree)) return this.goTo(step);

        this.kept = { ...before, tree, isWritten: before.isWritten || writes };
        if (game !== `${this.tree.mainMoves}`) {
            this.kept.result = "none";
            this.kept.tags = before.tags.filter((tag) => !/^(Termination|Reason) /i.test(tag));
        }
        const refusal = this.#excess();
        if (refusal) {
            this.#restore(before);
            throw new Refusal(refusal);
        }
        if (!goesOn) this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), before];
        this.goTo(step);
    }

    undo() {
        this.#restore(this.#undos.pop() ?? this.kept);
    }

    /** Takes over what another tab has changed in the same study, and tells whether there was any. */
    catchUp() {
        const latest = studies.all().find(({ id }) => id === this.kept.id);
        if (!latest || JSON.stringify(plainStudy(latest)) === JSON.stringify(this.study)) return false;
        this.#undos.push(this.kept);
        this.#restore(latest);
        return true;
    }

    #excess() {
        const { max_message, max_nesting, max_annotations } = this.hello;
        const annotations = this.kept.tree.filter((item) => item !== "(" && item !== ")").length;
        if (this.tree.nesting > max_nesting) return { key: "refusal.too_deep", values: { limit: max_nesting } };
        if (annotations - this.tree.main.steps.length > max_annotations)
            return { key: "refusal.too_many_notes", values: { limit: max_annotations } };
        const isTooLarge = new Blob([JSON.stringify(this.study)]).size + ENVELOPE_BYTES > max_message;
        return isTooLarge ? { key: "refusal.too_large", values: { limit: max_message >> 10 } } : null;
    }

    /** @param {KeptStudy} kept */
    #restore(kept) {
        this.kept = kept;
        this.tree = new MoveTree(kept.tree);
        this.goTo(this.tree.steps[kept.at - 1] ?? null);
    }
}
