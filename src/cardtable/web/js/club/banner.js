/** The top and the foot of a club's pages. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { go } from "../room/address.js";
import { languagePanel } from "../room/menu/language.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} name
 * @param {string} line
 * @param {...Child} buttons
 */
export function banner(name, line, ...buttons) {
  document.title = t("app.title", { game: name });
  const home = { class: "icon-button", "aria-label": t("club.home"), onclick: () => go("") };
  return h(
    "header",
    { class: "club-banner" },
    h("button", home, icon("home")),
    h("h1", h("bdi", name)),
    h("p", line),
    buttons.length > 0 && h("div", { class: "button-row" }, ...buttons),
  );
}

export function footer() {
  return h("footer", languagePanel());
}
