/** Breaks in play: a banner while it is paused or ending, and the results once it has ended. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { start } from "../net/api.js";
import { form } from "../forms.js";
import { switchButton } from "../menu/switch.js";
import { attempt } from "../words.js";

/** @import { Table, TableEvent } from "../../types.js" */
/** @import { Visit, View } from "./visit.js" */

/** @param {Visit} visit */
const playOn = (visit) => {
  // A match needs every seat, and someone may have left since the last one.
  const body = visit.sheets.table.match ? { fill: "casual" } : {};
  return start(visit.code, body, visit.tokens().hostToken);
};

/**
 * @param {Visit} visit
 * @param {() => void} showResults
 * @returns {View}
 */
export function breakBanner(visit, showResults) {
  const element = h("div", { "aria-live": "polite" });
  const ways = {
    paused: { key: "host.resume", go: () => visit.hostCommand({ type: "pause", on: false }) },
    ending: { key: "end.again", go: () => attempt(playOn(visit)) },
    ended: { key: "end.results", go: showResults },
  };
  let shown = "";
  return {
    element,
    update({ status, ending, you }) {
      const state = status === "paused" || status === "ended" ? status : ending ? "ending" : null;
      if (shown === `${state} ${you.host}`) return;
      shown = `${state} ${you.host}`;
      if (!state) return fill(element);
      const { key, go } = ways[state];
      const offered = you.host || state === "ended";
      const button = offered && h("button", { class: "button quiet", onclick: go }, t(key));
      fill(element, h("div", { class: "banner" }, h("p", t(`break.${state}`)), button));
    },
  };
}

/**
 * The results wait for the felt, which may still be running out the last hand.
 * @param {Visit} visit
 * @returns {View & { show(): void, follow(event: TableEvent): void }}
 */
export function endScreen(visit) {
  const element = h("div", { class: "end-screen", hidden: true });
  /** @type {View | null} */
  let results = null;
  let host = false;
  let timer = 0;
  /** The news of the end, until the felt reaches it. @type {TableEvent | undefined} */
  let awaited;
  let wonAt = -Infinity;
  const show = () => void (element.hidden = false);
  const hide = () => void (element.hidden = true);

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
    host = table.you.host;
    return view;
  }

  return {
    element,
    show,
    follow(event) {
      if (event.type === "win") wonAt = performance.now();
      if (event !== awaited) return;
      const wait = visit.family.resultsWait(visit.sheets.table, performance.now() - wonAt);
      timer = setTimeout(show, Math.max(0, wait));
    },
    update(table, events = [], catchUp = false) {
      if (table.status !== "ended") {
        clearTimeout(timer);
        results = null;
        awaited = undefined;
        return hide();
      }
      if (!results) {
        awaited = catchUp ? undefined : events.find(({ type }) => type === "ended");
        if (!awaited) show();
      }
      if (!results || host !== table.you.host) results = draw(table);
      results.update(table, events, catchUp);
    },
  };
}
