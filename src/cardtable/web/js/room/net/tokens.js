/** Which of a browser's tokens for a table still hold. One is dropped only on the server's word. */

import { t } from "../../i18n.js";
import { takeTokens } from "../address.js";
import { getTable, refused } from "./api.js";
import { recall, remember } from "../memory.js";

/**
 * @param {string} code
 * @param {string} kind `token` or `hostToken`.
 * @param {string} token
 */
async function hasEnded(code, kind, token) {
  // A link that was cut or garbled on its way may not even fit in a header.
  if (!/^[!-~]+$/.test(token)) return true;
  try {
    const { you } = await getTable(code, token);
    return kind === "hostToken" && !you.host;
  } catch (error) {
    return refused(error, "bad-token");
  }
}

/**
 * Keeps the tokens of a private link, unless they have ended: an old link must not cost a good seat.
 * @param {string} code
 * @returns {Promise<string | null>} What to tell the visitor.
 */
export async function claimTokens(code) {
  let news = null;
  for (const { kind, token } of takeTokens()) {
    if (await hasEnded(code, kind, token)) news = t("join.link.ended");
    else remember(code, { [kind]: token, watching: undefined });
  }
  return news;
}

/**
 * Forgets those of `held` that have ended. A newer one that another tab has stored stays.
 * @param {string} code
 * @param {{ token?: string, hostToken?: string }} held
 */
export async function dropEndedTokens(code, held) {
  for (const kind of /** @type {const} */ (["token", "hostToken"])) {
    const token = held[kind];
    if (!token || !(await hasEnded(code, kind, token))) continue;
    if (recall(code)[kind] === token) remember(code, { [kind]: undefined });
  }
}
