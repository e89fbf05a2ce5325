/** Pages that stand in for a table that cannot be shown. Each says why, and offers a way on. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { go } from "./address.js";

/**
 * @param {string} key
 * @param {() => void} onward
 */
export function notice(key, onward, text = t(`${key}.text`)) {
  return h(
    "main",
    { class: "notice" },
    h("img", { src: "static/favicon.svg", alt: "", width: 56, height: 56 }),
    h("h1", t(`${key}.title`)),
    h("p", { class: "muted" }, text),
    h("button", { class: "button primary", onclick: onward }, t(`${key}.onward`)),
  );
}

export function unreachable() {
  return notice("unreachable", () => location.reload());
}

/** @param {string} why */
export function unreadableTable(why) {
  return notice("unreadable", () => go(""), why);
}

/** @param {boolean} known Whether this browser has been at the table. */
export function unknownTable(known) {
  return notice(known ? "deleted" : "unknown", () => go(""));
}
