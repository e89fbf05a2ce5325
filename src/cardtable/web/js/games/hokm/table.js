/** Hokm on the felt: seats, the crown, the trump, the trick and the tricks won. */
import { openSheet } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { CardRow } from "../../felt/card-row.js";
import { put } from "../../felt/felt.js";
import { Seat } from "../../felt/seat.js";
import { textGrowth } from "../../felt/text-growth.js";
import { t } from "../../i18n.js";
import { crown, laid, trumpSign } from "./marks.js";
import { planTable } from "./places.js";
import { nameOf, sideOf, trumpName } from "./words.js";

/** @import { Clock, Tag } from "../../felt/seat.js" */
/** @import { Seat as Player } from "../../types.js" */
/** @import { HokmTable, Picture, Trick } from "./picture.js" */

export class HokmFelt {
  /** By seat number, as are the next two. @type {Seat[]} */
  seats = [];
  /** The card that each seat has on the cloth. @type {CardRow[]} */
  played = [];
  /** @type {HTMLElement[]} */
  #piles = [];
  /** For the viewer's buttons, under whatever the middle shows. */
  controls = h("div", { class: "hokm-controls" });
  #news = h("div", { class: "hokm-news" });
  middle = h("div", { class: "hokm-middle" }, this.#news, this.controls);
  #trump = h("div", { class: "hokm-trump" });
  #last = h("button", { class: "hokm-last", onclick: () => this.#showLast() }, t("hokm.last"));
  #rail = h("div", { class: "felt-rail" }, h("div", { class: "felt-cloth" }));
  #stage = h("div", { class: "felt-stage" });
  element = h("div", { class: "felt hokm-felt" }, this.#stage);
  #viewer = 0;
  #showLast = () => {};
  #tagOf;
  #resizing = new ResizeObserver(() => this.#fit());

  /** @param {(player: Player) => Tag | null} tagOf */
  constructor(tagOf = () => null) {
    this.#tagOf = tagOf;
    this.#resizing.observe(this.element);
  }

  /** @param {HokmTable} table @param {Picture} picture @param {Clock | null} clock */
  draw(table, picture, clock = null) {
    this.#arrange(table.seats.length, table.you.seat ?? 0);
    for (const number of this.seats.keys()) this.#drawSeat(number, table, picture, clock);
    const { trump, last } = picture;
    const named = h("b", trump ? trumpName(trump) : t("hokm.trump.none"));
    fill(this.#trump, trumpSign(trump), h("span", h("small", t("hokm.trump")), " ", named));
    this.#last.hidden = !last;
    this.#showLast = () => last && openSheet(t("hokm.last"), trickList(table, last));
    fill(this.#news, news(table, picture));
    this.middle.classList.toggle("drawing", this.#news.querySelector(".hokm-draw") !== null);
  }

  /** Where a seat's side keeps its tricks. @param {HokmTable} table @param {number} seat */
  pileOf({ sides = [] }, seat) {
    const count = this.seats.length;
    const round = this.seats.map((_, place) => (this.#viewer + place) % count);
    return this.#piles[round.find((other) => sides[other] === sides[seat]) ?? seat];
  }

  destroy() {
    this.#resizing.disconnect();
    for (const seat of this.seats) seat.drawTurn(false, null);
  }

  /**
   * @param {number} number
   * @param {HokmTable} table
   * @param {Picture} picture
   * @param {Clock | null} clock
   */
  #drawSeat(number, table, picture, clock) {
    const [seat, player, { sides = [], you }] = [this.seats[number], table.seats[number], table];
    const { trick, opening, result, hakem } = picture;
    const count = this.seats.length;
    const tricks = picture.tricks[sides[number]] ?? 0;
    seat.draw(player, t("hokm.tricks", { count: tricks }), player && this.#tagOf(player));
    seat.drawTurn(picture.toAct === number, clock);
    seat.row.draw(number === you.seat ? [] : picture.hands[number].map(() => null));
    seat.plate.querySelector(".hokm-crown")?.remove();
    if (hakem === number) seat.plate.append(crown());
    const ours = you.seat !== null && sides.length > 0 && sides[number] === sides[you.seat];
    fill(seat.badge, ours && number !== you.seat && t("hokm.partner"));
    const won = result !== null && result.points > 0 && sides[result.seat] === sides[number];
    seat.element.classList.toggle("ours", ours);
    const same = player?.name === nameOf(table, number);
    seat.element.classList.toggle("winning", same && (won || trick.winner === number));

    const drawn = opening.findLast((_, index) => index % count === number);
    const card = drawn ?? trick.cards[(number - trick.leader + count) % count];
    const best = drawn ? hakem : trick.winner;
    this.played[number].draw(card ? [card] : []);
    this.played[number].lift(best === null ? null : best === number ? [card] : []);

    const pile = this.#piles[number];
    const length = this.pileOf(table, number) === pile ? tricks : 0;
    if (pile.childElementCount !== length) fill(pile, Array.from({ length }, () => h("i")));
  }

  /** @param {number} count @param {number} viewer */
  #arrange(count, viewer) {
    if (count === this.seats.length && viewer === this.#viewer) return;
    for (const seat of this.seats) seat.drawTurn(false, null);
    this.#viewer = viewer;
    this.seats = Array.from({ length: count }, (_, number) => new Seat(number));
    this.played = this.seats.map(() => new CardRow());
    this.#piles = this.seats.map(() => h("div", { class: "hokm-pile" }));
    for (const { element } of this.played) element.classList.add("hokm-played");
    const seats = this.seats.flatMap(({ element }, seat) => [element, this.played[seat].element]);
    fill(this.#stage, this.#rail, this.#trump, this.#last, this.#piles, seats, this.middle);
    this.#fit();
  }

  #fit() {
    const { clientWidth, clientHeight } = this.element;
    const count = this.seats.length;
    if (!count || !clientWidth || !clientHeight) return;
    const plan = planTable(clientWidth, clientHeight, count, textGrowth());
    this.element.classList.toggle("small-table", plan.small);
    this.#stage.style.setProperty("--scale", String(plan.scale));
    this.#stage.style.setProperty("--round", `${plan.round}px`);
    put(this.#stage, plan.stage);
    put(this.#rail, plan.rail);
    put(this.middle, plan.middle);
    put(this.#trump, plan.trump);
    put(this.#last, plan.last);
    for (const [number, seat] of this.seats.entries()) {
      const place = plan.places[(number - this.#viewer + count) % count];
      put(seat.element, place.seat);
      put(this.played[number].element, place.card);
      put(this.#piles[number], place.pile);
    }
  }
}

/** What lies in the middle when no trick does. @param {HokmTable} table @param {Picture} picture */
function news(table, { result, shown, stock, offered, thrown, trick }) {
  if (result && trick.cards.length === 0) {
    const { kind, seat, points } = result;
    const title = t(`hokm.result.${kind}`, sideOf(table, seat));
    const lines =
      kind === "redeal"
        ? [laid(shown)]
        : [
            kind !== "win" && h("span", t("hokm.result.win", sideOf(table, seat))),
            h("span", { class: "hokm-points" }, t("hokm.points", { count: points })),
          ];
    return h("div", { class: "hokm-result", "data-kind": kind }, h("b", title), lines);
  }
  if (!stock && !offered) return null;
  const figure = (/** @type {string} */ name, /** @type {(string | null)[]} */ cards, text = "") =>
    h("div", { class: `hokm-${name}` }, laid(cards), cards.length > 0 && h("span", text));
  return h(
    "div",
    { class: "hokm-draw" },
    figure("stock", [null], t("hokm.stock", { count: stock })),
    figure("offered", offered ? [offered] : []),
    figure("thrown", thrown ? [thrown] : [], t("hokm.thrown")),
  );
}

/** @param {HokmTable} table @param {Trick} trick */
function trickList(table, { cards, leader, winner }) {
  const items = cards.map((card, index) => {
    const seat = (leader + index) % table.seats.length;
    const took = seat === winner;
    const note = took ? t("hokm.last.took") : index === 0 && t("hokm.last.led");
    const name = h("bdi", nameOf(table, seat));
    return h("li", { class: took ? "took" : null }, laid([card]), name, h("small", note));
  });
  return h("ol", { class: "hokm-trick-list" }, items);
}
