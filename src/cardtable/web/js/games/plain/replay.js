/** A finished hand of an added game, as one picture for each of its events. */
import { t } from "../../i18n.js";
import { getRoom } from "../../room/net/api.js";
import { gameName } from "../../room/words.js";
import { advance, beforeDeal, gather, settle } from "./picture.js";
import { loadTable, PlainFelt } from "./table.js";
import { describe } from "./words.js";

/** @import { Replay, ReplayModule } from "../../replay/types.js" */
/** @import { Seat } from "../../types.js" */

/** @type {ReplayModule["mount"]} */
export async function mount(root, replay, layout) {
  const [room] = await Promise.all([getRoom(), loadTable()]);
  const players = replay.seats.map((name) => /** @type {Seat | null} */ (name && { name }));
  const steps = stepsOf(replay, players);
  const felt = new PlainFelt(true);
  root.append(felt.element);
  felt.set(layout, replay.seat, gameName(room, replay.game));
  return {
    steps: steps.map((step) => step.words),
    show: (index) => felt.draw(steps[index].picture, players),
    destroy() {
      felt.destroy();
      felt.element.remove();
    },
  };
}

/** @param {Replay} replay @param {(Seat | null)[]} seats */
function stepsOf({ events, seat, view }, seats) {
  const picture = beforeDeal(seats.length);
  const steps = [];
  for (const [index, event] of events.entries()) {
    advance(picture, event, seat);
    const dealing = event.type === "deal";
    if (dealing && events[index + 1]?.type === "deal") continue;
    const words = dealing ? t("plain.replay.deal") : describe(event, { seats, you: { seat } });
    if (words) steps.push({ words, picture: structuredClone(picture) });
    if (event.type === "trick") gather(picture);
  }
  settle(picture, view);
  return [...steps, { words: t("plain.over"), picture }];
}
