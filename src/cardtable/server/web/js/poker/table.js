/** Draws a picture of a poker table on the felt. It takes no input, so a replay can use it too. */
import { chipStacks } from "../art/chips.js";
import { fill, h } from "../dom.js";
import { Felt } from "../felt/felt.js";
import { absence } from "../felt/seat.js";
import { num, t } from "../i18n.js";
import { sum } from "./picture.js";
import { holdingName, list, nameAt } from "./words.js";

/** @typedef {import("./picture.js").Picture} Picture */
/** @typedef {import("./picture.js").Award} Award */

const RESULT_MS = 2200;
const MOST_POTS_LISTED = 3;

export class PokerFelt extends Felt {
  #cycling = 0;

  constructor() {
    super();
    const named = { role: "img", "aria-label": t("poker.button") };
    fill(this.marker, h("span", named, t("poker.dealer")));
  }

  /** @param {Picture} picture @param {import("../felt/seat.js").Clock | null} clock */
  draw(picture, clock = null) {
    for (const [number, seat] of this.seats.entries()) {
      const own = number === picture.you.seat && picture.cards.length > 0;
      const won = sum(picture.awards.filter((a) => a.seat === number).map((a) => a.chips));
      seat.row.draw(own ? picture.cards : picture.hands[number]);
      seat.draw(picture.seats[number], num(picture.stacks[number]), tagOf(picture, number));
      seat.drawTurn(picture.toAct === number, clock);
      const dealt = picture.inHand.some(Boolean);
      seat.element.classList.toggle("out", dealt && !picture.inHand[number]);
      drawChips(this.spots[number], won || picture.bets[number], won > 0);
    }
    this.board.draw(picture.board);
    this.mark(picture.button);
    const playing = picture.inHand[picture.you.seat ?? -1];
    fill(this.note, playing && picture.best && h("span", holdingName(picture.best)));

    clearInterval(this.#cycling);
    const results = resultsOf(picture.awards);
    let shown = 0;
    const next = () => this.#drawMiddle(picture, results[shown++ % results.length] ?? []);
    next();
    if (results.length > 1) this.#cycling = setInterval(next, RESULT_MS);
  }

  destroy() {
    clearInterval(this.#cycling);
    super.destroy();
  }

  /** The pot, or one result with the cards that won it. @param {Picture} picture */
  #drawMiddle(picture, /** @type {Award[]} */ awards) {
    const winning = awards.flatMap((award) => award.holding?.cards ?? []);
    this.board.lift(winning.length > 0 ? winning : null);
    for (const [number, seat] of this.seats.entries()) {
      seat.row.lift(winning.length > 0 ? winning : null);
      seat.element.classList.toggle("winner", awards.some((award) => award.seat === number));
    }
    fill(this.caption, awards.length > 0 ? result(picture, awards) : pots(picture));
  }
}

/** The awards, pot by pot; pots that went to the same seats are one result. */
function resultsOf(/** @type {Award[]} */ awards) {
  /** @type {Map<string, Award[]>} */
  const results = new Map();
  for (const pot of [...new Set(awards.map((award) => award.pot))].sort((a, b) => a - b)) {
    const shares = awards.filter((award) => award.pot === pot);
    const winners = String(shares.map((award) => award.seat).sort());
    results.set(winners, [...(results.get(winners) ?? []), ...shares]);
  }
  return [...results.values()];
}

/** @param {Picture} picture @param {Award[]} awards */
function result(picture, awards) {
  const [{ pot, holding }] = awards;
  const names = [...new Set(awards.map((award) => award.seat))].map((s) => nameAt(picture, s));
  const amount = sum(awards.map((award) => award.chips));
  const verb = t(pot === 0 ? "poker.wins" : "poker.winsSide", { count: names.length, amount });
  const who = names.length > 2 ? t("poker.players", { count: names.length }) : list(names);
  return h(
    "div",
    { class: "result" },
    h("p", { class: "result-who" }, h("bdi", who), " ", h("span", verb)),
    holding && h("p", { class: "result-hand" }, holdingName(holding)),
  );
}

/** @param {Picture} picture */
function pots({ pot, pots: slices }) {
  if (pot === 0) return null;
  const [main, ...sides] = slices.map((slice) => slice.chips);
  const listed = slices.length <= MOST_POTS_LISTED && pot < 100_000;
  const amounts = listed ? sides.map(num).join(" + ") : sum(sides);
  const parts = t(listed ? "poker.sidePots" : "poker.sidePotsInAll", { main, amounts });
  return [
    h("div", { class: "pot" }, chipStacks(pot, 3), h("span", t("poker.pot")), h("b", num(pot))),
    sides.length > 0 && h("p", { class: "side-pots" }, parts),
  ];
}

/** @param {HTMLElement} spot @param {number} amount @param {boolean} won */
function drawChips(spot, amount, won) {
  const figure = won ? t("poker.won", { amount }) : num(amount);
  // Chips that have not changed may be in flight.
  if (spot.textContent === figure) return;
  // A longer figure leaves less room for chips.
  const stacks = figure.length < 10 && chipStacks(amount, figure.length < 6 ? 2 : 1);
  fill(spot, amount > 0 && h("div", { class: won ? "bet won" : "bet" }, stacks, h("b", figure)));
}

/** @param {Picture} picture @param {number} seat @returns {import("../felt/seat.js").Tag | null} */
function tagOf(picture, seat) {
  const player = picture.seats[seat];
  if (!player) return null;
  const award = picture.awards.find((each) => each.seat === seat);
  if (award) {
    const key = award.holding ? `poker.category.${award.holding.category}` : "poker.winner";
    return { text: t(key), tone: "win" };
  }
  const over = picture.awards.length > 0;
  const action = picture.said[seat];
  const stale = picture.toAct === seat || (over && action !== "fold" && action !== "muck");
  const said = stale ? null : action;
  const away = absence(player);
  if (away && (!said || !picture.inHand[seat])) return { text: away, tone: "away" };
  return said ? { text: t(`poker.said.${said}`), tone: said } : null;
}
