/** Poker in the room: its stakes in words, its results, and its part of the menu. */

import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { money } from "../../money.js";
import { openPlayers } from "../lobby/seats.js";
import { resultsButton } from "../results/button.js";
import { pokerResult } from "../results/poker.js";
import { gameName } from "../words.js";
import { isStud, mixOf } from "./poker-mix.js";

export { seatList as roster } from "../lobby/seats.js";
export { joinFields, requests, seatForm } from "./poker-chips.js";

/** @import { Room, Table } from "../../types.js" */
/** @import { Visit } from "../table/visit.js" */
/** @import { Family } from "../family.js" */
/** @import { PokerSettings } from "./poker-setup.js" */

/**
 * What poker adds to a table for the room.
 * @typedef {object} Night
 * @property {PokerSettings} settings
 * @property {({ asksRebuy: boolean, asksFor: number | null } | null)[]} seats
 * @property {string} [limit]
 * @property {{ blinds: number[], ante: number, bombPot?: boolean }} [stakes]
 * @property {boolean} bombNext
 * @property {{ handsLeft: number, next: string | null, chooser: number | null } | null} mix
 */

/** @param {Table} table */
export const night = (table) => /** @type {Table & Night} */ (table);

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

/** @param {Visit} visit */
async function openLedger(visit) {
  const { ledger } = await import("./poker-ledger.js");
  visit.sheets.open(t("ledger.title"), () => ledger(visit));
}

/** @param {Visit} visit */
async function topUp({ sheets, command }) {
  (await import("./poker-buy.js")).openBuying("top-up", sheets.table, command);
}

/** @type {Family["tiles"]} */
export function tiles(table) {
  const { you, settings, status, bombNext } = night(table);
  /** @type {ReturnType<Family["tiles"]>} */
  const all = [{ icon: "ledger", title: "ledger.title", open: openLedger }];
  if (status === "ended") return all;
  if (you.topUp) all.push({ icon: "plus", title: "topUp.title", open: topUp });
  // Only a bomb pot that was called can be called off.
  if (you.host && settings.bombPot && !(bombNext && settings.bombEvery)) {
    /** @param {Visit} visit */
    const open = (visit) => visit.hostCommand({ type: "bomb-pot", on: !bombNext });
    all.push({ icon: "cards", title: bombNext ? "bomb.cancel" : "bomb.call", open });
  }
  return all;
}

/**
 * A fixed-limit game goes by its two bets, and any other by its blinds.
 * @param {string} kind
 * @param {number[]} blinds
 * @param {string} chip
 */
export function stakeName(kind, [small, big], chip) {
  const [low, high] = kind === "fixed" ? [big, 2 * big] : [small, big];
  return t(`stakes.${kind}`, { small: money(low, chip), big: money(high, chip) });
}

/** @param {Table} table */
export function facts(table) {
  const { settings, stakes = settings, limit = settings.limit } = night(table);
  const ante = money(stakes.ante, settings.chip);
  if (night(table).stakes?.bombPot) return [t("stakes.bomb", { ante })];
  // Stud has no blinds to go by.
  const kind = limit ?? (isStud(table.game) ? "bringIn" : "blinds");
  const stake = stakeName(kind, stakes.blinds, settings.chip);
  return stakes.ante ? [stake, t("stakes.withAnte", { ante })] : [stake];
}

/**
 * @param {Table} table
 * @param {Room} room
 */
export function upcoming(table, room) {
  const { settings, mix, status, seats } = night(table);
  if (status === "ended") return [];
  const name = settings.mix ? [t(`mix.${mixOf(settings)}`)] : [];
  if (status === "lobby") return settings.tournament ? [t("tournament.option"), ...name] : name;
  const lines = [];
  if (night(table).bombNext && table.layout.riverSize > 0) lines.push(t("bomb.next"));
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
export function soon(what, count) {
  return t(count > 0 ? "upcoming.later" : "upcoming.next", { what, count });
}

/** @param {Table} table */
export function closed(table) {
  const { settings, status } = night(table);
  const begun = settings.tournament && status !== "lobby" && status !== "ended";
  return begun ? t("tournament.begun") : null;
}

/** @type {Family["results"]} */
export function results(visit, { finalResult: result, you }) {
  /** @type {(key: string, open: () => unknown, look?: string) => HTMLElement} */
  function button(key, open, look = "button quiet") {
    async function onclick() {
      try {
        await open();
      } catch (error) {
        console.error(error);
        toast(t("error.offline"));
      }
    }
    return h("button", { class: look, onclick }, t(key));
  }
  const settle = async () =>
    (await import("../results/list.js")).openSettling(visit, result?.number);
  const addPlayers = button("break.short.onward", () => openPlayers(visit));
  const tournament = result?.kind === "tournament";
  const owed = result?.kind === "cash" || result?.players.some(({ cost }) => cost);
  const element = h(
    "div",
    { class: "stack" },
    result ? pokerResult(result) : h("p", { class: "muted" }, t("results.noHand")),
    owed && button("settle.open", settle, "button"),
    h(
      "div",
      { class: "button-row" },
      !tournament && button("ledger.title", () => openLedger(visit)),
      resultsButton(visit),
    ),
    you.host ? addPlayers : h("p", { class: "muted small" }, t("end.awaited")),
  );
  /** @param {Table} table */
  const update = ({ seats }) => void (addPlayers.hidden = seats.filter(Boolean).length > 1);
  const again = t(tournament && result.finished ? "tournament.again" : "end.again");
  return { view: { element, update }, again };
}
