/** This browser's tournaments, for the home page. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { follow } from "../room/address.js";
import { recallTournaments, rememberTournament } from "../room/memory.js";
import { callOnce, refused } from "../room/net/api.js";
import { bestToken } from "./session.js";
import { played, stageOf, titleOf } from "./words.js";

/** @import { Lobby } from "./types.js" */

const LATEST = 5;

/** @type {(code: string) => Promise<Lobby[]>} */
async function peek(code) {
  try {
    return [await callOnce(`tournaments/${code}`, { token: bestToken(code) })];
  } catch (error) {
    const gone = refused(error, "unknown-tournament");
    if (gone) rememberTournament(code, { token: undefined, hostToken: undefined });
    return [];
  }
}

export async function tournamentList() {
  const codes = Object.entries(recallTournaments())
    .filter(([, { token, hostToken }]) => token || hostToken)
    .sort(([, a], [, b]) => (b.at ?? 0) - (a.at ?? 0))
    .slice(0, LATEST);
  const rows = (await Promise.all(codes.map(([code]) => peek(code)))).flat().map((lobby) => {
    const about = [played(lobby.settings), t("tables.players", { count: lobby.players.length })];
    const link = h(
      "a",
      follow(`tournament/${lobby.code}`),
      h("strong", h("bdi", titleOf(lobby))),
      h("span", stageOf(lobby)),
      h("span", { class: "dotted" }, about.map((each) => h("span", each))),
    );
    return h("li", link);
  });
  if (!rows.length) return null;
  return h("section", { class: "panel recent" }, h("h2", t("stage.yours")), h("ul", rows));
}
