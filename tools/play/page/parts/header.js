// The top of the page: the screens, and the switches for language, sound and theme.

import { fill, h, svg } from "../dom.js";
import { recall, remember } from "../memory.js";
import { LANGUAGES, language, t } from "../words.js";
import { pieceIcon } from "./artwork.js";
import { sound } from "./sounds.js";

export const TABS = ["play", "puzzles", "tips", "analyse", "help", "print"];

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (prefersDark.matches ? "dark" : "light");

function applyTheme() {
    document.documentElement.dataset.theme = recall().theme || systemTheme();
}

export function followTheme() {
    applyTheme();
    prefersDark.addEventListener("change", applyTheme);
}

function switchTheme() {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    remember({ theme: theme === systemTheme() ? "" : theme });
    applyTheme();
}

function soundSwitch() {
    const onclick = () => {
        remember({ sounds: !recall().sounds });
        element.setAttribute("aria-pressed", String(recall().sounds));
        sound("move");
    };
    const speaker = svg(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": "true" },
        svg("path", { d: "M3 9.5h4l5-4.5v14l-5-4.5H3z" }),
        svg("path", { class: "on", d: "M16 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12" }),
        svg("path", { class: "off", d: "M16 9l6 6M22 9l-6 6" }),
    );
    const label = t("nav.sounds");
    const pressed = String(recall().sounds);
    const element = h(
        "button",
        { class: "sounds", title: label, "aria-label": label, "aria-pressed": pressed, onclick },
        speaker,
    );
    return element;
}

/**
 * @param {HTMLElement} header
 * @param {string} current one of the `TABS`
 * @param {(language: string) => unknown} onLanguage
 */
export function drawHeader(header, current, onLanguage) {
    const tab = (/** @type {string} */ name) =>
        h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, t(`nav.${name}`));
    const languages = h(
        "select",
        { "aria-label": t("nav.language"), onchange: (event) => onLanguage(event.target.value) },
        ...Object.entries(LANGUAGES).map(([lang, name]) =>
            h("option", { value: lang, lang, selected: lang === language() }, name),
        ),
    );
    const theme = h("button", {
        class: "theme",
        title: t("nav.theme"),
        "aria-label": t("nav.theme"),
        onclick: switchTheme,
    });
    fill(
        header,
        h("a", { class: "brand", href: "#/play" }, pieceIcon("tigers"), t("app.name")),
        h("nav", { "aria-label": t("nav.label") }, ...TABS.map(tab)),
        h("div", { class: "switches" }, languages, soundSwitch(), theme),
    );
}
