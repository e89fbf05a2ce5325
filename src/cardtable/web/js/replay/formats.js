/** Asks in which format to save poker hands. */

import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { glyph } from "./glyphs.js";

const FORMATS = ["pokerstars", "phh", "ohh"];

/** @param {(format: string) => unknown} save Is called once the question has closed. */
export function chooseFormat(save) {
  const rows = FORMATS.map((format) => {
    async function onclick() {
      sheet.close();
      await sheet.closed;
      save(format);
    }
    const words = h("span", h("b", t(`format.${format}`)), h("small", t(`format.${format}.note`)));
    return h("li", h("button", { class: "hand-row", onclick }, words, glyph("download")));
  });
  const sheet = openSheet(t("format.title"), h("ul", { class: "hand-list" }, rows));
}
