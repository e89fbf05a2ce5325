/** Opens a hand-history file of the player's own. The server reads it and keeps nothing. */

import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { Refusal } from "../room/net/api.js";
import { attempt, explain, gameName } from "../room/words.js";
import { handRow, prepare } from "./list.js";
import { playHand } from "./player.js";
import { readHands } from "./requests.js";

/** @import { Replay } from "./types.js" */

/** The server's limits. */
const MOST_KILOBYTES = 256;
const MOST_HANDS = 200;

/** Asks for a file. Call it soon after a tap, or the browser will show no picker. */
export function openHandFile() {
  document.querySelector(".hand-picker")?.remove();
  // An iPhone greys out every file when it is asked for an extension that it does not know.
  const accept = navigator.maxTouchPoints > 0 ? null : ".phh,.phhs,.jsonl";
  const picker = h("input", { class: "hand-picker", type: "file", accept, hidden: true });
  picker.oncancel = () => picker.remove();
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.remove();
    if (file) attempt(open(file));
  };
  document.body.append(picker);
  picker.click();
}

/** @param {File} file */
async function open(file) {
  const room = await prepare();
  const hands = await read(file);
  if (typeof hands === "string") {
    openSheet(file.name, fault(t("replay.badFile"), hands), another());
    return;
  }
  const play = (/** @type {Replay} */ replay) =>
    attempt(playHand(replay, { game: gameName(room, replay.game) }));
  if (hands.length === 1 && !("error" in hands[0])) {
    await play(hands[0]);
    return;
  }
  const rows = hands.map((each) => {
    if ("error" in each) {
      const { action, message } = each.error;
      const place = action == null ? "replay.badHand" : "replay.badAction";
      // The server counts actions from 0, and people from 1.
      return h("li", fault(t(place, { number: each.hand, action: (action ?? 0) + 1 }), message));
    }
    const row = { hand: each.hand, about: gameName(room, each.game), cards: each.view.board };
    return handRow(row, () => play(each));
  });
  openSheet(
    file.name,
    hands.length >= MOST_HANDS &&
      h("p", { class: "muted" }, t("replay.firstHands", { count: hands.length })),
    h("ol", { class: "hand-list" }, rows),
    another(),
  );
}

/**
 * The file's hands, or why it has none.
 * @param {File} file
 */
async function read(file) {
  const tooLarge = t("replay.tooLarge", { most: MOST_KILOBYTES });
  if (file.size > MOST_KILOBYTES * 1024) return tooLarge;
  try {
    const hands = await readHands(file);
    return hands.length > 0 ? hands : t("replay.noHands");
  } catch (error) {
    if (error instanceof Refusal && error.code === "too-large") return tooLarge;
    return error instanceof Refusal && error.code === "bad-file" ? error.message : explain(error);
  }
}

/**
 * @param {string} place
 * @param {string} reason
 */
function fault(place, reason) {
  return h("div", { class: "hand-fault" }, h("b", place), h("p", { dir: "auto" }, reason));
}

function another() {
  const onclick = () => {
    button.closest("dialog")?.close();
    openHandFile();
  };
  const button = h("button", { class: "button", onclick }, t("replay.another"));
  return button;
}
