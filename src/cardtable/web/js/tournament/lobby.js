/** The lobby: how the tournament stands, and whatever this visitor can do in it. */

import { banner, footer } from "../club/banner.js";
import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { num, t } from "../i18n.js";
import { follow } from "../room/address.js";
import { invitationOf, linkField } from "../room/lobby/invite.js";
import { remember } from "../room/memory.js";
import { settleUp } from "../room/results/settle-up.js";
import { qrCode } from "./clock.js";
import { countsPart } from "./counts.js";
import { dealTerms } from "./deal.js";
import { entryPart } from "./entry.js";
import { hostPart } from "./host.js";
import { action, panel, part } from "./part.js";
import { membershipOf } from "./session.js";
import { blindsOf, clockFace, figuresOf, newsOf, played, prizesOf, stageOf, stakesOf, titleOf } from "./words.js";

/** @import { Lobby, TournamentVisit } from "./types.js" */

/** @param {TournamentVisit} visit */
export function lobbyPage(visit) {
  const time = h("p", { class: "tournament-time", role: "timer", dir: "ltr" });
  /** @type {(keys: (keyof Lobby)[], drawing: (lobby: Lobby) => import("../dom.js").Child) => ReturnType<typeof part>} */
  const of = (keys, drawing) =>
    part(
      () => keys.map((key) => visit.lobby[key]),
      () => drawing(visit.lobby),
    );
  const top = of(["settings", "status"], () => head(visit));
  const first = [
    of(["deal"], (lobby) => lobby.deal && panel(t("deal.title"), dealTerms(lobby, visit.refresh))),
    entryPart(visit),
    part(
      () => ({ ...visit.lobby, players: 0, now: 0, secondsLeft: 0 }),
      () => stage(visit.lobby, time),
    ),
    hostPart(visit),
    of(["tables", "status", "entryOpen"], tables),
  ];
  const second = [
    countsPart(visit),
    of(["transfers"], settling),
    of(["prizes", "entryOpen", "status"], prizes),
    of(["levels", "level", "status"], structure),
  ];
  const columns = [first, second].map((parts) =>
    h("div", { class: "stack" }, parts.map(({ element }) => element)),
  );
  return {
    element: h("main", { class: "club front tournament" }, top.element, columns, footer()),
    draw: () => [top, ...first, ...second].forEach(({ draw }) => draw()),
    tick: () => void (time.textContent = clockFace(visit.secondsLeft())),
  };
}

/** @param {TournamentVisit} visit */
function head({ code, room, lobby }) {
  const invite = () => {
    const link = linkField(lobby.link, t("stage.link"));
    openSheet(t("invite.title"), invitationOf(qrCode(lobby), room.reach, link));
  };
  const club = membershipOf(code);
  return banner(
    titleOf(lobby),
    played(lobby.settings),
    lobby.status !== "ended" && action("invite", t("invite.title"), invite),
    h("a", { class: "button", ...follow(`tournament/${code}/clock`) }, t("stage.clock")),
    club && h("a", { class: "button", ...follow(`c/${club.code}`) }, h("bdi", lobby.club?.name)),
  );
}

/** @type {(lobby: Lobby, time: HTMLElement) => HTMLElement} */
function stage(lobby, time) {
  const { status, onBreak, stakes, nextStakes } = lobby;
  const running = status === "playing" || status === "paused";
  return h(
    "section",
    { class: "panel tournament-stage", "data-status": status },
    h("h2", { class: "club-heading" }, stageOf(lobby)),
    running && [
      time,
      !onBreak && h("p", { class: "tournament-blinds" }, stakesOf(stakes)),
      h("p", { class: "muted" }, t("stage.next"), " ", stakesOf(nextStakes)),
    ],
    newsOf(lobby).map((line) => h("p", { class: "callout" }, line)),
    figuresOf(lobby),
  );
}

/** @param {Lobby} lobby */
function tables({ tables, status, club, entryOpen }) {
  if (!tables.length || status === "ended") return null;
  const links = tables.map((table) => {
    const { href, onclick } = follow(`t/${table.code}`);
    /** @param {MouseEvent} event */
    const watch = (event) => {
      remember(table.code, { club: club?.id });
      onclick(event);
    };
    return h(
      "a",
      { class: "button", href, onclick: watch, "data-key": table.number },
      tables.length > 1 || entryOpen ? t("tables.one", { number: table.number }) : t("tables.only"),
      h("small", { class: "muted" }, t("tables.players", { count: table.players })),
    );
  });
  return panel(t("tables.title"), h("div", { class: "tournament-grid" }, links));
}

/** @param {Lobby} lobby */
function prizes(lobby) {
  const places = prizesOf(lobby);
  if (!places.length || lobby.status === "ended") return null;
  const note = lobby.entryOpen && h("p", { class: "muted small" }, t("prizes.open"));
  return panel(t("prizes.title"), h("ol", { class: "tournament-prizes" }, places), note);
}

/** @param {Lobby} lobby */
function settling({ transfers, settings: { chip, name } }) {
  return transfers && h("div", { class: "panel" }, settleUp(transfers, { chip, name }));
}

/** @param {Lobby} lobby */
function structure({ levels, level, status }) {
  if (status === "ended") return null;
  const antes = levels.some(({ ante }) => ante);
  const keys = ["level", "blinds", ...(antes ? ["ante"] : []), "minutes"];
  const rows = levels.flatMap((each, at) => {
    const rest = t("structure.break", { count: Math.ceil(each.breakSeconds / 60) });
    return [
      h(
        "tr",
        { class: status !== "lobby" && at + 1 === level ? "own" : null },
        h("th", { scope: "row" }, num(at + 1)),
        h("td", blindsOf(each)),
        antes && h("td", num(each.ante)),
        h("td", num(Math.round(each.seconds / 6) / 10)),
      ),
      each.breakSeconds > 0 && h("tr", { class: "out" }, h("td", { colspan: keys.length }, rest)),
    ];
  });
  const heads = keys.map((key) => h("th", { scope: "col" }, t(`structure.${key}`)));
  const list = h("table", { class: "tournament-list" }, h("thead", h("tr", heads)), h("tbody", rows));
  return h("details", { class: "panel more" }, h("summary", t("structure.title")), list);
}
