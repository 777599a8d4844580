// A link for other devices, as text and as a QR code.

import { attempt, button, fill, h, row } from "../dom.js";
import { t } from "../words.js";
import { copyText } from "./files.js";
import { menu } from "./forms.js";

const isLocal = /^(localhost|127\.|0\.0\.0\.0|\[::1?\])/.test(location.host);

/** @returns {Promise<string[]>} the page's addresses that others can reach, the likeliest first */
async function reachableAddresses() {
    if (!isLocal) return [location.href];
    return fetch("addresses.json").then(
        (response) => response.json(),
        () => [],
    );
}

/**
 * @param {string} fragment such as `#/join/CODE`
 * @param {string} label
 * @param {boolean} [showsCode] from the start
 */
export function sharedLink(fragment, label, showsCode = false) {
    const input = h("input", { readonly: true, value: new URL(fragment, location.href).href, "aria-label": label });
    const picture = h("div", { class: "qr", hidden: !showsCode });
    const extras = h("div");

    /** @param {string} address */
    function point(address) {
        input.value = new URL(fragment, address).href;
        const src = `qr.svg?${encodeURIComponent(input.value)}`;
        fill(picture, h("img", { src, alt: t("link.qr"), loading: "lazy" }));
    }

    attempt(async () => {
        const addresses = await reachableAddresses();
        point(addresses[0] ?? location.href);
        if (addresses.length === 0) fill(extras, h("p", { class: "quiet" }, t("invite.local")));
        if (addresses.length < 2) return;
        const choice = menu(
            addresses.map((address) => [address, new URL(address).host]),
            addresses[0],
            point,
        );
        choice.setAttribute("aria-label", t("link.address"));
        fill(extras, choice);
    });
    const reveal = () => (picture.hidden = !picture.hidden);
    return h(
        "div",
        { class: "stack shared" },
        row(
            input,
            button(t("invite.copy"), () => copyText(input)),
            !showsCode && button(t("link.qr"), reveal),
        ),
        picture,
        extras,
    );
}
