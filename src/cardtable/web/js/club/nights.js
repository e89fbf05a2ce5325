/** A club's past nights: their results, who pays whom, and the way to their hands. */

import { h } from "../dom.js";
import { matchResult } from "../games/match/outcome.js";
import { t } from "../i18n.js";
import { joinedFile } from "../replay/requests.js";
import { go } from "../room/address.js";
import { rememberTournament } from "../room/memory.js";
import { pokerResult } from "../room/results/poker.js";
import { settleUp } from "../room/results/settle-up.js";
import { attempt, gameName } from "../room/words.js";
import { callClub, clubToken } from "./session.js";
import { day } from "./words.js";

/** @import { Result } from "../types.js" */
/** @import { ClubVisit, Night } from "./types.js" */

/** @param {ClubVisit} visit */
export function pastNights(visit) {
  const { nights, more, damaged } = visit.club;
  const list = h("div", { class: "result-list" });
  const older = h("button", { class: "button quiet", onclick: showOlder }, t("club.nights.older"));
  let oldest = 0;

  /** @param {{ nights: Night[], more: boolean }} page */
  function add(page) {
    list.append(...page.nights.map((each) => night(visit, each, each === nights[0])));
    oldest = page.nights.at(-1)?.night ?? oldest;
    older.hidden = !page.more;
  }

  async function showOlder() {
    older.disabled = true;
    await attempt(callClub(visit.code, `/nights?before=${oldest}`).then(add));
    older.disabled = false;
  }

  add({ nights, more });
  return h(
    "section",
    { class: "panel stack club-nights" },
    h("h2", t("club.nights")),
    nights.length ? list : h("p", { class: "muted" }, t("club.nights.none")),
    damaged > 0 && h("p", { class: "fault" }, t("club.nights.damaged", { count: damaged })),
    older,
  );
}

/**
 * @param {ClubVisit} visit
 * @param {Night} night
 * @param {boolean} open
 */
function night({ code, room, club }, { table, at, results, transfers }, open) {
  /** @param {Result} result */
  const played = ({ game, games }) => (games.length > 1 ? t("results.mix") : gameName(room, game));
  const games = [...new Set(results.map(played))].map((name) => h("span", name));
  if (results.some(({ kind }) => kind === "tournament")) games.unshift(h("span", t("results.tournament")));
  if (table.startsWith("import:")) games.push(h("span", results[0].name));
  const entries = results.flatMap((result) => {
    const you = result.players.find(({ member }) => member === club.you.member) ?? {};
    return [
      results.length > 1 && h("h3", { class: "club-heading" }, played(result)),
      result.kind === "match" ? matchResult(result, you) : pokerResult(result),
    ];
  });

  // A tournament's hands are at its tables.
  const tournament = /^tournament:(.+)/.exec(table)?.[1] ?? "";
  function showLobby() {
    rememberTournament(tournament, { club: club.id });
    go(`tournament/${tournament}`);
  }

  async function showImported() {
    const { openFile } = await import("../replay/file.js");
    const paths = results.map(({ number }) => `clubs/${code}/imports/${number}`);
    await openFile(await joinedFile(day(at), paths, clubToken(code)));
  }

  async function showHands() {
    if (table.startsWith("import:")) return attempt(showImported());
    const { openHistory } = await import("../replay/history.js");
    const before = Math.max(...results.map(({ lastHand }) => lastHand)) + 1;
    await openHistory({ code: table, token: clubToken(code) }, before);
  }

  // Asked for both at once, Chromium writes a Persian date backwards.
  const date = t("club.date", { weekday: day(at, { weekday: "long" }), date: day(at) });
  return h(
    "details",
    { open },
    h("summary", h("strong", date), h("small", { class: "muted dotted" }, games)),
    h(
      "div",
      { class: "stack" },
      entries,
      transfers.length > 0 && settleUp(transfers, { name: `${club.name} · ${day(at)}` }),
      tournament
        ? h("button", { class: "button", onclick: showLobby }, t("club.tournament.lobby"))
        : h("button", { class: "button", onclick: showHands }, t("club.nights.hands")),
    ),
  );
}
