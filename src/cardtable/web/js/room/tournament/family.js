/** Poker in the room, where it is played as a tournament. This folder loads only for one. */

import { loadStyle } from "../../dom.js";
import { loadStrings } from "../../i18n.js";
import { tournamentOf } from "../players.js";
import { sitAndGo } from "./sit-and-go.js";

/** @import { Table } from "../../types.js" */
/** @import { Family } from "../family.js" */

/** @type {(poker: Family, table: Table) => Promise<Family>} */
export async function inTournament(poker, table) {
  await Promise.all([loadStrings("tournament-table"), loadStyle("tournament-table")]);
  if (!tournamentOf(table)) return sitAndGo(poker);
  return (await import("./table.js")).tournamentTable(poker, table);
}
