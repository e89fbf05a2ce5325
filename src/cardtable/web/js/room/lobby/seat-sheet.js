/** What the host may do about one seat: give it back, pass on the role, and the family's own. */

import { confirmDialog, openSheet, toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { command } from "../net/api.js";
import { labelled } from "../forms.js";
import { linkField } from "./invite.js";
import { explain } from "../words.js";

/** @import { Seat } from "../../types.js" */
/** @import { Visit } from "../table/visit.js" */

/**
 * @param {string} key
 * @param {string} name
 */
export function ask(key, name) {
  const [title, text] = [t(`${key}.title`, { name }), t(`${key}.text`, { name })];
  return confirmDialog({ title, text, confirm: t(`${key}.confirm`) });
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
  const name = seat.next ?? seat.name;
  const other = index !== table.you.seat && (!seat.bot || Boolean(seat.next));
  const giveBack = () => reissue(visit, index, name, close);
  async function pass() {
    if (await ask("pass", name)) visit.hostCommand({ type: "pass-host", seat: index });
  }
  return [
    seat.bot && levelField(visit, index, seat.bot),
    visit.family.seatForm(visit, table, index, seat, close),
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
 * @param {number} seat
 * @param {string} level
 */
function levelField(visit, seat, level) {
  const select = levelSelect(visit, level);
  select.onchange = () => visit.hostCommand({ type: "level", seat, bot: select.value });
  return labelled(t("level.label"), select);
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {string} name
 * @param {() => void} close
 */
async function reissue(visit, seat, name, close) {
  if (!(await ask("reissue", name))) return;
  try {
    const { link } = await command(visit.code, { type: "reissue", seat }, visit.tokens().hostToken);
    const advice = h("p", { class: "muted" }, t("reissue.link.text", { name }));
    close();
    openSheet(t("reissue.link.title", { name }), advice, linkField(link, t("reissue.link")));
  } catch (error) {
    toast(explain(error));
  }
}
