/** A match's sides as one viewer names them. Who is on which side is the server's word alone. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";

/** @import { Result, Table } from "../../types.js" */

/**
 * @typedef {object} Side
 * @property {number} side
 * @property {number[]} seats
 * @property {boolean} mine
 * @property {string} names Its players.
 * @property {string} label "We", "They", "You", or else its players.
 */

/**
 * A side's name on the page. A team's runs the page's way, whatever script its first player's name
 * has. A lone name, which `t` has put no isolate in, runs its own way and so is cut at its end.
 * @param {string} text
 */
export const sideName = (text) =>
  h("bdi", { dir: text.includes("\u2068") ? document.dir : "auto" }, text);

/**
 * Gives a screen each table as its viewer plays it. Someone who has a seat, but not the hand on the
 * table, watches that hand as a spectator.
 * @returns {<T extends Table>(table: T) => T}
 */
export function viewpoint() {
  let watching = false;
  return (table) => {
    // A latecomer is seated as the hand ends, while its last cards are still to be shown.
    watching = playedSeat(table) !== table.you.seat || (watching && table.payoffs !== null);
    return watching ? { ...table, you: { ...table.you, seat: null } } : table;
  };
}

/**
 * Whose cards and points a seat's are. Once a match has ended they stay its players', whoever
 * comes or goes.
 * @param {Table} table
 * @param {number} seat
 */
export function playedBy({ status, finalResult: result, seats }, seat) {
  const player = status === "ended" ? result?.players.find((each) => each.seat === seat) : null;
  return (player ?? seats[seat])?.name;
}

/**
 * The seat whose cards and points are the viewer's, or `null`.
 * @param {Table} table
 */
function playedSeat({ status, finalResult: result, you }) {
  if (status === "ended" && result) return seatIn(result, you);
  return you.queued ? null : you.seat;
}

/**
 * The viewer's own side comes first.
 * @param {Table} table
 */
export function sidesOf(table) {
  const nameOf = (/** @type {number} */ seat) => playedBy(table, seat) ?? t("seats.empty");
  return named(table.match?.sides ?? [], nameOf, playedSeat(table));
}

/**
 * The same for a match that has ended.
 * @param {Result} result
 * @param {Viewer} you
 */
export function sidesOfResult(result, you) {
  const { players } = result;
  const bySeat = players.map(({ side }) => side ?? 0);
  return named(bySeat, (seat) => players[seat].name, seatIn(result, you));
}

/** @typedef {{ account?: number | null }} Viewer */

/** @param {Result} result @param {Viewer} you */
function seatIn({ players }, you) {
  return players.find(({ account }) => account === you.account)?.seat ?? null;
}

/**
 * @param {number[]} bySeat Each seat's side.
 * @param {(seat: number) => string} nameOf
 * @param {number | null} viewer
 * @returns {Side[]}
 */
function named(bySeat, nameOf, viewer) {
  const numbers = [...new Set(bySeat)];
  const sides = numbers.map((side) => {
    const own = bySeat.flatMap((each, seat) => (each === side ? [seat] : []));
    const mine = own.some((seat) => seat === viewer);
    const names = own.map(nameOf).reduce((first, second) => t("match.pair", { first, second }));
    const team = own.length > 1;
    const they = team && viewer !== null && numbers.length === 2;
    const label = mine ? t(team ? "match.we" : "seats.you") : they ? t("match.they") : names;
    return { side, seats: own, mine, names, label };
  });
  return sides.sort((a, b) => Number(b.mine) - Number(a.mine));
}
