/**
 * The checks on one hand, as far as it has gone. They are those of `cardtable verify`, and one
 * that only a page can make: that the table shows the cards which were checked.
 */

import { shuffledDeck } from "../shuffle.js";
import { digest } from "./digest.js";
import { places } from "./order.js";

/** @import { Table, TableEvent } from "../types.js" */
/** @import { Fault, Kind, Next, Opening, Pack, Receipt } from "./types.js" */

const FRESH_DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const RECEIVED = ["deal", "draw"];
const SPENT = ["play", "discard"];
const SHOWN = ["show", "reveal", "redeal"];

/** Openings whose digests hold, so that each is hashed once. @type {WeakSet<Opening>} */
const sound = new WeakSet();

/**
 * The first check that fails, if any does.
 * @param {Receipt} receipt
 * @param {Kind} kind
 * @returns {Fault | null}
 */
export function faultIn(receipt, kind) {
  const placed = places(receipt, kind);
  return (
    inDeal(receipt) ??
    inOpenings(receipt, placed) ??
    inSecret(receipt) ??
    inPlay(receipt, placed)
  );
}

/**
 * Whether `later` keeps what was promised. Until they close, the players' commitments may change.
 * @param {Next} promised
 * @param {Pick<Next, "number" | "commitment" | "commitments" | "closed">} later
 */
export function keeps(promised, later) {
  if (later.commitment !== promised.commitment || later.number !== promised.number) return false;
  const [before, after] = [promised, later].map(({ commitments }) =>
    commitments.map(({ commitment }) => commitment).join(),
  );
  return !promised.closed || (later.closed && before === after);
}

/** @param {Receipt} receipt @returns {Fault | null} */
function inDeal({ table, promised, deal, packs }) {
  if (promised && !keeps(promised, { ...deal, number: deal.first, closed: true })) return "promise";
  const { hand, commitments, nonces } = deal;
  if (nonces.length !== commitments.length) return "nonce";
  const wrong = nonces.some(
    (nonce, at) =>
      nonce !== null && digest("nonce", table, hand, nonce) !== commitments[at].commitment,
  );
  if (wrong) return "nonce";
  const whole = packs.every(({ pack, byCard }, at) => pack === at && byCard.length === 52);
  const size = inPack(FRESH_DECK, deal).length;
  return whole && packs[0].byPosition.length === size ? null : "garbled";
}

/**
 * The cards of a deck that the game is played with.
 * @param {string[]} deck
 * @param {Receipt["deal"]} deal
 */
function inPack(deck, { game, players }) {
  if (game === "short-deck") return deck.filter((card) => !"2345".includes(card[0]));
  return game === "hokm" && players === 3 ? deck.filter((card) => card !== "2c") : deck;
}

/** @type {(packs: Pack[], opening: Opening) => number} */
const placeOf = (packs, { pack, position }) =>
  packs.slice(0, pack).reduce((sum, { byPosition }) => sum + byPosition.length, position);

/** @param {Receipt} receipt @param {number[][]} placed @returns {Fault | null} */
function inOpenings({ table, deal, packs, openings, events }, placed) {
  /** @type {Map<string, number>} */
  const lay = new Map();
  for (const opening of openings) {
    const { event, index, pack, position, card, salts } = opening;
    if ((lay.get(`${pack} ${card}`) ?? position) !== position) return "twice";
    lay.set(`${pack} ${card}`, position);
    if (events[event]?.cards?.[index] !== card) return "changed";
    if (placed[event][index] !== placeOf(packs, opening)) return "misplaced";
    if (sound.has(opening)) continue;
    const { byPosition, byCard } = packs[pack];
    const holds =
      byPosition[position] === digest("at", table, deal.hand, pack, position, card, salts[0]) &&
      byCard[FRESH_DECK.indexOf(card)] ===
        digest("card", table, deal.hand, pack, card, position, salts[1]);
    if (!holds) return "changed";
    sound.add(opening);
  }
  const opened = new Set(openings.map(({ event, index }) => `${event} ${index}`));
  const missing = events.some(
    ({ cards = [] }, at) =>
      placed[at].length && cards.some((card, index) => card && !opened.has(`${at} ${index}`)),
  );
  return missing ? "unopened" : null;
}

/** @type {(receipt: Receipt, secret: string) => string} */
const seedOf = ({ table, deal }, secret) =>
  digest("mix", table, deal.hand, secret, ...deal.nonces.map((nonce) => nonce ?? ""));

