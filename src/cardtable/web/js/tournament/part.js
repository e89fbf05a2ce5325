/** A part of a page that is drawn again only when what it shows has changed. */

import { fill, h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * A control with a `data-key` keeps the focus through a new drawing.
 * @param {() => unknown} shows Whatever the drawing depends on.
 * @param {() => Child} drawing
 */
export function part(shows, drawing) {
  const element = h("div", { class: "tournament-part" });
  let shown = "";
  return {
    element,
    draw() {
      const now = JSON.stringify([shows()]);
      if (now === shown) return;
      shown = now;
      const focused = element.querySelector(":focus")?.getAttribute("data-key");
      fill(element, drawing());
      const again = focused && element.querySelector(`[data-key="${focused}"]`);
      if (again instanceof HTMLElement) again.focus({ preventScroll: true });
    },
  };
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export function panel(title, ...children) {
  return h("section", { class: "panel stack" }, h("h2", { class: "club-heading" }, title), ...children);
}

/** @type {(key: string, words: string, onclick: () => unknown, kind?: string) => HTMLElement} */
export function action(key, words, onclick, kind = "") {
  return h("button", { class: `button ${kind}`, type: "button", "data-key": key, onclick }, words);
}
