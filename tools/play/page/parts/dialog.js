// Asks before something that cannot be taken back.

import { button, h, row } from "../dom.js";
import { t } from "../words.js";

/**
 * The question goes unanswered if the screen is left.
 * @param {string} question
 * @param {[string, string][]} answers each one's value and label, the likeliest last
 * @param {AbortSignal} [signal] says that what it asks about is gone
 * @returns {Promise<string>} empty for no answer
 */
export function confirm(question, answers, signal) {
    const cancel = () => dialog.close("");
    const buttons = answers.map(([value, label], index) =>
        button(label, () => dialog.close(value), { class: index === answers.length - 1 && "primary" }),
    );
    /** @type {HTMLDialogElement} */
    const dialog = h(
        "dialog",
        { "aria-label": question },
        h("p", {}, question),
        row(button(t("action.cancel"), cancel), ...buttons),
    );
    document.body.append(dialog);
    dialog.showModal();
    addEventListener("hashchange", cancel);
    signal?.addEventListener("abort", cancel);
    return new Promise((resolve) =>
        dialog.addEventListener("close", () => {
            removeEventListener("hashchange", cancel);
            dialog.remove();
            resolve(dialog.returnValue);
        }),
    );
}
