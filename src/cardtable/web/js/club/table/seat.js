/** A member's ways at their club's table: into a seat, to the host's controls, and back to the club. */

import { confirmDialog, openSheet } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { goBack } from "../../room/table/club.js";
import { form } from "../../room/forms.js";
import { remember } from "../../room/memory.js";
import { tournamentOf } from "../../room/players.js";
import { call } from "../../room/net/api.js";
import { attempt } from "../../room/words.js";
import { signInForm } from "../door.js";
import { callClub, clubToken } from "../session.js";

/** @import { Visit, View } from "../../room/table/visit.js" */
/** @import { Table } from "../../types.js" */
/** @import { Club } from "../types.js" */

await loadStrings("club-table");

/** @type {(visit: Visit, club: string) => Promise<void>} */
async function becomeHost({ code }, club) {
  const { hostToken } = await callClub(club, `/tables/${code}/host`, {});
  remember(code, { hostToken });
}

/**
 * One button, which seats the member or gives them back the seat that they have.
 * @param {Visit} visit
 * @param {string} code The club's.
 * @param {(table: Table) => string | null} whyClosed
 * @returns {Promise<View>}
 */
export async function memberSeat(visit, code, whyClosed) {
  /** @type {Club} */
  const { you, members } = await callClub(code);
  const name = members.find(({ member }) => member === you.member)?.name;
  if (!name) return { element: signInChoice(visit), update() {} };
  /** @param {Table} table */
  const ownSeat = ({ seats }) => seats.find((seat) => seat?.member === you.member && !seat.leaving);

  async function sit() {
    const { table } = visit.sheets;
    const wasHost = ownSeat(table)?.host && !table.you.host;
    const body = (!ownSeat(table) && choices?.read()) || {};
    const { token } = await call(`tables/${visit.code}/seats`, { token: clubToken(code), body });
    remember(visit.code, { token, watching: undefined });
    if (wasHost) await attempt(becomeHost(visit, code));
    visit.reconnect();
  }
  const choices = visit.family.joinFields?.();
  const fields = form("", sit, choices?.element);
  const closed = h("p", { class: "callout" });
  return {
    element: h("div", { class: "stack" }, closed, fields),
    update(table) {
      const reason = ownSeat(table) ? null : whyClosed(table);
      fill(closed, reason);
      choices?.update(table);
      if (ownSeat(table)) choices?.element.remove();
      [closed.hidden, fields.hidden] = [reason === null, reason !== null];
      const button = /** @type {HTMLElement} */ (fields.lastElementChild);
      fill(button, t(ownSeat(table) ? "member.back" : "member.sit", { name }));
    },
  };
}

/** For a member who has come in by the guests' door. @param {Visit} visit */
export function signInChoice(visit) {
  const signIn = signInForm({ base: `tables/${visit.code}`, onDone: visit.arriveAgain });
  const summary = h("summary", t("member.signIn", { club: visit.sheets.table.club?.name }));
  return h("details", { class: "more" }, summary, signIn);
}

/**
 * The menu's sheet about the club. An admin plays too, so they can run the club from their seat.
 * @param {Visit} visit
 * @param {string} code The club's.
 */
export async function openClubSheet(visit, code) {
  /** @type {Club} */
  const { name, you } = await callClub(code);
  /** @type {(key: string, act: () => unknown, look?: string) => HTMLElement} */
  const button = (key, act, look = "") =>
    h("button", { class: `button ${look}`, onclick: () => (sheet.close(), act()) }, t(key));
  const run = async () => (await import("../admin/index.js")).openAdmin({ code, refresh() {} });
  async function host() {
    const question = { title: t("member.host"), text: t("member.host.text"), confirm: t("member.host") };
    if ((await confirmDialog(question)) && (await attempt(becomeHost(visit, code)))) visit.reconnect();
  }
  const admin = you.role !== "member";
  const { table } = visit.sheets;
  const sheet = openSheet(
    name,
    button("bar.club", () => goBack(visit.code), "primary"),
    admin && button("member.run", run),
    admin && !table.you.host && !tournamentOf(table) && button("member.host", host),
  );
}
