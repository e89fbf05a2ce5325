/** What the host may do about one seat: give it back, pass on the role, and the family's own. */

import { confirmDialog, openSheet, toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { command } from "../net/api.js";
import { labelled } from "../forms.js";
import { linkField } from "./invite.js";
import { hasGone, playerIn } from "../players.js";
import { explain } from "../words.js";

/** @import { Seat, Table } from "../../types.js" */
/** @import { Player } from "../players.js" */
/** @import { Visit } from "../table/visit.js" */

/**
 * Asks the host about one player. The question is withdrawn if that player goes.
 * @param {Visit} visit
 * @param {string} key
 * @param {Player} who
 */
export async function ask({ sheets }, key, who) {
  const { name } = who;
  const [title, text] = [t(`${key}.title`, { name }), t(`${key}.text`, { name })];
  const question = new AbortController();
  const watcher = (/** @type {Table} */ table) => hasGone(table, who) && question.abort();
  sheets.watchers.add(watcher);
  const confirm = t(`${key}.confirm`);
  const agreed = await confirmDialog({ title, text, confirm }, question.signal);
  sheets.watchers.delete(watcher);
  if (question.signal.aborted) toast(t("seats.gone", { name }));
  return agreed;
}

/**
 * Opens the sheet about one player, which closes if they go.
 * @param {Visit} visit
 * @param {number} index
 * @param {Seat} seat
 */
export function openSeatSheet(visit, index, seat) {
  const who = playerIn(seat, index);
  visit.sheets.open(who.name, (close) => ({
    element: h("div", { class: "stack seat-sheet" }, seatControls(visit, index, seat, close)),
    update(table) {
      if (!hasGone(table, who)) return;
      close();
      toast(t("seats.gone", { name: who.name }));
    },
  }));
}

/**
 * The sheet's parts, of which there may be none.
 * @param {Visit} visit
 * @param {number} index
 * @param {Seat} seat
 * @param {() => void} close
 */
export function seatControls(visit, index, seat, close) {
  const { table } = visit.sheets;
  const who = playerIn(seat, index);
  const other = index !== table.you.seat && (!seat.bot || Boolean(seat.next));
  const giveBack = () => reissue(visit, who, close);
  async function pass() {
    if (!(await ask(visit, "pass", who))) return;
    visit.hostCommand({ type: "pass-host", seat: index, player: who.player });
  }
  return [
    seat.bot && !seat.next && levelField(visit, who, seat.bot),
    !seat.next && visit.family.seatForm(visit, table, index, seat, close),
    other && h("button", { class: "button", onclick: giveBack }, t("reissue.button")),
    other && !seat.bot && h("button", { class: "button", onclick: pass }, t("pass.button")),
  ].filter(Boolean);
}

/**
 * @param {Visit} visit
 * @param {string} level
 */
export function levelSelect(visit, level) {
  const option = (/** @type {string} */ value) =>
    h("option", { value, selected: value === level }, t(`level.${value}`));
  return h("select", { class: "field" }, visit.room.bots.map(option));
}

/**
 * @param {Visit} visit
 * @param {Player} who
 * @param {string} level
 */
function levelField(visit, { seat, player }, level) {
  const select = levelSelect(visit, level);
  select.onchange = () => visit.hostCommand({ type: "level", seat, player, bot: select.value });
  return labelled(t("level.label"), select);
}

/**
 * @param {Visit} visit
 * @param {Player} who
 * @param {() => void} close
 */
async function reissue(visit, who, close) {
  if (!(await ask(visit, "reissue", who))) return;
  const { seat, player, name } = who;
  try {
    const body = { type: "reissue", seat, player };
    const { link } = await command(visit.code, body, visit.tokens().hostToken);
    const advice = h("p", { class: "muted" }, t("reissue.link.text", { name }));
    close();
    openSheet(t("reissue.link.title", { name }), advice, linkField(link, t("reissue.link")));
  } catch (error) {
    toast(explain(error));
  }
}
