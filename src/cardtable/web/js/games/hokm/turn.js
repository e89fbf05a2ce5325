/** The viewer's turn: what is asked, and the buttons and cards that answer, all from `legal`. */
import { fill, h } from "../../dom.js";
import { cardName } from "../../felt/card-row.js";
import { HandOfCards } from "../../felt/hand.js";
import { t } from "../../i18n.js";
import { trumpSign } from "./marks.js";
import { trumpName } from "./words.js";

/** @import { ScreenContext } from "../../types.js" */
/** @import { HokmTable } from "./picture.js" */

const SUITS = ["s", "h", "d", "c"];
/** The hand keeps room for so many cards, so that the table does not jump as they go. */
const FULL_HAND = 13;

export class Turn {
  hand = new HandOfCards({
    onLift: () => this.#drawDiscard(),
    onPlay: (card) => this.#act(`play ${card}`),
  });
  /** Speaks only when it is the viewer's turn; the log tells the rest. */
  voice = h("div", { class: "sr-only", role: "status" });
  #discard = h("button", {
    class: "button primary wide",
    onclick: () => this.#act(`discard ${this.hand.chosen.join(" ")}`),
  });
  /** The table whose turn is being answered. @type {HokmTable | null} */
  #table = null;
  /** @type {string[]} */
  #cards = [];
  #context;
  #controls;

  /** @param {ScreenContext} context @param {HTMLElement} controls where the buttons go */
  constructor(context, controls) {
    this.#context = context;
    this.#controls = controls;
  }

  /** @param {string[]} cards */
  hold(cards) {
    this.#cards = cards;
    const plays = this.#words("play");
    const playable = plays.length > 0 ? new Set(plays) : null;
    this.hand.draw(cards, { playable, choose: this.#toDiscard() || undefined, most: FULL_HAND });
  }

  /** Offers what is legal. @param {HokmTable} table @returns {boolean} whether the turn is new */
  begin(table) {
    if (table.legal.length === 0 || table.turn === this.#table?.turn) return false;
    this.#table = table;
    this.hold(this.#cards);
    // A card lifted out of turn stays ready only if it can be played now.
    if (!this.hand.chosen.every((card) => this.#words("play").includes(card))) this.hand.lower();
    fill(this.#controls, this.#buttons());
    this.#drawDiscard();
    fill(this.voice, this.prompt);
    return true;
  }

  end() {
    this.#table = null;
    this.hold(this.#cards);
    fill(this.#controls);
    fill(this.voice);
  }

  /** Gives the keyboard to whatever answers the turn. */
  focus() {
    const button = this.#controls.querySelector("button:enabled");
    if (button instanceof HTMLElement) button.focus();
    else this.hand.focus();
  }

  /** What is asked of the viewer, if anything. */
  get prompt() {
    if (!this.#table) return null;
    const { phase, offered, board } = this.#table;
    if (phase === "trump") return t("hokm.ask.trump");
    if (phase === "discard") return t("hokm.ask.discard", { count: this.#toDiscard() });
    if (phase === "draw") return t("hokm.ask.draw", { card: cardName(offered) });
    if (board.length === 0) return t("hokm.ask.lead");
    return t("hokm.ask.follow", { suit: t(`suit.${board[0][1]}`) });
  }

  /** What follows a verb in each legal action. @param {string} verb */
  #words(verb) {
    const actions = this.#table?.legal.filter((action) => action.startsWith(`${verb} `)) ?? [];
    return actions.map((action) => action.slice(verb.length + 1));
  }

  #toDiscard() {
    return this.#words("discard")[0]?.split(" ").length ?? 0;
  }

  #buttons() {
    if (this.#toDiscard()) return [this.#discard];
    /** @type {(action: string, style: string, ...label: (Node | string)[]) => HTMLElement} */
    const button = (action, style, ...label) =>
      h("button", { class: `button ${style}`, onclick: () => this.#act(action) }, label);
    const trumps = this.#words("trump");
    const suits = SUITS.filter((suit) => trumps.includes(suit));
    const others = trumps.filter((trump) => !suits.includes(trump));
    const legal = (/** @type {string} */ word) => this.#table?.legal.includes(word);
    /** @type {(word: string, style: string) => HTMLElement} */
    const draw = (word, style) =>
      button(word, `draw ${style}`, t(`hokm.do.${word}`), " ", h("small", t(`hokm.next.${word}`)));
    return [
      ...suits.map((suit) => button(`trump ${suit}`, "suit", trumpSign(suit), trumpName(suit))),
      ...others.map((trump) => button(`trump ${trump}`, "", trumpName(trump))),
      ...(legal("keep") ? [draw("keep", "primary"), draw("reject", "")] : []),
      ...(legal("redeal") ? [button("redeal", "", t("hokm.do.redeal"))] : []),
    ];
  }

  #drawDiscard() {
    const [chosen, count] = [this.hand.chosen.length, this.#toDiscard()];
    this.#discard.disabled = chosen !== count;
    fill(this.#discard, t("hokm.do.discard", { chosen, count }));
  }

  /** @param {string} action */
  async #act(action) {
    const asked = this.#table;
    if (!asked || (await this.#context.act(action, asked.turn))) return;
    if (asked === this.#table && action.startsWith("play")) this.hand.lower();
  }
}
