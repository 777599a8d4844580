// A game with its side lines, in the very shape of its record, so that it is written back as it was read. It knows no
// rule: a move is only its text.

/**
 * @typedef {{kind: "comment" | "mark", text: string}} Remark
 * @typedef {Remark | Line} Note
 *
 * @typedef {object} Line
 * @property {"line"} kind
 * @property {Note[]} lead what stands before its first move
 * @property {Step[]} steps
 * @property {Step | null} replaced by its first move; null for the main line
 *
 * @typedef {object} Step one move. Where a step is asked for, null stands for the start.
 * @property {string} move
 * @property {Note[]} notes
 * @property {Line} line
 * @property {Step | null} previous
 */

/** @type {(replaced: Step | null) => Line} */
const newLine = (replaced) => ({ kind: "line", lead: [], steps: [], replaced });

/** @param {Line} line */
const lastOf = (line) => line.steps.at(-1) ?? null;

/** @param {Step} step */
const sideLinesOf = (step) => step.notes.filter((note) => note.kind === "line");

/** @param {Line} line @param {string} move */
function extend(line, move) {
    /** @type {Step} */
    const step = { move, notes: [], line, previous: lastOf(line) ?? line.replaced?.previous ?? null };
    line.steps.push(step);
    return step;
}

/** @param {Step} step */
function branchFrom(step) {
    const line = newLine(step);
    step.notes.push(line);
    return line;
}

/** @type {(step: Step | null | undefined) => Step[]} the step, and all that are played in its place */
const withRivals = (step) => (step ? [step, ...sideLinesOf(step).flatMap(({ steps }) => withRivals(steps[0]))] : []);

/** @type {(line: Line) => Step[]} */
const stepsIn = (line) => line.steps.flatMap((step) => [step, ...sideLinesOf(step).flatMap(stepsIn)]);

/** @type {(line: Line) => number} */
const nestingIn = (line) => Math.max(0, ...line.steps.flatMap(sideLinesOf).map((side) => 1 + nestingIn(side)));

/** @type {(note: Note) => string[]} */
function itemsOfNote(note) {
    if (note.kind === "line") return ["(", ...itemsOfLine(note), ")"];
    if (note.kind === "mark") return [note.text];
    return note.text.trim() ? [`{${note.text}`] : [];
}

/** @type {(line: Line) => string[]} */
function itemsOfLine({ lead, steps }) {
    return [...lead.flatMap(itemsOfNote), ...steps.flatMap(({ move, notes }) => [move, ...notes.flatMap(itemsOfNote)])];
}

/**
 * The moves from the start up to a step.
 * @param {Step | null} step
 */
export function movesTo(step) {
    const moves = [];
    for (; step; step = step.previous) moves.push(step.move);
    return moves.reverse();
}

export class MoveTree {
    main = newLine(null);

    /** @param {string[]} items as a study's `tree` has them */
    constructor(items) {
        let line = this.main;
        for (const item of items) {
            const last = lastOf(line);
            const notes = last?.notes ?? line.lead;
            if (item.startsWith("{")) notes.push({ kind: "comment", text: item.slice(1) });
            else if (item.startsWith("$")) notes.push({ kind: "mark", text: item });
            else if (item === "(") line = last ? branchFrom(last) : line;
            else if (item === ")") line = line.replaced?.line ?? line;
            else extend(line, item);
        }
    }

    get items() {
        return itemsOfLine(this.main);
    }

    /** In the order in which they are written. */
    get steps() {
        return stepsIn(this.main);
    }

    get mainMoves() {
        return this.main.steps.map(({ move }) => move);
    }

    get nesting() {
        return nestingIn(this.main);
    }

    /** @param {Step | null} step */
    notesOn(step) {
        return step?.notes ?? this.main.lead;
    }

    /**
     * The next in its own line.
     * @param {Step | null} step
     * @returns {Step | undefined}
     */
    after(step) {
        return step ? step.line.steps[step.line.steps.indexOf(step) + 1] : this.main.steps[0];
    }

    /** @param {Step | null} step */
    endOf(step) {
        return lastOf(step?.line ?? this.main);
    }

    /**
     * Every move that the tree has from a position. A side line may repeat a move, and so go on from it too.
     * @param {Step | null} step
     */
    choicesAfter(step) {
        const alike = step ? withRivals(step).filter(({ move }) => move === step.move) : [null];
        return alike.flatMap((each) => withRivals(this.after(each)));
    }

    /**
     * Finds a move in the tree, or adds it.
     * @param {Step | null} from
     * @param {string} move
     * @param {boolean} isClosed whether the main line has a result, and so may not grow
     * @returns {Step}
     */
    play(from, move, isClosed) {
        const known = this.choicesAfter(from).find((step) => step.move === move);
        if (known) return known;
        const next = this.after(from);
        if (next) return extend(branchFrom(next), move);
        if (!isClosed || from?.line !== this.main) return extend(from?.line ?? this.main, move);
        const twin = withRivals(from).find((step) => step !== from && step.move === from.move);
        return this.play(twin ?? extend(branchFrom(from), from.move), move, isClosed);
    }

    /**
     * Lets a side line change places with the moves that it replaces.
     * @param {Line} side
     */
    promote(side) {
        const { replaced, steps: risen } = side;
        if (!replaced) return;
        const [host, first] = [replaced.line, risen[0]];
        const rivals = [side, ...sideLinesOf(replaced).filter((line) => line !== side)];
        const index = host.steps.indexOf(replaced);
        (host.steps[index - 1]?.notes ?? host.lead).push(...side.lead.splice(0));
        side.steps = host.steps.splice(index, Infinity, ...risen);
        for (const line of [host, side]) for (const step of line.steps) step.line = line;
        replaced.notes = replaced.notes.filter((note) => note.kind !== "line");
        first.notes.push(...rivals);
        for (const line of rivals) line.replaced = first;
    }

    /**
     * Removes a move and all that follows from it. The moves that were played in its place stay.
     * @param {Step} step
     */
    remove(step) {
        step.notes = step.notes.filter((note) => note.kind !== "line" || note.steps[0].move !== step.move);
        const [heir] = sideLinesOf(step);
        if (heir) this.promote(heir);
        const { line } = step;
        line.steps.splice(line.steps.indexOf(step));
        if (line.steps.length === 0 && line.replaced)
            line.replaced.notes = line.replaced.notes.filter((note) => note !== line);
    }
}
