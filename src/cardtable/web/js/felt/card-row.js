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

  /**
   * @param {(string | null)[]} cards `null` is face down
   * @param {number[]} behind the places of those that go in a second tier, behind the rest
   */
  draw(cards, behind = []) {
    const same = (/** @type {number} */ index) =>
      this.cards[index]?.dataset.card === (cards[index] ?? "");
    if (cards.length === this.cards.length && cards.every((_, index) => same(index))) return;
    const moved = (/** @type {string | null} */ card) =>
      this.cards.find((element) => element.dataset.card === card);
    this.cards = cards.map((card, index) =>
      same(index) ? this.cards[index] : (moved(card) ?? build(card)),
    );
    const slots = this.cards.map((card) => h("div", { class: "slot" }, card));
    const tier = (/** @type {boolean} */ back) => {
      const own = slots.filter((_, index) => behind.includes(index) === back);
      return h("div", { class: back ? "card-tier behind" : "card-tier" }, own);
    };
    this.element.replaceChildren(...(behind.length > 0 ? [tier(true), tier(false)] : slots));
    this.element.classList.toggle("tiered", behind.length > 0);
    this.element.classList.toggle("face-down", !cards.some(Boolean));
  }

  /** Marks the cards that the whole table can see. @param {(string | null)[]} seen */
  expose(seen) {
    for (const card of this.cards) {
      const text = card.dataset.card;
      if (!text) continue;
      const exposed = card.classList.toggle("exposed", seen.includes(text));
      card.ariaLabel = exposed ? t("card.exposed", { card: cardName(text) }) : cardName(text);
    }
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
