/** Opens a hand-history file of the player's own. The server reads it and keeps nothing. */

import { openSheet, toast } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { Refusal } from "../room/net/api.js";
import { attempt, explain, gameName } from "../room/words.js";
import { FilePages, MOST_BYTES } from "./file-pages.js";
import { fault, handRow, prepare } from "./list.js";
import { playHand } from "./player.js";

/** @import { Replay } from "./types.js" */
/** @import { BadHand } from "./requests.js" */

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
  const pages = new FilePages(file);
  const hands = await read(pages);
  if (typeof hands === "string") {
    openSheet(file.name, fault(t("replay.badFile"), hands), another());
    return;
  }
  const play = (/** @type {Replay} */ replay) =>
    attempt(playHand(replay, { game: gameName(room, replay.game) }));
  if (hands.length === 1 && !pages.more && !("error" in hands[0])) {
    await play(hands[0]);
    return;
  }

  /** @param {Replay | BadHand} each */
  function row(each) {
    if ("error" in each) {
      const { action, message } = each.error;
      const place = action == null ? "replay.badHand" : "replay.badAction";
      // The server counts actions from 0, and people from 1.
      return h("li", fault(t(place, { number: each.hand, action: (action ?? 0) + 1 }), message));
    }
    const [hand, about] = [each.number ?? each.hand, gameName(room, each.game)];
    return handRow({ hand, about, cards: each.view.board }, () => play(each));
  }

  async function showLater() {
    later.disabled = true;
    const next = await read(pages);
    if (typeof next === "string") toast(next);
    else list.append(...next.map(row));
    later.disabled = false;
    later.hidden = !pages.more;
  }

  const list = h("ol", { class: "hand-list" }, hands.map(row));
  const attributes = { class: "button quiet", hidden: !pages.more, onclick: showLater };
  const later = h("button", attributes, t("replay.later"));
  openSheet(file.name, list, later, another());
}

/**
 * The file's next hands, or why there are none.
 * @param {FilePages} pages
 */
async function read(pages) {
  try {
    const hands = await pages.next();
    return hands.length > 0 ? hands : t("replay.noHands");
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    if (code === "too-large") return t("replay.tooLarge", { most: MOST_BYTES / 1000 });
    return error instanceof Refusal && code === "bad-file" ? error.message : explain(error);
  }
}

function another() {
  const onclick = () => {
    button.closest("dialog")?.close();
    openHandFile();
  };
  const button = h("button", { class: "button", onclick }, t("replay.another"));
  return button;
}
