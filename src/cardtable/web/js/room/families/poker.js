/** Poker in the room: its stakes in words, its results, and its part of the menu. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { openPlayers } from "../lobby/seats.js";
import { resultsButton } from "../results/button.js";
import { pokerResult } from "../results/poker.js";
import { gameName } from "../words.js";
import { ledger } from "./poker-ledger.js";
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

/** @param {number} bigBlind */
const fixedStake = (bigBlind) => t("stakes.fixed", { small: bigBlind, big: 2 * bigBlind });

/** @param {Table} table */
export function facts(table) {
  const { settings, stakes = settings, limit = settings.limit } = night(table);
  const { blinds, ante } = stakes;
  const [small, big] = blinds;
  // A fixed-limit game goes by its two bets, and stud has no blinds to go by.
  const stake =
    limit === "fixed"
      ? fixedStake(big)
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
    const fixed = (night(table).limit ?? settings.limit) === "fixed";
    const stake = fixed ? fixedStake(big) : t("stakes.blinds", { small, big });
    const rise = soon(stake, tournament.handsLeft);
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
export function results(visit, { finalResult: result, you }) {
  /** @type {(key: string, onclick: () => void) => HTMLElement} */
  const button = (key, onclick) => h("button", { class: "button quiet", onclick }, t(key));
  const openLedger = () => visit.sheets.open(t("ledger.title"), () => ledger(visit));
  const addPlayers = button("break.short.onward", () => openPlayers(visit));
  const tournament = result?.kind === "tournament";
  const element = h(
    "div",
    { class: "stack" },
    result ? pokerResult(result) : h("p", { class: "muted" }, t("results.noHand")),
    h(
      "div",
      { class: "button-row" },
      !tournament && button("ledger.title", openLedger),
      resultsButton(visit),
    ),
    you.host ? addPlayers : h("p", { class: "muted small" }, t("end.awaited")),
  );
  /** @param {Table} table */
  const update = ({ seats }) => void (addPlayers.hidden = seats.filter(Boolean).length > 1);
  const again = t(tournament && result.finished ? "tournament.again" : "end.again");
  return { view: { element, update }, again };
}
