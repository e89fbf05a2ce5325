/** The players behind a table's seats. A seat changes hands, and a player's number never does. */

/** @import { Seat, Table } from "../types.js" */

/**
 * One player, as a host's command names them.
 * @typedef {{ seat: number, player: number, name: string }} Player
 */

/**
 * Whom the host means by a seat: the person who waits for it, or else its holder.
 * @param {Seat} held
 * @param {number} seat
 * @returns {Player}
 */
export function playerIn(held, seat) {
  return { seat, player: held.nextPlayer ?? held.player, name: held.next ?? held.name };
}

/**
 * @param {Table} table
 * @param {Player} who
 */
export function hasGone({ seats }, { player }) {
  return !seats.some(
    (seat) => seat && (seat.nextPlayer === player || (seat.player === player && !seat.leaving)),
  );
}

/** @param {Seat | null} seat */
export function isAway(seat) {
  return seat !== null && !seat.bot && (seat.dropped || !seat.present);
}

/**
 * Who becomes the host if the viewer is, and leaves: of those who are here, the longest seated.
 * @param {Table} table
 * @returns {Player | undefined}
 */
export function nextHost({ seats, you }) {
  const people = seats.flatMap((held, seat) => {
    const person = held && (held.next || (!held.bot && !held.leaving));
    return person && seat !== you.seat ? [{ ...playerIn(held, seat), away: isAway(held) }] : [];
  });
  people.sort((a, b) => Number(a.away) - Number(b.away) || a.player - b.player);
  return you.host ? people[0] : undefined;
}

/**
 * The code of the tournament that a table is one of. A sit-and-go has none.
 * @param {import("../types.js").Table & { tournament?: { code?: string } | null }} table
 */
export const tournamentOf = (table) => table.tournament?.code;
