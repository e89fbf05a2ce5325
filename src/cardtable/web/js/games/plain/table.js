/** Draws a picture of an unknown game on the felt. It takes no input, so a replay uses it too. */
import { fill, h, loadStyle } from "../../dom.js";
import { CardRow } from "../../felt/card-row.js";
import { Felt } from "../../felt/felt.js";
import { loadStrings, num, t } from "../../i18n.js";
import { looseCards, sorted } from "./picture.js";
import { planRows } from "./places.js";
import { points } from "./words.js";

/** @import { Clock, Tag } from "../../felt/seat.js" */
/** @import { Layout, Seat } from "../../types.js" */
/** @import { Picture } from "./picture.js" */

const MOST_BACKS = 7;

export function loadTable() {
  const parts = ["cards", "felt", "plain"];
  return Promise.all([...parts.map(loadStyle), ...parts.map(loadStrings)]);
}

export class PlainFelt extends Felt {
  /** The cards that each seat has played. @type {CardRow[]} */
  laid = [];
  #loose = new CardRow();
  #name = h("b", { dir: "auto" });
  #viewer = 0;
  #ownCards;

  /** @param {boolean} ownCards whether the viewer's cards are drawn here, at their seat */
  constructor(ownCards) {
    super();
    this.#ownCards = ownCards;
    /** @type {Felt["planSmall"]} */
    this.planSmall = (width, height, { seats }, growth) =>
      planRows(width, height, { opponents: seats.length, growth, ownCards });
    this.element.classList.add("plain-felt");
    this.#loose.element.classList.add("plain-loose");
  }

  /** @param {Layout} layout @param {number | null} viewer @param {string} name the game's */
  set(layout, viewer, name) {
    const before = this.seats;
    this.#viewer = viewer ?? -1;
    this.arrange(layout, viewer ?? 0);
    fill(this.#name, name);
    if (this.seats === before) return;
    this.laid = this.seats.map((_, seat) => {
      const row = new CardRow();
      const turn = ((seat - (viewer ?? 0)) / this.seats.length + 1) % 1;
      this.seats[seat].element.dataset.turn = String(turn);
      row.element.classList.add("plain-laid");
      row.element.style.setProperty("--across", Math.sin(turn * 2 * Math.PI).toFixed(3));
      row.element.style.setProperty("--down", Math.cos(turn * 2 * Math.PI).toFixed(3));
      return row;
    });
    this.element.classList.toggle("crowded", this.seats.length > 5);
    fill(this.title, this.#name, this.#loose.element, this.laid.map((row) => row.element));
  }

  /**
   * @param {Picture} picture
   * @param {(Seat | null)[]} players
   * @param {{ clock?: Clock | null, tags?: (Tag | null)[] }} live
   */
  draw(picture, players, { clock = null, tags = [] } = {}) {
    for (const [number, seat] of this.seats.entries()) {
      const [held, taken] = [picture.held[number], picture.taken[number]];
      const own = this.#ownCards ? sorted(picture.cards) : [];
      seat.row.draw(number === this.#viewer ? own : Array(Math.min(held, MOST_BACKS)).fill(null));
      const tag = tags[number] ?? (taken && !picture.payoffs ? pointsTag(taken) : null);
      const payoff = picture.payoffs?.[number];
      const figure = payoff === undefined ? t("plain.cards", { count: held }) : points(payoff);
      seat.draw(players[number], figure, tag);
      seat.drawTurn(picture.toAct === number, clock);
      const best = picture.payoffs !== null && payoff === Math.max(...picture.payoffs);
      seat.element.classList.toggle("winning", picture.taker === number || best);
      const laid = picture.laid[number];
      this.laid[number].draw(laid);
      this.laid[number].element.classList.toggle("taking", picture.taker === number);
    }
    this.#loose.draw(looseCards(picture));
    this.#name.hidden = picture.board.length + picture.laid.flat().length > 0;
  }
}

/** @param {number} amount @returns {Tag} */
function pointsTag(amount) {
  return { text: num(amount), tone: "points" };
}
