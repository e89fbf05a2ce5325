/**
 * The hand log, and its voice for screen readers.
 *
 * A reconnect tells the open hand from its start, so a hand that begins twice replaces itself.
 * The table's news is not told again, so those lines are carried over to their places.
 */

import { h } from "../../dom.js";
import { has, t } from "../../i18n.js";
import { money } from "../../money.js";

/** @import { ScreenModule, Table, TableEvent } from "../../types.js" */

const HANDS_KEPT = 30;
const SPOKEN_KEPT = 12;
const NEAR_END_PX = 48;

export class HandLog {
  #empty = h("p", { class: "muted" }, t("log.empty"));
  element = h(
    "div",
    { class: "log", role: "group", "aria-label": t("log.title"), tabindex: 0 },
    this.#empty,
  );
  voice = h("div", { class: "sr-only", role: "log", "aria-live": "polite" });

  /** Hears of each event as the screen reaches it. @type {(event: TableEvent) => void} */
  onShown = () => {};
  /** The same, but not of old news. @type {(event: TableEvent) => void} */
  onFresh = () => {};

  /** @type {Map<number, HTMLElement>} */
  #hands = new Map();
  /** @type {HTMLElement | null} */
  #lines = null;
  /** The hand's earlier lines that its retelling has yet to reach. @type {Element[]} */
  #earlier = [];
  /** @type {WeakSet<TableEvent>} */
  #old = new WeakSet();

  constructor() {
    // Lines written before the log has its place and size on the page cannot scroll it.
    new ResizeObserver(() => this.showEnd()).observe(this.element);
  }

  /**
   * Marks events as old news, to be written but not spoken.
   * @param {TableEvent[]} events
   */
  hush(events) {
    for (const event of events) this.#old.add(event);
  }

  /**
   * @param {TableEvent} event
   * @param {Table} table
   * @param {ScreenModule["describe"]} [describe] Words the events of the game itself.
   */
  add(event, table, describe) {
    this.onShown(event);
    if (!this.#old.has(event)) this.onFresh(event);
    // A tournament's table does not know the place of someone who goes out.
    const key = `log.event.${event.type === "busted" && !event.amount ? "out" : event.type}`;
    const ours = has(key);
    const { type, amount: count } = event;
    const amount = type === "rebuy" ? money(count ?? 0, table.settings.chip) : count;
    const text = ours ? t(key, { name: event.detail, amount }) : describe?.(event, table);
    if (!text) return;
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    if (event.type === "hand") this.#begin(event.amount ?? table.hand, text);
    else this.#lines?.append(h("li", { class: ours && "news", "data-type": event.type }, text));
    if (!ours && event.type !== "hand") this.#earlier.shift();
    while (this.#earlier[0]?.matches(".news")) this.#lines?.append(...this.#earlier.splice(0, 1));
    // Someone who has scrolled back to read is left there.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.showEnd();
    if (!this.#old.has(event)) this.#say(text);
  }

  showEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /**
   * @param {number} hand
   * @param {string} title
   */
  #begin(hand, title) {
    this.#earlier = [...(this.#hands.get(hand)?.querySelectorAll("li") ?? [])];
    for (const [number, section] of this.#hands) {
      if (number < hand && number > hand - HANDS_KEPT) continue;
      section.remove();
      this.#hands.delete(number);
    }
    this.#lines = h("ol");
    const section = h("section", h("h3", title), this.#lines);
    this.#hands.set(hand, section);
    this.#empty.remove();
    this.element.append(section);
  }

  /** @param {string} text */
  #say(text) {
    this.voice.append(h("p", text));
    if (this.voice.childElementCount > SPOKEN_KEPT) this.voice.firstElementChild?.remove();
  }
}
