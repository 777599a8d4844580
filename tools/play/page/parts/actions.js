// The buttons that take back a move, offer a draw, resign and ask for a rematch.

import { button, row } from "../dom.js";
import { succession } from "../engine.js";
import { t } from "../words.js";
import { confirm } from "./dialog.js";

/** @import { Act, Game, Side } from "../types.js" */

/**
 * @param {Game} game
 * @param {Act} act
 */
export function gameActions(game, act) {
    const newQuestion = succession();

    async function confirmResignation() {
        /** @type {Side[]} */
        const sides = game.side === "goats" ? ["tigers", "goats"] : ["goats", "tigers"];
        const side = await (game.company === "screen"
            ? confirm(
                  t(`game.who_resigns_${game.side}`),
                  sides.map((each) => [each, t(`action.resign_${each}`)]),
                  newQuestion(),
              )
            : confirm(t(`game.resign_${game.side}`), [[game.side, t("action.resign")]], newQuestion()));
        if (side) await act("resign", { side });
    }

    const proposers = {
        undo: button(t("action.undo"), () => act("propose", { proposal: "undo" })),
        draw: button(t("action.draw"), () => act("propose", { proposal: "draw", side: game.side })),
        rematch: button(t("action.rematch"), () => act("propose", { proposal: "rematch" }), { class: "primary" }),
    };
    const resign = button(t("action.resign"), confirmResignation);
    // Undo comes first, and so stays where it is when it brings a finished game back.
    const element = row(...Object.values(proposers), resign);

    /** @param {Game} latest */
    function update(latest) {
        const isOver = latest.result !== "none";
        if (isOver || latest.side !== game.side || latest.previous !== game.previous) newQuestion();
        game = latest;
        for (const [proposal, key] of Object.entries(proposers)) key.disabled = !game.proposals.includes(proposal);
        element.hidden = game.waiting;
        proposers.draw.hidden = resign.hidden = isOver;
        proposers.rematch.hidden = !isOver || Boolean(game.event);
    }

    return { element, update };
}
