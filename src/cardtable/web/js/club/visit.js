/** A visit to a club's link: the door for a stranger, and the front page, kept fresh, for a member. */

import { fill, loadStyle } from "../dom.js";
import { loadStrings, t } from "../i18n.js";
import { go, takeTokens } from "../room/address.js";
import { rememberClub } from "../room/memory.js";
import { Refusal, call, getRoom, mayPass, refused } from "../room/net/api.js";
import { notice } from "../room/notice.js";
import { explain } from "../room/words.js";
import { frontPage } from "./front.js";
import { doorPage } from "./join.js";
import { callClub, clubToken, forgetClub } from "./session.js";

/** @import { Club, ClubVisit } from "./types.js" */

const REFRESH_MS = 5000;

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function visitClub(root, code, signal) {
  const words = ["club", "games", "table", "menu", "cards", "poker-room"].map(loadStrings);
  const styles = ["table", "choices", "cards"].map(loadStyle);
  const [room] = await Promise.all([getRoom(), ...words, ...styles]);
  await loadStyle("club");
  const pass = takeTokens().find(({ kind }) => kind === "pass")?.token;
  if (pass) return (await import("./admin/recover.js")).recoverClub(root, code, pass);
  /** @type {{ visit: ClubVisit, draw(): void } | null} */
  let inside = null;
  let asked = 0;

  /** @param {HTMLElement} page */
  function show(page) {
    if (signal.aborted) return;
    inside = null;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(root, page);
    scrollTo(0, 0);
  }

  /** @param {string} [why] */
  async function showDoor(why) {
    const door = await call(`clubs/${code}/door`);
    // A code may be typed in any letter case, and tokens are kept under the room's spelling.
    if (door.code !== code) return signal.aborted || location.replace(`c/${door.code}`);
    show(doorPage(door, refresh, why));
  }

  /** @param {Club} club */
  function enter(club) {
    rememberClub(code, { id: club.id, name: club.name });
    const ownerless = club.members.every(({ role }) => role !== "owner");
    if (club.you.member === null && ownerless && !inside) return show(doorPage(club, refresh));
    if (!inside) {
      const visit = { code, room, club, refresh };
      const { element, draw } = frontPage(visit);
      show(element);
      inside = { visit, draw };
    }
    inside.visit.club = club;
    inside.draw();
  }

  async function refresh() {
    const mine = ++asked;
    try {
      if (!clubToken(code)) return void (await showDoor());
      const [club, planned] = await Promise.all([callClub(code), callClub(code, "/tournaments")]);
      if (mine === asked && !signal.aborted) enter({ ...club, ...planned });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (mine !== asked) return;
      if (error.code === "bad-token") {
        forgetClub(code);
        await showDoor(t(error.details.why === "removed" ? "error.removed" : "door.signedOut"));
      } else if (error.code === "unknown-club") {
        forgetClub(code);
        show(notice("club.unknown", () => go("")));
      } else if (error.code === "unreadable-club") {
        show(notice("club.unreadable", () => go(""), explain(error)));
      } else if (!inside || !(mayPass(error) || refused(error, "too-many"))) throw error;
    }
  }

  await refresh();
  if (signal.aborted) return;
  const keepUp = () => inside && !document.hidden && refresh();
  const timer = setInterval(keepUp, REFRESH_MS);
  document.addEventListener("visibilitychange", keepUp);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", keepUp);
  });
}
