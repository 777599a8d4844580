// A room as a spectator sees it.

import { button, fill, h, row, showScreenAnew } from "../dom.js";
import { ask, isRefusal, listen, succession } from "../engine.js";
import { Board } from "../parts/board.js";
import { clockFaces } from "../parts/clocks.js";
import { dock } from "../parts/dock.js";
import { saveRecord } from "../parts/files.js";
import { moveList } from "../parts/moves.js";
import { leaveWith } from "../parts/seating.js";
import { soundChange } from "../parts/sounds.js";
import { SIDES, tally } from "../parts/tally.js";
import { terms } from "../parts/terms.js";
import { say, t, variantName } from "../words.js";

/** @import { Rules, Side, State, Visit, Watched } from "../types.js" */

/** @param {Watched} game @param {State} state */
function standing(game, state) {
    if (state.ply < game.history.length) return [t(`turn.${state.side}`), t("status.past")];
    if (game.ending) return [t(`result.${game.result}`), say(game.ending)];
    return [t(game.waiting ? "watch.waiting" : `turn.${state.side}`), t("watch.lead")];
}

/** @param {Visit} visit */
export async function watchScreen({ path: [code = ""], signal }) {
    leaveWith(signal);
    /** @type {{rules: Rules, game: Watched}} */
    const { rules, game: first } = await ask("watch", { code });
    let game = first;
    /** @type {State | null} an earlier position that is being looked at */
    let past = null;
    const newLook = succession();
    const board = new Board(
        rules,
        () => {},
        () => true,
    );
    const clocks = clockFaces(signal);
    const tallies = h("div", { class: "tallies" });
    const said = h("div", { class: "said", role: "status" });
    const moves = moveList(async (ply) => {
        const wanted = newLook();
        past = ply < game.history.length ? (await ask("position", { ply }, wanted)).state : null;
        draw();
    });

    function draw() {
        const state = past ?? game.state;
        const isActive = (/** @type {Side} */ side) => side === state.side && game.result === "none";
        const [title, sentence] = standing(game, state);
        board.show(state);
        fill(
            tallies,
            ...SIDES.map((side) => tally(side, rules, state, game.names[side], isActive(side), clocks.faces[side])),
        );
        if (said.textContent !== title + sentence) fill(said, h("h1", {}, title), h("p", {}, sentence));
        moves.update(game, state.ply, null);
    }

    /** @param {Watched} latest */
    function adopt(latest) {
        soundChange(game, latest);
        if (latest.history.length < game.history.length) past = null;
        game = latest;
        clocks.set(game.clock);
        draw();
    }

    const rejoin = () =>
        ask("watch", { code }).then(
            (answer) => adopt(answer.game),
            (fault) => isRefusal(fault, "superseded") || showScreenAnew(),
        );
    listen("game", (news) => news.game.code === game.code && adopt(news.game), signal);
    listen("online", rejoin, signal);
    const save = async () => saveRecord((await ask("record")).record, game.code);
    moves.element.append(row(button(t("action.export"), save, { class: "link" })));
    const about = h("section", { class: "card" }, h("h2", {}, variantName(rules)), terms(rules, game.clock));
    const status = h("section", { class: "card status" }, said);
    const aside = h("aside", {}, dock([moves.steps], signal), tallies, status, moves.element, about);
    adopt(game);
    return h("div", { class: "table" }, h("div", { class: "stage" }, board.element), aside);
}
