/** Every word on the table. The `words` option of `createTable` replaces any of them. */

export const ENGLISH = {
  /** @param {number} amount */
  chips: (amount) => amount.toLocaleString("en"),
  /** A seat without a name. @param {number} seat From 0. */
  seat: (seat) => `Seat ${seat + 1}`,
  /** @param {string} name Such as `queen_of_spades`. */
  card: (name) => name.replaceAll("_", " "),
  /** @param {string} name @param {string} chips @param {boolean} mine */
  wins: (name, chips, mine) => `${name} ${mine ? "win" : "wins"} ${chips}`,
  you: "You",
  bot: "bot",
  away: "Away",
  empty: "Empty",
  pot: "Pot",
  board: "Board",
  yourCards: "Your cards",
  yourTurn: "Your turn",
  amount: "Amount",
  least: "Min",
  halfPot: "½ pot",
  most: "Max",
  raiseTo: "Raise to",
  pickCards: "Pick the cards to discard",
  "all-in": "All in",
  fold: "Fold",
  check: "Check",
  call: "Call",
  bet: "Bet",
  raise: "Raise",
  muck: "Muck",
  discard: "Discard",
  straddle: "Straddle",
  "bring-in": "Bring in",
  "stand-pat": "Stand pat",
  "run-once": "Run it once",
  "run-twice": "Run it twice",
  "high-card": "High card",
  pair: "Pair",
  "two-pair": "Two pair",
  trips: "Three of a kind",
  straight: "Straight",
  flush: "Flush",
  "full-house": "Full house",
  quads: "Four of a kind",
  "straight-flush": "Straight flush",
  low: "Low",
  badugi: "Badugi",
  "three-card": "Three-card hand",
  "two-card": "Two-card hand",
  "one-card": "One-card hand",
};

/** @typedef {typeof ENGLISH} Words */

/** The word for an action or a hand's category, or "". @param {Words} words @param {string} key */
export function wordFor(words, key) {
  const word = words[/** @type {keyof Words} */ (key)];
  return typeof word === "string" ? word : "";
}
