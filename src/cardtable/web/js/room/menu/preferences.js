/** The sheet of preferences: a player's avatar, and how this browser behaves at every table. */

import { toast } from "../../dialog.js";
import { h, loadStyle } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { preference, setPreference } from "../../preferences.js";
import { switchField } from "../forms.js";
import { rememberAvatar } from "../memory.js";
import { allowNotifications, canNotify } from "../table/notification.js";
import { buzz, chime, sound } from "../table/nudge.js";

/** @import { Preference } from "../../preferences.js" */
/** @import { Visit, View } from "../table/visit.js" */

/** As in `table/emoji.py`. */
const AVATARS = [..."🦊🐼🦁🐸🦉🐯🐙🐨🦄🐧🐢🐰🐻🐱🐶🐵🌹🌵🍉🎩"];

/** @type {Partial<Record<Preference, () => void>>} */
const SAMPLES = { sound: chime, effects: () => sound({ type: "bet" }), vibrate: buzz };

/** @param {Visit} visit */
export async function openPreferences(visit) {
  await Promise.all([loadStrings("preferences"), loadStyle("emoji")]);
  const { family, sheets } = visit;
  /** @type {Preference[]} */
  const names = ["sound", "effects"];
  if ("vibrate" in navigator) names.push("vibrate");
  if ("wakeLock" in navigator) names.push("awake");
  const avatars = avatarChoice(visit);
  const keys = family.keys.map(([key, does]) => h("li", h("kbd", key), t(does)));
  const element = h(
    "div",
    { class: "stack" },
    avatars.element,
    names.map(preferenceSwitch),
    notifySwitch(),
    family.preferences.map(preferenceSwitch),
    h("section", { class: "keys" }, h("h3", t("keys.title")), h("ul", keys)),
  );
  sheets.open(t("menu.preferences"), () => ({ element, update: avatars.update }));
}

/** @param {Preference} name */
function preferenceSwitch(name) {
  const field = switchField(t(`prefer.${name}`), t(`prefer.${name}.text`), preference(name));
  field.input.onchange = () => {
    setPreference(name, field.read());
    if (field.read()) SAMPLES[name]?.();
  };
  return field.element;
}

function notifySwitch() {
  if (!canNotify()) return h("p", { class: "muted small" }, t("prefer.notify.absent"));
  const on = preference("notify") && Notification.permission === "granted";
  const { input, element } = switchField(t("prefer.notify"), t("prefer.notify.text"), on);
  input.onchange = async () => {
    if (input.checked && !(await allowNotifications().catch(console.warn))) {
      input.checked = false;
      toast(t("prefer.notify.refused"));
    }
    setPreference("notify", input.checked);
  };
  return element;
}

/**
 * @param {Visit} visit
 * @returns {View}
 */
function avatarChoice(visit) {
  const buttons = AVATARS.map((emoji) => {
    const onclick = async () => {
      if (await visit.command({ type: "avatar", emoji })) rememberAvatar(emoji);
    };
    return h("button", { onclick }, emoji);
  });
  const group = { class: "emoji-row avatars", role: "group", "aria-label": t("prefer.avatar") };
  const element = h("section", h("h3", t("prefer.avatar")), h("div", group, buttons));
  return {
    element,
    update({ seats, you }) {
      element.hidden = you.seat === null || you.queued;
      const own = seats[you.seat ?? -1]?.avatar;
      for (const each of buttons) each.setAttribute("aria-pressed", `${each.textContent === own}`);
    },
  };
}
