/**
 * A finished poker hand as one picture for each step. The steps before the result come from the
 * events; the result is the server's own view, so the stacks end true.
 */
import { loadStyle } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { advance, beforeDeal, DEAD, gather, pictureOf, pokerTable } from "./picture.js";
import { PokerFelt } from "./table.js";
import { describe } from "./words.js";

/** @import { Replay, ReplayModule } from "../../replay/types.js" */
/** @import { Table } from "../../types.js" */
/** @import { Picture, PokerTable, TableEvent } from "./picture.js" */

/** Runs of these are one step. */
const TOGETHER = ["ante", "deal", "win"];
const DECISIONS = ["fold", "check", "call", "bet", "raise"];

/** @type {ReplayModule["mount"]} */
export async function mount(root, replay, layout) {
  const parts = ["cards", "felt", "poker"];
  const styles = ["cards", "felt", "felt-compact", "poker"];
  await Promise.all([...styles.map(loadStyle), ...parts.map(loadStrings)]);
  const steps = stepsOf(replay);
  const felt = new PokerFelt();
  root.append(felt.element);
  felt.arrange(layout, replay.seat ?? 0);
  return {
    steps: steps.map((step) => step.words),
    decisions: steps.flatMap(({ type }, index) => (DECISIONS.includes(type) ? index : [])),
    show: (index) => felt.draw(steps[index].picture),
    destroy() {
      felt.destroy();
      felt.element.remove();
    },
  };
}

/** @param {Replay} replay */
function stepsOf(replay) {
  const table = tableOf(replay);
  let picture = beforeDeal(table, replay.events);
  /** @type {{ words: string, type: string, picture: Picture }[]} */
  const steps = [];
  const add = (/** @type {string} */ words, type = "") => {
    steps.push({ words, type, picture: structuredClone(picture) });
  };

  add(t("replay.poker.start"));
  for (const beat of beats(replay.events)) {
    const { type } = beat[0];
    for (const event of beat) {
      // A file is nobody's view, so every card that it names lies face up.
      advance(picture, replay.seat === null ? { ...event, private: false } : event);
      // If we cannot tell which cards went, we cannot tell which stayed.
      if (type === "discard" && event.cards?.includes(null)) {
        picture.hands[event.seat ?? 0].fill(null);
      }
    }
    if (DEAD.includes(type)) gather(picture);
    // The view also has the cards that were shown afterwards, and those have steps of their own.
    if (type === "win") picture = pictureOf({ ...table, hands: picture.hands }, picture.said);
    const words = wordsOf(beat, table);
    if (words) add(words, type);
  }
  if (!table.payoffs) add(t("replay.poker.end"));
  return steps;
}

/** The hand's last view as a table at which everyone is present. @param {Replay} replay */
function tableOf({ view, seats, seat, hand, game, chip, unknownStacks }) {
  const players = seats.map((name) => (name === null ? null : { name, present: true }));
  const table = { ...view, hand, game, chip, unknownStacks, seats: players, you: { seat } };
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

/** @param {TableEvent[]} beat @param {PokerTable} table */
function wordsOf(beat, table) {
  const { type } = beat[0];
  const lines = beat.flatMap((event) => {
    // Several winning hands are too long to spell out, and the felt names each of them.
    const detail = type === "win" && beat.length > 1 ? null : event.detail;
    return describe({ ...event, detail }, table) ?? [];
  });
  const several = (type === "ante" || type === "deal") && lines.length !== 1;
  return several ? t(`replay.poker.${type}`) : lines.join(" · ");
}
