/** A finished hand of Hokm as one picture for each step, made from its events. */
import { fill, h, loadStyle } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { laid } from "./marks.js";
import { advance, bare, beats, gather, sorted } from "./picture.js";
import { HokmFelt } from "./table.js";
import { describe, nameOf } from "./words.js";

/** @import { Replay, ReplayModule } from "../../replay/types.js" */
/** @import { TableEvent } from "../../types.js" */
/** @import { HokmTable } from "./picture.js" */

/** @type {ReplayModule["mount"]} */
export async function mount(root, replay) {
  const parts = ["cards", "felt", "hokm"];
  await Promise.all([...parts.map(loadStyle), ...parts.map(loadStrings)]);
  const table = tableOf(replay);
  const steps = stepsOf(replay, table);
  const felt = new HokmFelt();
  const held = h("div", { class: "hokm-held" });
  const element = h("div", { class: "hokm-replay" }, felt.element, held);
  root.append(element);
  return {
    steps: steps.map((step) => step.words),
    show(index) {
      const { picture, actor } = steps[index];
      // A file is nobody's view, so the hand on show is that of whoever acts.
      const seat = replay.seat ?? actor;
      const cards = sorted(picture.hands[seat]);
      felt.draw(table, picture);
      const owner = h("small", t("hokm.held", { name: nameOf(table, seat) }));
      fill(held, cards.length > 0 && [owner, laid(cards)]);
    },
    destroy() {
      felt.destroy();
      element.remove();
    },
  };
}

/** @param {Replay} replay @param {HokmTable} table */
function stepsOf({ events }, table) {
  const picture = bare(table);
  const start = t("hokm.replay.start", { name: nameOf(table, table.hakem) });
  const steps = [{ words: start, picture: structuredClone(picture), actor: table.hakem }];
  for (const beat of beats(events)) {
    const [{ type, seat }] = beat;
    gather(picture);
    for (const event of beat) advance(picture, event, table.sides);
    if (type === "offer") picture.stock = stockAt(events, beat[0]);
    const lines = beat.flatMap((event) => describe(event, table) ?? []);
    const words = type === "deal" ? t("hokm.dealt") : lines.join(" · ");
    const actor = type === "deal" ? table.hakem : (seat ?? table.hakem);
    if (words) steps.push({ words, picture: structuredClone(picture), actor });
  }
  return steps;
}

/**
 * The draw uses the whole stock, so the stock holds what is still to go.
 * @param {TableEvent[]} events
 * @param {TableEvent} offer
 */
function stockAt(events, offer) {
  const later = events.slice(events.indexOf(offer));
  return later.filter(({ type }) => type === "draw" || type === "burn").length;
}

/** The hand's last view as a table at which everyone is present. @param {Replay} replay */
function tableOf({ view, seats, seat }) {
  const players = seats.map((name) => (name === null ? null : { name, present: true }));
  const table = { ...view, seats: players, you: { seat } };
  return /** @type {HokmTable} */ (/** @type {unknown} */ (table));
}
