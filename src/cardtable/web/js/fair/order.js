/**
 * Where each dealt card must have lain, worked out from the game and the events alone.
 *
 * A place counts through all of a hand's packs: a reshuffled one lies beneath the one before.
 */

/** @import { TableEvent } from "../types.js" */
/** @import { Kind, Receipt } from "./types.js" */

const DECK_SIZE = 52;
const HOKM_FIRST_BATCH = 5;

/**
 * For each event, the places of its cards: none if it opens no card.
 * @param {Receipt} receipt
 * @param {Kind} kind
 * @returns {number[][]}
 */
export function places({ events, deal }, kind) {
  if (kind === "hokm") return inHokm(events, deal.players);
  return kind === "pasur" ? inPasur(events) : inPoker(events, kind);
}

/** @type {(start: number, event: TableEvent) => number[]} */
const run = (start, { cards = [] }) => cards.map((_, index) => start + index);

/**
 * @param {TableEvent[]} events
 * @param {Kind} kind
 */
function inPoker(events, kind) {
  /** @type {number[][]} */
  const found = events.map(() => []);
  let top = 0;
  for (let at = 0; at < events.length; at++) {
    const event = events[at];
    if (event.type === "board" || event.type === "rabbit") {
      found[at] = run(top, event);
      top += found[at].length;
    } else if (event.type === "deal") {
      // One round goes up the seats, a card at a time, until each has all that is due.
      const due = [at];
      while (events[at + 1]?.type === "deal" && seatOf(events[at + 1]) > seatOf(events[at])) {
        due.push(++at);
      }
      for (const each of due) {
        if (found[each].push(top++) < (events[each].cards?.length ?? 0)) due.push(each);
      }
    } else if (kind !== "draw" && ["show", "reveal"].includes(event.type)) {
      found[at] = events.flatMap(({ type, seat }, each) =>
        type === "deal" && seat === event.seat ? found[each] : [],
      );
    }
  }
  return found;
}

/** @param {TableEvent} event */
const seatOf = (event) => event.seat ?? -1;

/**
 * @param {TableEvent[]} events
 * @param {number} players
 */
function inHokm(events, players) {
  // Of four, the hakem's partner is third in the round, but gets that batch only after trump.
  const firstRound = players === 4 ? [0, 1, 3, 2] : [];
  let top = 0;
  return events.map((event) => {
    if (event.type === "offer") return run(top, event);
    if (!["deal", "draw", "burn"].includes(event.type)) return [];
    const batch = firstRound.shift();
    const found = run(batch === undefined ? top : batch * HOKM_FIRST_BATCH, event);
    top += found.length;
    return found;
  });
}

/** @param {TableEvent[]} events */
function inPasur(events) {
  let top = 0;
  let buried = -1;
  return events.map((event, at) => {
    if (event.type === "bury") {
      const pool = events[at - 1].cards ?? [];
      const index = pool.indexOf(event.cards?.[0] ?? null);
      buried = index < 0 ? -1 : top - pool.length + index;
      return [buried];
    }
    if (!["deal", "pool"].includes(event.type)) return [];
    const found = run(top, event);
    top += found.length;
    // The buried jack comes round again as the last card.
    return found.map((place) => (place === DECK_SIZE ? buried : place));
  });
}
