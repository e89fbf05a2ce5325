/** A visit to a tournament's link: its lobby or its big clock, kept fresh. */

import { fill, h, loadStyle } from "../dom.js";
import { loadStrings, t, useLanguage } from "../i18n.js";
import { go } from "../room/address.js";
import { recall, rememberTournament } from "../room/memory.js";
import { Refusal, getRoom, refused } from "../room/net/api.js";
import { notice } from "../room/notice.js";
import { explain } from "../room/words.js";
import { clockPage } from "./clock.js";
import { claimLink, readLobby, showDoor } from "./door.js";
import { lobbyPage } from "./lobby.js";
import { goToSeat, tournamentTokens } from "./session.js";

/** @import { Lobby, TournamentVisit } from "./types.js" */

const REFRESH_MS = 1500;
const TICK_MS = 250;

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function visitTournament(root, code, signal) {
  const big = /\/clock\/?$/.test(location.pathname);
  const words = ["club", "table", "menu"].map(loadStrings);
  const styles = ["table", "choices", "club"].map(loadStyle);
  const [room] = await Promise.all([getRoom(), ...words, ...styles]);
  const offline = h("p", { class: "toast", role: "alert" }, t("stage.offline"));
  /** @type {{ visit: TournamentVisit, draw(): void, tick(): void } | null} */
  let inside = null;
  let [asked, answered, heard] = [0, 0, 0];

  function secondsLeft() {
    const { secondsLeft: said = 0, status, deal } = inside?.visit.lobby ?? {};
    const runs = status === "playing" && !deal && !offline.isConnected;
    return Math.max((said ?? 0) - (runs ? (performance.now() - heard) / 1000 : 0), 0);
  }

  /** Whether the entrant has a seat that this browser has not taken them to. @param {Lobby} lobby */
  function isCalled({ you, status }) {
    if (big || status === "ended" || !you?.table || you.seat === null) return false;
    const before = inside?.visit.lobby.you;
    return recall(you.table).token !== tournamentTokens(code).token || before?.seat === null;
  }

  /** @param {Lobby} lobby */
  async function show(lobby) {
    // A code may be typed in any letter case, and tokens are kept under the room's spelling.
    if (lobby.code !== code) return location.replace(`tournament/${lobby.code}${big ? "/clock" : ""}`);
    if (isCalled(lobby)) return goToSeat(code, lobby);
    heard = performance.now();
    if (!inside) {
      rememberTournament(code, { club: lobby.club?.id, at: Date.now() });
      await useLanguage(lobby.settings.language);
      if (signal.aborted) return;
      const visit = { code, room, lobby, secondsLeft, refresh, signal };
      const { element, ...page } = (big ? clockPage : lobbyPage)(visit);
      fill(root, element);
      inside = { visit, ...page };
    }
    inside.visit.lobby = lobby;
    offline.remove();
    inside.draw();
    inside.tick();
  }

  /** @param {unknown} error */
  function fail(error) {
    if (refused(error, "unknown-tournament")) {
      inside = null;
      rememberTournament(code, { token: undefined, hostToken: undefined });
      fill(root, notice("stage.unknown", () => go("")));
    } else if (inside && error instanceof Refusal) {
      if (!offline.isConnected) root.append(offline);
    } else if (refused(error, "unreadable-tournament")) {
      fill(root, notice("stage.unreadable", () => go(""), explain(error)));
    } else throw error;
  }

  async function refresh() {
    const mine = ++asked;
    try {
      const lobby = await readLobby(code);
      if (signal.aborted || mine < answered) return;
      answered = mine;
      if (lobby) return await show(lobby);
      inside = null;
      await showDoor(root, code, refresh);
    } catch (error) {
      if (!signal.aborted) fail(error);
    }
  }

  await claimLink(code).catch(fail);
  await refresh();
  if (signal.aborted) return;
  let polling = false;
  const keepUp = async () => {
    if (!inside || polling) return;
    polling = true;
    await refresh().finally(() => (polling = false));
  };
  const timers = [setInterval(keepUp, REFRESH_MS), setInterval(() => inside?.tick(), TICK_MS)];
  document.addEventListener("visibilitychange", keepUp, { signal });
  signal.addEventListener("abort", () => timers.forEach(clearInterval));
}
