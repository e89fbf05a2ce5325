/** Opens a hand-history file of the player's own. The server reads it and keeps nothing. */

import { openSheet, toast } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { money } from "../money.js";
import { attempt, gameName } from "../room/words.js";
import { chooseFormat } from "./formats.js";
import { fault, handRow, prepare, workButton } from "./list.js";
import { pickFile, whyUnread } from "./picker.js";
import { playHand } from "./player.js";
import { readHands, saveConverted, sendFile } from "./requests.js";

/** @import { Replay } from "./types.js" */
/** @import { BadHand } from "./requests.js" */

/** Asks for a file. Call it soon after a tap, or the browser will show no picker. */
export function openHandFile() {
  pickFile((file) => openFile(file, another()));
}

/**
 * @param {File} file
 * @param {HTMLElement} [last] What ends its sheet.
 */
export async function openFile(file, last) {
  const room = await prepare();
  const first = await read(file, 0);
  if (typeof first === "string") {
    openSheet(file.name, fault(t("replay.badFile"), first), last);
    return;
  }
  const { hands } = first;

  /** @type {(replay: Replay, place: number, download?: () => unknown) => Promise<boolean>} */
  function play(replay, place, download) {
    const { rake, chip = 1 } = replay;
    const about = [gameName(room, replay.game), rake && t("replay.rake", { amount: money(rake / chip, chip) })];
    /** @param {number} seat */
    const opinions = (seat) => sendFile("replay/review", file, { skip: String(place), seat: String(seat) });
    return attempt(playHand(replay, { game: about.filter(Boolean).join(" · "), download, opinions }));
  }
  const convert = () => chooseFormat((format) => attempt(saveConverted(file, format)));
  const poker = hands.some((each) => "family" in each && each.family === "poker");
  if (hands.length === 1 && !first.more && !("error" in hands[0])) {
    await play(hands[0], 0, poker ? convert : undefined);
    return;
  }

  /** @param {Replay | BadHand} each */
  function row(each) {
    if ("error" in each) {
      const { action, message } = each.error;
      const place = action == null ? "replay.badHand" : "replay.badAction";
      // The server counts actions from 0, and people from 1.
      const title = t(place, { number: each.hand, action: (action ?? 0) + 1 });
      return h("li", fault(each.file ? `${each.file} · ${title}` : title, message));
    }
    const about = each.paidOtherwise ? t("replay.paidOtherwise") : gameName(room, each.game);
    const hand = each.number ?? each.hand;
    return handRow({ hand, about, cards: each.view.board }, () => play(each, hands.indexOf(each)));
  }

  async function showLater() {
    const next = await read(file, hands.length);
    if (typeof next === "string") return toast(next);
    hands.push(...next.hands);
    list.append(...next.hands.map(row));
    later.hidden = !next.more;
  }

  /** @param {number} place */
  async function playAt(place) {
    const found = hands[place] ?? (await readHands(file, place, 1)).hands[0];
    if (!("error" in found)) await play(found, place);
  }

  async function showStats() {
    const { openStats } = await import("./stats.js");
    await openStats(file, (place) => attempt(playAt(place)));
  }

  const list = h("ol", { class: "hand-list" }, hands.map(row));
  const later = workButton(t("replay.later"), showLater, "quiet");
  later.hidden = !first.more;
  const download = h("button", { class: "button", onclick: convert }, t("replay.convert"));
  const tools = poker && h("div", { class: "button-row" }, workButton(t("stats.title"), showStats), download);
  openSheet(file.name, tools, list, later, last);
}

/**
 * The file's hands after the first `skip`, or why there are none.
 * @param {File} file
 * @param {number} skip
 */
async function read(file, skip) {
  try {
    const page = await readHands(file, skip);
    return page.hands.length > 0 ? page : t("replay.noHands");
  } catch (error) {
    return whyUnread(error);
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
