/** The guides to poker. A game is a list of pieces that it shares with the others. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { rankingSheet } from "./rankings.js";

/**
 * @typedef {object} Pieces Each names strings in the catalogue.
 * @property {string} aim
 * @property {string[]} deal
 * @property {"blinds" | "bringIn" | "bringInLow"} opens
 * @property {string} limit The usual one.
 * @property {import("./rankings.js").Ranking[]} rankings
 * @property {number} [down] Cards dealt face down at the start.
 */

const LIMITS = ["no", "pot", "fixed"];

/** @type {Pieces} */
const HOLDEM = {
  aim: "high",
  deal: ["down", "board", "anyFive"],
  down: 2,
  opens: "blinds",
  limit: "no",
  rankings: ["high"],
};
/** @type {Pieces} */
const OMAHA = { ...HOLDEM, deal: ["down", "board", "twoAndThree"], down: 4, limit: "pot" };
/** @type {Pieces} */
const STUD = {
  aim: "high",
  deal: ["downAndUp", "threeUp", "lastDown", "fiveOfSeven"],
  down: 2,
  opens: "bringIn",
  limit: "fixed",
  rankings: ["high"],
};
/** @type {Pieces} */
const DRAW = { ...HOLDEM, deal: ["down", "oneDraw"], down: 5, limit: "fixed" };
/** @type {Pieces} */
const LOWBALL = { ...DRAW, aim: "deuceToSeven", rankings: ["deuceToSeven"] };
/** @type {Pick<Pieces, "aim" | "limit" | "rankings">} */
const HI_LO = { aim: "hiLo", limit: "fixed", rankings: ["high", "eightLow"] };
const THREE_DRAWS = ["down", "threeDraws"];

/** @type {Record<string, Pieces>} */
const GAMES = {
  holdem: HOLDEM,
  "short-deck": { ...HOLDEM, aim: "shortDeck", rankings: ["shortDeck"] },
  omaha: OMAHA,
  omaha8: { ...OMAHA, ...HI_LO },
  stud: STUD,
  stud8: { ...STUD, ...HI_LO },
  razz: { ...STUD, aim: "aceToFive", opens: "bringInLow", rankings: ["aceToFive"] },
  stud5: { ...STUD, deal: ["downAndUp", "threeUp"], down: 1 },
  draw5: DRAW,
  "single-draw-27": { ...LOWBALL, limit: "no" },
  "triple-draw-27": { ...LOWBALL, deal: THREE_DRAWS },
  badugi: { ...DRAW, aim: "badugi", deal: THREE_DRAWS, down: 4, rankings: ["badugi"] },
};

/**
 * @param {string} gameId
 * @returns {import("../guide.js").Page[]}
 */
export function pages(gameId) {
  const game = GAMES[gameId];
  const split = game.rankings.length > 1;
  const sheets = game.rankings.map((ranking) => ({
    title: t(split ? `guide.tab.${ranking}` : "guide.tab.rankings"),
    content: rankingSheet(ranking),
  }));
  return [{ title: t("guide.tab.how"), content: howToPlay(game, split) }, ...sheets];
}

/**
 * @param {Pieces} game
 * @param {boolean} split Whether a high hand and a low hand share each pot.
 */
function howToPlay({ aim, deal, down, opens, limit }, split) {
  const steps = deal.map((piece) => h("li", t(`guide.deal.${piece}`, { count: down })));
  const others = LIMITS.filter((other) => other !== limit);
  return [
    h("p", { class: "guide-aim" }, t(`guide.aim.${aim}`)),
    section("deal", h("ol", { class: "guide-steps" }, steps)),
    section("betting", paragraph(`opens.${opens}`), paragraph("turn")),
    section(
      "limit",
      paragraph(`usually.${limit}`),
      paragraph(`limit.${limit}`),
      h(
        "details",
        h("summary", t("guide.otherLimits")),
        others.map((other) => paragraph(`limit.${other}`)),
      ),
    ),
    section("showdown", paragraph(split ? "showdown.split" : "showdown.whole"), paragraph("allIn")),
  ];
}

/**
 * @param {string} name
 * @param {...HTMLElement} children
 */
function section(name, ...children) {
  return h("section", h("h3", t(`guide.section.${name}`)), children);
}

/** @param {string} piece */
function paragraph(piece) {
  return h("p", t(`guide.${piece}`));
}
