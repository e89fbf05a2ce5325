/** Poker in words: hands by name, and the log's line for each event. */
import { cardName } from "../../felt/card-row.js";
import { has, t } from "../../i18n.js";
import { money } from "../../money.js";

/** @typedef {import("./picture.js").Holding} Holding */

/** Hands that are known by all their ranks. */
const LOWS = ["low", "badugi", "three-card", "two-card", "one-card"];

/** A game's short name. @param {string} game */
export function gameName(game) {
  return has(`poker.game.${game}`) ? t(`poker.game.${game}`) : game;
}

/** "Two pair", or a low by its ranks. @param {Holding} holding */
export function categoryName({ category, ranks }) {
  return category === "low" ? spelt(ranks) : t(`poker.category.${category}`);
}

/** "7-5-4-3-2". @param {string[]} ranks */
function spelt(ranks) {
  return ranks.map((rank) => (rank === "T" ? "10" : rank)).join("-");
}

/** "Two pair, kings and nines". @param {Holding} holding */
export function holdingName({ category, ranks }) {
  if (LOWS.includes(category)) return t(`poker.holding.${category}`, { ranks: spelt(ranks) });
  const [first, second = first] = ranks;
  if (category === "straight-flush" && first === "A") return t("poker.royalFlush");
  return t(`poker.holding.${category}`, {
    rank: t(`rank.${first}`),
    ranks: t(`ranks.${first}`),
    others: t(`ranks.${second}`),
  });
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

/** @param {(string | null)[]} cards */
export function cardNames(cards) {
  return list(cards.map(cardName));
}

/** @param {import("../../types.js").Table} table @param {number | null | undefined} seat */
export function nameAt(table, seat) {
  return table.seats[seat ?? -1]?.name ?? t("poker.seat", { number: (seat ?? 0) + 1 });
}

/**
 * The log's line for an event of a hand, or `null` if it needs none.
 * @param {import("../../types.js").TableEvent} event
 * @param {import("../../types.js").Table} table
 */
export function describe({ type, seat, amount, cards = [], detail }, table) {
  if (!has(`poker.log.${type}`) || (type === "deal" && !cards.some(Boolean))) return null;
  const { chip, stakes } = /** @type {Partial<import("./picture.js").PokerKeys>} */ (table);
  const name = nameAt(table, seat);
  const facts = { name, amount: money(amount ?? 0, chip), cards: cardNames(cards) };
  if (type === "board" || type === "rabbit") {
    const street = t(`poker.street.${has(`poker.street.${detail}`) ? detail : "common"}`);
    const line = t(`poker.log.${amount === 1 ? "secondBoard" : "board"}`, { ...facts, street });
    return type === "rabbit" ? t("poker.log.rabbit", { line }) : line;
  }
  if (type === "discard" && !cards.some(Boolean)) {
    return t("poker.log.discardUnseen", { ...facts, count: cards.length });
  }
  if (type === "win" && detail) {
    return t("poker.log.winWith", { ...facts, category: t(`poker.category.${detail}`) });
  }
  const line = t(`poker.log.${type === "ante" && stakes?.bombPot ? "bomb" : type}`, facts);
  return detail === "all-in" ? t("poker.log.allIn", { line }) : line;
}
