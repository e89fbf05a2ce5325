/** A table's finished hands, latest first, as one viewer saw them: to replay or to download. */

import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, gameName } from "../room/words.js";
import { glyph } from "./glyphs.js";
import { handRow, prepare } from "./list.js";
import { playHand } from "./player.js";
import { getHand, listHands, saveHands } from "./requests.js";

/** @import { Summary, Viewer } from "./requests.js" */

/** The server's page of hands. A shorter one is the last. */
const PAGE = 50;

/** @param {Viewer} viewer */
export async function openHistory(viewer) {
  await attempt(open(viewer));
}

/** @param {Viewer} viewer */
async function open(viewer) {
  const [room, latest] = await Promise.all([prepare(), listHands(viewer)]);
  if (latest.length === 0) {
    openSheet(t("replay.history"), h("p", { class: "muted" }, t("replay.none")));
    return;
  }
  const list = h("ol", { class: "hand-list" });
  const older = h("button", { class: "button quiet", onclick: showOlder }, t("replay.older"));
  let oldest = 0;

  /** @param {Summary} summary */
  function row({ hand, game: id, seat, cards, payoffs }) {
    const game = gameName(room, id);
    const download = () => attempt(saveHands(viewer, hand));
    const play = async () => playHand(await getHand(viewer, hand), { game, download });
    const result = seat === null ? undefined : payoffs[seat];
    return handRow({ hand, about: game, cards, result }, () => attempt(play()));
  }

  /** @param {Summary[]} hands */
  function add(hands) {
    list.append(...hands.map(row));
    oldest = hands.at(-1)?.hand ?? oldest;
    older.hidden = hands.length < PAGE || oldest === 1;
  }

  async function showOlder() {
    older.disabled = true;
    await attempt(listHands(viewer, oldest).then(add));
    older.disabled = false;
  }

  add(latest);
  const saveAll = { class: "button", onclick: () => attempt(saveHands(viewer)) };
  openSheet(
    t("replay.history"),
    h("button", saveAll, glyph("download"), t("replay.downloadAll")),
    list,
    older,
  );
}
