/**
 * The viewer's cards, and the choice of what one takes. It knows no rules: every capture that it
 * offers is one of the table's legal actions.
 */
import { fill, h, isBusy } from "../../dom.js";
import { HandOfCards } from "../../felt/hand.js";
import { num, t } from "../../i18n.js";
import { waitingLine } from "../match/score.js";
import { cardList } from "./words.js";

/** @import { PasurTable } from "./picture.js" */

/** Only to show a sum. A picture card comes to 0. @param {string} card */
const pips = (card) => "A23456789T".indexOf(card[0]) + 1;

export class Turn {
  hand = new HandOfCards({ onLift: () => this.#pick([]), onPlay: () => this.#play() });
  #words = h("p", { class: "pasur-words" });
  #voice = h("p", { class: "sr-only", "aria-live": "polite" });
  #button = h("button", { class: "button primary", hidden: true, onclick: () => this.#play() });
  #prompt = h("div", { class: "pasur-prompt" }, this.#words, this.#button);
  element = h("div", { class: "pasur-turn" }, this.hand.element, this.#prompt, this.#voice);
  /** The table, while it waits for the viewer. @type {PasurTable | null} */
  #asking = null;
  /** @type {string[]} */
  #picked = [];
  /** The keyboard comes back to the cards after a batch has run out. */
  #keyboard = false;
  #pool;
  #context;

  /** @param {import("./pool.js").Pool} pool @param {import("../../types.js").ScreenContext} context */
  constructor(pool, context) {
    this.#pool = pool;
    this.#context = context;
    pool.onPick = (card) => this.#toggle(card);
    pool.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#focusCard());
  }

  /** @param {PasurTable} table */
  draw(table) {
    const asked = table.legal.length > 0 && table.status !== "paused";
    this.hand.element.hidden = table.you.seat === null;
    this.hand.draw(table.cards, { playable: asked ? new Set(table.cards) : null });
    if (!asked) {
      this.end();
      return fill(this.#words, waitingLine(table));
    }
    if (table.turn !== this.#asking?.turn) this.#picked = [];
    this.#asking = table;
    this.#pick(this.#picked);
    if (this.#keyboard && document.activeElement === document.body) this.hand.focus();
  }

  /** Takes the choice away: the table has moved on. */
  end() {
    if (this.#asking) this.#pool.light(null);
    this.#asking = null;
    this.#button.hidden = true;
    this.#prompt.classList.remove("asking");
    fill(this.#words);
    fill(this.#voice);
  }

  /** Each set that the lifted card may take; one empty set if it takes nothing. */
  get #captures() {
    const actions = (this.#asking?.legal ?? []).map((action) => action.split(" "));
    return actions.filter((words) => words[1] === this.hand.chosen[0]).map((own) => own.slice(3));
  }

  /** @param {string[]} cards */
  #including(cards) {
    return this.#captures.filter((capture) => cards.every((card) => capture.includes(card)));
  }

  /** Whether the picked cards are a whole capture. */
  get #complete() {
    return this.#including(this.#picked).some(({ length }) => length === this.#picked.length);
  }

  /** @param {string} card */
  #toggle(card) {
    if (isBusy(this.hand.element)) return;
    const more = [...this.#picked, card];
    if (this.#picked.includes(card)) this.#pick(this.#picked.filter((other) => other !== card));
    // A card of some other capture begins that one instead.
    else this.#pick(this.#including(more).length > 0 ? more : [card]);
    if (this.#complete) this.#button.focus();
  }

  /** @param {string[]} cards */
  #pick(cards) {
    if (!this.#asking) return;
    const captures = this.#captures;
    const several = captures.length > 1;
    this.#picked = captures.length === 1 ? captures[0] : cards;
    const lit = this.#including(this.#picked).flat();
    this.#pool.light(lit.length > 0 ? lit : null, this.#picked, several ? captures.flat() : []);

    const [card] = this.hand.chosen;
    const takes = lit.length > 0;
    const hint = !card ? "turn" : !takes ? "trail" : this.#complete ? "takes" : "pick";
    const sum = takes && pips(card) > 0 && sumOf([card, ...this.#picked]);
    const words = t(`pasur.hint.${hint}`, { count: this.#picked.length });
    fill(this.#words, sum && h("b", { class: "pasur-sum", dir: "ltr" }, sum), h("span", words));
    fill(this.#button, t(takes ? "pasur.take" : "pasur.lay"));
    this.#button.hidden = !card;
    this.#button.disabled = !this.#complete;
    this.#prompt.classList.add("asking");

    const named = card ? (this.#complete ? this.#picked : [...new Set(lit)]) : this.#asking.board;
    const list = cardList(named) || t("pasur.nothing");
    const spoken = t(`pasur.say.${hint}`, { cards: list, sum: sum || "" });
    if (this.#voice.textContent !== spoken) fill(this.#voice, spoken);
  }

  #play() {
    const [card] = this.hand.chosen;
    if (!this.#asking || !card) return;
    if (this.#captures.length > 1 && this.#picked.length === 0) {
      const open = this.#asking.board.filter((other) => this.#captures.flat().includes(other));
      return this.#pool.elementsOf(open)[0].focus();
    }
    this.#keyboard = document.activeElement?.matches(":focus-visible") ?? false;
    if (this.#keyboard) this.#focusCard();
    // Half a capture is sent too, so that the server says what is wrong with it.
    const taking = this.#picked.length > 0 ? ["take", ...this.#picked] : [];
    this.#context.act(["play", card, ...taking].join(" "), this.#asking.turn);
  }

  #focusCard() {
    this.hand.elementOf(this.hand.chosen[0])?.focus();
  }
}

/** "7 + 3 + 1 = 11", or "7 + 3 = 10" on the way. @param {string[]} cards */
function sumOf(cards) {
  const terms = cards.map((card) => num(pips(card))).join(" + ");
  if (cards.length === 1) return `${terms} + …`;
  return `${terms} = ${num(cards.reduce((sum, card) => sum + pips(card), 0))}`;
}
