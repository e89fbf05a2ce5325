/** Shows the page that the address names: home, or a table, club or tournament. Each loads on demand. */

import { fill } from "./dom.js";
import { loadStrings, useLanguage } from "./i18n.js";
import { backFromDialog, clubCode, tableCode, tournamentCode } from "./room/address.js";
import { unreachable } from "./room/notice.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** Aborts when the visitor moves on, so that a page stops its sockets and its late answers. */
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [code, club, tournament] = [tableCode(), clubCode(), tournamentCode()];
  try {
    // The default language of the last table does not follow the visitor out of it.
    await useLanguage(null);
    if (code) {
      const [{ visitTable }] = await Promise.all([import("./room/table/visit.js"), loadStrings("table")]);
      await visitTable(root, code, signal);
    } else if (club) {
      await (await import("./club/visit.js")).visitClub(root, club, signal);
    } else if (tournament) {
      await (await import("./tournament/visit.js")).visitTournament(root, tournament, signal);
    } else {
      await (await import("./room/home/home.js")).showHome(root, signal);
    }
    scrollTo(0, 0);
  } catch (error) {
    console.error(error);
    if (!signal.aborted) fill(root, unreachable());
  }
}

/** A system without emoji draws one as the same empty box as a character that does not exist. */
function lacksEmoji() {
  const pen = document.createElement("canvas").getContext("2d");
  return pen?.measureText("🦊").width === pen?.measureText("\u{1FFFD}").width;
}

document.documentElement.classList.toggle("no-emoji", lacksEmoji());
await useLanguage(null);
await loadStrings("room");
addEventListener("popstate", () => backFromDialog() || route());
route();
