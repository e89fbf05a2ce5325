/** Words for an unknown game. Its own verbs and event types are shown as it wrote them. */
import { cardName } from "../../felt/card-row.js";
import { num, t } from "../../i18n.js";

/** @import { TableEvent } from "../../types.js" */

/** `draw-two` as "Draw two". @param {string} verb */
export function label(verb) {
  return verb.charAt(0).toUpperCase() + verb.slice(1).replaceAll("-", " ");
}

/** @param {number} amount */
export function points(amount) {
  return t("plain.points", { count: Math.abs(amount), amount: num(amount) });
}

/** @param {(string | null)[]} cards */
function cardsText(cards) {
  if (cards.includes(null) || cards.length > 4) return t("plain.cards", { count: cards.length });
  return cards.map(cardName).join(t("plain.comma"));
}

/**
 * @param {TableEvent} event
 * @param {{ seats: ({ name: string } | null)[], you: { seat: number | null } }} table
 */
export function describe({ type, seat, amount, cards = [], detail }, { seats, you }) {
  if (type === "chat") return null;
  const name = seats[seat ?? -1]?.name;
  const params = { name, cards: cardsText(cards), points: points(amount ?? 0) };
  if (type === "deal") return seat === you.seat ? t("plain.log.deal", params) : null;
  if (type === "play" || type === "opening") return t(`plain.log.${type}`, params);
  if (type === "trick") return t(amount ? "plain.log.trickWorth" : "plain.log.trick", params);
  const parts = [label(type), detail, amount && num(amount), params.cards];
  const what = parts.slice(0, cards.length > 0 ? 4 : 3).filter(Boolean).join(" · ");
  return name ? t("plain.log.other", { name, what }) : what;
}
