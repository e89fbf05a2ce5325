/** Everyone in the tournament, best first: their chips while they play, then place and prize. */

import { h } from "../dom.js";
import { num, t } from "../i18n.js";
import { icon } from "../icons.js";
import { figure } from "../money.js";
import { openEntrant } from "./host.js";
import { action, panel, part } from "./part.js";
import { tournamentTokens } from "./session.js";

/** @import { Entrant, TournamentVisit } from "./types.js" */

/** A longer list shows this many, and the visitor's own line, until all are asked for. */
const AT_FIRST = 20;

/** @param {TournamentVisit} visit */
export function countsPart(visit) {
  let all = false;
  const search = h("input", { class: "field", type: "search", dir: "auto" });
  search.placeholder = t("counts.find");
  search.setAttribute("aria-label", t("counts.find"));
  search.oninput = () => list.draw();

  function shown() {
    const { players, you } = visit.lobby;
    const sought = search.value.trim().toLowerCase();
    return players
      .map((entrant, at) => ({ ...entrant, rank: at + 1 }))
      .filter(({ name }) => name.toLowerCase().includes(sought))
      .filter(({ player }, at) => all || at < AT_FIRST || player === you?.player);
  }

  function drawing() {
    const { status, players, pool } = visit.lobby;
    const rows = shown().map((entrant) => row(visit, entrant));
    if (!rows.length) return h("p", { class: "muted" }, t("counts.nobody"));
    const last = { lobby: null, ended: pool ? "prize" : null, playing: "chips", paused: "chips" }[status];
    const heads = ["player", last].map((key) => key && h("th", { scope: "col" }, t(`counts.${key}`)));
    const head = h("thead", { hidden: !last }, h("tr", heads));
    const showAll = () => ((all = true), list.draw());
    const more = !search.value && rows.length < players.length;
    return [
      h("table", { class: "tournament-list" }, head, h("tbody", rows)),
      more && action("all", t("counts.all", { count: players.length }), showAll, "quiet"),
    ];
  }

  const list = part(() => {
    const { status, you, players } = visit.lobby;
    return [shown(), status, you?.player, players.length, tournamentTokens(visit.code).hostToken];
  }, drawing);
  const element = panel("", search, list.element);
  element.classList.add("tournament-counts");
  return {
    element,
    draw() {
      const { status, players } = visit.lobby;
      const title = t(`counts.title.${status === "paused" ? "playing" : status}`);
      if (element.children[0].textContent !== title) element.children[0].textContent = title;
      search.hidden = players.length <= AT_FIRST && !search.value;
      list.draw();
    },
  };
}

/** @type {(visit: TournamentVisit, entrant: Entrant & { rank: number }) => HTMLElement} */
function row(visit, entrant) {
  const { status, you, settings, pool } = visit.lobby;
  const { player, name, bot, stack, table, place, prize, rank } = entrant;
  const playing = status === "lobby" || (status !== "ended" && table !== null);
  const number = status !== "lobby" && (place ?? (playing && rank));
  const who = [h("bdi", name), bot && icon("bot"), bot && h("span", { class: "sr-only" }, t("counts.bot"))];
  const opens = { "data-key": player, onclick: () => openEntrant(visit, entrant) };
  const named = playing && tournamentTokens(visit.code).hostToken ? h("button", opens, who) : h("span", who);
  const won = prize ? figure(prize, settings.chip) : "";
  const out = won ? t("counts.won", { prize: won }) : t("counts.out");
  const last = status === "ended" ? pool > 0 && won : status !== "lobby" && (playing ? num(stack) : out);
  const marks = [player === you?.player && "own", !playing && status !== "ended" && "out", place === 1 && "first"];
  return h(
    "tr",
    { class: marks.filter(Boolean).join(" ") },
    h("th", { scope: "row" }, h("div", status !== "lobby" && h("i", number && num(number)), named)),
    last !== false && h("td", last),
  );
}
