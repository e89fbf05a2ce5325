/**
 * The cards that a player holds, to choose from. One tap lifts a card; a second, or a drag towards
 * the table, plays it. It knows no rules: a dimmed card can be tried, and the server says why not.
 * Needs the `cards` and `hand` styles and strings.
 */
import { cardFace } from "../art/cards.js";
import { h, isBusy } from "../dom.js";
import { t } from "../i18n.js";
import { cardName } from "./card-row.js";

/**
 * @typedef {object} Offer
 * @property {Set<string> | null} [playable] `null` out of turn: cards lift, and none is played.
 * @property {number} [choose] Taps pick this many cards, and play none.
 * @property {number} [most] Keeps the height that so many cards need, so the table never jumps.
 */

/** The narrowest strip of a card that a thumb is asked to hit, where a second row can help. */
const THUMB = 40;
const GAP = 6;
/** A finger that moves less than this is tapping. */
const SLOP = 10;
const DRAG_TO_PLAY = 56;

export class HandOfCards {
  element = h("div", { class: "hand", role: "toolbar", "aria-label": t("hand.label") });
  /** The lifted cards, in the order picked. @type {string[]} */
  chosen = [];
  /** In the order held. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Offer} */
  #offer = {};
  /** Which card Tab comes to. */
  #cursor = 0;
  #listeners;

