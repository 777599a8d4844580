// Keeps controls next to the board on a small screen, where their own cards would be out of sight.

import { h } from "../dom.js";

const isSmall = matchMedia("(max-width: 820px), (max-height: 520px)");

/**
 * @param {HTMLElement[]} elements each must have a parent, to which it returns on a large screen
 * @param {AbortSignal} signal
 */
export function dock(elements, signal) {
    const bar = h("div", { class: "dock" });
    const homes = elements.map((element) => {
        const home = document.createComment("");
        element.before(home);
        return home;
    });
    const arrange = () =>
        elements.forEach((each, index) => (isSmall.matches ? bar.append(each) : homes[index].after(each)));
    isSmall.addEventListener("change", arrange, { signal });
    arrange();
    return bar;
}
