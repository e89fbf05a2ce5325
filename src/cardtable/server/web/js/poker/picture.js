/**
 * A picture is a poker table as it is drawn at one moment. At rest it is the server's table. While
 * events play it is the last picture with their chips and cards moved: bookkeeping, never rules,
 * and replaced by the server's table when they end.
 */

/** @typedef {import("../types.js").TableEvent} TableEvent */
/** @typedef {{ category: string, ranks: string[], cards: string[] }} Holding */
/** @typedef {{ pot: number, seat: number, chips: number, holding: Holding | null }} Award */

/**
 * @typedef {object} PokerKeys
 * @property {number | null} button
 * @property {number} bigBlind
 * @property {number[]} stacks
 * @property {number[]} bets
 * @property {number} pot
 * @property {{ chips: number, seats: number[] }[]} pots
 * @property {boolean[]} inHand
 * @property {(string | null)[][]} hands
 * @property {number} toCall
 * @property {Holding | null} best
 * @property {Award[]} awards
 */

/** @typedef {import("../types.js").Table & PokerKeys} PokerTable */
/** @typedef {PokerTable & { said: (string | null)[] }} Picture `said`: each seat's last action. */

const BLINDS = ["small-blind", "big-blind", "post"];

/** Gives a table from before the first deal the keys that it lacks. @returns {PokerTable} */
export function pokerTable(/** @type {import("../types.js").Table} */ table) {
  const { stacks = [], bets = [], pot = 0 } = /** @type {Partial<PokerKeys>} */ (table);
  return { ...undealt(table), button: null, bigBlind: 1, stacks, bets, pot, ...table };
}

/** @param {import("../types.js").Table} table */
function undealt({ seats }) {
  const each = { inHand: seats.map(() => false), hands: seats.map(() => []) };
  return { ...each, cards: [], board: [], pots: [], awards: [], best: null, toCall: 0 };
}

/** @param {PokerTable} table @param {Picture["said"]} said @returns {Picture} */
export function pictureOf(table, said = []) {
  return structuredClone({ ...table, said });
}

/** The table of a new hand before any of its events. @param {PokerTable} table */
export function beforeDeal(table, /** @type {TableEvent[]} */ events) {
  const ante = (/** @type {number} */ seat) =>
    events.find((event) => event.type === "ante" && event.seat === seat)?.amount ?? 0;
  // Blinds can put everyone all in, and then the table already holds the result.
  const stacks = table.stacks.map((stack, seat) =>
    table.payoffs ? stack - table.payoffs[seat] : stack + table.bets[seat] + ante(seat),
  );
  const chips = { stacks, bets: stacks.map(() => 0), pot: 0 };
  return pictureOf({ ...table, ...undealt(table), ...chips, toAct: null, payoffs: null });
}

/** Moves the bets into the pot. @param {Picture} picture */
export function gather(picture) {
  picture.pot += sum(picture.bets);
  picture.bets.fill(0);
  picture.pots = [];
}

/** Moves the chips and cards of one event. @param {Picture} picture @param {TableEvent} event */
export function advance(picture, { type, seat, amount, cards = [], detail }) {
  if (type === "board") {
    picture.board.push(...cards.filter((card) => card !== null));
    picture.said = picture.said.map((said) => (said === "fold" || said === "all-in" ? said : null));
    picture.best = null;
  }
  if (seat == null) return;
  const chips = amount ?? 0;
  const stake = (/** @type {number} */ more) => {
    picture.stacks[seat] -= more;
    picture.bets[seat] += more;
  };
  if (type === "call" || type === "ante" || BLINDS.includes(type)) stake(chips);
  if (type === "bet" || type === "raise") stake(chips - picture.bets[seat]);
  if (type === "refund") stake(-Math.min(chips, picture.bets[seat]));
  if (type === "deal") {
    picture.inHand[seat] = true;
    picture.hands[seat].push(...cards.map(() => null));
    if (seat === picture.you.seat) picture.cards.push(...cards.filter((card) => card !== null));
  }
  if (type === "show") picture.hands[seat] = [...cards];
  if (type === "fold" || type === "muck") picture.hands[seat] = [];
  if (type === "fold") picture.inHand[seat] = false;

  if (detail === "all-in" && isBet(type)) picture.said[seat] = "all-in";
  else if (type === "refund" && picture.said[seat] === "all-in") picture.said[seat] = null;
  else if (["fold", "check", "muck"].includes(type)) picture.said[seat] = type;
  else if (isBet(type) && type !== "ante") picture.said[seat] = type;
}

/** Whether an event puts chips in front of a seat. @param {string} type */
export function isBet(type) {
  return ["ante", ...BLINDS, "call", "bet", "raise"].includes(type);
}

/** @param {number[]} amounts */
export function sum(amounts) {
  return amounts.reduce((total, amount) => total + amount, 0);
}
