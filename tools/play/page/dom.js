// Makes elements. Text only ever becomes text nodes, never markup.

import { Refusal, isRefusal } from "./engine.js";
import { say } from "./words.js";

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

const TOAST_MS = 6000;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
    const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
    fill(element, text && h("p", {}, text));
    clearTimeout(toastTimer);
    toastTimer = window.setTimeout(() => fill(element), TOAST_MS);
}

/**
 * Does something, and tells the player if the engine refuses it.
 * @param {() => unknown} action
 */
export async function attempt(action) {
    try {
        await action();
    } catch (fault) {
        if (!(fault instanceof Refusal)) throw fault;
        if (!isRefusal(fault, "superseded")) toast(say(fault.phrase));
    }
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
    element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
    return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function is a listener, such as `onclick`
 * @param {Child[]} children
 */
function equip(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function")
            element.addEventListener(name.slice(2), (event) => attempt(() => value(event)));
        else if (value === true) element.setAttribute(name, "");
        else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
    }
    return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
    return equip(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
    return equip(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
    return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/**
 * @param {string} title
 * @param {string} lead
 */
export const heading = (title, lead) => h("header", { class: "heading" }, h("h1", {}, title), h("p", {}, lead));

/** For a screen whose subject is gone. */
export const showScreenAnew = () => dispatchEvent(new HashChangeEvent("hashchange"));
