/** The count at the end of a hand, item by item, with the viewer's side first. */
import { cardFace } from "../../art/cards.js";
import { h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { cancelledSurs, sideName } from "./words.js";

/** What scores, and a card that stands for it. */
export const ITEMS = /** @type {const} */ ([
  ["mostClubs", "7c"],
  ["tenOfDiamonds", "Td"],
  ["twoOfClubs", "2c"],
  ["aces", "As"],
  ["jacks", "Jh"],
  ["surs", null],
]);

/** @param {string} item @param {string | null} card */
export function itemHeading(item, card) {
  const face = card ? cardFace(card) : "★";
  const mark = h("span", { class: "count-mark", "aria-hidden": true }, face);
  return h("th", { scope: "row" }, mark, t(`pasur.count.${item}`));
}

/** @param {import("./picture.js").Picture} picture */
export function countSheet(picture) {
  const counts = picture.count ?? [];
  const own = picture.sides[picture.table.you.seat ?? 0];
  const sides = counts.map((_, place) => (own + place) % counts.length);
  const rows = ITEMS.map(([item, card], order) => {
    const cells = sides.map((side) => {
      const { [item]: points, clubs } = counts[side];
      const made = picture.surs[side];
      const note =
        (item === "mostClubs" && t("pasur.count.clubs", { count: clubs })) ||
        (item === "surs" && made > 0 && t("pasur.surs", { count: made }));
      return h("td", { class: points === 0 && "nil" }, num(points), note && h("small", note));
    });
    return h("tr", { style: { "--order": order } }, itemHeading(item, card), cells);
  });
  const names = sides.map((side) =>
    h("th", { scope: "col", dir: "auto" }, sideName(picture, side, true)),
  );
  const totals = sides.map((side) => h("td", num(counts[side].total)));
  const total = h("th", { scope: "row" }, t("pasur.count.total"));
  const cancelled = cancelledSurs(picture.table);
  return h(
    "table",
    { class: "count-sheet" },
    cancelled && h("caption", cancelled),
    h("thead", h("tr", h("th", { scope: "col" }, t("pasur.count")), names)),
    h("tbody", rows),
    h("tfoot", h("tr", { style: { "--order": ITEMS.length } }, total, totals)),
  );
}
