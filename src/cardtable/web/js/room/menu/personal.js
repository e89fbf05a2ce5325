/** The menu's sheets that concern one player alone: preferences, and moving to another device. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { preference, setPreference } from "../../preferences.js";
import { switchField } from "../forms.js";
import { linkField } from "../lobby/invite.js";
import { buzz, chime } from "../table/nudge.js";

/** @import { Preference } from "../../preferences.js" */
/** @import { Family } from "../family.js" */
/** @import { Visit } from "../table/visit.js" */

/** @type {Partial<Record<Preference, () => void>>} */
const SAMPLES = { sound: chime, vibrate: buzz };

/** @param {Family} family */
export function preferenceList(family) {
  /** @type {Preference[]} */
  const signals = "vibrate" in navigator ? ["sound", "vibrate"] : ["sound"];
  const switches = [...signals, ...family.preferences].map((name) => {
    const field = switchField(t(`prefer.${name}`), t(`prefer.${name}.text`), preference(name));
    field.input.onchange = () => {
      setPreference(name, field.read());
      if (field.read()) SAMPLES[name]?.();
    };
    return field.element;
  });
  const keys = family.keys.map(([key, does]) => h("li", h("kbd", key), t(does)));
  const help = h("section", { class: "keys" }, h("h3", t("keys.title")), h("ul", keys));
  return h("div", { class: "stack" }, switches, help);
}

/**
 * The link is made here from this browser's tokens, and its fragment never reaches a server.
 * @param {Visit} visit
 */
export function moveDevice(visit) {
  const { token, hostToken } = visit.tokens();
  const secrets = new URLSearchParams();
  if (token) secrets.set("seat", token);
  if (hostToken) secrets.set("host", hostToken);
  const warning = !token ? "host" : hostToken ? "both" : "seat";
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, t("move.text")),
    linkField(`${visit.sheets.table.link}#${secrets}`, t("move.link")),
    h("p", { class: "callout" }, t(`move.warning.${warning}`)),
    visit.room.reach === "computer" && h("p", { class: "muted small" }, t("reach.computer.text")),
  );
}