/** @param {Receipt} receipt @returns {Fault | null} */
function inSecret(receipt) {
  const { table, deal, packs, secret } = receipt;
  if (secret === null) return null;
  if (digest("seed", table, deal.hand, secret) !== deal.commitment) return "secret";
  const seed = seedOf(receipt, secret);
  const deck = inPack(shuffledDeck(seed, deal.number), deal);
  const byPosition = deck.map((card, at) =>
    digest("at", table, deal.hand, 0, at, card, digest("salt", seed, 0, "at", at)),
  );
  const byCard = FRESH_DECK.map((card) => {
    const at = deck.includes(card) ? deck.indexOf(card) : "-";
    return digest("card", table, deal.hand, 0, card, at, digest("salt", seed, 0, "card", card));
  });
  const same = [byPosition, byCard].join() === [packs[0].byPosition, packs[0].byCard].join();
  return same ? null : "deck";
}

/**
 * The card at each place that is known: with the secret, at every place.
 * @param {Receipt} receipt
 * @returns {Map<number, string | undefined>}
 */
function knownCards(receipt) {
  const { table, deal, packs, openings, secret } = receipt;
  if (secret === null) return new Map(openings.map((each) => [placeOf(packs, each), each.card]));
  const seed = seedOf(receipt, secret);
  // A reshuffle is made of unseen discards, so its cards are found by trying each.
  const later = packs.slice(1).flatMap(({ pack, byPosition }) =>
    byPosition.map((commitment, at) => {
      const salt = digest("salt", seed, pack, "at", at);
      return FRESH_DECK.find(
        (card) => digest("at", table, deal.hand, pack, at, card, salt) === commitment,
      );
    }),
  );
  return new Map([...inPack(shuffledDeck(seed, deal.number), deal), ...later].entries());
}

/**
 * A card that a seat plays or shows must be one that it was dealt, or could have been.
 * @param {Receipt} receipt
 * @param {number[][]} placed
 * @returns {Fault | null}
 */
function inPlay(receipt, placed) {
  const { events, packs } = receipt;
  const known = knownCards(receipt);
  const elsewhere = new Set(packs.length === 1 ? known.values() : []);
  const played = seen(events, ["play"]);
  if (new Set(played).size < played.length) return "twice";
  for (const { type, seat, cards = [] } of events) {
    if (![...SPENT, ...SHOWN].includes(type)) continue;
    const dealt = events
      .flatMap((each, at) => (RECEIVED.includes(each.type) && each.seat === seat ? placed[at] : []))
      .map((place) => known.get(place));
    const unseen = dealt.includes(undefined) && receipt.secret === null;
    const foreign = cards.some(
      (card) => card && !dealt.includes(card) && (!unseen || elsewhere.has(card)),
    );
    if (foreign) return "foreign";
  }
  return null;
}

/**
 * The face-up cards of some types of event, of one seat or of all.
 * @param {TableEvent[]} events
 * @param {string[]} types
 * @param {number | null} [seat]
 */
function seen(events, types, seat) {
  return events
    .filter((event) => types.includes(event.type) && (seat === undefined || event.seat === seat))
    .flatMap(({ cards = [] }) => cards.filter((card) => card !== null));
}

/**
 * Whether every card on the table is one that the events put there, and lies there once.
 * @param {Table & { hands?: (string | null)[][], secondBoard?: string[], offered?: string | null }}
 *   table
 * @param {TableEvent[]} events
 */
export function showsOnly({ you, cards, board, hands = [], secondBoard = [], offered }, events) {
  /** @type {(shown: (string | null)[], given: string[]) => boolean} */
  const among = (shown, given) =>
    shown.every((card, at) => !card || (given.includes(card) && shown.indexOf(card) === at));
  const held = seen(events, RECEIVED, you.seat);
  for (const card of seen(events, SPENT, you.seat)) held.splice(held.indexOf(card), 1);
  const laid = seen(events, ["board", "pool", "play"]);
  return (
    among(cards, held) &&
    among(board, laid) &&
    among(secondBoard, laid) &&
    among([offered ?? null], seen(events, ["offer"]).slice(-1)) &&
    hands.every((hand, seat) => among(hand, seen(events, ["deal", ...SHOWN], seat)))
  );
}
