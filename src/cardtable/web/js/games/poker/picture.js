/**
 * A picture is a poker table as it is drawn at one moment. At rest it is the server's table. While
 * events play it is the last picture with their chips and cards moved: bookkeeping, never rules,
 * and replaced by the server's table when they end.
 */

/** @import { Seat, Table } from "../../types.js" */
/** @typedef {import("../../types.js").TableEvent & { private?: boolean }} TableEvent */
/** @typedef {{ category: string, ranks: string[], cards: string[] }} Holding */

/**
 * @typedef {object} Award
 * @property {number} pot
 * @property {number} seat
 * @property {number} chips
 * @property {Holding | null} holding
 * @property {"high" | "low" | null} [half]
 * @property {number} [run]
 */

/**
 * @typedef {object} PokerKeys
 * @property {"no" | "pot" | "fixed"} [limit]
 * @property {string} [street]
 * @property {"bet" | "draw" | "run"} [phase]
 * @property {number | null} button
 * @property {number} bringIn
 * @property {number} bigBlind
 * @property {number[]} stacks
 * @property {number[]} bets
 * @property {number} pot
 * @property {{ chips: number, seats: number[] }[]} pots
 * @property {boolean[]} inHand
 * @property {(string | null)[][]} hands
 * @property {number} toCall
 * @property {Holding | null} best
 * @property {Holding | null} bestLow
 * @property {string[]} secondBoard
 * @property {Award[]} awards
 * @property {{ handsLeft: number, next: string | null, chooser: number | null } | null} [mix]
 * @property {number} [chip] What one chip is worth.
 * @property {{ bombPot?: boolean }} [stakes]
 * @property {number[]} [unknownStacks]
 */

/**
 * What a poker night adds to the keys that every table has.
 * @typedef {object} NightKeys
 * @property {Table["settings"] & HouseRules} settings
 * @property {(Player | null)[]} seats
 * @property {Table["you"] & { timeBank?: number, canReveal?: boolean, canRabbit?: boolean }} you
 */

/**
 * @typedef {object} HouseRules
 * @property {number} [bombBoards]
 * @property {boolean} [straddles]
 * @property {boolean} [tournament]
 * @property {string[]} [games]
 */

/** @typedef {Seat & { asksRebuy?: boolean, straddles?: boolean, place?: number | null }} Player */
/** @typedef {Omit<Table, keyof NightKeys> & NightKeys & PokerKeys} PokerTable */

/**
 * `said` is each seat's last action, and `drew` how many cards it took at the latest draw.
 * `rabbit` has, for each board, the cards that would have come.
 * `comingPots` are the pots of the table that the events lead to.
 * @typedef {PokerTable & { said: (string | null)[], drew: (number | null)[],
 *   rabbit: string[][], comingPots: PokerKeys["pots"] }} Picture
 */

const BLINDS = ["small-blind", "big-blind", "post", "straddle", "bring-in"];
/** Forced bets that go straight to the pot, and are no part of a seat's bet. */
export const DEAD = ["ante", "dead-blind"];
const DRAWS = ["discard", "stand-pat"];
const RUNS = ["run-once", "run-twice"];
/** How many cards of the first board a second run shares, by the street that it starts at. */
const SHARED = /** @type {Record<string, number>} */ ({ flop: 0, turn: 3, river: 4 });

/** Gives a table from before the first deal the keys that it lacks. @returns {PokerTable} */
export function pokerTable(/** @type {import("../../types.js").Table} */ table) {
  const { stacks = [], bets = [], pot = 0 } = /** @type {Partial<PokerKeys>} */ (table);
  const stakes = { button: null, bigBlind: 1, bringIn: 0 };
  // A replay has no settings, and brings its own `chip`.
  const chip = Number(table.settings?.chip ?? 1);
  return { ...undealt(table), ...stakes, chip, stacks, bets, pot, ...table };
}

/** @param {import("../../types.js").Table} table */
function undealt({ seats }) {
  const each = { inHand: seats.map(() => false), hands: seats.map(() => []) };
  const cards = { cards: [], board: [], secondBoard: [], best: null, bestLow: null };
  return { ...each, ...cards, pots: [], awards: [], toCall: 0, street: undefined };
}

/**
 * @param {PokerTable} table
 * @param {Picture["said"]} said
 * @param {Picture["drew"]} drew
 * @param {Picture["rabbit"]} rabbit
 * @returns {Picture}
 */
export function pictureOf(table, said = [], drew = [], rabbit = [[], []]) {
  return structuredClone({ ...table, said, drew, rabbit, comingPots: table.pots });
}

