// Labelled controls.

import { h } from "../dom.js";
import { variantName } from "../words.js";

/**
 * @import { Attributes, Child } from "../dom.js"
 * @import { Hello, Named } from "../types.js"
 */

let lastGroup = 0;

/**
 * @param {string} label
 * @param {Child} control
 */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/**
 * Radio buttons that look like one row of keys.
 * @param {string} legend
 * @param {[string, ...Child[]][]} options each one's value, and then its face
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function segments(legend, options, chosen, onChoose) {
    const name = `group-${++lastGroup}`;
    const keys = options.map(([value, ...face]) =>
        h(
            "label",
            {},
            h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) }),
            h("span", {}, ...face),
        ),
    );
    return h("fieldset", { class: "segments" }, h("legend", {}, legend), h("div", {}, ...keys));
}

/**
 * @param {[string, string][]} options each one's value and label
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function menu(options, chosen, onChoose) {
    return h(
        "select",
        { onchange: (event) => onChoose(event.target.value) },
        ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
    );
}

/**
 * @param {Hello} hello
 * @param {Named} chosen
 * @param {(variant: string) => unknown} onChoose
 */
export function variantMenu(hello, chosen, onChoose) {
    const names = new Map([...hello.variants, chosen].map((each) => [each.variant, variantName(each)]));
    return menu([...names], chosen.variant, onChoose);
}

/**
 * @param {number} least
 * @param {number} most
 * @param {number} chosen
 * @param {(value: number) => unknown} onChoose
 */
export function numberMenu(least, most, chosen, onChoose) {
    const numbers = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
    return menu(
        numbers.map((number) => [number, number]),
        String(chosen),
        (value) => onChoose(Number(value)),
    );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
    const input = h("input", { type: "checkbox", checked, onchange: (event) => onChange(event.target.checked) });
    return h("label", { class: "toggle" }, input, label);
}

/**
 * A form that never leaves the page.
 * @param {Attributes} attributes
 * @param {() => unknown} onSubmit
 * @param {Child[]} children
 */
export function form(attributes, onSubmit, ...children) {
    const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        return onSubmit();
    };
    return h("form", { ...attributes, onsubmit }, ...children);
}
