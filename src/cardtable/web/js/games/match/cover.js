/** A bot in a person's seat: the host's word that puts it there, and the player's way back. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { isMissing } from "./score.js";

/** @import { Visit, View } from "../../room/table/visit.js" */

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {string} look The button's classes.
 * @param {() => void} [done]
 */
export function coverButton(visit, seat, look, done) {
  const onclick = async () => (await visit.hostCommand({ type: "cover", seat })) && done?.();
  return h("button", { class: look, onclick }, t("match.cover"));
}

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function coverBanners(visit) {
  const element = h("div", { "aria-live": "polite" });
  /** @type {(text: string, button: HTMLElement) => HTMLElement} */
  const banner = (text, button) => h("div", { class: "banner" }, h("p", text), button);
  const onclick = () => visit.command({ type: "sit-in" });
  const back = h("button", { class: "button quiet", onclick }, t("match.back"));
  const yours = banner(t("match.covered.you"), back);
  let shown = "";
  return {
    element,
    update({ seats, status, you }) {
      const playing = status === "playing";
      const covered = playing && you.seat !== null && Boolean(seats[you.seat]?.covered);
      const missing = seats.flatMap((seat, index) =>
        playing && you.host && seat && isMissing(seat) ? [{ index, name: seat.name }] : [],
      );
      const state = JSON.stringify([covered, missing]);
      if (state === shown) return;
      shown = state;
      const offers = missing.map(({ index, name }) =>
        banner(t("match.dropped", { name }), coverButton(visit, index, "button quiet")),
      );
      fill(element, covered && yours, offers);
    },
  };
}
