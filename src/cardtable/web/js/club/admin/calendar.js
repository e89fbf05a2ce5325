/** The club's dates: the next night, and a new season. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { labelled, Mistake } from "../../room/forms.js";
import { attempt } from "../../room/words.js";
import { button, formSheet, note, titleField } from "./office.js";

/** @import { Office } from "./office.js" */

const LONGEST_NOTE = 300;
const USUAL_HOUR = 20;

/** As a `datetime-local` field takes it. @param {Date} date */
function localTime(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function inAWeek() {
  const date = new Date();
  date.setDate(date.getDate() + 7);
  date.setHours(USUAL_HOUR, 0);
  return date;
}

/** @param {Office} office */
export function openPlan(office) {
  const { plan } = office.club;
  const value = localTime(plan ? new Date(plan.at * 1000) : inAWeek());
  const when = h("input", { class: "field", type: "datetime-local", max: "2199-12-31T00:00", value });
  const words = h("input", { class: "field", dir: "auto", maxlength: LONGEST_NOTE, value: plan?.note });
  async function send() {
    const at = new Date(when.value).getTime();
    if (!(at > Date.now())) throw new Mistake(when, t("admin.plan.past"));
    await office.command({ type: "plan", at: at / 1000, note: words.value });
    return t("admin.plan.done");
  }
  async function callOff() {
    if (await attempt(office.command({ type: "plan", at: null }))) sheet.close();
  }
  const fields = [labelled(t("admin.plan.when"), when), labelled(t("admin.plan.note"), words)];
  const sheet = formSheet(t("admin.plan"), t("admin.save"), send, fields);
  if (plan) sheet.element.append(button(t("admin.plan.off"), callOff, "danger"));
}

/** @param {Office} office */
export function openSeason(office) {
  const number = office.club.seasons.length + 1;
  const name = titleField(t("admin.season.label"), t("admin.season.usual", { number }));
  async function send() {
    await office.command({ type: "season", name: name.read() });
    return t("admin.season.done", { name: name.read() });
  }
  const fields = [note(t("admin.season.text")), name.element];
  formSheet(t("admin.season"), t("admin.season.start"), send, fields);
}
