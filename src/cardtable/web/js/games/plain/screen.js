/** The screen for added games: the score, the felt and the viewer's choices. It knows no rules. */
import { h, loadStyle } from "../../dom.js";
import { Motion } from "../../felt/motion.js";
import { createQueue } from "../../felt/queue.js";
import { clockOf } from "../../felt/seat.js";
import { loadStrings, t } from "../../i18n.js";
import { scoreBar, seatTag, waitingLine } from "../match/score.js";
import { viewpoint } from "../match/sides.js";
import { getRoom } from "../../room/net/api.js";
import { gameName } from "../../room/words.js";
import { Choices } from "./choices.js";
import { advance, beforeDeal, gather, settle } from "./picture.js";
import { loadTable, PlainFelt } from "./table.js";

export { describe } from "./words.js";

/** @import { Table, TableEvent } from "../../types.js" */

const TRICK_REST_MS = 1200;

/** @type {import("../../types.js").ScreenModule["mount"]} */
export async function mount(root, context) {
  const loads = [loadTable(), loadStyle("hand"), loadStrings("hand")];
  const [room] = await Promise.all([getRoom(), ...loads]);
  const felt = new PlainFelt(false);
  const score = scoreBar();
  const choices = new Choices(send);
  const motion = new Motion();
  const rows = [score.element, felt.element, choices.element];
  const screen = h("div", { class: "felt-screen plain" }, rows);
  root.append(screen);

  let picture = beforeDeal(0);
  /** The turn whose choices are on offer. @type {number | null} */
  let offered = null;
  let newestTurn = 0;
  /** @type {import("../../felt/seat.js").Clock | null} */
  let clock = null;

  /** @param {string} action */
  function send(action) {
    if (offered !== null) context.act(action, offered);
  }

  /** @param {Table} table @param {boolean} current Nothing is left to be shown. */
  function draw(table, current) {
    const tags = table.seats.map((seat) => seat && seatTag(seat));
    felt.draw(picture, table.seats, { tags, clock: current ? clock : null });
    const legal = (current && table.status === "playing" && table.legal) || [];
    const over = picture.payoffs && table.status === "playing";
    const line = !current ? "" : over ? t("plain.over") : waitingLine(table);
    choices.hand.element.hidden = table.you.seat === null;
    choices.draw(picture.cards, legal, line, table.layout.cardsPerPlayer);
    offered = legal.length > 0 ? table.turn : null;
  }

  /** @param {TableEvent} event @param {Table} table */
  async function show(event, table) {
    const { type, seat, cards = [] } = event;
    advance(picture, event, table.you.seat);
    context.log(event, table);
    if (seat == null || (type !== "play" && type !== "trick")) return;
    picture.toAct = null;
    if (!motion.hurried) draw(table, false);
    const { plate } = felt.seats[seat];
    if (type === "play") {
      const played = felt.laid[seat].cards.slice(-cards.length);
      await Promise.all(played.map((card) => motion.arrive(card, plate)));
    } else {
      await motion.pause(TRICK_REST_MS);
      const trick = felt.laid.flatMap((row) => row.cards);
      await Promise.all(trick.map((card) => motion.leave(card, plate)));
      gather(picture);
    }
  }

  /** @param {import("../../felt/queue.js").Message<Table>} message */
  async function play({ table, events, catchUp }) {
    felt.set(await context.layout(table.layout), table.you.seat, gameName(room, table.game));
    score.before(table, events);
    const rematch = events.some(({ type }) => type === "match");
    if (catchUp || rematch || picture.held.length === 0) picture = beforeDeal(table.seats.length);
    for (const event of events) await show(event, table);
    if (!screen.isConnected) return;
    settle(picture, table);
    draw(table, table.turn === newestTurn);
    score.update(table);
  }

  const queue = createQueue(motion, play);
  const seen = viewpoint();
  return {
    update(table, events, catchUp) {
      if (offered !== null && offered !== table.turn) {
        offered = null;
        choices.hand.lower();
      }
      newestTurn = table.turn;
      clock = clockOf(table);
      queue.push({ table: seen(table), events, catchUp });
    },
    destroy() {
      queue.destroy();
      felt.destroy();
      screen.remove();
    },
  };
}
