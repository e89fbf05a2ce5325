/**
 * Keeps a player's page with their seat.
 *
 * It waits for no message. A browser that has had a seat here and has none asks the lobby until it
 * knows where its player is, so a reload or a phone that slept ends up where a live page does.
 */

import { goToSeat, tournamentTokens } from "../../tournament/session.js";
import { recall, remember, rememberTournament } from "../memory.js";

/** @import { Visit } from "../table/visit.js" */
/** @import { LobbyFeed } from "./feed.js" */

/** @typedef {"seated" | "moving" | "elsewhere" | "out" | "watching"} Where */

/** The table to which this page has just taken its player. */
let movedTo = "";

/** @type {(visit: Visit, feed: LobbyFeed) => { moved: boolean, now(): Where }} */
export function whereabouts(visit, feed) {
  const { code, sheets } = visit;
  const moved = movedTo === code;
  movedTo = "";
  // The table's token is dropped when the seat ends, and `formerToken` outlasts it.
  let expected = false;
  function expect() {
    const { token, formerToken } = recall(code);
    if (token && token !== formerToken) remember(code, { formerToken: token });
    expected ||= Boolean(token ?? formerToken);
  }
  expect();

  sheets.watchers.add(({ you }) => {
    const { token } = visit.tokens();
    if (you.seat === null || !token) return;
    expect();
    // A link that moves the seat to another device brings only the table's token.
    if (tournamentTokens(feed.code).token !== token) rememberTournament(feed.code, { token });
  });

  feed.watchers.add(() => {
    const { lobby } = feed;
    if (!lobby?.you || sheets.table.you.seat !== null || !visit.connected()) return;
    const { table, seat } = lobby.you;
    if (table === code) {
      if (seat === null) return;
      remember(code, { token: tournamentTokens(feed.code).token });
      visit.reconnect();
    } else if (table && expected && lobby.status !== "ended") {
      remember(code, { formerToken: undefined });
      movedTo = table;
      goToSeat(feed.code, lobby);
    }
  });

  return {
    moved,
    now() {
      if (sheets.table.you.seat !== null) return "seated";
      const { lobby } = feed;
      if (!lobby) return expected ? "moving" : "watching";
      if (!lobby.you || lobby.status === "ended") return "watching";
      const { player, table, leaving } = lobby.you;
      if (leaving) return "out";
      if (table) return expected || table === code ? "moving" : "elsewhere";
      // Between two tables a player has chips, and no table.
      return lobby.players.find((each) => each.player === player)?.stack ? "moving" : "out";
    },
  };
}
