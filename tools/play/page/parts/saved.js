// A saved game, as a link that leads back to its seat.

import { h } from "../dom.js";
import { addressOf } from "../seats.js";
import { t, variantName } from "../words.js";

/** @import { Seat } from "../seats.js" */

/** @param {Seat} seat */
export function savedGame(seat) {
    const { code, variant, company, level, side, plies, result, seen } = seat;
    const against = t(`resume.${company}`, { code, level: t(`level.${level}`), side: t(`side.${side}`) });
    const date = new Date(seen).toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric" });
    const variantAndResult = { variant: variantName(variant), result: result === "none" ? "" : t(`result.${result}`) };
    return h(
        "a",
        { class: "resume", href: addressOf(seat) },
        h("b", {}, result === "none" ? variantName(variant) : t("resume.finished", variantAndResult)),
        h("span", { class: "quiet" }, t("resume.detail", { against, count: Math.ceil(plies / 2), date })),
    );
}
