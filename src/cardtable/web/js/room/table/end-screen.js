/** The screen that shows the result once play has ended. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { form } from "../forms.js";
import { switchButton } from "../menu/switch.js";
import { playOn } from "./breaks.js";

/** @import { Table, TableEvent } from "../../types.js" */
/** @import { Visit, View } from "./visit.js" */

/**
 * The results wait for the felt, which may still be running out the last hand. Until it has, the
 * element is `awaited`, which also holds back the banner that tells of the end.
 * @param {Visit} visit
 * @returns {View & { show(): void, follow(event: TableEvent): void }}
 */
export function endScreen(visit) {
  const element = h("div", { class: "end-screen", hidden: true });
  /** @type {View | null} */
  let results = null;
  /** Whom and what the results were drawn for. */
  let drawnFor = "";
  let timer = 0;
  /** The news of the end, until the felt reaches it. @type {TableEvent | undefined} */
  let awaited;
  let wonAt = -Infinity;
  const show = () => void (element.hidden = false);
  const hide = () => void (element.hidden = true);

  /** @param {TableEvent} [event] */
  function waitFor(event) {
    awaited = event;
    element.classList.toggle("awaited", Boolean(event));
  }

  /** @param {Table} table */
  function draw(table) {
    const { title = t("end.title"), view, again } = visit.family.results(visit, table);
    const onward = table.you.host && [
      form(again, () => playOn(visit)),
      switchButton(visit, "button"),
    ];
    const back = h("button", { class: "button quiet", onclick: hide }, t("end.table"));
    const heading = h("h2", { class: "headline" }, title);
    fill(element, h("section", { class: "panel stack" }, heading, view.element, onward, back));
    return view;
  }

  return {
    element,
    show,
    follow(event) {
      if (event.type === "win") wonAt = performance.now();
      if (event !== awaited) return;
      waitFor();
      const wait = visit.family.resultsWait(visit.sheets.table, performance.now() - wonAt);
      timer = setTimeout(show, Math.max(0, wait));
    },
    update(table, events = [], catchUp = false) {
      if (table.status !== "ended") {
        clearTimeout(timer);
        results = null;
        waitFor();
        return hide();
      }
      // After a reconnect the felt skips to the end, and the news of it is not told again.
      if (!results || (awaited && catchUp)) {
        waitFor(catchUp ? undefined : events.findLast(({ type }) => type === "ended"));
        if (!awaited) show();
      }
      const wanted = [table.you.host, table.you.account, table.results].join();
      if (!results || wanted !== drawnFor) results = draw(table);
      drawnFor = wanted;
      results.update(table, events, catchUp);
    },
  };
}
