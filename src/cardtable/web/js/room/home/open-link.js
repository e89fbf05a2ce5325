/**
 * The way to a table from the installed app. It has no address bar, and an iPhone opens links in
 * the browser, whose seats the app cannot see.
 */

import { h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { basePath, go } from "../address.js";
import { form, labelled, Mistake } from "../forms.js";

/**
 * A link into the room among other words: the room's path, its own, and any tokens. The host does
 * not count, since a room may give out links under another of its names.
 */
const LINK = /https?:\/\/[^/\s]+(\/(?:\S*\/)?)((?:t|c|tournament)\/[\w-]+)\/?(?:\?[^#\s]*)?(#[\w=&%-]*)?/;

export async function openLinkPanel() {
  await loadStrings("installed");
  const typing = { inputmode: "url", autocapitalize: "off", autocomplete: "off", dir: "ltr" };
  const input = h("input", { class: "field", spellcheck: "false", ...typing });

  async function open() {
    const found = LINK.exec(input.value);
    if (found?.[1] !== basePath) throw new Mistake(input, t("installed.bad"));
    go(found[2] + (found[3] ?? ""));
  }

  return h(
    "section",
    { class: "panel stack" },
    h("div", h("h2", t("installed.title")), h("p", { class: "muted small" }, t("installed.text"))),
    form(t("installed.open"), open, labelled(t("installed.link"), input)),
  );
}
