/** Hokm's small pictures: the crown, the sign of a trump, and cards laid out to be read. */
import { SUITS } from "../../art/cards.js";
import { h, svg } from "../../dom.js";
import { CardRow } from "../../felt/card-row.js";
import { t } from "../../i18n.js";

const CROWN = "M3 17 1 5l6 5 5-9 5 9 6-5-2 12zM3 18.5h18V21H3z";

/** Without a trump suit, the sign is the card that ranks highest and the way that ranks run. */
const NO_TRUMP = /** @type {Record<string, string>} */ ({
  saras: "A↓",
  naras: "2↑",
  "tak-naras": "A↑",
});

export function crown() {
  const named = { role: "img", "aria-label": t("hokm.hakem") };
  const shape = svg("path", { d: CROWN });
  return svg("svg", { class: "hokm-crown", viewBox: "0 0 24 22", ...named }, shape);
}

/** Decoration: whoever shows it names it. @param {string | null} trump */
export function trumpSign(trump) {
  const sign = h("span", { class: "hokm-sign", "data-trump": trump ?? "", "aria-hidden": "true" });
  if (trump && trump in NO_TRUMP) sign.append(NO_TRUMP[trump]);
  else if (trump) {
    // The cards' own pip, since a font's suits may come out as emoji.
    sign.append(svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: SUITS[trump] })));
  }
  return sign;
}

/** @param {(string | null)[]} cards */
export function laid(cards) {
  const row = new CardRow();
  row.draw(cards);
  return row.element;
}