  /** @param {{ onLift?(card: string | null): void, onPlay(card: string): void }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.element.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#spread()).observe(this.element);
  }

  /** A lifted card stays lifted while it is held. @param {string[]} cards @param {Offer} offer */
  draw(cards, offer = {}) {
    const focused = this.element.contains(document.activeElement);
    const current = [...this.#buttons.keys()][this.#cursor];
    if (offer.choose !== this.#offer.choose) this.chosen = [];
    this.chosen = this.chosen.filter((card) => cards.includes(card));
    this.#offer = offer;
    for (const [card, button] of this.#buttons) if (!cards.includes(card)) button.remove();
    const buttons = cards.map((card) => this.#buttons.get(card) ?? this.#build(card));
    this.#buttons = new Map(cards.map((card, index) => [card, buttons[index]]));
    for (const [index, button] of buttons.entries()) {
      const there = this.element.children[index] ?? null;
      if (there !== button) this.element.insertBefore(button, there);
    }
    const kept = cards.indexOf(current);
    this.#cursor = kept >= 0 ? kept : Math.max(0, Math.min(this.#cursor, cards.length - 1));
    this.#mark();
    this.#spread();
    if (focused) buttons[this.#cursor]?.focus({ preventScroll: true });
  }

  /** Puts every lifted card back, without calling `onLift`. */
  lower() {
    this.chosen = [];
    this.#mark();
  }

  /** Where a held card is on the screen. @param {string} card */
  rectOf(card) {
    return this.elementOf(card)?.getBoundingClientRect() ?? null;
  }

  /** @param {string} card */
  elementOf(card) {
    return this.#buttons.get(card) ?? null;
  }

  /** Gives the keyboard to the first card that can be played. */
  focus() {
    const { playable } = this.#offer;
    const cards = [...this.#buttons.keys()];
    this.elementOf(cards.find((card) => playable?.has(card)) ?? cards[0])?.focus();
  }

  /** @param {string} card */
  #build(card) {
    const button = h("button", { type: "button", class: "hand-card", "data-card": card });
    button.append(cardFace(card));
    button.addEventListener("focus", () => {
      this.#cursor = [...this.#buttons.keys()].indexOf(card);
      this.#mark();
    });
    follow(button, { tap: () => this.#tap(card), toss: () => this.#toss(card) });
    return button;
  }

  /** @param {string} card */
  #tap(card) {
    const { choose, playable } = this.#offer;
    if (!this.chosen.includes(card)) this.#lift([...this.chosen, card].slice(-(choose || 1)));
    else if (playable && !choose) this.#listeners.onPlay(card);
    else this.#lift(this.chosen.filter((other) => other !== card));
  }

  /** @param {string} card */
  #toss(card) {
    if (!this.chosen.includes(card)) this.#tap(card);
    if (this.#offer.playable && !this.#offer.choose) this.#listeners.onPlay(card);
  }

  /** @param {string[]} cards */
  #lift(cards) {
    if (isBusy(this.element)) return;
    this.chosen = cards;
    this.#mark();
    this.#listeners.onLift?.(cards.at(-1) ?? null);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const buttons = [...this.#buttons.values()];
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: this.#cursor - 1, ArrowRight: this.#cursor + 1, Home: 0, End: -1 };
    if (event.key in moves) buttons.at(moves[event.key] % buttons.length)?.focus();
    else if (event.key === "Escape" && this.chosen.length > 0) this.#lift([]);
    // A key held down must not play one card after another.
    else if (event.key !== "Enter" || !event.repeat) return;
    event.preventDefault();
  }

  #mark() {
    const { playable } = this.#offer;
    for (const [index, [card, button]] of [...this.#buttons].entries()) {
      const dimmed = button.classList.toggle("dimmed", playable?.has(card) === false);
      const lifted = button.classList.toggle("lifted", this.chosen.includes(card));
      button.ariaPressed = String(lifted);
      button.ariaLabel = dimmed ? t("hand.unplayable", { card: cardName(card) }) : cardName(card);
      button.tabIndex = index === this.#cursor ? 0 : -1;
    }
  }

  #spread() {
    const buttons = [...this.#buttons.values()];
    const room = this.element.clientWidth;
    const width = parseFloat(getComputedStyle(this.element).getPropertyValue("--card"));
    if (!room || !width) return;
    const rowsFor = (/** @type {number} */ count) => (width + (count - 1) * THUMB > room ? 2 : 1);
    const rows = rowsFor(Math.max(buttons.length, this.#offer.most ?? 0));
    const behind = rowsFor(buttons.length) > 1 ? Math.floor(buttons.length / 2) : 0;
    const step = Math.min(width + GAP, (room - width) / Math.max(1, buttons.length - behind - 1));
    this.element.style.setProperty("--rows", String(rows));
    for (const [index, { style }] of buttons.entries()) {
      const [place, count] =
        index < behind ? [index, behind] : [index - behind, buttons.length - behind];
      style.setProperty("--across", `${(place - (count - 1) / 2) * step}px`);
      style.setProperty("--row", index < behind ? "1" : behind ? "0" : String((rows - 1) / 2));
    }
  }
}

/**
 * Tells a tap from a drag, and carries the card under the finger.
 * @param {HTMLElement} button
 * @param {{ tap: () => void, toss: () => void }} on
 */
function follow(button, { tap, toss }) {
  /** @type {{ x: number, y: number } | null} */
  let start = null;
  let dragged = false;
  const drop = () => {
    start = null;
    button.classList.remove("dragged");
    button.style.removeProperty("translate");
  };
  button.addEventListener("pointerdown", ({ button: pressed, clientX, clientY, pointerId }) => {
    if (pressed !== 0) return;
    [start, dragged] = [{ x: clientX, y: clientY }, false];
    button.setPointerCapture(pointerId);
  });
  button.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!start) return;
    const [x, y] = [clientX - start.x, clientY - start.y];
    dragged ||= Math.hypot(x, y) > SLOP;
    if (!dragged) return;
    button.classList.add("dragged");
    button.style.setProperty("translate", `${x}px ${y}px`);
  });
  button.addEventListener("pointerup", ({ clientY }) => {
    const far = start !== null && start.y - clientY > DRAG_TO_PLAY;
    drop();
    if (far) toss();
  });
  button.addEventListener("pointercancel", drop);
  // A mouse ends a drag with a click. A click from the keyboard has no count.
  button.addEventListener("click", ({ detail }) => {
    if (!dragged || detail === 0) tap();
  });
}
