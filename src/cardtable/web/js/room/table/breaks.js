/** Breaks in play: a banner while it is paused, ending, ended or short of players. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { openPlayers } from "../lobby/seats.js";
import { start } from "../net/api.js";
import { attempt } from "../words.js";

/** @import { Table } from "../../types.js" */
/** @import { Visit, View } from "./visit.js" */

/** @param {Visit} visit */
export const playOn = (visit) => {
  // A match needs every seat, and someone may have left since the last one.
  const { match, botLevel } = visit.sheets.table;
  const body = match ? { fill: botLevel } : {};
  return start(visit.code, body, visit.tokens().hostToken);
};

/**
 * @param {Visit} visit
 * @param {() => void} showResults
 * @returns {View}
 */
export function breakBanner(visit, showResults) {
  const element = h("div", { "aria-live": "polite" });
  const resume = { key: "host.resume", go: () => visit.hostCommand({ type: "pause", on: false }) };
  const ways = {
    paused: resume,
    pausedLast: resume,
    short: { key: "break.short.onward", go: () => openPlayers(visit) },
    ending: { key: "end.again", go: () => attempt(playOn(visit)) },
    ended: { key: "end.results", go: showResults },
  };
  let shown = "";
  return {
    element,
    update(table) {
      const { you } = table;
      const state = breakOf(table);
      if (shown === `${state} ${you.host}`) return;
      shown = `${state} ${you.host}`;
      if (!state) return fill(element);
      const { key, go } = ways[state];
      const offered = you.host || state === "ended";
      const button = offered && h("button", { class: "button quiet", onclick: go }, t(key));
      fill(element, h("div", { class: "banner" }, h("p", t(`break.${state}`)), button));
    },
  };
}

/** @param {Table} table */
function breakOf({ status, ending, match, seats, you }) {
  if (status === "paused") return ending ? "pausedLast" : status;
  if (status === "ended") return status;
  if (ending) return "ending";
  // A host who sits out or can rebuy has a way on already, in the game's own bar.
  const ready = !you.canRebuy && !seats[you.seat ?? -1]?.sittingOut;
  return status === "waiting" && !match && you.host && ready ? "short" : null;
}
