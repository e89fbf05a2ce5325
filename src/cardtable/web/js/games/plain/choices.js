/**
 * Offers any list of legal actions: a one-card action by playing the card, one with more cards by
 * picking them, and any other as a button. Cards with several uses get a button for each.
 */
import { fill, h } from "../../dom.js";
import { HandOfCards } from "../../felt/hand.js";
import { t } from "../../i18n.js";
import { sorted } from "./picture.js";
import { label } from "./words.js";

/** @typedef {{ text: string, name: string, cards: string[] }} Choice `cards` are those held. */

export class Choices {
  hand = new HandOfCards({ onLift: () => this.#drawButtons(), onPlay: (card) => this.#play(card) });
  #line = h("p", { class: "plain-line" });
  #buttons = h("div", { class: "plain-buttons" });
  element = h(
    "div",
    { class: "plain-bar" },
    h("div", { class: "plain-prompt" }, this.#line, this.#buttons),
    this.hand.element,
  );
  /** @type {Choice[]} */
  #choices = [];
  /** The names of the choices that take cards, when taps only pick. @type {string[]} */
  #picked = [];
  #send;

  /** @param {(action: string) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string[]} cards @param {string[]} legal @param {string} waiting @param {number} most */
  draw(cards, legal, waiting, most) {
    this.#choices = legal.map((text) => read(text, cards));
    const using = this.#choices.filter((choice) => choice.cards.length > 0);
    const sizes = new Set(using.map((choice) => choice.cards.length));
    const names = [...new Set(using.map((choice) => choice.name))];
    const size = Math.max(0, ...sizes);
    const picking = size > 1 || names.length > 1;
    this.#picked = picking ? names : [];
    const playable = size > 0 ? new Set(using.flatMap((choice) => choice.cards)) : null;
    this.hand.draw(sorted(cards), { playable, choose: picking ? size : undefined, most });
    const prompt = !picking ? "plain.turn" : sizes.size > 1 ? "plain.pickSome" : "plain.pick";
    fill(this.#line, legal.length > 0 ? t(prompt, { count: size }) : waiting);
    this.element.classList.toggle("your-turn", legal.length > 0);
    this.#drawButtons();
  }

  /** A card that is not offered goes too, so that the game says why not. @param {string} card */
  #play(card) {
    const using = this.#choices.filter((choice) => choice.cards.length > 0);
    const offered = using.find((choice) => choice.cards[0] === card);
    this.#send(offered?.text ?? using[0].text.replace(using[0].cards[0], card));
  }

  #drawButtons() {
    const { chosen } = this.hand;
    const fitting = this.#choices.filter(
      ({ cards }) => cards.length === chosen.length && cards.every((card) => chosen.includes(card)),
    );
    const button = (/** @type {string} */ name, /** @type {Choice | undefined} */ choice) => {
      const onclick = () => choice && this.#send(choice.text);
      return h("button", { class: "button primary", disabled: !choice, onclick }, h("bdi", name));
    };
    const focused = [...this.#buttons.children].findIndex((it) => it === document.activeElement);
    const buttons = [
      ...this.#picked.map((name) => button(name, fitting.find((it) => it.name === name))),
      ...this.#choices.filter((it) => it.cards.length === 0).map((it) => button(it.name, it)),
    ];
    fill(this.#buttons, buttons);
    buttons[focused]?.focus();
  }
}

/** @param {string} text @param {string[]} held @returns {Choice} */
function read(text, held) {
  const words = text.split(" ");
  const name = label(words.filter((word) => !held.includes(word)).join(" "));
  return { text, name, cards: words.filter((word) => held.includes(word)) };
}
