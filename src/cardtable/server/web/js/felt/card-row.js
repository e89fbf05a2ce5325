/** A row of any number of cards, which overlap when they must. A card keeps its element. */
import { cardBack, cardFace } from "../art/cards.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";

/** "queen of spades". @param {string | null} card */
export function cardName(card) {
  if (!card) return t("card.down");
  return t("card.name", { rank: t(`rank.${card[0]}`), suit: t(`suit.${card[1]}`) });
}

export class CardRow {
  element = h("div", { class: "card-row" });
  /** @type {HTMLElement[]} */
  cards = [];

  /** @param {(string | null)[]} cards `null` is face down */
  draw(cards) {
    const same = (/** @type {number} */ index) =>
      this.cards[index]?.dataset.card === (cards[index] ?? "");
    if (cards.length === this.cards.length && cards.every((_, index) => same(index))) return;
    this.cards = cards.map((card, index) => (same(index) ? this.cards[index] : build(card)));
    this.element.replaceChildren(...this.cards.map((card) => h("div", { class: "slot" }, card)));
    this.element.classList.toggle("face-down", !cards.some(Boolean));
  }

  /** Lifts these cards and dims the rest; `null` leaves all as they lie. */
  lift(/** @type {string[] | null} */ chosen) {
    for (const { classList, dataset } of this.cards) {
      const lifted = chosen?.includes(dataset.card ?? "");
      classList.toggle("lifted", lifted === true);
      classList.toggle("dimmed", lifted === false);
    }
  }
}

/** @param {string | null} card */
function build(card) {
  const named = card ? { role: "img", "aria-label": cardName(card) } : {};
  const sides = [card && cardFace(card), cardBack()];
  return h("div", { class: "playing-card", "data-card": card ?? "", ...named }, sides);
}
