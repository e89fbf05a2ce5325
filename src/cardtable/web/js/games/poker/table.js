/** Draws a picture of a poker table on the felt. It takes no input, so a replay can use it too. */
import { chipStacks } from "../../art/chips.js";
import { fill, h } from "../../dom.js";
import { cardName } from "../../felt/card-row.js";
import { Felt } from "../../felt/felt.js";
import { absence } from "../../felt/seat.js";
import { has, t } from "../../i18n.js";
import { onPreference } from "../../preferences.js";
import { amountAt, figureAt } from "./amounts.js";
import { sum } from "./picture.js";
import { plaque, resultsOf, winnerTag } from "./results.js";
import { gameName, holdingName } from "./words.js";

/** @import { Award, Picture } from "./picture.js" */
/** @import { Clock, Tag } from "../../felt/seat.js" */

const RESULT_MS = 1900;
const MOST_POTS_LISTED = 3;
/** The cards of a seven-card hand that are dealt face down. */
const HOLE = [0, 1, 6];

export class PokerFelt extends Felt {
  #cycling = 0;
  /** @type {[Picture, Clock | null] | null} */
  #drawn = null;
  /** @type {(number | null)[]} */
  #shares = [];
  #unsubscribe = onPreference(() => this.#drawn && this.draw(...this.#drawn));

  constructor() {
    super();
    const named = { role: "img", "aria-label": t("poker.button") };
    fill(this.marker, h("span", named, t("poker.dealer")));
  }

