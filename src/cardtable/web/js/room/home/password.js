/** Making a table in a room that asks for a password. The password is sent, and not kept. */

import { openSheet } from "../../dialog.js";
import { h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { createTable, refused } from "../net/api.js";
import { Mistake, form, labelled } from "../forms.js";

/**
 * Asks until the table is made, or resolves to `null` if the visitor gives up.
 * @param {object} settings
 */
export async function createWithPassword(settings) {
  await loadStrings("password");
  /** @type {ReturnType<typeof createTable> | null} */
  let making = null;
  const input = h("input", {
    class: "field",
    type: "password",
    autocomplete: "current-password",
    autofocus: true,
  });

  async function send() {
    if (!input.value) throw new Mistake(input, t("password.missing"));
    making = createTable(settings, encodeURIComponent(input.value));
    try {
      await making;
    } catch (error) {
      making = null;
      throw refused(error, "bad-password") ? new Mistake(input, t("password.wrong")) : error;
    }
    sheet.close();
  }

  const why = h("p", { class: "muted" }, t("password.text"));
  const fields = form(t("password.submit"), send, why, labelled(t("password.label"), input));
  const sheet = openSheet(t("password.title"), fields);
  return sheet.closed.then(() => making);
}
