/** A finished hand of Pasur as one picture for each step. A capture shows before it is gathered. */
import { h, loadStyle } from "../../dom.js";
import { CardRow } from "../../felt/card-row.js";
import { loadStrings, t } from "../../i18n.js";
import { advance, beforeDeal, cardsOf, pictureOf, trail } from "./picture.js";
import { PasurFelt } from "./table.js";
import { describe } from "./words.js";

/** @import { Replay, ReplayModule } from "../../replay/types.js" */
/** @import { PasurTable, Picture } from "./picture.js" */

/** @type {ReplayModule["mount"]} */
export async function mount(root, replay) {
  const parts = ["cards", "felt", "pasur"];
  await Promise.all([...parts.map(loadStyle), ...parts.map(loadStrings)]);
  const steps = stepsOf(replay);
  const [felt, own] = [new PasurFelt(), new CardRow()];
  const element = h("div", { class: "pasur-replay" }, felt.element, own.element);
  own.element.hidden = replay.seat === null;
  root.append(element);
  return {
    steps: steps.map((step) => step.words),
    show(index) {
      const { picture, lit } = steps[index];
      felt.draw(picture);
      felt.pool.light(lit, lit ?? []);
      own.draw(picture.hands[replay.seat ?? 0]);
    },
    destroy() {
      felt.destroy();
      element.remove();
    },
  };
}

/** @param {Replay} replay */
function stepsOf({ view, seats, seat, events }) {
  const players = seats.map((name) => (name === null ? null : { name, present: true }));
  const facts = /** @type {unknown} */ ({ cards: [], ...view, seats: players, you: { seat } });
  const table = /** @type {PasurTable} */ (facts);
  const picture = beforeDeal(table);
  /** @type {{ words: string, picture: Picture, lit: string[] | null }[]} */
  const steps = [];
  /** @type {(words: string | null, lit?: string[] | null, shown?: Picture) => void} */
  const add = (words, lit = null, shown = picture) => {
    if (words) steps.push({ words, lit, picture: structuredClone(shown) });
  };

  for (const [index, event] of events.entries()) {
    const [{ type }, next] = [event, events[index + 1]];
    const words = describe(event, table);
    if (type === "take" || type === "sweep") {
      const lead = type === "take" ? [describe(events[index - 1], table)] : [];
      add([...lead, words].join(" · "), cardsOf(event));
    }
    advance(picture, event);
    if (type === "play" && next?.type !== "take") {
      trail(picture);
      add(words);
    }
    if (type === "deal" && next?.type !== "deal") add(t("pasur.replay.deal"));
    if (["pool", "bury", "sur"].includes(type)) add(words);
  }
  add(describe({ type: "count" }, table), null, pictureOf(table));
  return steps;
}
