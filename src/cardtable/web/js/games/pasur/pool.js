/** The face-up cards in the middle. None covers another, and each can be picked for a capture. */
import { cardFace } from "../../art/cards.js";
import { h } from "../../dom.js";
import { cardName } from "../../felt/card-row.js";
import { t } from "../../i18n.js";
import { spreadPool } from "./geometry.js";

export class Pool {
  element = h("div", { class: "pool", role: "group", "aria-label": t("pasur.pool") });
  /** @type {(card: string) => void} */
  onPick = () => {};
  /** In the pool's order. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #room = { w: 0, h: 0 };

  constructor() {
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      const open = [...this.#buttons.values()].filter((button) => !button.disabled);
      const at = open.findIndex((button) => button === event.target);
      open.at((at + step) % open.length)?.focus();
    });
  }

  /** @param {string[]} cards */
  draw(cards) {
    for (const [card, button] of this.#buttons) if (!cards.includes(card)) button.remove();
    const kept = this.#buttons;
    this.#buttons = new Map(cards.map((card) => [card, kept.get(card) ?? this.#add(card)]));
    this.fit(this.#room);
  }

  /** @param {{ w: number, h: number }} room */
  fit(room) {
    this.#room = room;
    const { card, offsets } = spreadPool(this.#buttons.size, room);
    for (const [index, { style }] of [...this.#buttons.values()].entries()) {
      style.setProperty("--card", `${card}px`);
      style.setProperty("--across", `${offsets[index].x}px`);
      style.setProperty("--down", `${offsets[index].y}px`);
    }
  }

  /**
   * @param {string[] | null} lit the rest are dimmed; `null` leaves all as they lie
   * @param {string[]} picked
   * @param {string[]} open those that answer to a tap
   */
  light(lit, picked = [], open = []) {
    for (const [card, button] of this.#buttons) {
      button.classList.toggle("lit", lit?.includes(card) === true);
      button.classList.toggle("dimmed", lit?.includes(card) === false);
      button.classList.toggle("picked", picked.includes(card));
      button.disabled = !open.includes(card);
      button.ariaPressed = button.disabled ? null : String(picked.includes(card));
    }
  }

  /** @param {string[]} cards */
  elementsOf(cards) {
    return cards.flatMap((card) => this.#buttons.get(card) ?? []);
  }

  /** @param {string} card */
  #add(card) {
    const named = { "data-card": card, "aria-label": cardName(card) };
    const onclick = () => this.onPick(card);
    const button = h("button", { class: "pool-card", disabled: true, onclick, ...named });
    button.append(cardFace(card));
    return this.element.appendChild(button);
  }
}
