/** A hand's awards as results to be shown one by one: who won which pot, half and run, and how. */
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { amountAt } from "./amounts.js";
import { sum } from "./picture.js";
import { categoryName, holdingName, list, nameAt } from "./words.js";

/** @import { Award, Picture } from "./picture.js" */

const HI_LO = ["omaha8", "stud8"];

/** Pots that the same seats won in the same way are one result. @param {Award[]} awards */
export function resultsOf(awards) {
  const shares = groups(awards, ({ run, pot, half }) => `${run ?? 0} ${pot} ${half ?? ""}`);
  const way = (/** @type {Award[]} */ share) =>
    `${share[0].run} ${share[0].half === "low"} ${share.map((award) => award.seat).sort()}`;
  const order = (/** @type {Award[]} */ [{ run = 0, pot, half }]) =>
    run * 1000 + pot * 2 + Number(half === "low");
  shares.sort((a, b) => order(a) - order(b));
  return groups(shares, way).map((same) => same.flat());
}

/** The plaque for one result. @param {Picture} picture @param {Award[]} awards */
export function plaque(picture, awards) {
  const [{ pot, holding, half }] = awards;
  const names = [...new Set(awards.map((award) => award.seat))].map((s) => nameAt(picture, s));
  const amount = amountAt(picture, sum(awards.map((award) => award.chips)));
  const verb = t(pot === 0 ? "poker.wins" : "poker.winsSide", { count: names.length, amount });
  const who = names.length > 2 ? t("poker.players", { count: names.length }) : list(names);
  const part = partOf(picture, awards[0]);
  return h(
    "div",
    { class: "result", "data-half": half },
    part && h("p", { class: "result-part" }, part),
    h("p", { class: "result-who" }, h("bdi", who), " ", h("span", verb)),
    holding && h("p", { class: "result-hand" }, holdingName(holding)),
  );
}

/** A winner's tag, or `null` for a seat that won nothing. @param {Picture} picture */
export function winnerTag(picture, /** @type {number} */ seat) {
  const won = picture.awards.filter((award) => award.seat === seat);
  if (won.length === 0) return null;
  const [{ holding }] = won;
  const tag = (/** @type {string} */ text, tone = "win") => ({ text, tone });
  if (!holding) return tag(t("poker.winner"));
  if (HI_LO.includes(picture.game)) {
    const lows = won.filter((award) => award.half === "low").length;
    if (scooped(picture)) return tag(t("poker.scoop"));
    if (lows === won.length) return tag(t("poker.half.low"), "low");
    return tag(t(lows ? "poker.half.both" : "poker.half.high"));
  }
  if (!picture.secondBoard?.length) return tag(categoryName(holding));
  const both = new Set(won.map((award) => award.run)).size > 1;
  return tag(t(both ? "poker.run.both" : `poker.run.${won[0].run}`));
}

/** Which part of the pot an award is, where there are parts. @param {Picture} picture */
function partOf(picture, /** @type {Award} */ { run, half, holding }) {
  const parts = holding && picture.secondBoard?.length ? [t(`poker.run.${run}`)] : [];
  if (holding && HI_LO.includes(picture.game)) {
    if (half && scooped(picture)) parts.push(t("poker.scoop"));
    parts.push(t(half ? `poker.half.${half}` : "poker.half.noLow"));
  }
  return parts.join(" · ");
}

/** @param {Picture} picture */
function scooped({ awards }) {
  return awards.every((award) => award.seat === awards[0].seat);
}

/** @template T @param {T[]} items @param {(item: T) => string} keyOf */
function groups(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const found = new Map();
  for (const item of items) found.set(keyOf(item), [...(found.get(keyOf(item)) ?? []), item]);
  return [...found.values()];
}
