/** Hokm in words: names of sides, results, and each event's line in the log. */
import { cardName } from "../../felt/card-row.js";
import { has, t } from "../../i18n.js";
import { playedBy } from "../match/sides.js";

/** @import { Table } from "../../types.js" */
/** @import { HokmTable } from "./picture.js" */

/** @param {Table} table @param {number} seat */
export function nameOf(table, seat) {
  return playedBy(table, seat) ?? t("felt.empty");
}

/** The names of all who play on a seat's side. @param {HokmTable} table @param {number} seat */
export function sideOf(table, seat) {
  const names = table.sides.flatMap((side, other) =>
    side === table.sides[seat] ? nameOf(table, other) : [],
  );
  const [first, second] = names;
  return { name: second ? t("hokm.pair", { first, second }) : first, count: names.length };
}

/** @param {string} trump */
export function trumpName(trump) {
  return t(`hokm.trump.${trump}`);
}

/** @type {import("../../types.js").ScreenModule["describe"]} */
export function describe({ type, seat, cards = [], detail, amount }, anyTable) {
  const table = /** @type {HokmTable} */ (anyTable);
  const name = nameOf(table, seat ?? 0);
  if (type === "trump") return t("hokm.log.trump", { name, trump: trumpName(detail ?? "") });
  if (type === "win") {
    const points = t("hokm.points", { count: amount });
    return t(`hokm.log.win.${detail}`, { ...sideOf(table, seat ?? 0), points });
  }
  // Of cards face down there is something to say only if the catalogue has it.
  const key = `hokm.log.${type}${cards.includes(null) ? ".hidden" : ""}`;
  if (!has(key)) return null;
  return t(key, { name, count: cards.length, cards: cards.map(cardName).join(t("hokm.comma")) });
}
