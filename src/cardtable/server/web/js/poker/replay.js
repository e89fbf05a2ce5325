/**
 * A finished poker hand as one picture for each step. The steps before the result come from the
 * events; the result is the server's own view, so the stacks end true.
 */
import { fill, loadStyle } from "../dom.js";
import { loadStrings, t } from "../i18n.js";
import { advance, beforeDeal, gather, pictureOf, pokerTable } from "./picture.js";
import { PokerFelt } from "./table.js";
import { describe } from "./words.js";

/** @import { Replay, ReplayModule } from "../replay/types.js" */
/** @import { Table, TableEvent } from "../types.js" */
/** @import { Picture, PokerTable } from "./picture.js" */

/** Runs of these are one step. */
const TOGETHER = ["ante", "deal", "win"];
const DECISIONS = ["fold", "check", "call", "bet", "raise", "bring-in"];
/** Any other event comes after its round of betting, unless nobody has decided anything yet. */
const IN_A_ROUND = [...DECISIONS, "refund"];

/** @type {ReplayModule["mount"]} */
export async function mount(root, replay, layout) {
  const parts = ["cards", "felt", "poker"];
  await Promise.all([...parts.map(loadStyle), ...parts.map(loadStrings)]);
  const felt = new PokerFelt();
  root.append(felt.element);
  felt.arrange(layout, replay.seat ?? 0);
  const steps = stepsOf(replay);
  return {
    steps: steps.map((step) => step.words),
    show(index) {
      felt.draw(steps[index].picture);
      for (const seat of replay.unknownStacks ?? []) {
        const figure = felt.seats[seat].plate.querySelector(".seat-figure");
        if (figure) fill(figure, t("replay.poker.unknownStack"));
      }
    },
    destroy() {
      felt.destroy();
      felt.element.remove();
    },
  };
}

/** @param {Replay} replay */
function stepsOf(replay) {
  const { events, chip = 1 } = replay;
  const table = tableOf(replay);
  let picture = beforeDeal(table, events);
  /** Each seat's cards as far as the record tells them, even while they lie face down. */
  const known = replay.seats.map(() => /** @type {(string | null)[]} */ ([]));
  let betting = false;
  /** @type {{ words: string, picture: Picture }[]} */
  const steps = [];
  const add = (/** @type {string} */ words) => {
    const seen = replay.seat === null ? faceUp(picture, known) : picture;
    steps.push({ words, picture: priced(seen, chip) });
  };

  add(t("replay.poker.start"));
  for (const beat of beats(events)) {
    const { type } = beat[0];
    betting ||= DECISIONS.includes(type);
    if ((betting && !IN_A_ROUND.includes(type)) || ["board", "show"].includes(type)) gather(picture);
    for (const event of beat) {
      advance(picture, event);
      track(known, event);
    }
    if (type === "ante") gather(picture);
    // The view also has the cards that were shown afterwards, and those have steps of their own.
    if (type === "win") picture = pictureOf({ ...table, hands: picture.hands }, picture.said);
    const words = wordsOf(beat, table, chip);
    if (words) add(words);
  }
  if (!table.payoffs) add(t("replay.poker.end"));
  return steps;
}

/** The hand's last view as a table at which everyone is present. @param {Replay} replay */
function tableOf({ view, seats, seat, hand, game, layout }) {
  const players = seats.map((name) => (name === null ? null : { name, present: true }));
  const table = { ...view, hand, game, layout, seats: players, you: { seat }, settings: {} };
  return pokerTable(/** @type {Table} */ (/** @type {unknown} */ (table)));
}

/** @param {TableEvent[]} events */
function beats(events) {
  /** @type {TableEvent[][]} */
  const all = [];
  for (const event of events) {
    const last = all.at(-1);
    if (last?.[0].type === event.type && TOGETHER.includes(event.type)) last.push(event);
    else all.push([event]);
  }
  return all;
}

/** @param {TableEvent[]} beat @param {PokerTable} table @param {number} chip */
function wordsOf(beat, table, chip) {
  const { type } = beat[0];
  const lines = beat.flatMap((event) => {
    // A board's amount is its run, not chips.
    const amount = type === "board" ? event.amount : (event.amount ?? 0) * chip;
    return describe({ ...event, amount }, table) ?? [];
  });
  const several = (type === "ante" || type === "deal") && lines.length !== 1;
  return several ? t(`replay.poker.${type}`) : lines.join("\n");
}

/** @param {(string | null)[][]} known @param {TableEvent} event */
function track(known, { type, seat, cards = [] }) {
  if (seat == null) return;
  if (type === "deal") known[seat].push(...cards);
  if (type !== "discard") return;
  for (const card of cards) {
    const index = known[seat].indexOf(card);
    // If we cannot tell which card went, we cannot tell which stayed.
    if (index < 0) known[seat] = known[seat].slice(1).fill(null);
    else known[seat].splice(index, 1);
  }
}

/** Turns up the cards that a file names. @param {Picture} picture @param {Picture["hands"]} known */
function faceUp(picture, known) {
  const hands = picture.hands.map((hand, seat) =>
    hand.map((card, index) => {
      const told = known[seat][index] ?? null;
      return card ?? (hand.includes(told) ? null : told);
    }),
  );
  return { ...picture, hands };
}

/** A copy in the file's own money. Sums are done before this, in whole chips. */
function priced(/** @type {Picture} */ picture, /** @type {number} */ chip) {
  const worth = (/** @type {number} */ chips) => chips * chip;
  return structuredClone({
    ...picture,
    bigBlind: worth(picture.bigBlind),
    stacks: picture.stacks.map(worth),
    bets: picture.bets.map(worth),
    pot: worth(picture.pot),
    pots: picture.pots.map((pot) => ({ ...pot, chips: worth(pot.chips) })),
    awards: picture.awards.map((award) => ({ ...award, chips: worth(award.chips) })),
  });
}
