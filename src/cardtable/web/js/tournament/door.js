/** Reading a lobby with the best token at hand. A club's tournament asks a stranger to sign in. */

import { toast } from "../dialog.js";
import { fill, h, loadStyle } from "../dom.js";
import { loadStrings, t } from "../i18n.js";
import { go, takeTokens } from "../room/address.js";
import { rememberClub, rememberTournament } from "../room/memory.js";
import { languagePanel } from "../room/menu/language.js";
import { Refusal, call, refused } from "../room/net/api.js";
import { bestToken, callTournament, membershipOf, tournamentTokens } from "./session.js";

/** @import { Lobby } from "./types.js" */

/** Keeps the token of a private link, if it is still good. @param {string} code */
export async function claimLink(code) {
  for (const { token } of takeTokens()) {
    // A link that was cut or garbled on its way may not even fit in a header.
    const asking = /^[!-~]+$/.test(token) ? call(`tournaments/${code}`, { token }) : null;
    /** @type {Lobby | null} */
    const lobby = await asking?.catch((error) => {
      if (!refused(error, "bad-token")) throw error;
    });
    if (lobby?.you) rememberTournament(lobby.code, { token });
    else if (lobby?.host) rememberTournament(lobby.code, { hostToken: token });
    else toast(t("entry.link.ended"));
  }
}

/**
 * Forgets each token that the room says has ended.
 * @param {string} code
 * @returns {Promise<Lobby | null>} `null` if a club keeps this browser out.
 */
export async function readLobby(code) {
  for (;;) {
    const sent = bestToken(code);
    try {
      return await callTournament(code);
    } catch (error) {
      if (!(error instanceof Refusal && ["bad-token", "no-token"].includes(error.code))) throw error;
      if (error.details.club) rememberTournament(code, { club: error.details.club });
      if (sent) forgetToken(code, sent);
      else if (!bestToken(code)) return null;
    }
  }
}

/** @type {(code: string, ended: string) => void} */
export function forgetToken(code, ended) {
  const [{ token, hostToken }, club] = [tournamentTokens(code), membershipOf(code)];
  if (ended === token) {
    rememberTournament(code, { token: undefined });
    toast(t("entry.ended"));
  } else if (ended === hostToken) {
    rememberTournament(code, { hostToken: undefined });
  } else if (ended === club?.token) {
    rememberClub(club.code, { token: undefined, ownerToken: undefined });
  }
}

/** @type {(code: string, onDone: () => unknown) => Promise<HTMLElement>} */
export async function signIn(code, onDone) {
  const { signInForm } = await import("../club/door.js");
  return signInForm({ base: `tournaments/${code}`, onDone });
}

/** @type {(root: HTMLElement, code: string, onDone: () => unknown) => Promise<void>} */
export async function showDoor(root, code, onDone) {
  const parts = [loadStrings("club-table"), loadStyle("club-admin")];
  const [form] = await Promise.all([signIn(code, onDone), ...parts]);
  document.title = t("entry.door");
  const door = h(
    "main",
    { class: "club-gate panel stack" },
    h("h1", t("entry.door")),
    h("p", t("gate.text")),
    form,
    h("p", { class: "muted small" }, t("gate.stranger")),
    h("button", { class: "button quiet", onclick: () => go("") }, t("unknown.onward")),
    languagePanel(),
  );
  fill(root, door);
}
