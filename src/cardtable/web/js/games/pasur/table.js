/** Draws a picture of Pasur on the felt: seats, pool, piles, stock and the count. */
import { cardBack, cardFace } from "../../art/cards.js";
import { fill, h } from "../../dom.js";
import { put } from "../../felt/felt.js";
import { CardRow, cardName } from "../../felt/card-row.js";
import { Seat } from "../../felt/seat.js";
import { textGrowth } from "../../felt/text-growth.js";
import { num, t } from "../../i18n.js";
import { countSheet } from "./count.js";
import { planTable } from "./geometry.js";
import { Pool } from "./pool.js";
import { sideName } from "./words.js";

/** @import { Clock, Tag } from "../../felt/seat.js" */
/** @import { Picture } from "./picture.js" */

export class PasurFelt {
  pool = new Pool();
  /** The card played, in front of its player, and then the cards that it takes. */
  played = new CardRow();
  stock = h("div", { class: "heap stock" });
  /** By side. @type {HTMLElement[]} */
  piles = [];
  /** @type {Seat[]} */
  seats = [];
  #rail = h("div", { class: "felt-rail" }, h("div", { class: "felt-cloth" }));
  #cheer = h("div", { class: "sur-cheer", "aria-hidden": true });
  #count = h("div", { class: "pasur-count" });
  #stage = h("div", { class: "felt-stage" });
  element = h("div", { class: "felt pasur-felt" }, this.#stage, this.#count);
  /** @type {Picture | null} */
  #picture = null;
  #resizing = new ResizeObserver(() => this.#fit());
  #tagOf;

  /** @param {(player: import("../../types.js").Seat) => Tag | null} tagOf */
  constructor(tagOf = () => null) {
    this.#tagOf = tagOf;
    this.played.element.classList.add("played");
    this.#resizing.observe(this.element);
  }

  /** @param {Picture} picture @param {Clock | null} clock */
  draw(picture, clock = null) {
    const { table, sides, hands, piles } = picture;
    const fits = this.seats.length === sides.length && this.piles.length === piles.length;
    if (!fits) this.#set(picture);
    this.#picture = picture;
    const you = table.you.seat;
    for (const [number, seat] of this.seats.entries()) {
      const player = table.seats[number];
      const partner = you !== null && number !== you && sides[number] === sides[you];
      const dealer = number === table.dealer ? { text: t("pasur.dealer"), tone: "" } : null;
      const team = piles.length < sides.length ? sideName(picture, sides[number], true) : "";
      const tag = (player && this.#tagOf(player)) ?? dealer;
      seat.draw(player, partner ? t("pasur.partner") : team, tag);
      seat.row.draw(number === you ? [] : hands[number]);
      seat.drawTurn(number === picture.toAct, clock);
    }
    this.pool.draw(picture.pool);
    this.played.draw(picture.played);
    this.piles.forEach((pile, side) => fill(pile, pileOf(picture, side)));
    fill(this.stock, stockOf(picture));
    const counted = this.element.classList.toggle("counted", picture.count !== null);
    // Drawn once, so that news of the table does not start its motion again.
    if (!counted) fill(this.#count);
    else if (!this.#count.firstChild) fill(this.#count, countSheet(picture));
    this.#fit();
  }

  /** Celebrates a sur, until called with `null`. @param {string | null} name */
  cheer(name) {
    const sparks = Array.from({ length: 14 }, (_, n) => h("i", { style: { "--turn": n / 14 } }));
    fill(this.#cheer, name !== null && [sparks, h("b", t("pasur.sur")), h("bdi", name)]);
  }

  destroy() {
    this.#resizing.disconnect();
    for (const seat of this.seats) seat.drawTurn(false, null);
  }

  /** @param {Picture} picture */
  #set({ sides, piles }) {
    for (const seat of this.seats) seat.drawTurn(false, null);
    this.seats = sides.map((_, seat) => new Seat(seat));
    this.piles = piles.map((_, side) => h("div", { class: "heap pile", "data-side": side }));
    const seats = this.seats.map((seat) => seat.element);
    const moving = [this.pool.element, this.played.element, this.#cheer];
    fill(this.#stage, this.#rail, seats, this.stock, this.piles, moving);
  }

  #fit() {
    const { clientWidth, clientHeight } = this.element;
    if (!this.#picture || !clientWidth || !clientHeight) return;
    const { sides, table, player } = this.#picture;
    const plan = planTable(clientWidth, clientHeight, sides.length, textGrowth());
    this.element.classList.toggle("small-table", plan.small);
    const viewer = table.you.seat ?? 0;
    const round = sides.map((_, place) => (viewer + place) % sides.length);
    this.#stage.style.setProperty("--scale", String(plan.scale));
    this.#stage.style.setProperty("--round", `${plan.radius}px`);
    put(this.#stage, plan.stage);
    put(this.#rail, plan.rail);
    put(this.stock, plan.stock);
    put(this.#cheer, plan.pool);
    put(this.pool.element, plan.pool);
    this.pool.fit(plan.pool);
    put(this.played.element, plan.places[round.indexOf(player ?? viewer)].played);
    round.forEach((seat, place) => put(this.seats[seat].element, plan.places[place].seat));
    // Partners share a pile, which lies by the first of them round from the viewer.
    for (const [side, pile] of this.piles.entries()) {
      put(pile, plan.places[round.findIndex((seat) => sides[seat] === side)].pile);
    }
  }
}

/** A face-down heap with its size on it. @param {number} size @param {string} label */
function heap(size, label) {
  const style = { "--depth": `${Math.ceil(size / 10)}px` };
  const cards = size > 0 && [cardBack(), h("b", num(size))];
  return h("div", { class: "heap-cards", role: "img", "aria-label": label, style }, cards);
}

/** @param {Picture} picture @param {number} side */
function pileOf(picture, side) {
  const [cards, surs] = [picture.piles[side], picture.surs[side]];
  const name = sideName(picture, side, true);
  return [
    heap(cards.length, t("pasur.pile", { name, count: cards.length })),
    surs > 0 && h("span", { class: "heap-surs" }, t("pasur.surs", { count: surs })),
    h("bdi", { class: "heap-name", "aria-hidden": true }, name),
  ];
}

/** @param {Picture} picture */
function stockOf({ stock, buried }) {
  const label = buried && t("pasur.buried", { card: cardName(buried) });
  const named = { role: "img", "aria-label": label, title: label };
  const name = t(stock > 0 ? "pasur.stock" : "pasur.lastBatch");
  return [
    stock > 0 && buried && h("div", { class: "heap-buried", ...named }, cardFace(buried)),
    heap(stock, t("pasur.pile", { name: t("pasur.stock"), count: stock })),
    h("span", { class: stock > 0 ? "heap-name" : "heap-name last-batch" }, name),
  ];
}
