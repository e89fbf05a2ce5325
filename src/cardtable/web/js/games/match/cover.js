/** Seats that pass between people and bots in a match: who is told, and what they can do. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { isMissing } from "./score.js";

/** @import { Table } from "../../types.js" */
/** @import { Visit, View } from "../../room/table/visit.js" */

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {{ label: string, command: import("../../types.js").Command, asHost?: boolean }} [offer]
 */

/** How long the room waits for a person who has dropped. */
const COVER_SECONDS = 60;

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function coverBanners(visit) {
  const element = h("div", { "aria-live": "polite" });
  /** @param {Notice} notice */
  function banner({ text, offer }) {
    const onclick = () => offer && visit[offer.asHost ? "hostCommand" : "command"](offer.command);
    const button = offer && h("button", { class: "button quiet", onclick }, offer.label);
    return h("div", { class: "banner" }, h("p", text), button);
  }
  let shown = "";
  return {
    element,
    update(table) {
      const underWay = table.status !== "lobby" && table.status !== "ended";
      const notices = underWay ? [...ownSeat(table), ...dropped(table), ...latecomers(table)] : [];
      const state = JSON.stringify(notices);
      if (state === shown) return;
      shown = state;
      fill(element, notices.map(banner));
    },
  };
}

/** @param {Table} table @returns {Notice[]} */
function ownSeat({ seats, status, you }) {
  const seat = seats[you.seat ?? -1];
  if (!seat) return [];
  if (you.queued) return [{ text: t("match.queued.you", { name: seat.name }) }];
  if (!seat.covered) return [];
  const text = t(status === "waiting" ? "match.awaits.you" : "match.covered.you");
  return [{ text, offer: { label: t("match.back"), command: { type: "sit-in" } } }];
}

/** @param {Table} table @returns {Notice[]} */
function dropped({ seats, status, you }) {
  return seats.flatMap((each, seat) => {
    if (status !== "playing" || !each || !isMissing(each) || seat === you.seat) return [];
    const text = t("match.dropped", { name: each.name, seconds: COVER_SECONDS });
    const command = { type: "cover", seat, player: each.player };
    const offer = { label: t("match.cover"), command, asHost: true };
    return [you.host ? { text, offer } : { text }];
  });
}

/** @param {Table} table @returns {Notice[]} */
function latecomers({ seats, you }) {
  return seats.flatMap((each, seat) => {
    if (!you.host || !each?.next) return [];
    const command = { type: "let-in", seat, player: each.nextPlayer };
    const offer = { label: t("match.letIn"), command, asHost: true };
    return [{ text: t("match.queued", { name: each.next }), offer }];
  });
}