  /** @param {Picture} picture @param {Clock | null} clock */
  draw(picture, clock = null) {
    this.#drawn = [picture, clock];
    for (const [number, seat] of this.seats.entries()) {
      const won = sum(picture.awards.filter((a) => a.seat === number).map((a) => a.chips));
      const known = !picture.unknownStacks?.includes(number);
      const stack = known ? figureAt(picture, picture.stacks[number]) : "";
      this.#drawHand(picture, number);
      seat.draw(picture.seats[number], stack, tagOf(picture, number, this.#shares[number]));
      seat.drawTurn(picture.toAct === number, clock);
      const dealt = picture.inHand.some(Boolean);
      seat.element.classList.toggle("out", dealt && !picture.inHand[number]);
      drawChips(this.spots[number], picture, won || picture.bets[number], won > 0);
    }
    this.#drawBoards(picture);
    // Stud has no button: the cards say who opens.
    this.mark(picture.bringIn ? null : picture.button);
    fill(this.title, this.board.cards.length === 0 && titleOf(picture));
    // The view names a hand for the first board only, which would mislead beside a second.
    const named = picture.inHand[picture.you.seat ?? -1] && !picture.secondBoard?.length;
    const holdings = named ? [picture.best, picture.bestLow] : [];
    const names = holdings.flatMap((holding) => (holding ? holdingName(holding) : []));
    const note = h("span", { "data-hands": names.length }, names.join(" · "));
    fill(this.note, names.length > 0 && note);

    clearInterval(this.#cycling);
    const results = resultsOf(picture.awards);
    let shown = 0;
    const next = () => this.#drawMiddle(picture, results[shown++ % results.length] ?? []);
    next();
    if (results.length > 1) this.#cycling = setInterval(next, RESULT_MS);
  }

  /** Puts each seat's chance beside its hand until a result is drawn. `[]` takes them away. */
  showShares(/** @type {(number | null)[]} */ shares) {
    if (String(shares) === String(this.#shares)) return;
    this.#shares = shares;
    if (this.#drawn?.[0].awards.length === 0) this.draw(...this.#drawn);
  }

  destroy() {
    clearInterval(this.#cycling);
    this.#unsubscribe();
    super.destroy();
  }

  /** A rabbit hunt's cards follow the board's own, faded. @param {Picture} picture */
  #drawBoards({ board, secondBoard = [], rabbit, awards }) {
    const [first = [], second = []] = awards.length > 0 ? rabbit : [];
    this.drawBoards([...board, ...first], [...secondBoard, ...second]);
    for (const element of [...this.board.cards, ...this.secondBoard.cards]) {
      const card = element.dataset.card ?? "";
      const hunted = element.classList.toggle("rabbit", [...first, ...second].includes(card));
      element.ariaLabel = hunted ? t("poker.rabbitCard", { card: cardName(card) }) : cardName(card);
    }
  }

  /** @param {Picture} picture @param {number} number */
  #drawHand(picture, number) {
    const { row, badge, element } = this.seats[number];
    const seen = picture.hands[number];
    const own = number === picture.you.seat && picture.cards.length > 0;
    const tiered = this.handSize > 5 && !element.classList.contains("near");
    row.draw(own ? picture.cards : seen, tiered ? HOLE : []);
    row.expose(own && seen.includes(null) ? seen : []);
    const hidden = !own && seen.length > 0 && !seen.some(Boolean);
    fill(badge, hidden && drawOf(picture, number));
  }

  /** The pot, or one result with the cards that won it. @param {Picture} picture */
  #drawMiddle(picture, /** @type {Award[]} */ awards) {
    const cards = awards.flatMap((award) => award.holding?.cards ?? []);
    const winning = cards.length > 0 ? cards : null;
    for (const [run, board] of [this.board, this.secondBoard].entries()) {
      board.lift(winning && (run === (awards[0].run ?? 0) ? winning : []));
    }
    for (const [number, seat] of this.seats.entries()) {
      seat.row.lift(winning);
      seat.element.classList.toggle("winning", awards.some((award) => award.seat === number));
    }
    fill(this.caption, awards.length > 0 ? plaque(picture, awards) : pots(picture));
  }
}

/** The game, as if printed on the cloth. @param {Picture} picture */
function titleOf({ game, limit, street, awards }) {
  const round = awards.length === 0 && has(`poker.round.${street}`) && t(`poker.round.${street}`);
  const details = [limit && t(`poker.limit.${limit}`), round].filter(Boolean);
  return [h("b", gameName(game)), h("span", details.join(" · "))];
}

/** @param {Picture} picture */
function pots(picture) {
  const { pot, pots: slices } = picture;
  if (pot === 0) return null;
  const figure = (/** @type {number} */ chips) => figureAt(picture, chips);
  const [main = 0, ...sides] = slices.map((slice) => slice.chips);
  const listed = slices.length <= MOST_POTS_LISTED && figure(pot).length < 7;
  const amounts = listed ? sides.map(figure).join(" + ") : amountAt(picture, sum(sides));
  const facts = { main: amountAt(picture, main), amounts };
  const parts = t(listed ? "poker.sidePots" : "poker.sidePotsInAll", facts);
  return [
    h("div", { class: "pot" }, chipStacks(pot, 3), h("span", t("poker.pot")), h("b", figure(pot))),
    sides.length > 0 && h("p", { class: "side-pots" }, parts),
  ];
}

/** @param {HTMLElement} spot @param {Picture} picture @param {number} chips @param {boolean} won */
function drawChips(spot, picture, chips, won) {
  const amount = amountAt(picture, chips);
  const figure = won ? t("poker.won", { amount }) : figureAt(picture, chips);
  // Chips that have not changed may be in flight.
  if (spot.textContent === figure) return;
  // A longer figure leaves less room for chips. Marks of direction take none.
  const { length } = figure.replace(/\p{Cf}/gu, "");
  const stacks = length < 9 && chipStacks(chips, length < 6 ? 2 : 1);
  const look = { class: won ? "bet won" : "bet", style: { "--characters": length } };
  fill(spot, chips > 0 && h("div", look, stacks, h("b", figure)));
}

/** What a seat took at the latest draw. @param {Picture} picture @param {number} seat */
function drawOf({ drew }, seat) {
  const count = drew?.[seat];
  return count == null ? null : t(count ? "poker.drew" : "poker.stoodPat", { count });
}

/**
 * @param {Picture} picture
 * @param {number} seat
 * @param {number | null} [share]
 * @returns {Tag | null}
 */
function tagOf(picture, seat, share) {
  const player = picture.seats[seat];
  if (!player) return null;
  const won = winnerTag(picture, seat);
  if (won) return won;
  const over = picture.awards.length > 0;
  if (share != null && !over) {
    return { text: t("poker.share", { percent: Math.round(share * 100) }), tone: "share" };
  }
  if (player.place && !picture.inHand[seat]) {
    return { text: t("poker.placed", { place: player.place }), tone: "away" };
  }
  const action = picture.said[seat];
  const stale = picture.toAct === seat || (over && action !== "fold" && action !== "muck");
  const said = stale ? null : action;
  const away = absence(player);
  if (away && (!said || !picture.inHand[seat])) return { text: away, tone: "away" };
  if (said) return { text: t(`poker.said.${said}`), tone: said };
  const drew = !over && seat === picture.you.seat && drawOf(picture, seat);
  return drew ? { text: drew, tone: "draw" } : null;
}
