/** What a table's history and a file's list of hands share: their loading, and a hand's row. */

import { h, loadStyle } from "../dom.js";
import { CardRow } from "../felt/card-row.js";
import { loadStrings, t } from "../i18n.js";
import { money } from "../money.js";
import { getRoom } from "../room/net/api.js";
import { attempt } from "../room/words.js";
import { glyph } from "./glyphs.js";

/** Loads the strings and styles, and gives the room, which names the games. */
export async function prepare() {
  const parts = ["cards", "felt", "replay"].flatMap((part) => [loadStyle(part), loadStrings(part)]);
  return (await Promise.all([getRoom(), ...parts]))[0];
}

/**
 * @param {object} row
 * @param {number} row.hand
 * @param {string} row.about A line under the hand's number.
 * @param {string[]} row.cards
 * @param {number} [row.result] The viewer's chips won or lost.
 * @param {number} [row.chip] What one is worth.
 * @param {() => unknown} open
 */
export function handRow({ hand, about, cards, result, chip }, open) {
  const row = new CardRow();
  row.draw(cards);
  return h(
    "li",
    h(
      "button",
      { class: "hand-row", onclick: open },
      h("span", h("b", t("replay.hand", { number: hand })), h("small", about)),
      row.element,
      result !== undefined && resultOf(result, chip),
      glyph("forward"),
    ),
  );
}

/**
 * A button that is off while its work goes on.
 * @type {(text: string, work: () => Promise<unknown>, look?: string) => HTMLButtonElement}
 */
export function workButton(text, work, look = "") {
  async function onclick() {
    button.disabled = true;
    await attempt(work());
    button.disabled = false;
  }
  const button = h("button", { class: `button ${look}`, onclick }, text);
  return button;
}

/**
 * @param {string} place
 * @param {string} reason
 */
export function fault(place, reason) {
  return h("div", { class: "hand-fault" }, h("b", place), h("p", { dir: "auto" }, reason));
}

/** @param {number} chips @param {number} [chip] */
function resultOf(chips, chip) {
  const tone = chips > 0 ? "won" : chips < 0 ? "lost" : "even";
  const figure = t(`replay.${tone}`, { amount: money(Math.abs(chips), chip) });
  return h("span", { class: "hand-result", "data-tone": tone }, figure);
}
