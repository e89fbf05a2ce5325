/** Which of a browser's tokens for a table still hold. One is dropped only on the server's word. */

import { confirmDialog } from "../../dialog.js";
import { t } from "../../i18n.js";
import { takeTokens } from "../address.js";
import { membershipAt } from "./admission.js";
import { call, getTable, mayPass, Refusal } from "./api.js";
import { recall, remember } from "../memory.js";

/**
 * What the server says of a token: why it has `ended`, or else whose seat it opens.
 * @param {string} code
 * @param {string} kind `token` or `hostToken`.
 * @param {string} token
 * @returns {Promise<{ ended?: string, name?: string }>}
 */
async function lookUp(code, kind, token) {
  // A link that was cut or garbled on its way may not even fit in a header.
  if (!/^[!-~]+$/.test(token)) return { ended: "unknown" };
  try {
    const { seats, you } = await getTable(code, token);
    if (kind === "hostToken" && !you.host) return { ended: "passed" };
    const seat = seats[you.seat ?? -1];
    return { name: (you.queued ? seat?.next : seat?.name) ?? undefined };
  } catch (error) {
    const ended = error instanceof Refusal && error.code === "bad-token";
    return ended ? { ended: error.details.why ?? "unknown" } : {};
  }
}

/**
 * The seat that this browser plays, unless it is the one of `token` or has ended.
 * @param {string} code
 * @param {string} token
 */
async function seatInTheWay(code, token) {
  const held = recall(code).token;
  if (!held || held === token) return null;
  const { ended, name = t("setup.name.default") } = await lookUp(code, "token", held);
  return ended ? null : { token: held, name };
}

/**
 * Makes this the seat that the browser plays. One that it held before is put aside, not lost.
 * @param {string} code
 * @param {string} token
 */
export async function holdSeat(code, token) {
  const displaced = await seatInTheWay(code, token);
  const others = (recall(code).otherSeats ?? []).filter((seat) => seat.token !== token);
  const otherSeats = displaced ? [...others, displaced] : others;
  remember(code, { token, otherSeats, watching: undefined, openHand: undefined });
}

/**
 * Takes up a seat that was put aside, or forgets it if it has ended.
 * @param {string} code
 * @param {string} token
 */
export async function returnToSeat(code, token) {
  const { ended } = await lookUp(code, "token", token);
  if (!ended) await holdSeat(code, token);
  remember(code, { otherSeats: recall(code).otherSeats?.filter((seat) => seat.token !== token) });
  return !ended;
}

/**
 * Keeps the tokens of a private link. An old link must not cost a good seat, and a link to another
 * seat is taken only if the visitor says so.
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>} What to tell the visitor.
 */
export async function claimTokens(code, signal) {
  let news = null;
  for (const { kind, token } of takeTokens()) {
    if (kind === "pass") {
      news = await redeemPass(code, token);
      continue;
    }
    const { ended, name = t("setup.name.default") } = await lookUp(code, kind, token);
    if (ended) {
      news = t("join.link.ended");
    } else if (kind === "hostToken") {
      remember(code, { hostToken: token, watching: undefined });
    } else {
      const held = await seatInTheWay(code, token);
      if (held && !(await askToChange(held.name, name, signal))) return null;
      await holdSeat(code, token);
    }
  }
  return news;
}

/**
 * Trades a pass from `cardtable host-link` for the host's token, or says why it could not.
 * @type {(code: string, pass: string) => Promise<string | null>}
 */
async function redeemPass(code, pass) {
  try {
    const { hostToken } = await call(`tables/${code}/host`, { token: pass, body: {} });
    remember(code, { hostToken, watching: undefined });
    return null;
  } catch (error) {
    return t(mayPass(error) ? "error.offline" : "claim.pass.ended");
  }
}

/** @type {(held: string, name: string, signal: AbortSignal) => Promise<boolean>} */
function askToChange(held, name, signal) {
  const question = {
    title: t("other.title", { name }),
    text: t("other.text", { name, held }),
    confirm: t("other.play", { name }),
    cancel: t("other.stay", { name: held }),
  };
  return confirmDialog(question, signal);
}

/**
 * Forgets those of `held` that have ended. A newer one that another tab has stored stays.
 * @param {string} code
 * @param {{ token?: string, hostToken?: string }} held
 * @returns {Promise<string | null>} What to tell the visitor.
 */
export async function dropEndedTokens(code, held) {
  let news = null;
  for (const kind of /** @type {const} */ (["token", "hostToken"])) {
    const token = held[kind];
    const ended = token && (await lookUp(code, kind, token)).ended;
    if (!ended) continue;
    if (recall(code)[kind] === token) remember(code, { [kind]: undefined });
    if (kind === "hostToken") {
      if (!recall(code).hostToken) news ??= t("pass.given");
    } else if (!recall(code).token) {
      const gone = ended === "left" || ended === "removed";
      if (gone) remember(code, { formerToken: token });
      const moved = membershipAt(code) ? "join.ended.member" : "join.ended";
      news = t(gone ? `join.ended.${ended}` : moved);
    }
  }
  return news;
}
