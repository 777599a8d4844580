// The list of puzzles, and one puzzle.

import { fill, h, heading } from "../dom.js";
import { ask } from "../engine.js";
import { recall, remember } from "../memory.js";
import { pieceIcon } from "../parts/artwork.js";
import { exerciseView } from "../parts/exercise.js";
import { field, menu } from "../parts/forms.js";
import { t, variantName } from "../words.js";

/** @import { Hello, Puzzle, Visit } from "../types.js" */

/** What the list is narrowed to. It also decides which puzzle is the next. */
const filter = { variant: "", side: "", theme: "" };
const FACETS = /** @type {(keyof typeof filter)[]} */ (Object.keys(filter));

/** @param {Puzzle} puzzle */
const isWanted = (puzzle) => FACETS.every((facet) => !filter[facet] || filter[facet] === puzzle[facet]);

/** @param {Puzzle} puzzle */
const keyOf = ({ variant, fen }) => `${variant} ${fen}`;

/**
 * @param {Puzzle} puzzle
 * @param {number} number
 * @param {boolean} isSolved
 */
function tile(puzzle, number, isSolved) {
    return h(
        "a",
        { class: isSolved ? "tile solved" : "tile", href: `#/puzzles/${number}` },
        pieceIcon(puzzle.side),
        h(
            "span",
            {},
            h("b", {}, t("puzzles.tile", { number, theme: t(`theme.${puzzle.theme}`) })),
            h("span", { class: "quiet" }, variantName(puzzle)),
        ),
        h("span", { class: "unseen" }, t(`goal.${puzzle.side}_${puzzle.goal}`)),
        isSolved && h("span", { class: "tick", role: "img", "aria-label": t("exercise.solved") }, "✓"),
    );
}

/** @param {Puzzle[]} puzzles */
function listView(puzzles) {
    const solved = new Set(recall().solved);
    const groups = h("div");
    const draw = () => {
        const sections = [...new Set(puzzles.map(({ grade }) => grade))].map((grade) => {
            const tiles = puzzles.map(
                (puzzle, index) =>
                    puzzle.grade === grade && isWanted(puzzle) && tile(puzzle, index + 1, solved.has(keyOf(puzzle))),
            );
            return (
                tiles.some(Boolean) &&
                h(
                    "section",
                    {},
                    h("h2", { class: "section" }, t(`difficulty.${grade}`)),
                    h("div", { class: "tiles" }, ...tiles),
                )
            );
        });
        fill(groups, ...sections, !sections.some(Boolean) && h("p", { class: "quiet" }, t("puzzles.none")));
    };
    const menus = FACETS.map((facet) => {
        const label = (/** @type {string} */ value) =>
            facet === "variant" ? variantName({ variant: value }) : t(`${facet}.${value}`);
        /** @type {[string, string][]} */
        const options = [...new Set(puzzles.map((puzzle) => puzzle[facet]))].map((value) => [value, label(value)]);
        const onChoose = (/** @type {string} */ value) => {
            filter[facet] = value;
            draw();
        };
        return field(t(`puzzles.${facet}`), menu([["", t("puzzles.all")], ...options], filter[facet], onChoose));
    });
    draw();
    const lead = t("puzzles.lead", {
        solved: puzzles.filter((puzzle) => solved.has(keyOf(puzzle))).length,
        total: puzzles.length,
    });
    return h("div", {}, heading(t("nav.puzzles"), lead), h("div", { class: "fields filters" }, ...menus), groups);
}

/**
 * @param {Hello} hello
 * @param {Puzzle[]} puzzles
 * @param {number} number
 */
function puzzleView(hello, puzzles, number) {
    const puzzle = puzzles[number - 1];
    const next = puzzles.findIndex((other, index) => index >= number && isWanted(other)) + 1;
    const chips = [variantName(puzzle), t(`difficulty.${puzzle.grade}`), t(`theme.${puzzle.theme}`)];
    return exerciseView(
        hello,
        puzzle,
        { puzzle: number },
        {
            intro: [
                h("h1", {}, t("puzzles.one", { number })),
                h("p", { class: "chips" }, ...chips.map((chip) => h("span", { class: "chip" }, chip))),
                h("p", { class: "quiet" }, t(`theme_note.${puzzle.theme}`)),
            ],
            links: [
                next > 0 && h("a", { class: "button", href: `#/puzzles/${next}` }, t("puzzles.next")),
                h("a", { class: "link", href: "#/puzzles" }, t("puzzles.back")),
            ],
            onSolved: () => remember({ solved: [...new Set([...recall().solved, keyOf(puzzle)])] }),
        },
    );
}

/** @param {Visit} visit */
export async function puzzlesScreen({ hello, path }) {
    const { puzzles } = await ask("exercises");
    const number = Number(path[0]);
    return puzzles[number - 1] ? puzzleView(hello, puzzles, number) : listView(puzzles);
}