/** The table of a new hand before any of its events. @param {PokerTable} table */
export function beforeDeal(table, /** @type {TableEvent[]} */ events) {
  const none = () => table.stacks.map(() => 0);
  const chips = { stacks: none(), bets: none(), pot: 0, comingPots: table.pots };
  const bare = pictureOf({ ...table, ...undealt(table), toAct: null, payoffs: null });
  const start = { ...bare, ...chips };
  // Played from no chips at all, the events leave each stack at what it has paid.
  const played = structuredClone(start);
  const dealtAt = events.findLastIndex(({ type }) => type === "hand");
  for (const event of events.slice(dealtAt + 1)) {
    advance(played, event);
    if (DEAD.includes(event.type)) gather(played);
  }
  // Blinds can put everyone all in, and then the table already holds the result.
  start.stacks = table.stacks.map((stack, seat) => stack - (table.payoffs ?? played.stacks)[seat]);
  for (const [seat, player] of start.seats.entries()) {
    if (player && played.stacks[seat] < 0) player.place = null;
  }
  return start;
}

/** Moves the bets into the pot. @param {Picture} picture */
export function gather(picture) {
  picture.pot += sum(picture.bets);
  picture.bets.fill(0);
  // Only the rules can slice a pot, so its slices are known once it has every chip that they count.
  const whole = sum(picture.comingPots.map(({ chips }) => chips)) === picture.pot;
  picture.pots = whole ? picture.comingPots : [];
}

/** Whether the bets go into the pot before an event. @param {Picture} picture */
export function endsRound(picture, /** @type {TableEvent} */ { type, seat }) {
  // The blinds stay out through the first deal.
  if (type === "deal") return picture.hands[seat ?? 0].length > 0;
  return ["board", "show", "muck", "win", ...DRAWS, ...RUNS].includes(type);
}

/** Moves the chips and cards of one event. @param {Picture} picture @param {TableEvent} event */
export function advance(picture, event) {
  const { type, seat, amount, detail } = event;
  if (endsRound(picture, event)) {
    if (picture.bets.some(Boolean)) gather(picture);
    if (["board", "deal", ...DRAWS].includes(type)) {
      picture.said = picture.said.map((was) => (was === "fold" || was === "all-in" ? was : null));
      if (seat == null || seat === picture.you.seat) picture.best = picture.bestLow = null;
    }
  }
  moveCards(picture, event);
  if (seat == null) return;
  const chips = amount ?? 0;
  const stake = (/** @type {number} */ more) => {
    picture.stacks[seat] -= more;
    picture.bets[seat] += more;
  };
  if (["call", ...DEAD, ...BLINDS].includes(type)) stake(chips);
  if (type === "bet" || type === "raise") stake(chips - picture.bets[seat]);
  if (type === "refund") stake(-Math.min(chips, picture.bets[seat]));

  if (detail === "all-in" && isBet(type)) picture.said[seat] = "all-in";
  else if (type === "refund" && picture.said[seat] === "all-in") picture.said[seat] = null;
  else if (["fold", "check", "muck", ...RUNS].includes(type)) picture.said[seat] = type;
  else if (isBet(type) && type !== "ante") picture.said[seat] = type;
}

/** @param {Picture} picture @param {TableEvent} event */
function moveCards(picture, event) {
  const { type, seat, amount, cards = [], detail } = event;
  const faces = cards.filter((card) => card !== null);
  if (type === "board" && amount === 1) {
    const shared = picture.board.slice(0, SHARED[detail ?? "flop"]);
    picture.secondBoard = (picture.secondBoard.length ? picture.secondBoard : shared).concat(faces);
  } else if (type === "board") {
    picture.board.push(...faces);
  } else if (type === "rabbit") {
    picture.rabbit[amount ?? 0].push(...faces);
  }
  if (seat == null) return;
  const own = seat === picture.you.seat;
  if (type === "deal") {
    picture.inHand[seat] = true;
    picture.hands[seat].push(...cards.map((card) => (event.private ? null : card)));
    if (own) picture.cards.push(...faces);
  }
  if (DRAWS.includes(type)) {
    // A seat that draws again opens the next draw.
    if (picture.drew[seat] != null) picture.drew = [];
    picture.drew[seat] = cards.length;
    const kept = picture.hands[seat].filter((card) => !card || !faces.includes(card));
    picture.hands[seat] = kept.slice(0, picture.hands[seat].length - cards.length);
    if (own) picture.cards = picture.cards.filter((card) => !faces.includes(card));
  }
  if (type === "show" || type === "reveal") picture.hands[seat] = [...cards];
  if (type === "fold" || type === "muck") picture.hands[seat] = [];
  if (type === "fold") picture.inHand[seat] = false;
}

/** Whether an event puts chips in front of a seat. @param {string} type */
export function isBet(type) {
  return [...DEAD, ...BLINDS, "call", "bet", "raise"].includes(type);
}

/** @param {number[]} amounts */
export function sum(amounts) {
  return amounts.reduce((total, amount) => total + amount, 0);
}
