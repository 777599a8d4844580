// What goes into the page and out of it as a file, or by the clipboard.

import { button, h, row, toast } from "../dom.js";
import { Refusal } from "../engine.js";
import { t } from "../words.js";
import { form } from "./forms.js";

/** @import { Hello, Upload } from "../types.js" */

/** @param {ArrayBuffer} bytes */
export const toBase64 = (bytes) =>
    btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
    const href = URL.createObjectURL(content);
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} record @param {string} code */
export function saveRecord(record, code) {
    saveFile(new Blob([record], { type: "application/x-chess-pgn" }), `bagh-${code}.pgn`);
}

/** @param {HTMLInputElement} input holds a link */
export async function copyText(input) {
    input.select();
    // A page that is not served securely has no clipboard.
    const copied = await navigator.clipboard?.writeText(input.value).then(
        () => true,
        () => false,
    );
    toast(t(copied ? "invite.copied" : "invite.copy_yourself"));
}

/**
 * Takes a record as text or as a file, which the engine decodes. A link to another server's analysis board opens here.
 * @param {Hello} hello
 * @param {string} title
 * @param {(upload: Upload) => unknown} open
 */
export function recordForm(hello, title, open) {
    const onchange = async () => {
        const [file] = picker.files ?? [];
        if (!file) return;
        try {
            if (file.size > hello.max_file)
                throw new Refusal({ key: "refusal.too_large", values: { limit: hello.max_file >> 10 } });
            await open({ bytes: toBase64(await file.arrayBuffer()) });
        } finally {
            picker.value = "";
        }
    };
    const picker = h("input", { type: "file", hidden: true, onchange });
    const text = h("textarea", {
        required: true,
        rows: 2,
        "aria-label": t("import.paste"),
        placeholder: t("import.paste"),
    });
    const actions = row(
        h("button", {}, t("import.open")),
        button(t("import.file"), () => picker.click()),
    );
    const submit = () => {
        const address = text.value.trim().match(/^\S*(#\/analyse\?\S+)$/)?.[1];
        return address ? (location.hash = address) : open({ record: text.value });
    };
    return form({ class: "card" }, submit, h("h2", {}, title), text, actions, picker);
}
