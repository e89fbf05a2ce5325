/** Quick reactions: the row that sends one, and the bubble that shows it at its sender's seat. */

import { toast } from "../../dialog.js";
import { h, loadStyle } from "../../dom.js";
import { t } from "../../i18n.js";

/** @import { TableEvent } from "../../types.js" */
/** @import { Visit } from "./visit.js" */

/** As in `table/emoji.py`. */
const REACTIONS = [..."👍👏😂😮😢🔥"];
const SHOWN_MS = 3000;

/** @param {Visit} visit */
export async function reactionRow(visit) {
  await loadStyle("emoji");
  const row = h("div", { class: "emoji-row", role: "group", "aria-label": t("chat.react") });
  for (const emoji of REACTIONS) {
    const onclick = () => {
      row.closest("dialog")?.close();
      visit.command({ type: "react", emoji });
    };
    row.append(h("button", { onclick }, emoji));
  }
  return row;
}

/**
 * @param {TableEvent} event
 * @param {HTMLElement} voice What screen readers are told.
 */
export async function showReaction({ seat, detail, text }, voice) {
  await loadStyle("emoji");
  const words = t("chat.reaction", { name: detail, emoji: text });
  const plate = document.querySelector(`.view .seat[data-seat="${seat}"] .seat-plate`);
  if (!plate) return toast(words);
  const { x, y, width } = plate.getBoundingClientRect();
  const style = { left: `${x + width / 2}px`, top: `${y}px` };
  const attributes = { class: "reaction", "data-from": seat, "aria-hidden": true, style };
  const bubble = h("div", attributes, text);
  const spoken = h("p", words);
  document.querySelector(`.reaction[data-from="${seat}"]`)?.remove();
  document.body.append(bubble);
  voice.append(spoken);
  setTimeout(() => [bubble, spoken].forEach((element) => element.remove()), SHOWN_MS);
}
