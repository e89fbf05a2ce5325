/** A season's standings: poker's net, and the wins of members and partnerships in each other game. */

import { fill, h } from "../dom.js";
import { num, t } from "../i18n.js";
import { attempt, gameName } from "../room/words.js";
import { table } from "./figures.js";
import { lineColours, netGraph } from "./graph.js";
import { memberButton } from "./member.js";
import { getSeason, seasonField } from "./seasons.js";
import { memberNames, percent, signed } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { ClubVisit, Line, Standings, Wins } from "./types.js" */

/** Gives a view that keeps to the season that was chosen, each time that it is drawn. */
export function standingsPanel() {
  /** @type {number | undefined} */
  let chosen;

  return (/** @type {ClubVisit} */ visit) => {
    const body = h("div", { class: "stack" });
    const latest = visit.club.seasons.length;

    /** @param {number} season */
    async function show(season) {
      const standings =
        season === latest ? visit.club.standings : await getSeason(visit, "/standings", season);
      if (season === (chosen ?? latest)) fill(body, tables(visit, standings, season));
    }

    attempt(show(chosen ?? latest));
    const field = seasonField(visit.club, chosen ?? latest, (season) =>
      attempt(show((chosen = season))),
    );
    return h(
      "section",
      { class: "panel stack club-standings" },
      h("h2", t("club.standings")),
      field,
      body,
    );
  };
}

/**
 * @param {ClubVisit} visit
 * @param {Standings} standings
 * @param {number} season
 */
function tables(visit, { members, partnerships, graph }, season) {
  const colours = lineColours(graph, visit.club.you.member);
  /** @type {(line: Line, mark?: Child) => HTMLElement} */
  const who = ({ member }, mark) => memberButton(visit, member, mark, season);
  const cash = members
    .filter(({ member }) => member in graph.worths)
    .map((line) => {
      const key = h("i", { class: "club-key", style: { background: colours.get(line.member) } });
      return [who(line, key), num(line.hands), signed(Number(line.worth))];
    });
  const games = [...new Set(members.flatMap(({ matches }) => Object.keys(matches)))].sort();
  const parts = [
    cash.length > 0 && netGraph(graph, colours),
    table("poker", t("games.poker"), ["hands", "net"], cash),
    tournamentsTable(members, who),
    ...games.flatMap((game) => [
      winsTable(
        game,
        gameName(visit.room, game),
        members.map((line) => [who(line), line.matches[game]]),
      ),
      winsTable(
        `${game}-partners`,
        t("club.partnerships.in", { game: gameName(visit.room, game) }),
        partnerships
          .filter((pair) => pair.game === game)
          .map((pair) => [memberNames(visit.club, pair.members), pair]),
      ),
    ]),
  ];
  return parts.some(Boolean) ? parts : h("p", { class: "muted" }, t("club.standings.none"));
}

/**
 * By winnings, or by wins in a club that plays for none.
 * @param {Line[]} members
 * @param {(line: Line) => HTMLElement} who
 */
function tournamentsTable(members, who) {
  const [id, title] = ["tournaments", t("club.tournaments")];
  if (!members.some(({ winnings }) => Number(winnings))) {
    return winsTable(id, title, members.map((line) => [who(line), line.tournaments]));
  }
  const rows = members
    .filter(({ tournaments }) => tournaments.played)
    .sort((a, b) => Number(b.winnings) - Number(a.winnings))
    .map((line) => {
      const { played, won } = line.tournaments;
      return [who(line), num(played), num(won), signed(Number(line.winnings))];
    });
  return table(id, title, ["played", "won", "winnings"], rows);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {[HTMLElement | string, Wins | undefined][]} entries
 */
function winsTable(id, title, entries) {
  const rows = entries
    .flatMap(([name, wins]) => (wins?.played ? [{ name, won: wins.won, played: wins.played }] : []))
    .sort((a, b) => b.won - a.won || a.played - b.played)
    .map(({ name, won, played }) => [name, num(played), num(won), percent(won / played)]);
  return table(id, title, ["played", "won", "share"], rows);
}
