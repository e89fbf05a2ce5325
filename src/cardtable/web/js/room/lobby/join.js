/** Taking a seat. Opening a link only shows the door; nothing but this form sits anyone down. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { membershipAt } from "../net/admission.js";
import { sit } from "../net/api.js";
import { form, nameField } from "../forms.js";
import { languagePanel } from "../menu/language.js";
import { recall, remember, rememberName } from "../memory.js";
import { holdSeat } from "../net/tokens.js";
import { claimForm } from "./claim.js";
import { otherSeatButtons } from "./other-seats.js";
import { seatList } from "./seats.js";
import { explain } from "../words.js";

/** @import { Table } from "../../types.js" */
/** @import { Visit, View } from "../table/visit.js" */

/**
 * The form, or while nobody may sit down, the reason.
 * @param {Visit} visit
 * @returns {View}
 */
export function joinForm(visit) {
  return visit.sheets.table.club ? clubForm(visit) : nameForm(visit);
}

/**
 * A member needs no name. A guest does, or may turn out to be a member.
 * @param {Visit} visit
 * @returns {View}
 */
function clubForm(visit) {
  const club = membershipAt(visit.code);
  /** @type {View | null} */
  let view = club ? null : nameForm(visit);
  const element = h("div", { class: "stack" }, view?.element);
  async function complete() {
    const { memberSeat, signInChoice } = await import("../../club/table/seat.js");
    if (!club) return element.append(signInChoice(visit));
    try {
      view = await memberSeat(visit, club.code, (table) => whyClosed(visit, table));
      view.update(visit.sheets.table);
      fill(element, view.element);
    } catch (error) {
      const again = h("button", { class: "button", onclick: complete }, t("unreachable.onward"));
      fill(element, h("p", { class: "fault", role: "alert" }, explain(error)), again);
    }
  }
  complete().catch(console.error);
  return { element, update: (table) => view?.update(table) };
}

/** @type {(visit: Visit) => View} */
function nameForm(visit) {
  const name = nameField();
  const choices = visit.family.joinFields?.();
  async function send() {
    const typed = name.read();
    const { formerToken, hostToken } = recall(visit.code);
    const body = { name: typed, formerToken, ...choices?.read() };
    const { token } = await sit(visit.code, body, hostToken);
    rememberName(typed);
    await holdSeat(visit.code, token);
    visit.reconnect();
  }
  const takeover = h("p", { class: "muted small" }, t("join.bot"));
  const fields = form(t("join.sit"), send, name.element, choices?.element, takeover);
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
      choices?.update(table);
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
  const { club } = visit.sheets.table;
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
      club && h("p", { class: "muted" }, t("join.club", { club: club.name })),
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
