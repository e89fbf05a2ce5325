/** A table's finished hands, latest first, as one viewer saw them: to replay or to download. */

import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, gameName } from "../room/words.js";
import { glyph } from "./glyphs.js";
import { fault, handRow, prepare } from "./list.js";
import { playHand } from "./player.js";
import { getHand, listHands, saveAllHands, saveHands } from "./requests.js";

/** @import { Summary, Viewer } from "./requests.js" */

/**
 * @param {Viewer} viewer
 * @param {number} [before] The list starts below this hand's number.
 */
export async function openHistory(viewer, before) {
  await attempt(open(viewer, before));
}

/** @param {Viewer} viewer @param {number} [before] */
async function open(viewer, before) {
  const [room, latest] = await Promise.all([prepare(), listHands(viewer, before)]);
  if (latest.hands.length + latest.damaged.length === 0) {
    openSheet(t("replay.history"), h("p", { class: "muted" }, t("replay.none")));
    return;
  }
  const list = h("ol", { class: "hand-list" });
  const older = h("button", { class: "button quiet", onclick: showOlder }, t("replay.older"));
  let oldest = 0;

  /** @param {Summary} summary */
  function row({ hand, game: id, seat, cards, payoffs, chip }) {
    const game = gameName(room, id);
    const download = () => attempt(saveHands(viewer, hand));
    const play = async () => playHand(await getHand(viewer, hand), { game, download });
    const result = seat === null ? undefined : payoffs[seat];
    return handRow({ hand, about: game, cards, result, chip }, () => attempt(play()));
  }

  /** @param {number} hand */
  function damagedRow(hand) {
    return h("li", fault(t("replay.badHand", { number: hand }), t("replay.damaged")));
  }

  /** @param {typeof latest} page */
  function add({ hands, damaged, more }) {
    const rows = [
      ...hands.map((summary) => ({ hand: summary.hand, element: row(summary) })),
      ...damaged.map((hand) => ({ hand, element: damagedRow(hand) })),
    ].sort((a, b) => b.hand - a.hand);
    list.append(...rows.map(({ element }) => element));
    oldest = rows.at(-1)?.hand ?? oldest;
    older.hidden = !more;
  }

  async function showOlder() {
    older.disabled = true;
    await attempt(listHands(viewer, oldest).then(add));
    older.disabled = false;
  }

  add(latest);
  openSheet(
    t("replay.history"),
    h(
      "button",
      { class: "button", onclick: () => attempt(saveAllHands(viewer)) },
      glyph("download"),
      t("replay.downloadAll"),
    ),
    list,
    older,
  );
}
