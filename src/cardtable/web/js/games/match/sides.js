/** A match's sides as one viewer names them. Who is on which side is the server's word alone. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";

/** @import { Table } from "../../types.js" */

/**
 * @typedef {object} Side
 * @property {number} side
 * @property {number[]} seats
 * @property {boolean} mine
 * @property {string} names Its players.
 * @property {string} label "We", "They", "You", or else its players.
 */

/**
 * A side's name on the page. It runs the page's way, whatever script its first player's name has.
 * @param {string} text
 */
export const sideName = (text) => h("bdi", { dir: document.dir }, text);

/**
 * The viewer's own side comes first.
 * @param {Table} table
 * @returns {Side[]}
 */
export function sidesOf({ match, seats, you }) {
  const bySeat = match?.sides ?? [];
  const numbers = [...new Set(bySeat)];
  const sides = numbers.map((side) => {
    const own = bySeat.flatMap((each, seat) => (each === side ? [seat] : []));
    const mine = own.some((seat) => seat === you.seat);
    const names = own
      .map((seat) => seats[seat]?.name ?? t("seats.empty"))
      .reduce((first, second) => t("match.pair", { first, second }));
    const team = own.length > 1;
    const they = team && you.seat !== null && numbers.length === 2;
    const label = mine ? t(team ? "match.we" : "seats.you") : they ? t("match.they") : names;
    return { side, seats: own, mine, names, label };
  });
  return sides.sort((a, b) => Number(b.mine) - Number(a.mine));
}
