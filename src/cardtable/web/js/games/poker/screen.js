/** The poker screen: the felt above, the bar below, and the server's messages played on both. */
import { h, loadStyle } from "../../dom.js";
import { Motion } from "../../felt/motion.js";
import { createQueue } from "../../felt/queue.js";
import { clockOf } from "../../felt/seat.js";
import { loadStrings } from "../../i18n.js";
import { Bar } from "./bar.js";
import { Odds } from "./odds.js";
import { pictureOf, pokerTable } from "./picture.js";
import { playEvents, pushPot } from "./play.js";
import { PokerFelt } from "./table.js";

export { describe } from "./words.js";

/** @typedef {import("./picture.js").PokerTable} PokerTable */

/** @type {import("../../types.js").ScreenModule["mount"]} */
export async function mount(root, context) {
  await Promise.all([
    ...["cards", "felt", "felt-compact", "poker", "poker-bar"].map(loadStyle),
    ...["cards", "felt", "poker"].map(loadStrings),
  ]);
  const felt = new PokerFelt();
  const bar = new Bar(context, (seat) => felt.seats[seat].row.cards);
  const odds = new Odds((shares) => felt.showShares(shares));
  const motion = new Motion();
  const screen = h("div", { class: "felt-screen poker" }, felt.element, bar.element);
  root.append(screen);

  /** @type {import("./play.js").Scene | undefined} */
  let scene;
  /** The newest table, which the felt may not have reached yet. @type {PokerTable | undefined} */
  let newest;
  /** @type {import("../../felt/seat.js").Clock | null} */
  let clock = null;

  /** @param {import("../../felt/queue.js").Message<PokerTable>} message */
  async function play({ table, events }) {
    felt.arrange(await context.layout(table.layout), table.you.seat ?? 0);
    scene ??= { felt, motion, odds, picture: pictureOf(table) };
    await playEvents(scene, table, events, (event) => context.log(event, table));
    if (stopsPlay(table, events)) screen.classList.remove("deciding");
    if (!screen.isConnected) return;
    const current = table.turn === newest?.turn;
    felt.draw(scene.picture, current ? clock : null);
    if (events.some((event) => event.type === "win")) pushPot(scene);
    if (current) bar.draw(table);
  }

  const queue = createQueue(motion, play);
  return {
    update(table, events, catchUp) {
      const passed = table.turn !== newest?.turn || table.legal.length === 0;
      newest = pokerTable(table);
      bar.hear(newest, events);
      if (passed) bar.endTurn();
      clock = clockOf(table);
      if (stopsPlay(newest, events)) screen.classList.add("deciding");
      odds.ask(newest, events);
      queue.push({ table: newest, events, catchUp });
    },
    destroy() {
      for (const part of [queue, bar, felt]) part.destroy();
      screen.remove();
    },
  };
}

/**
 * Whether a hand's result leaves too few players. The room's banner would then give it away.
 * @param {PokerTable} table
 * @param {import("../../types.js").TableEvent[]} events
 */
function stopsPlay({ status }, events) {
  return status === "waiting" && events.some(({ type }) => type === "win");
}
