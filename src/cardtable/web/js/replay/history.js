/** A table's finished hands, latest first, as one viewer saw them: to replay or to download. */

import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, gameName } from "../room/words.js";
import { chooseFormat } from "./formats.js";
import { glyph } from "./glyphs.js";
import { fault, handRow, prepare, workButton } from "./list.js";
import { playHand } from "./player.js";
import { getHand, getReview, listHands, saveAllHands, saveHand } from "./requests.js";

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
  const older = workButton(t("replay.older"), () => listHands(viewer, oldest).then(add), "quiet");
  let oldest = 0;
  /** @param {string} game */
  const isPoker = (game) => room.games.some(({ id, family }) => id === game && family === "poker");
  /** @param {string} [format] */
  const saveAll = (format) => attempt(saveAllHands(viewer, format));
  let anyPoker = false;

  /** @param {Summary} summary */
  function row({ hand, game: id, seat, cards, payoffs, chip }) {
    const game = gameName(room, id);
    /** @param {string} [format] */
    const save = (format) => attempt(saveHand(viewer, hand, format));
    const download = () => (isPoker(id) ? chooseFormat(save) : save());
    const opinions = seat === null ? undefined : () => getReview(viewer, hand);
    const play = async () => playHand(await getHand(viewer, hand), { game, download, opinions });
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
    anyPoker ||= hands.some(({ game }) => isPoker(game));
    oldest = rows.at(-1)?.hand ?? oldest;
    older.hidden = !more;
  }

  add(latest);
  openSheet(
    t("replay.history"),
    h(
      "button",
      { class: "button", onclick: () => (anyPoker ? chooseFormat(saveAll) : saveAll()) },
      glyph("download"),
      t("replay.downloadAll"),
    ),
    list,
    older,
  );
}
