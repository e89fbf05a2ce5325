/** The host's part of the menu: pause, end, lock, delete, and the settings of a running table. */

import { confirmDialog, toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { goBack } from "../table/club.js";
import { call, command } from "../net/api.js";
import { form, switchField } from "../forms.js";
import { forget } from "../memory.js";
import { switchButton } from "./switch.js";
import { attempt } from "../words.js";

/** @import { Visit, View } from "../table/visit.js" */

/**
 * @param {Visit} visit
 * @param {() => void} close
 * @returns {View}
 */
export function hostControls(visit, close) {
  /** @param {boolean} on */
  const pausing = (on) => async () => (await visit.hostCommand({ type: "pause", on })) && close();
  async function finish() {
    const held = () => visit.sheets.table.status === "paused" && visit.sheets.table.toAct !== null;
    const text = t(held() ? "end.ask.paused" : "end.ask.text");
    if (!(await confirmDialog({ title: t("end.ask"), text, confirm: t("end.confirm") }))) return;
    const resumes = held();
    if (!(await visit.hostCommand({ type: "end" }))) return;
    // The last hand has to be played out, which a pause would prevent.
    if (resumes) await visit.hostCommand({ type: "pause", on: false });
    close();
  }
  const change = () =>
    openSettings(visit).then(close, (error) => {
      console.error(error);
      toast(t("error.offline"));
    });

  const pause = h("button", { class: "button", onclick: pausing(true) }, t("host.pause"));
  const resume = h("button", { class: "button", onclick: pausing(false) }, t("host.resume"));
  const end = h("button", { class: "button danger", onclick: finish }, t("host.end"));
  const running = h("div", { class: "button-row" }, pause, resume, end);
  const another = switchButton(visit, "button");
  const lock = switchField(t("host.lock"), t("host.lock.text"));
  lock.input.onchange = async () => {
    const locked = lock.read();
    if (!(await visit.hostCommand({ type: "settings", locked }))) lock.input.checked = !locked;
  };
  let wasLocked = false;

  return {
    element: h(
      "section",
      h("h3", t("host.title")),
      h("button", { class: "button", onclick: change }, icon("cards"), t("host.settings")),
      running,
      another,
      lock.element,
      h("button", { class: "button danger", onclick: () => erase(visit) }, t("delete.button")),
    ),
    update({ status, ending, settings }) {
      running.hidden = status === "lobby" || status === "ended";
      another.hidden = !running.hidden;
      pause.hidden = status === "paused";
      resume.hidden = !pause.hidden;
      end.hidden = ending;
      if (settings.locked !== wasLocked) lock.input.checked = wasLocked = settings.locked;
    },
  };
}

/** @param {Visit} visit */
async function erase({ code, tokens }) {
  const question = { title: t("delete.ask"), text: t("delete.text"), confirm: t("delete.confirm") };
  if (!(await confirmDialog(question))) return;
  const request = call(`tables/${code}`, { token: tokens().hostToken, method: "DELETE" });
  if (!(await attempt(request))) return;
  goBack(code);
  forget(code);
  toast(t("delete.done"));
}

/** @param {Visit} visit */
async function openSettings({ code, room, sheets, tokens }) {
  const { family, game, match, settings, status } = sheets.table;
  const games = room.games.filter((each) => (match ? each.id === game : each.family === family));
  const underWay = status !== "lobby" && status !== "ended";
  const { settingsFields } = await import("./settings.js");
  const fields = await settingsFields(games, { current: settings, kept: true, underWay });
  /** @type {Record<string, unknown>} */
  const before = settings;
  sheets.open(t("host.settings"), (close) => {
    async function send() {
      // Only what the host changed: the rest may have moved on since the sheet opened.
      const changes = Object.entries(fields.read()).filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key] ?? null),
      );
      const body = { ...Object.fromEntries(changes), type: "settings", nextHand: true };
      if (changes.length) await command(code, body, tokens().hostToken);
      close();
      if (changes.length) toast(t("host.settings.saved"));
    }
    const element = form(t("host.settings.save"), send, fields.basics, fields.extras);
    element.classList.add("long-form");
    return element;
  });
}
