/** A club's tournaments that have not ended, and planning one. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { money } from "../money.js";
import { go } from "../room/address.js";
import { recallTournaments, rememberTournament } from "../room/memory.js";
import { call } from "../room/net/api.js";
import { attempt, gameName } from "../room/words.js";
import { callClub, clubToken } from "./session.js";
import { day } from "./words.js";

/** @import { ClubTournament, ClubVisit } from "./types.js" */

/** @param {ClubVisit} visit */
export function openTournaments(visit) {
  const rows = visit.club.tournaments.map((tournament) => row(visit, tournament));
  return h(
    "section",
    { class: "panel stack club-tournaments" },
    h("h2", t("club.tournaments")),
    rows.length > 0 && h("ul", { class: "club-tables" }, rows),
    h("button", { class: "button", onclick: () => attempt(plan(visit)) }, t("club.tournament.plan")),
  );
}

/** @param {ClubVisit} visit @param {ClubTournament} tournament */
function row(visit, { code, status, settings, level, entryOpen, entries, remaining }) {
  const { name, game, mix, startsAt, buyIn, chip } = settings;
  const played = mix ? t("results.mix") : gameName(visit.room, game);
  const waiting = status === "lobby";
  const facts = [
    name && played,
    waiting && startsAt && day(startsAt, { dateStyle: "medium", timeStyle: "short" }),
    !waiting && t("tournament.level", { level }),
    t(waiting ? "club.tournament.entered" : "club.tournament.left", { count: waiting ? entries : remaining }),
    buyIn > 0 && t("club.tournament.cost", { cost: money(buyIn, chip) }),
  ];
  const mayEnter = entryOpen && visit.club.you.member !== null && !recallTournaments()[code]?.token;

  function open() {
    rememberTournament(code, { club: visit.club.id });
    go(`tournament/${code}`);
  }
  async function enter() {
    const { token } = await call(`tournaments/${code}/entries`, { token: clubToken(visit.code), body: {} });
    rememberTournament(code, { token, at: Date.now() });
    open();
  }
  return h(
    "li",
    { class: "club-row" },
    h(
      "div",
      h("strong", h("bdi", name || played)),
      h("p", { class: "muted small dotted" }, facts.map((fact) => (fact ? h("span", fact) : null))),
    ),
    h("button", { class: "button", onclick: open }, t("club.tournament.lobby")),
    mayEnter &&
      h("button", { class: "button primary", onclick: () => attempt(enter()) }, t("club.tournament.enter")),
  );
}

/** @param {ClubVisit} visit */
async function plan({ code, club }) {
  const { openTournamentForm } = await import("../tournament/setup.js");
  await openTournamentForm({
    async create(settings) {
      const made = await callClub(code, "/tournaments", settings);
      rememberTournament(made.code, { club: club.id });
      return made;
    },
  });
}
