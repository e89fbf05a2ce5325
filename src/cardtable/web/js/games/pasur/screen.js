/** The Pasur screen: the score, the felt and the viewer's cards, with messages played on them. */
import { h, loadStyle } from "../../dom.js";
import { Motion } from "../../felt/motion.js";
import { createQueue } from "../../felt/queue.js";
import { clockOf } from "../../felt/seat.js";
import { loadStrings } from "../../i18n.js";
import { scoreBar, seatTag } from "../match/score.js";
import { viewpoint } from "../match/sides.js";
import { pictureOf } from "./picture.js";
import { playEvents } from "./play.js";
import { PasurFelt } from "./table.js";
import { Turn } from "./turn.js";

export { describe } from "./words.js";

/** @import { PasurTable } from "./picture.js" */

/** @type {import("../../types.js").ScreenModule["mount"]} */
export async function mount(root, context) {
  const parts = ["cards", "felt", "hand", "pasur"];
  await Promise.all([...parts.map(loadStyle), ...parts.map(loadStrings)]);
  const score = scoreBar();
  const felt = new PasurFelt(seatTag);
  const turn = new Turn(felt.pool, context);
  const motion = new Motion();
  const rows = [score.element, felt.element, turn.element];
  const screen = h("div", { class: "felt-screen pasur" }, rows);
  root.append(screen);

  /** @type {import("./play.js").Scene | undefined} */
  let scene;
  /** The newest table, which the felt may not have reached yet. @type {PasurTable | undefined} */
  let newest;
  /** @type {import("../../felt/seat.js").Clock | null} */
  let clock = null;

  /** @param {import("../../felt/queue.js").Message<PasurTable>} message */
  async function play({ table, events }) {
    scene ??= { felt, hand: turn.hand, motion, picture: pictureOf(table) };
    score.before(table, events);
    await playEvents(scene, table, events, (event) => context.log(event, table));
    if (!screen.isConnected) return;
    const current = table.turn === newest?.turn;
    felt.draw(scene.picture, current ? clock : null);
    score.update(table);
    turn.draw(current ? table : { ...table, legal: [] });
  }

  const queue = createQueue(motion, play);
  const seen = viewpoint();
  return {
    update(table, events, catchUp) {
      if (table.turn !== newest?.turn || table.legal.length === 0) turn.end();
      newest = seen(table);
      clock = clockOf(table);
      queue.push({ table: newest, events, catchUp });
    },
    destroy() {
      for (const part of [queue, felt]) part.destroy();
      screen.remove();
    },
  };
}
