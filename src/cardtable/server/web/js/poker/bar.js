/**
 * The bar under the table: the controls on your turn, otherwise what you are waiting for.
 *
 * Nothing here changes meaning under a finger: after each change the bar is deaf for a moment,
 * and stays deaf to a press that began before that moment ended.
 */
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { Actions } from "./actions.js";
import { sum } from "./picture.js";
import { cardNames, nameAt } from "./words.js";

/** @typedef {import("./picture.js").PokerTable} PokerTable */
/** @typedef {{ text: string, offers?: [string, import("../types.js").Command][] }} Status */

const DEAF_MS = 350;

export class Bar {
  #context;
  #actions = new Actions((action, turn) => this.#send(() => this.#context.act(action, turn)));
  #text = h("p");
  #offers = h("div", { class: "button-row" });
  #status = h("div", { class: "bar-status" }, this.#text, this.#offers);
  #voice = h("p", { class: "sr-only", "aria-live": "assertive" });
  element = h("div", { class: "poker-bar" }, this.#status, this.#actions.element, this.#voice);
  /** What the buttons mean now. */
  #meaning = "";
  #waking = 0;
  #pressedTooSoon = false;
  #listening = new AbortController();

  /** @param {import("../types.js").ScreenContext} context */
  constructor(context) {
    this.#context = context;
    const options = { capture: true, signal: this.#listening.signal };
    addEventListener("pointerdown", () => (this.#pressedTooSoon = this.#deaf), options);
    addEventListener("keydown", (event) => this.#press(event), options);
    this.element.addEventListener("click", (event) => this.#screen(event), options);
  }

  /** @param {PokerTable} table */
  draw(table) {
    const mine = table.legal.length > 0;
    const { text, offers = [] } = mine ? { text: "" } : statusOf(table);
    fill(this.#text, text);
    if (!this.#mean(JSON.stringify(mine ? [table.turn, table.legal] : offers))) return;
    this.#actions.offer(mine ? table : null);
    fill(this.#voice, mine && announcement(table));
    const buttons = offers.map(([words, command], index) => {
      const onclick = () => this.#send(() => this.#context.command(command));
      return h("button", { class: index ? "button" : "button primary", onclick }, words);
    });
    fill(this.#offers, buttons);
  }

  /** Takes back the controls of a turn that has passed. */
  endTurn() {
    if (!this.#offers.hasChildNodes()) fill(this.#text);
    if (this.#actions.element.hidden) return;
    this.#mean("");
    this.#actions.offer(null);
  }

  destroy() {
    this.#listening.abort();
    clearTimeout(this.#waking);
  }

  get #deaf() {
    return this.element.getAttribute("aria-disabled") === "true";
  }

  set #deaf(deaf) {
    this.element.setAttribute("aria-disabled", String(deaf));
  }

  /** Notes what the buttons mean, and says whether that is new. @param {string} meaning */
  #mean(meaning) {
    if (meaning === this.#meaning) return false;
    this.#meaning = meaning;
    this.#deaf = this.#pressedTooSoon = true;
    clearTimeout(this.#waking);
    this.#waking = setTimeout(() => (this.#deaf = false), DEAF_MS);
    return true;
  }

  /** @param {() => Promise<boolean>} request */
  async #send(request) {
    const meaning = this.#meaning;
    this.#deaf = true;
    await request();
    if (meaning === this.#meaning) this.#deaf = false;
  }

  /** A key's or screen reader's click has no `detail`, and no press. @param {MouseEvent} click */
  #screen(click) {
    if (this.#deaf || (click.detail > 0 && this.#pressedTooSoon)) click.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    const typing = target.closest("input, textarea, select") && !this.element.contains(target);
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#deaf || document.querySelector("dialog[open]")) return;
    if (this.#actions.press(event)) event.preventDefault();
  }
}

/** @param {PokerTable} table @returns {Status} */
function statusOf(table) {
  const { seat, canRebuy, queued } = table.you;
  const player = table.seats[seat ?? -1];
  if (seat === null || !player) return { text: "" };
  if (queued) return { text: t("poker.nextDeal") };
  if (canRebuy) {
    const rebuy = t("poker.rebuy", { amount: table.settings.stack });
    return { text: t("poker.busted"), offers: [[rebuy, { type: "rebuy" }]] };
  }
  const playing = table.inHand[seat] && table.toAct !== null;
  if (player.sittingOut) {
    const text = t(playing ? "poker.sittingOutNext" : "poker.sittingOut");
    return { text, offers: [[t("poker.back"), { type: "sit-in" }]] };
  }
  if (table.status === "waiting") return { text: t("poker.needPlayers") };
  if (player.waiting) return { text: t("poker.waitingForBlind") };
  if (table.toAct === null) return { text: t("poker.betweenHands") };
  if (!playing && table.cards.length === 0) return { text: t("poker.nextDeal") };
  return { text: t("poker.waitingFor", { name: nameAt(table, table.toAct) }) };
}

/** @param {PokerTable} table */
function announcement({ cards, toCall, pot, bets }) {
  const facts = { cards: cardNames(cards), toCall, pot: pot + sum(bets) };
  return t(toCall ? "poker.announceCall" : "poker.announceCheck", facts);
}
