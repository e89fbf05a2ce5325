/** Pasur in words, for the log, the replay and screen readers. */
import { cardName } from "../../felt/card-row.js";
import { t } from "../../i18n.js";
import { playedBy } from "../match/sides.js";
import { cardsOf } from "./picture.js";

/** @import { Picture, PasurTable } from "./picture.js" */

const TOLD = ["pool", "bury", "play", "take", "sur", "sweep"];

/** @param {string[]} cards */
export function cardList(cards) {
  const list = new Intl.ListFormat(document.documentElement.lang);
  return list.format(cards.map(cardName));
}

/** @param {PasurTable} table @param {number} seat */
export function seatName(table, seat) {
  return playedBy(table, seat) ?? t("pasur.seat", { number: seat + 1 });
}

/**
 * @param {Pick<Picture, "table" | "sides">} picture
 * @param {number} side
 * @param {boolean} brief "We" or "Team 1", rather than both partners' names
 */
export function sideName({ table, sides }, side, brief) {
  const names = sides.flatMap((own, seat) => (own === side ? seatName(table, seat) : []));
  if (names.length === 1) return names[0];
  if (!brief) return t("pasur.pair", { one: names[0], other: names[1] });
  if (table.you.seat === null) return t("pasur.team", { number: side + 1 });
  return t(sides[table.you.seat] === side ? "pasur.we" : "pasur.they");
}

/**
 * A line for the log. `count` is the page's own event, for the end of a hand.
 * @param {import("../../types.js").TableEvent} event
 * @param {PasurTable} table
 */
export function describe(event, table) {
  const { type } = event;
  const cards = cardList(cardsOf(event));
  if (type === "hand") return t("pasur.log.hand", { number: event.amount });
  if (type === "misdeal") return t("pasur.log.misdeal");
  if (type === "count") return countLine(table);
  if (type === "deal") return event.seat === table.you.seat ? t("pasur.log.deal", { cards }) : null;
  if (!TOLD.includes(type)) return null;
  return t(`pasur.log.${type}`, { name: seatName(table, event.seat ?? 0), cards });
}

/** Why the count has fewer surs than were made, if it has. @param {PasurTable} table */
export function cancelledSurs({ surs = [0], sursCancel }) {
  const count = sursCancel ? Math.min(...surs) : 0;
  return count > 0 ? t("pasur.count.cancelled", { count }) : null;
}

/** @param {PasurTable} table */
function countLine(table) {
  const picture = { table, sides: table.sides ?? [] };
  const lines = table.count?.map(({ total }, side) =>
    t("pasur.log.count", { name: sideName(picture, side, false), count: total }),
  );
  return lines ? [...lines, cancelledSurs(table)].filter(Boolean).join(" · ") : null;
}
