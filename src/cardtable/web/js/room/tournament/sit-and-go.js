/** What a sit-and-go adds to a poker table: its level, its clock and its prizes. */

import { t } from "../../i18n.js";
import { figure } from "../../money.js";
import { countdown, levelLine, progress } from "./level-line.js";

/** @import { Table } from "../../types.js" */
/** @import { Family } from "../family.js" */

const PRIZES_SHOWN = 3;

/** @type {(poker: Family) => Family} */
export function sitAndGo(poker) {
  /** The room counts the time at each move, so other news must not wind the clock back. */
  let counted = { mark: "", at: 0 };

  /** @param {Table} table */
  function clock(table) {
    const { secondsLeft } = progress(table);
    if (secondsLeft === undefined) return null;
    const mark = `${secondsLeft} ${table.status}`;
    if (mark !== counted.mark) counted = { mark, at: performance.now() };
    const runs = table.status === "playing";
    return countdown(() => secondsLeft - (runs ? (performance.now() - counted.at) / 1000 : 0));
  }

  return {
    ...poker,
    upcoming(table, room) {
      const usual = poker.upcoming(table, room);
      if (table.status === "ended") return usual;
      const level = table.status === "lobby" ? [] : levelLine(table, clock(table));
      return [...level, ...usual, ...prizeLine(table)];
    },
  };
}

/** @param {Table} table */
function prizeLine(table) {
  const { prizes = [] } = progress(table);
  const shown = prizes.slice(0, PRIZES_SHOWN).map((prize) => figure(prize, table.settings.chip));
  if (prizes.length > PRIZES_SHOWN) shown.push("…");
  return prizes.length ? [t("seat.prizes", { prizes: { figure: shown.join(t("seat.comma")) } })] : [];
}
