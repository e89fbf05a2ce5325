/** Each player's choice of language, and the host's choice of a table's default. */

import { h } from "../../dom.js";
import { LANGUAGES, chooseLanguage, language, t } from "../../i18n.js";
import { selectField } from "../forms.js";

/** @import { Settings } from "../../types.js" */

/** Each language is under its own name, for someone who cannot read the page as it is. */
export function languageSwitch() {
  const buttons = LANGUAGES.map(([code, name]) => {
    const onclick = () => chooseLanguage(code);
    const title = code === "fa" ? t("language.note") : null;
    return h("button", { lang: code, title, "aria-pressed": code === language(), onclick }, name);
  });
  const group = { class: "languages", role: "group", "aria-label": t("language.title") };
  return h("div", group, buttons);
}

export function languageNote() {
  return language() === "fa" && h("p", { class: "language-note" }, t("language.note"));
}

export function languagePanel() {
  return h("div", { class: "language-panel" }, languageSwitch(), languageNote());
}

/** @param {Settings} [current] Those of the table, if there is one yet. */
export function tableLanguageField(current) {
  const names = new Map([["", t("setup.language.own")], ...LANGUAGES]);
  const hosts = language() === "en" ? "" : language();
  const chosen = current ? (current.language ?? "") : hosts;
  const codes = [...names.keys()];
  return selectField(t("setup.language"), codes, (code) => names.get(code) ?? code, chosen);
}
