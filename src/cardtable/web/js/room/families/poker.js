/** Poker in the room: its stakes in words, its results, and its part of the menu. */

import { t } from "../../i18n.js";
import { gameName } from "../words.js";
import { ledger, places } from "./poker-ledger.js";
import { isStud, mixOf } from "./poker-mix.js";

export { seatList as roster } from "../lobby/seats.js";
export { requests, seatForm } from "./poker-chips.js";

/** @import { Room, Table } from "../../types.js" */
/** @import { Family } from "../family.js" */
/** @import { PokerSettings } from "./poker-setup.js" */

/**
 * @typedef {object} Tournament
 * @property {number} level
 * @property {number} handsLeft
 * @property {number[]} nextBlinds
 * @property {{ place: number, name: string }[]} places
 */

/**
 * What poker adds to a table for the room.
 * @typedef {object} Night
 * @property {PokerSettings} settings
 * @property {({ asksRebuy: boolean } | null)[]} seats
 * @property {string} [limit]
 * @property {{ blinds: number[], ante: number }} [stakes]
 * @property {{ handsLeft: number, next: string | null, chooser: number | null } | null} mix
 * @property {Tournament | null} tournament
 */

/** @param {Table} table */
const night = (table) => /** @type {Table & Night} */ (table);

/** How long the last result has the table to itself, once it is on the felt. */
const LAST_HAND_MS = 3000;

/** @type {Family["resultsWait"]} */
export const resultsWait = (_, sinceWin) => LAST_HAND_MS - sinceWin;

/** @type {Family["keys"]} */
export const keys = [
  ["F", "keys.fold"],
  ["C", "keys.call"],
  ["R", "keys.raise"],
];

/** @type {Family["preferences"]} */
export const preferences = ["fourColour", "bigBlinds"];

/** @type {Family["sheets"]} */
export const sheets = [{ icon: "ledger", title: "ledger.title", view: ledger }];

/** @param {Table} table */
export function facts(table) {
  const { settings, stakes = settings, limit = settings.limit } = night(table);
  const { blinds, ante } = stakes;
  const [small, big] = blinds;
  // A fixed-limit game goes by its two bets, and stud has no blinds to go by.
  const stake =
    limit === "fixed"
      ? t("stakes.fixed", { small: big, big: 2 * big })
      : t(`stakes.${limit ?? (isStud(table.game) ? "bringIn" : "blinds")}`, { small, big });
  return ante ? [stake, t("stakes.withAnte", { ante })] : [stake];
}

/**
 * @param {Table} table
 * @param {Room} room
 */
export function outlook(table, room) {
  const { settings, mix, tournament, status, seats } = night(table);
  if (status === "ended") return [];
  const name = settings.mix ? [t(`mix.${mixOf(settings)}`)] : [];
  if (status === "lobby") return settings.tournament ? [t("tournament.option"), ...name] : name;
  const lines = [];
  if (tournament) {
    const [small, big] = tournament.nextBlinds;
    const rise = soon(t("stakes.blinds", { small, big }), tournament.handsLeft);
    lines.push(t("tournament.level", { level: tournament.level }), rise);
  }
  lines.push(...name);
  const chooser = seats[mix?.chooser ?? -1]?.name;
  if (mix?.next) lines.push(soon(gameName(room, mix.next), mix.handsLeft));
  else if (mix && chooser) lines.push(soon(t("mix.chooser", { name: chooser }), mix.handsLeft));
  return lines;
}

/**
 * @param {string} what
 * @param {number} count Hands still to come before it.
 */
function soon(what, count) {
  return t(count > 0 ? "outlook.later" : "outlook.next", { what, count });
}

/** @param {Table} table */
export function closed(table) {
  const { settings, status } = night(table);
  const begun = settings.tournament && status !== "lobby" && status !== "ended";
  return begun ? t("tournament.begun") : null;
}

/** @type {Family["results"]} */
export function results(visit, table) {
  const { tournament } = night(table);
  if (!tournament?.places.some(({ place }) => place === 1)) {
    return { view: ledger(visit), again: t("end.again") };
  }
  return { view: places(tournament.places), again: t("tournament.again") };
}
