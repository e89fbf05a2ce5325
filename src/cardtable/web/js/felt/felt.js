/**
 * The table that every game is played on: rail, cloth, seats, a board and a caption above it.
 * It fits itself to its element and knows no rules. Seats are never mirrored by the language.
 */
import { h } from "../dom.js";
import { CardRow } from "./card-row.js";
import { planCompact } from "./compact.js";
import { boardPlaces, planOval } from "./geometry.js";
import { Seat } from "./seat.js";

/** @import { Plan } from "./geometry.js" */

const DEAL_MS = 650;
const CARD_GAP_MS = 110;
const USUAL_REM = 16;
const OWN_CARDS_HEIGHT = 72;

export class Felt {
  board = new CardRow();
  secondBoard = new CardRow();
  /** Printed on the cloth, where the board goes. */
  title = h("div", { class: "felt-title" });
  caption = h("div", { class: "felt-caption" });
  /** A line under the viewer's plate. */
  note = h("div", { class: "felt-note" });
  /** The dealer's button, or the like. */
  marker = h("div", { class: "felt-marker", hidden: true });
  /** By seat number. @type {Seat[]} */
  seats = [];
  /** The cloth in front of each seat. @type {HTMLElement[]} */
  spots = [];
  #rail = h("div", { class: "felt-rail" }, h("div", { class: "felt-cloth" }));
  #middle = h("div", { class: "felt-board" });
  #stage = h("div", { class: "felt-stage" });
  /** One rem wide, so that a change in the browser's text size is seen as a change of size. */
  #rem = h("div", { class: "felt-rem" });
  #extent = h("div", { class: "felt-extent" }, this.#stage);
  element = h("div", { class: "felt" }, this.#rem, this.#extent);
  /** @type {import("../types.js").Layout | null} */
  #layout = null;
  /** @type {Plan | null} */
  #plan = null;
  #viewer = 0;
  /** @type {number | null} */
  #marked = null;
  #resizing = new ResizeObserver(() => this.#fit());

  constructor() {
    // A scroll bar that comes or goes leaves the outer box as it is.
    this.#resizing.observe(this.element, { box: "border-box" });
    this.#resizing.observe(this.#rem);
  }

  /** Sets the table, with `viewer` at the bottom. @param {import("../types.js").Layout} layout */
  arrange(layout, /** @type {number} */ viewer) {
    if (layout === this.#layout && viewer === this.#viewer) return;
    this.#dismissSeats();
    [this.#layout, this.#viewer] = [layout, viewer];
    this.seats = Array.from({ length: layout.seats.length + 1 }, (_, seat) => new Seat(seat));
    this.spots = this.seats.map((_, seat) => h("div", { class: "felt-spot", "data-seat": seat }));
    this.seats[viewer].element.classList.add("near");
    const places = Array.from({ length: boardPlaces(layout) }, () => h("div"));
    this.#stage.dataset.handSize = String(this.handSize);
    this.#middle.style.setProperty("--places", String(places.length));
    this.#middle.classList.toggle("bare", places.length === 0);
    const boards = [this.board.element, this.secondBoard.element];
    this.#middle.replaceChildren(h("div", { class: "felt-places" }, places), this.title, ...boards);
    const seats = this.seats.flatMap((seat, number) => [seat.element, this.spots[number]]);
    const shared = [this.#rail, this.caption, this.#middle];
    this.#stage.replaceChildren(...shared, ...seats, this.note, this.marker);
    this.#fit();
  }

  /** The most cards that a seat holds. */
  get handSize() {
    return this.#layout?.groups.player.count ?? 0;
  }

  /** @param {string[]} first @param {string[]} second empty unless there are two boards */
  drawBoards(first, second) {
    this.board.draw(first);
    this.secondBoard.draw(second);
    this.#middle.classList.toggle("twin", second.length > 0);
    if (this.#plan) put(this.#middle, second.length > 0 ? this.#plan.boards : this.#plan.board);
  }

  /** Moves the marker to a seat, taken or not. @param {number | null} seat */
  mark(seat) {
    this.#marked = seat;
    const place = seat === null ? null : this.#plan?.places[this.#placeOf(seat)];
    this.marker.hidden = !place;
    if (place) put(this.marker, place.marker);
  }

  /**
   * Flies cards that are already drawn out from the middle, in the layout's order.
   * @param {HTMLElement[]} cards
   * @param {import("./motion.js").Motion} motion
   */
  deal(cards, motion) {
    const { groups = {}, dealOrder = [] } = this.#layout ?? {};
    /** @type {Map<HTMLElement, number>} */
    const order = new Map();
    for (const [number, { row }] of this.seats.entries()) {
      const place = this.#placeOf(number);
      const { start } = groups[place === 0 ? "player" : `npc${place - 1}`];
      row.cards.forEach((card, index) => order.set(card, dealOrder.indexOf(start + index)));
    }
    const gap = Math.min(CARD_GAP_MS, DEAL_MS / cards.length);
    const flights = [...cards]
      .sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
      .map((card, index) => motion.arrive(card, this.caption, { delay: index * gap, spin: -140 }));
    return Promise.all(flights);
  }

  destroy() {
    this.#resizing.disconnect();
    this.#dismissSeats();
  }

  /** The table where an oval would be too small to read. @type {typeof planCompact} */
  planSmall = planCompact;

  #dismissSeats() {
    for (const seat of this.seats) seat.drawTurn(false, null);
  }

  /** @param {number} seat */
  #placeOf(seat) {
    return (seat - this.#viewer + this.seats.length) % this.seats.length;
  }

  #fit() {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const layout = width > 0 && height > 0 && this.#layout;
    this.#stage.hidden = !layout;
    if (!layout) return;
    const zoom = Math.max(1, this.#rem.offsetWidth / USUAL_REM);
    const oval = planOval(width, height, layout, zoom);
    const plan = oval ?? this.planSmall(width, height, layout, zoom);
    this.#plan = plan;
    this.#stage.dataset.shape = plan.shape;
    this.element.classList.toggle("compact", plan.shape !== "oval");
    this.#extent.style.setProperty("--extent", `${Math.floor(plan.stage.h * plan.scale)}px`);
    put(this.#stage, plan.stage);
    this.#stage.style.setProperty("--scale", String(plan.scale));
    this.#stage.style.setProperty("--round", `${plan.rail.radius}px`);
    put(this.#rail, plan.rail);
    put(this.caption, plan.caption);
    put(this.#middle, this.secondBoard.cards.length > 0 ? plan.boards : plan.board);
    put(this.note, plan.note);
    for (const [number, seat] of this.seats.entries()) {
      const place = plan.places[this.#placeOf(number)];
      put(seat.element, place.seat);
      put(this.spots[number], place.bet);
      // What lies in a spot keeps to the side that is nearest its owner.
      const offset = place.seat.x - place.bet.x;
      this.spots[number].dataset.side = offset < -50 ? "left" : offset > 50 ? "right" : "";
    }
    this.mark(this.#marked);
    this.#scrollToOwnCards(plan);
  }

  /** A table that is taller than its room opens at the viewer's cards. @param {Plan} plan */
  #scrollToOwnCards({ places: [{ seat }], scale }) {
    const { element } = this;
    if (this.#extent.offsetHeight <= element.clientHeight) return element.removeAttribute("tabindex");
    element.tabIndex = 0;
    const cardsTop = (seat.y - seat.h / 2) * scale;
    element.scrollTop = cardsTop + OWN_CARDS_HEIGHT * scale - element.clientHeight;
  }
}

/** @param {HTMLElement} element @param {import("./shapes.js").Box} box */
export function put(element, { x, y, w, h }) {
  for (const [name, value] of Object.entries({ x: x - w / 2, y: y - h / 2, w, h })) {
    element.style.setProperty(`--${name}`, `${Math.round(value)}px`);
  }
}
