/** Hokm, Pasur and added games in the room: whatever is played as a match for points. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { outcome } from "../../games/match/outcome.js";
import { menuSheet } from "../../games/match/score.js";
import { optionName } from "./match-setup.js";

export { coverBanners as requests } from "../../games/match/cover.js";
export { teams as roster } from "../../games/match/teams.js";

/** @import { Family } from "../family.js" */

/** How long the last hand has the table to itself. Pasur's count takes longer to read. */
const LAST_LOOK_MS = 4000;
const LAST_COUNT_MS = 11_000;

/** @type {Family["keys"]} */
export const keys = [
  ["↔", "match.keys.choose"],
  ["↵", "match.keys.play"],
];

/** @type {Family["preferences"]} */
export const preferences = ["fourColour"];

/** @type {Family["tiles"]} */
export const tiles = () => [
  {
    icon: "log",
    title: "match.sheet",
    open: (visit) => visit.sheets.open(t("match.sheet"), menuSheet),
  },
];

/** @type {Family["facts"]} */
export function facts({ match }) {
  return match?.target ? [t("match.goal", { count: match.target })] : [];
}

/**
 * The hand on the table, as the score sheet numbers it; 0 before a match's first deal.
 * @param {import("../../types.js").Table} table
 */
export function sheetHand({ match, status, toAct }) {
  return !match || status === "lobby" ? 0 : match.hands + Number(toAct !== null);
}

/**
 * Before the start, the house options that are not the usual ones.
 * @type {Family["upcoming"]}
 */
export function upcoming({ game, status, settings }, room) {
  if (status !== "lobby") return [];
  const usual = room.games.find(({ id }) => id === game)?.house ?? {};
  return Object.entries(settings).flatMap(([key, /** @type {unknown} */ value]) => {
    if (!(key in usual) || key === "target" || value === usual[key]) return [];
    if (value === true) return [optionName(key)];
    const set = typeof value === "number" ? value : t(value === null ? "house.none" : "house.off");
    return [t("house.set", { option: optionName(key), value: set })];
  });
}

export const closed = () => null;

/** @type {Family["results"]} */
export function results(visit, table) {
  return { ...outcome(visit, table), again: t("match.again") };
}

/** @type {Family["resultsWait"]} */
export function resultsWait({ family, settings }) {
  return (family === "pasur" ? LAST_COUNT_MS : LAST_LOOK_MS) * Math.min(settings.pace, 1);
}

/** @type {Family["seatForm"]} */
export function seatForm(visit, { status, you }, index, seat, done) {
  if (status !== "playing" || seat.bot || seat.covered || index === you.seat) return null;
  const cover = { type: "cover", seat: index, player: seat.player };
  const onclick = async () => (await visit.hostCommand(cover)) && done();
  return h("div", { class: "stack" }, h("button", { class: "button", onclick }, t("match.cover")));
}
