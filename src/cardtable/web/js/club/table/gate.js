/** The door of a club's table, for a browser whose tokens do not open it. */

import { toast } from "../../dialog.js";
import { fill, h, loadStyle } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { go } from "../../room/address.js";
import { recall, remember } from "../../room/memory.js";
import { languagePanel } from "../../room/menu/language.js";
import { admission, keptOut, membershipAt } from "../../room/net/admission.js";
import { getTable } from "../../room/net/api.js";
import { claimTokens } from "../../room/net/tokens.js";
import { signInForm } from "../door.js";
import { forgetClub } from "../session.js";

/** @import { Refusal } from "../../room/net/api.js" */
/** @import { Table } from "../../types.js" */

await Promise.all([loadStrings("club-table"), loadStyle("choices"), loadStyle("club-admin")]);

/**
 * Tries each token that the browser has, forgets those that have ended, and then asks who this is.
 * @param {HTMLElement} root
 * @param {string} code
 * @param {Refusal} refusal
 * @param {AbortSignal} signal
 * @returns {Promise<Table>}
 */
export async function passGate(root, code, refusal, signal) {
  remember(code, { club: refusal.details.club });
  let news = await claimTokens(code, signal);
  for (;;) {
    signal.throwIfAborted();
    const [token, club] = [admission(`tables/${code}`), membershipAt(code)];
    try {
      const table = await getTable(code, token);
      if (news) toast(news);
      return table;
    } catch (error) {
      if (!keptOut(error)) throw error;
      signal.throwIfAborted();
      if (club) {
        const { why } = /** @type {Refusal} */ (error).details;
        news = t(why === "removed" ? "error.removed" : "gate.signedOut");
        forgetClub(club.code);
      } else if (token) {
        remember(code, { [token === recall(code).token ? "token" : "hostToken"]: undefined });
      } else {
        await new Promise((onDone) => fill(root, gate(code, news, onDone)));
        news = null;
      }
    }
  }
}

/** @type {(code: string, news: string | null, onDone: (done: unknown) => void) => HTMLElement} */
function gate(code, news, onDone) {
  document.title = t("gate.title");
  return h(
    "main",
    { class: "club-gate panel stack" },
    h("h1", t("gate.title")),
    news ? h("p", { class: "callout", role: "alert" }, news) : h("p", t("gate.text")),
    signInForm({ base: `tables/${code}`, onDone }),
    h("p", { class: "muted small" }, t("gate.stranger")),
    h("button", { class: "button quiet", onclick: () => go("") }, t("unknown.onward")),
    languagePanel(),
  );
}
