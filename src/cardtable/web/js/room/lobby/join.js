/** Taking a seat. Opening a link only shows the door; nothing but this form sits anyone down. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { sit } from "../net/api.js";
import { form, nameField } from "../forms.js";
import { languagePanel } from "../menu/language.js";
import { recall, remember, rememberName } from "../memory.js";
import { holdSeat } from "../net/tokens.js";
import { claimForm } from "./claim.js";
import { otherSeatButtons } from "./other-seats.js";
import { seatList } from "./seats.js";

/** @import { Table } from "../../types.js" */
/** @import { Visit, View } from "../table/visit.js" */

/**
 * The form, or while nobody may sit down, the reason.
 * @param {Visit} visit
 * @returns {View}
 */
export function joinForm(visit) {
  const name = nameField();
  async function send() {
    const typed = name.read();
    const { formerToken, hostToken } = recall(visit.code);
    const { token } = await sit(visit.code, { name: typed, formerToken }, hostToken);
    rememberName(typed);
    await holdSeat(visit.code, token);
    visit.reconnect();
  }
  const takeover = h("p", { class: "muted small" }, t("join.bot"));
  const fields = form(t("join.sit"), send, name.element, takeover);
  const closed = h("p", { class: "callout" });
  const claim = claimForm(visit);
  return {
    element: h("div", { class: "stack" }, closed, fields, otherSeatButtons(visit), claim.element),
    update(table) {
      const reason = whyClosed(visit, table);
      fill(closed, reason);
      closed.hidden = reason === null;
      fields.hidden = !closed.hidden;
      takeover.hidden = !table.match || table.status !== "playing";
      claim.update(table);
    },
  };
}

/**
 * Why a newcomer cannot sit down, or `null` if they can.
 * @param {Visit} visit
 * @param {Table} table
 */
export function whyClosed({ family }, table) {
  if (table.settings.locked) return t("join.locked");
  const free = table.seats.some((seat) => !seat || (seat.bot && !seat.next));
  return family.closed(table) ?? (free ? null : t("error.table-full"));
}

/**
 * What an invited visitor sees first.
 * @param {Visit} visit
 * @param {string | null} news Why they are here again, if their seat has ended.
 * @returns {View}
 */
export function door(visit, news) {
  const join = joinForm(visit);
  const seats = seatList(visit, { takenOnly: true });
  const heading = h("h2");
  const watch = () => {
    remember(visit.code, { watching: true });
    visit.reconnect();
  };
  const element = h(
    "div",
    { class: "columns" },
    h(
      "section",
      { class: "panel stack" },
      h("h2", { class: "headline" }, t("join.title")),
      news && h("p", { class: "callout", role: "alert" }, news),
      join.element,
      h("button", { class: "button quiet", onclick: watch }, t("join.watch")),
      languagePanel(),
    ),
    h("section", { class: "panel stack" }, heading, seats.element),
  );
  return {
    element,
    update(table) {
      fill(heading, t(table.seats.some(Boolean) ? "lobby.seats" : "join.nobody"));
      join.update(table);
      seats.update(table);
    },
  };
}
