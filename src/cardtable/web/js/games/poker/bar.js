/**
 * The bar under the table: the controls on your turn, otherwise what you are waiting for.
 *
 * Nothing here changes meaning under a finger: after each change the bar is deaf for a moment,
 * and stays deaf to a press that began before that moment ended.
 */
import { openSheet, toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { onPreference } from "../../preferences.js";
import { hasRange } from "../../room/families/poker-chips.js";
import { Actions } from "./actions.js";
import { Advance } from "./advance.js";
import { amountAt } from "./amounts.js";
import { Choices } from "./choices.js";
import { sum } from "./picture.js";
import { statusOf } from "./status.js";
import { cardNames, gameName } from "./words.js";

/** @typedef {import("./picture.js").PokerTable} PokerTable */

const DEAF_MS = 350;
const MOST_SECONDS_ADDED = 30;

export class Bar {
  #context;
  /** @type {(action: string, turn: number) => Promise<void>} */
  #act = (action, turn) => this.#send(() => this.#context.act(action, turn));
  #actions = new Actions(this.#act);
  #choices;
  #advance = new Advance((command) => this.#context.command(command));
  #text = h("p");
  #offers = h("div", { class: "button-row" });
  #status = h(
    "div",
    { class: "bar-status" },
    this.#advance.element,
    h("div", { class: "bar-news" }, h("div", this.#text), this.#offers),
  );
  #bank = h("button", { class: "time-bank", hidden: true, onclick: () => this.#addTime() });
  #voice = h("p", { class: "sr-only", "aria-live": "assertive" });
  element = h("div", { class: "poker-bar" });
  /** The table that is drawn, until its turn passes. @type {PokerTable | null} */
  #table = null;
  /** The games that a chooser may pick. @type {string[]} */
  #games = [];
  /** The buttons that show cards of the last hand, by command. @type {Map<string, HTMLElement>} */
  #showing = new Map();
  /** The turn that a plan made in advance is answering. */
  #planned = -1;
  /** What the buttons mean now. */
  #meaning = "";
  #waking = 0;
  #pressedTooSoon = false;
  #listening = new AbortController();
  #unsubscribe = onPreference(() => {
    this.#meaning = "";
    if (this.#table) this.draw(this.#table);
  });

  /**
   * @param {import("../../types.js").ScreenContext} context
   * @param {(seat: number) => HTMLElement[]} ownCards
   */
  constructor(context, ownCards) {
    this.#context = context;
    this.#choices = new Choices(this.#act, ownCards);
    const controls = [this.#actions.element, this.#choices.element, this.#bank];
    fill(this.element, this.#status, controls, this.#voice);
    const options = { capture: true, signal: this.#listening.signal };
    addEventListener("pointerdown", () => (this.#pressedTooSoon = this.#deaf), options);
    addEventListener("keydown", (event) => this.#press(event), options);
    this.element.addEventListener("click", (event) => this.#screen(event), options);
  }

  /** @param {PokerTable} table */
  draw(table) {
    this.#table = table;
    this.#games = table.settings.games ?? [];
    this.#advance.draw(table);
    const asked = table.legal.length > 0 && table.status !== "paused";
    if (asked) this.#playPlan(table);
    const mine = asked && this.#planned !== table.turn;
    const { text, offers } = asked ? { text: "", offers: [] } : statusOf(table);
    fill(this.#text, text);
    const seconds = Math.floor(Math.min(table.you.timeBank ?? 0, MOST_SECONDS_ADDED));
    this.#bank.hidden = !mine || !table.clock || seconds === 0;
    this.#bank.ariaLabel = this.#bank.title = t("poker.timeBankName", { seconds });
    fill(this.#bank, t("poker.timeBank", { seconds }));

    const meaning = mine ? [table.turn, table.legal] : [offers, this.#advance.situation];
    if (!this.#mean(JSON.stringify(meaning))) return;
    this.#offer(mine ? table : null);
    fill(this.#voice, mine && announcement(table));
    this.#showing.clear();
    const buttons = offers.map(([words, body], index) => {
      const { type } = body;
      const command = () => this.#send(() => this.#context.command(body));
      const onclick = () => {
        if (type === "choose") this.#chooseGame();
        else if (type === "rebuy" && hasRange(table.settings)) this.#chooseBuyIn(table);
        else command();
      };
      const shows = type === "reveal" || type === "rabbit";
      const look = index === 0 && !shows ? "button primary" : "button";
      const button = h("button", { class: look, onclick }, words);
      if (shows) this.#showing.set(type, button);
      return button;
    });
    fill(this.#offers, buttons);
  }

  /**
   * Takes note of a message as it arrives, which may be well before the felt has played it.
   * @param {PokerTable} table
   * @param {import("../../types.js").TableEvent[]} events
   */
  hear({ you }, events) {
    const dealt = events.some(({ type }) => type === "hand");
    for (const [type, button] of this.#showing) {
      const offered = !dealt && (type === "reveal" ? you.canReveal : you.canRabbit);
      if (offered || !button.isConnected) continue;
      button.remove();
      this.#mean("");
    }
  }

  /** Takes back the controls of a turn that has passed. */
  endTurn() {
    this.#table = null;
    if (!this.#offers.hasChildNodes()) fill(this.#text);
    if (!this.#status.hidden) return;
    this.#mean("");
    this.#offer(null);
    this.#bank.hidden = this.#advance.element.hidden = true;
  }

  destroy() {
    this.#listening.abort();
    this.#unsubscribe();
    clearTimeout(this.#waking);
  }

  /** @param {PokerTable | null} table */
  #offer(table) {
    const betting = table?.phase === "bet";
    this.#status.hidden = table !== null;
    this.element.dataset.turn = String(table?.turn ?? "");
    this.#actions.offer(betting ? table : null);
    this.#choices.offer(betting ? null : table);
  }

  /** Sends what was planned for this turn. If that fails, the player is asked after all. */
  async #playPlan(/** @type {PokerTable} */ table) {
    const action = this.#advance.take(table);
    if (!action) return;
    this.#planned = table.turn;
    if (await this.#context.act(action, table.turn)) return;
    this.#planned = -1;
    if (this.#table) this.draw(this.#table);
  }

  #addTime() {
    this.#send(() => this.#context.command({ type: "time-bank" }));
  }

  /** @param {PokerTable} table */
  async #chooseBuyIn(table) {
    try {
      const { openBuying } = await import("../../room/families/poker-buy.js");
      openBuying("rebuy", this.#table ?? table, this.#context.command);
    } catch (error) {
      console.error(error);
      toast(t("error.offline"));
    }
  }

  #chooseGame() {
    const buttons = this.#games.map((game) => {
      const onclick = () => {
        sheet.close();
        this.#context.command({ type: "choose", game });
      };
      return h("button", { class: "button", onclick }, gameName(game));
    });
    const sheet = openSheet(t("poker.chooseTitle"), h("div", { class: "game-choice" }, buttons));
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
    if (this.#actions.press(event) || this.#choices.press(event)) event.preventDefault();
  }
}

/** @param {PokerTable} table */
function announcement(table) {
  const { cards, toCall, pot, bets, phase, legal } = table;
  const facts = {
    cards: cardNames(cards),
    toCall: amountAt(table, toCall),
    pot: amountAt(table, pot + sum(bets)),
  };
  if (phase === "run") return t("poker.runHint");
  if (phase === "draw") return t("poker.announceDraw", facts);
  if (legal.includes("bring-in")) return t("poker.announceBringIn", facts);
  return t(toCall ? "poker.announceCall" : "poker.announceCheck", facts);
}
