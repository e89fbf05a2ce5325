/** The table's text: names, stacks, bets, the pot and the result, and the cards for a screen reader. */

import { add } from "./overlay.js";
import { wordFor } from "./words.js";

/** @import { Overlay } from "./overlay.js" */
/** @import { HandEvent, Picture, Seat } from "./picture.js" */
/** @import { Places } from "./places.js" */
/** @import { Words } from "./words.js" */

export class Labels {
  /** @type {HandEvent | undefined} */ #told;
  #overlay;
  #words;
  #layer;
  #voice;

  /** @param {Overlay} overlay @param {Words} words */
  constructor(overlay, words) {
    this.#overlay = overlay;
    this.#words = words;
    this.#layer = add(overlay.element, "div", "labels");
    this.#voice = add(overlay.element, "div", "unseen");
    this.#voice.role = "status";
  }

  /** @param {Picture} picture @param {Places} places */
  show(picture, places) {
    const words = this.#words;
    this.#layer.replaceChildren();
    for (const [group, { plate, bet }] of Object.entries(places.seats)) {
      const seat = picture.seats.find((one) => one.group === group);
      const label = add(this.#layer, "div", "seat", seat ? "" : words.empty);
      label.dataset.group = group;
      this.#overlay.pin(label, plate);
      if (!seat) {
        label.dataset.state = "empty";
        continue;
      }
      this.#fill(label, seat, picture);
      const chips = picture.bets[seat.seat];
      if (chips) this.#overlay.pin(add(this.#layer, "div", "bet", words.chips(chips)), bet);
    }
    this.#describe(this.#layer, picture, "river", words.board);
    if (picture.wins.length) this.#overlay.pin(this.#result(picture), places.news);
    else if (picture.pot) {
      const pot = add(this.#layer, "div", "pot", `${words.pot} ${words.chips(picture.pot)}`);
      this.#overlay.pin(pot, places.pot);
    }
    this.#announce(picture);
  }

  /** @param {HTMLElement} label @param {Seat} seat @param {Picture} picture */
  #fill(label, { seat, group, bot }, picture) {
    const [words, stack, live] = [this.#words, picture.stacks[seat], picture.inHand[seat]];
    const acting = picture.turn?.seat === seat;
    label.dataset.seat = String(seat);
    label.dataset.state = picture.prizes[seat]
      ? "won"
      : acting
        ? "turn"
        : live === false
          ? "out"
          : "in";
    const line = add(label, "div", "who");
    add(line, "bdi", "name", this.#name(seat, picture));
    if (bot || picture.peers.free.includes(seat)) add(line, "small", "bot", words.bot);
    const allIn = stack === 0 && live && !picture.wins.length;
    add(label, "div", "stack", allIn ? words["all-in"] : stack >= 0 ? words.chips(stack) : "–");
    const said = picture.said.get(seat);
    if (said) add(label, "div", "said", this.#saying(said)).dataset.type = said.type;
    else if (picture.peers.away.includes(seat)) add(label, "div", "said", words.away);
    this.#describe(label, picture, group, seat === picture.mySeat ? words.yourCards : "");
  }

  /** @param {Element} parent @param {Picture} picture @param {string} group @param {string} title */
  #describe(parent, picture, group, title) {
    const faces = picture.lying(group).flatMap((index) => picture.cards.get(index)?.face ?? []);
    const text = faces.map(this.#words.card).join(", ");
    if (text) add(parent, "span", "unseen", title ? `${title}: ${text}` : text);
  }

  /** One line for each winning hand, however many pots it took. @param {Picture} picture */
  #result(picture) {
    /** @type {Map<string, HandEvent>} */
    const lines = new Map();
    for (const win of picture.wins) {
      const key = `${win.seat} ${win.detail}`;
      lines.set(key, { ...win, amount: win.amount + (lines.get(key)?.amount ?? 0) });
    }
    const result = add(this.#layer, "div", "result");
    for (const win of lines.values()) {
      const line = add(result, "div", "win");
      add(line, "span", "winner", this.#winning(win, picture));
      if (win.detail) add(line, "b", "hand", wordFor(this.#words, win.detail));
    }
    return result;
  }

  /** @param {Picture} picture */
  #announce(picture) {
    const last = picture.wins.at(-1) ?? [...picture.said.values()].at(-1);
    if (!last || last === this.#told) return;
    this.#told = last;
    this.#voice.textContent =
      last.type === "win"
        ? `${this.#winning(last, picture)}. ${wordFor(this.#words, last.detail)}`
        : `${this.#name(last.seat, picture)}: ${this.#saying(last)}`;
  }

  /** @param {HandEvent} win @param {Picture} picture */
  #winning({ seat, amount }, picture) {
    const you = seat === picture.mySeat;
    // The marks keep a right-to-left name from reordering the sentence round it.
    const name = you ? this.#words.you : `\u2068${this.#name(seat, picture)}\u2069`;
    return this.#words.wins(name, this.#words.chips(amount), you);
  }

  /** @param {HandEvent} event */
  #saying({ type, cards }) {
    return wordFor(this.#words, type) + (type === "discard" ? ` ${cards.length}` : "");
  }

  /** @param {number | null} seat @param {Picture} picture */
  #name(seat, picture) {
    const { name } = picture.seats.find((one) => one.seat === seat) ?? {};
    return name ?? (seat === picture.mySeat ? this.#words.you : this.#words.seat(seat ?? 0));
  }
}
