/** The table's menu: a player's own seat, the host's controls, and keyboard help. */

import { confirmDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { clockSelect, labelled } from "./forms.js";
import { seatList } from "./seats.js";

/** @import { Table } from "../types.js" */
/** @import { Family } from "./family.js" */
/** @import { Visit, View } from "./visit.js" */

/**
 * @param {Visit} visit
 * @param {Table} first
 * @param {Family} family
 * @param {() => void} close
 * @returns {View}
 */
export function menu(visit, first, family, close) {
  const parts = [
    ...(first.you.seat === null ? [] : [ownSeat(visit, close)]),
    ...(first.you.host ? [turnClock(visit, first)] : []),
    seatList(visit),
  ];
  const keys = family.keys.map(([key, does]) => h("li", h("kbd", key), t(does)));
  const help = h("section", { class: "keys" }, h("h3", t("keys.title")), h("ul", keys));
  return {
    element: h(
      "div",
      { class: "stack" },
      parts.map((part) => part.element),
      help,
    ),
    update: (table) => parts.forEach((part) => part.update(table)),
  };
}

/**
 * @param {Visit} visit
 * @param {() => void} close
 * @returns {View}
 */
function ownSeat(visit, close) {
  let out = false;
  async function toggle() {
    if (await visit.command({ type: out ? "sit-in" : "sit-out" })) close();
  }
  async function leave() {
    const question = {
      title: t("leave.title"),
      text: t("leave.text"),
      confirm: t("leave.confirm"),
    };
    if (await confirmDialog(question)) visit.leave();
  }
  const sitting = h("button", { class: "button", onclick: toggle });
  const leaving = h("button", { class: "button danger", onclick: leave }, t("menu.leave"));
  return {
    element: h("div", { class: "button-row" }, sitting, leaving),
    update({ seats, you }) {
      const wasOut = out;
      out = Boolean(you.seat !== null && seats[you.seat]?.sittingOut);
      if (out !== wasOut || !sitting.firstChild) fill(sitting, t(out ? "menu.in" : "menu.out"));
      sitting.hidden = you.queued;
    },
  };
}

/**
 * @param {Visit} visit
 * @param {Table} first
 * @returns {View}
 */
function turnClock(visit, first) {
  let seconds = first.settings.turnSeconds;
  const select = clockSelect(seconds);
  select.onchange = async () => {
    const changed = await visit.hostCommand({ type: "settings", turnSeconds: +select.value });
    if (!changed) select.value = String(seconds);
  };
  return {
    element: labelled(t("setup.clock"), select),
    update({ settings }) {
      if (settings.turnSeconds !== seconds) select.value = String(settings.turnSeconds);
      seconds = settings.turnSeconds;
    },
  };
}
