// The ways out of a study: links, a record and a picture; and the ways to another one.

import { button, fill, h, row } from "../dom.js";
import { ask } from "../engine.js";
import { confirm } from "../parts/dialog.js";
import { copyText, recordForm, saveFile, saveRecord } from "../parts/files.js";
import { field, variantMenu } from "../parts/forms.js";
import { shortDate, t, variantName } from "../words.js";
import { positionAddress, recordAddress, splitTag } from "./addresses.js";
import { forgetStudy, keptStudies } from "./notebook.js";
import { MoveTree } from "./tree.js";

/**
 * @import { Hello, Rules, State, Upload } from "../types.js"
 * @import { KeptStudy, Notebook } from "./notebook.js"
 */

const PICTURE_PIXELS = 1080;

/**
 * PNG, which more places take than SVG.
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function rasterise(svg) {
    const image = h("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
    await image.decode();
    const height = Math.round((PICTURE_PIXELS * image.naturalHeight) / image.naturalWidth);
    const canvas = h("canvas", { width: PICTURE_PIXELS, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, PICTURE_PIXELS, height);
    URL.revokeObjectURL(image.src);
    return new Promise((resolve) => canvas.toBlob((blob) => blob && resolve(blob)));
}

/**
 * @param {Notebook} book
 * @param {() => State} shown
 */
export function sharingCard(book, shown) {
    const link = h("input", { readonly: true, hidden: true, "aria-label": t("share.link") });
    const record = async () => (await ask("write_study", book.study)).record;

    /** @param {string} address */
    function offer(address) {
        link.value = new URL(address, location.href).href;
        link.hidden = false;
        return copyText(link);
    }

    async function savePicture() {
        const { side, hand, captures, ending, result } = shown();
        const title = ending ? t(`result.${result}`) : t(`share.picture_${side}`, { hand, captures });
        const { svg } = await ask("picture", { ...book.position(), title });
        saveFile(await rasterise(svg), `bagh-${book.kept.id}.png`);
    }

    const buttons = h(
        "div",
        { class: "pairs" },
        button(t("share.game"), async () => offer(await recordAddress(await record(), book.kept.at))),
        button(t("share.position"), () => offer(positionAddress("analyse", book.kept.rules, shown().fen))),
        button(t("share.record"), async () => saveRecord(await record(), book.kept.id)),
        button(t("share.picture"), savePicture),
    );
    const element = h("section", { class: "card" }, h("h2", {}, t("share.title")), buttons, link);
    return { element, withdrawLink: () => void (link.hidden = true) };
}

/** @param {string[]} tags */
export function tagList(tags) {
    const pairs = tags.map(splitTag).flatMap(([name, value]) => [h("dt", {}, name), h("dd", { dir: "auto" }, value)]);
    return tags.length > 0 && h("details", {}, h("summary", {}, t("study.tags")), h("dl", { class: "tags" }, ...pairs));
}

/** @param {KeptStudy} kept */
function studyLink(kept) {
    const tags = Object.fromEntries(kept.tags.map(splitTag));
    const players = [
        tags.White && t("resume.goats", { name: tags.White }),
        tags.Black && t("resume.tigers", { name: tags.Black }),
    ];
    const date = shortDate(kept.seen);
    const count = Math.ceil(new MoveTree(kept.tree).main.steps.length / 2);
    return h(
        "a",
        { class: "resume", href: `#/analyse/${kept.id}` },
        h("b", {}, tags.Event ?? variantName(kept)),
        h("span", { class: "players" }, ...players.map((text) => text && h("bdi", {}, text))),
        h("span", { class: "quiet" }, t(kept.isWritten ? "study.listed_written" : "study.listed", { count, date })),
    );
}

/**
 * @param {Hello} hello
 * @param {Rules} rules
 * @param {string} current the id of the study on the board
 * @param {(upload: Upload) => unknown} open
 */
export function otherStudies(hello, rules, current, open) {
    const earlier = h("section", { class: "card" });

    /** @param {KeptStudy} kept */
    async function remove(kept) {
        if (kept.isWritten && !(await confirm(t("study.remove_sure"), [["yes", t("games.remove")]]))) return;
        forgetStudy(kept);
        drawEarlier();
    }

    function drawEarlier() {
        const items = keptStudies()
            .filter(({ id, tree }) => id !== current && tree.length > 0)
            .map((kept) =>
                h(
                    "li",
                    {},
                    studyLink(kept),
                    button(t("games.remove"), () => remove(kept), { class: "small" }),
                ),
            );
        fill(earlier, h("h2", {}, t("study.earlier")), h("ul", { class: "games" }, ...items)).hidden =
            items.length === 0;
    }

    drawEarlier();
    const games = variantMenu(hello, rules, () => {});
    const begin = () => (location.hash = `#/analyse?${new URLSearchParams({ variant: games.value })}`);
    const fresh = h(
        "section",
        { class: "card" },
        h("h2", {}, t("study.new")),
        field(t("new.variant"), games),
        row(button(t("study.begin"), begin)),
    );
    return [fresh, recordForm(hello, t("study.open"), open), earlier];
}
