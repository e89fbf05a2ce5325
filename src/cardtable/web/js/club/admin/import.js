/** Brings a club's nights in from Poker Now: the owner picks a log, and says who is who. */

import { openSheet } from "../../dialog.js";
import { h, loadStyle } from "../../dom.js";
import { t } from "../../i18n.js";
import { figure } from "../../money.js";
import { fault } from "../../replay/list.js";
import { pickFile, whyUnread } from "../../replay/picker.js";
import { sendFile } from "../../replay/requests.js";
import { Mistake, selectField } from "../../room/forms.js";
import { clubToken } from "../session.js";
import { day, signed } from "../words.js";
import { button, formSheet, note } from "./office.js";

/** @import { Office } from "./office.js" */

/**
 * @typedef {object} Preview
 * @property {number} hands
 * @property {number} new
 * @property {number[]} nights
 * @property {{ key: string, name: string, hands: number, net: number, member: number | null }[]} players
 * @property {number} unread
 * @property {{ file: string, hand: number, message: string }[]} errors
 */

const UNITS = ["1", "0.1", "0.01"];

/** @param {Office} office */
export function openImport(office) {
  const pick = () =>
    pickFile(async (file) => {
      await loadStyle("replay");
      /** @type {Preview | string} */
      const log = await send(office, file).catch(whyUnread);
      sheet.close();
      await sheet.closed;
      if (typeof log === "string") openSheet(file.name, fault(t("replay.badFile"), log));
      else if (log.new === 0) openSheet(file.name, h("p", t("import.known")));
      else match(office, file, log);
    });
  const sheet = openSheet(
    t("import.title"),
    h("p", t("import.text")),
    note(t("import.first")),
    button(t("import.choose"), pick, "primary"),
  );
}

/** @type {(office: Office, file: File, query?: Record<string, string>) => Promise<any>} */
function send({ club }, file, query) {
  return sendFile(`clubs/${club.code}/imports`, file, query, clubToken(club.code));
}

/** @type {(office: Office, file: File, log: Preview) => void} */
function match(office, file, log) {
  const names = new Map(office.club.members.map(({ member, name }) => [String(member), name]));
  const fields = log.players.map(({ key, name, hands, net, member }) => {
    const choice = (/** @type {string} */ id) => names.get(id) ?? t("import.guest");
    const field = selectField(name, ["", ...names.keys()], choice, String(member ?? ""));
    const played = h("span", t("stats.hands", { count: hands }));
    field.input.before(h("small", { class: "muted dotted" }, played, h("span", signed(net))));
    return { key, ...field };
  });
  const unit = selectField(t("import.unit"), UNITS, (each) => figure(1, each), UNITS[0]);

  async function submit() {
    const matched = fields.filter((field) => field.read()).map(({ key, read }) => [key, Number(read())]);
    if (matched.length === 0) throw new Mistake(fields[0].input, t("import.nobody"));
    const query = { members: JSON.stringify(Object.fromEntries(matched)), unit: unit.read() };
    const { hands } = await send(office, file, query);
    await office.refresh().catch(console.warn);
    return t("import.done", { count: hands });
  }

  const dates = [...new Set([log.nights[0], log.nights[log.nights.length - 1]].map((at) => day(at)))];
  const facts = [t("club.nights.count", { count: log.nights.length }), dates.join(" – "), t("stats.hands", { count: log.new })];
  const faults = log.errors.map(({ hand, message }) => fault(t("replay.badHand", { number: hand }), message));
  formSheet(
    t("import.match"),
    t("import.confirm"),
    submit,
    h("p", { class: "dotted" }, ...facts.map((fact) => h("span", fact))),
    log.new < log.hands && note(t("import.seen", { count: log.hands - log.new })),
    log.unread > 0 && h("details", h("summary", t("stats.unread", { count: log.unread })), faults),
    h("div", { class: "import-players" }, ...fields.map(({ element }) => element)),
    unit.element,
    note(t("import.final")),
  );
}
