/** Asks for a hand-history file, and words the reason why one was refused. */

import { toast, topLayer } from "../dialog.js";
import { h } from "../dom.js";
import { loadStrings, t } from "../i18n.js";
import { Refusal } from "../room/net/api.js";
import { attempt, explain } from "../room/words.js";
import { MOST_BYTES } from "./requests.js";

/**
 * Call it soon after a tap, or the browser will show no picker. Any file may be chosen, because a
 * history is known by its content.
 * @param {(file: File) => Promise<unknown>} open
 */
export function pickFile(open) {
  document.querySelector(".hand-picker")?.remove();
  const picker = h("input", { class: "hand-picker", type: "file", hidden: true });
  picker.oncancel = () => picker.remove();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    picker.remove();
    if (!file || !(await attempt(loadStrings("replay")))) return;
    if (file.size > QUICK_BYTES) toast(t("replay.reading"));
    const reading = document.querySelector(".toast");
    await attempt(open(file));
    reading?.remove();
  };
  topLayer().append(picker);
  picker.click();
}

const QUICK_BYTES = 200_000;

/** @param {unknown} error */
export function whyUnread(error) {
  if (!(error instanceof Refusal)) return explain(error);
  if (error.code === "too-large") return t("replay.tooLarge", { most: MOST_BYTES / 1e6 });
  return error.code === "bad-file" ? error.message : explain(error);
}
