/** Dates, sums and names as a club's pages write them. */

import { h } from "../dom.js";
import { language, t } from "../i18n.js";

/** @import { Club, Wins } from "./types.js" */

/**
 * @param {number} at A Unix time.
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function day(at, style = { dateStyle: "medium" }) {
  return new Date(at * 1000).toLocaleString(language(), style);
}

/** A sum with its sign, coloured as a win or a loss. @param {number} value */
export function signed(value) {
  const way = value > 0 ? "up" : value < 0 ? "down" : "even";
  const minimumFractionDigits = Number.isInteger(value) ? 0 : 2;
  const net = { figure: Math.abs(value).toLocaleString(language(), { minimumFractionDigits }) };
  return h("span", { dir: "ltr", class: way }, t(`ledger.${way}`, { net }));
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return share.toLocaleString(language(), { style: "percent" });
}

/** @param {Wins} wins */
export function wonOf({ won, played }) {
  return t("club.wonOf", { won, played });
}

/**
 * @param {Club} club
 * @param {number | null} id The owner's token belongs to no member.
 */
export function memberName(club, id) {
  return club.members.find(({ member }) => member === id)?.name ?? t("club.role.owner");
}

/** @param {Club} club @param {number[]} ids */
export function memberNames(club, ids) {
  const names = ids.map((id) => memberName(club, id));
  return names.reduce((one, other) => t("club.and", { one, other }));
}

/** @param {Club} club @param {number} number From 1. */
export function seasonName(club, number) {
  return club.seasons[number - 1].name || t("club.season.number", { number });
}
