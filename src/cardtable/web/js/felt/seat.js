/** One seat: its cards, a name plate with a figure and the turn clock, and a tag beneath. */
import { fill, h, svg } from "../dom.js";
import { num, t } from "../i18n.js";
import { CardRow } from "./card-row.js";

/** @typedef {{ seconds: number, ends: number }} Clock `ends` is on `performance.now()`'s scale. */
/** @typedef {{ text: string, tone: string }} Tag */

const HURRY_SECONDS = 8;
const TICK_MS = 200;
const ROBOT = `M5 0h2v2h2a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H3a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h2z
  M3 5v2h2V5zM7 5v2h2V5z`;

/**
 * The turn clock of a table that has just arrived.
 * @param {import("../types.js").Table} table
 * @returns {Clock | null}
 */
export function clockOf(table) {
  const { seconds = 0, left = 0 } = table.clock ?? {};
  return seconds ? { seconds, ends: performance.now() + left * 1000 } : null;
}

function botMark() {
  const named = { role: "img", "aria-label": t("felt.bot") };
  const robot = svg("path", { d: ROBOT });
  return svg("svg", { class: "seat-bot", viewBox: "0 0 12 12", ...named }, robot);
}

/** Why a player is not simply playing, if so. @param {import("../types.js").Seat} player */
export function absence(player) {
  if (player.next) return t("felt.next", { name: player.next });
  if (player.leaving) return t("felt.leaving");
  if (player.sittingOut) return t("felt.sittingOut");
  if (!player.present && !player.bot) return t("felt.away");
  return player.waiting ? t("felt.waiting") : null;
}

export class Seat {
  row = new CardRow();
  #name = h("div", { class: "seat-name" });
  #figure = h("div", { class: "seat-figure" });
  #tag = h("div", { class: "seat-tag" });
  #seconds = h("div", { class: "seat-seconds", "aria-hidden": "true", hidden: true });
  #avatar = h("span", { class: "avatar", "aria-hidden": "true" });
  #ticking = 0;
  plate = h("div", { class: "seat-plate" }, this.#avatar, this.#name, this.#figure, this.#seconds);
  /** A word over the cards. */
  badge = h("div", { class: "seat-badge" });
  element = h("div", { class: "seat", role: "group" });

  /** @param {number} number */
  constructor(number) {
    this.element.dataset.seat = String(number);
    fill(this.element, this.row.element, this.badge, this.plate, this.#tag);
  }

  /**
   * @param {import("../types.js").Seat | null} player
   * @param {string} figure such as the stack
   * @param {Tag | null} tag
   */
  draw(player, figure, tag) {
    const name = player?.name ?? t("felt.empty");
    this.element.classList.toggle("empty", !player);
    this.element.setAttribute("aria-label", name);
    this.plate.title = name;
    fill(this.#name, player?.bot && botMark(), h("bdi", name));
    fill(this.#avatar, player?.avatar);
    fill(this.#figure, player && figure);
    fill(this.#tag, tag?.text);
    this.#tag.dataset.tone = tag?.tone ?? "";
  }

  /** @param {boolean} toAct @param {Clock | null} clock */
  drawTurn(toAct, clock) {
    clearInterval(this.#ticking);
    this.element.classList.toggle("to-act", toAct);
    this.element.classList.toggle("timed", toAct && clock !== null);
    this.#seconds.hidden = true;
    if (!toAct || !clock) return;
    const tick = () => {
      const left = Math.max(0, (clock.ends - performance.now()) / 1000);
      this.plate.style.setProperty("--left", String(left / clock.seconds));
      this.#seconds.hidden = left > Math.min(HURRY_SECONDS, clock.seconds / 2);
      fill(this.#seconds, num(Math.ceil(left)));
    };
    tick();
    this.#ticking = setInterval(tick, TICK_MS);
  }
}
