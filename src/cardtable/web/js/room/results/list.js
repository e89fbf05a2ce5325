/** Every result that a table has had, latest first, whatever game it is playing by now. */

import { fill, h } from "../../dom.js";
import { matchResult } from "../../games/match/outcome.js";
import { language, loadStrings, t } from "../../i18n.js";
import { call } from "../net/api.js";
import { explain, gameName } from "../words.js";
import { pokerResult } from "./poker.js";
import { settleUp } from "./settle-up.js";

/** @import { Result } from "../../types.js" */
/** @import { Transfer } from "./settle-up.js" */
/** @import { Visit, View } from "../table/visit.js" */

/**
 * @typedef {object} Stored
 * @property {Result[]} results
 * @property {number[]} damaged
 * @property {Record<number, Transfer[]>} [transfers] By the number of a result.
 */

await loadStrings("poker-room");

/**
 * Opens the transfers that square one cash game or sit-and-go.
 * @param {Visit} visit
 * @param {number} [number] The result's.
 */
export async function openSettling({ code, sheets }, number = 0) {
  /** @type {Stored} */
  const { results, transfers } = await call(`tables/${code}/results`);
  const chip = results.find((result) => result.number === number)?.chip ?? "1";
  const about = { chip, name: sheets.table.settings.name };
  sheets.open(t("settle.open"), () => settleUp(transfers?.[number] ?? [], about));
}

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function resultList(visit) {
  const element = h("div", { class: "result-list" });
  let count = -1;

  /** @param {number} wanted */
  async function refresh(wanted) {
    count = wanted;
    try {
      /** @type {Stored} */
      const { results, damaged, transfers } = await call(`tables/${visit.code}/results`);
      if (count !== wanted) return;
      const faults = damaged.map((number) =>
        h("p", { class: "fault" }, t("results.damaged", { number })),
      );
      const entries = results
        .reverse()
        .map((result, index) => entry(visit, result, index === 0, transfers?.[result.number]));
      fill(element, entries, faults, !wanted && h("p", { class: "muted" }, t("results.none")));
    } catch (error) {
      count = -1;
      fill(element, h("p", { class: "fault", role: "alert" }, explain(error)));
    }
  }

  return { element, update: ({ results }) => void (results !== count && refresh(results)) };
}

/**
 * @param {Visit} visit
 * @param {Result} result
 * @param {boolean} open
 * @param {Transfer[]} [transfers]
 */
function entry({ room, sheets }, result, open, transfers) {
  const { kind, game, games, at, firstHand: first, lastHand: last } = result;
  const name = game === "poker" ? t("results.poker") : gameName(room, game);
  const played = games.length > 1 ? t("results.mix") : name;
  const hands =
    first === last ? t("log.hand", { number: last }) : t("results.hands", { first, last });
  const facts = [
    t(`results.${kind}`),
    // A ledger from version 0.1.0 names neither its game nor its hands.
    ...(last === 0 ? [] : [hands]),
    new Date(at * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" }),
  ].map((fact) => h("span", fact));
  const about = { chip: result.chip ?? "1", name: sheets.table.settings.name };
  return h(
    "details",
    { open },
    h("summary", h("strong", played), h("small", { class: "muted dotted" }, facts)),
    kind === "match" ? matchResult(result, sheets.table.you) : pokerResult(result),
    transfers && settleUp(transfers, about),
  );
}
