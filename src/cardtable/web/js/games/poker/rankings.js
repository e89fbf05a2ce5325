/** Poker's ranking sheets: example hands from the best down, each beating the next. */

import { h } from "../../dom.js";
import { CardRow } from "../../felt/card-row.js";
import { num, t } from "../../i18n.js";

/**
 * A hand's name in the catalogue, and its cards. Those after a bar are dimmed: they are not what
 * gives the hand its name.
 * @typedef {[string, string]} Example
 */

/** @satisfies {Record<string, Example[]>} */
const SHEETS = {
  high: [
    ["straightFlush", "9h 8h 7h 6h 5h"],
    ["quads", "Qs Qh Qc Qd | 7s"],
    ["fullHouse", "Ks Kh Kc 9d 9s"],
    ["flush", "Ad Jd 8d 6d 3d"],
    ["straight", "Tc 9d 8s 7h 6c"],
    ["trips", "7s 7h 7c | Kd 2s"],
    ["twoPair", "Jh Jc 4d 4s | Ah"],
    ["pair", "Ts Th | Ac 8d 3s"],
    ["highCard", "Ah | Qc 9d 5s 2h"],
  ],
  shortDeck: [
    ["straightFlush", "Jh Th 9h 8h 7h"],
    ["quads", "Qs Qh Qc Qd | 7s"],
    ["flush", "Ad Jd 9d 8d 6d"],
    ["fullHouse", "Ks Kh Kc 9d 9s"],
    ["straight", "9c 8d 7s 6h Ac"],
    ["trips", "7s 7h 7c | Kd 9s"],
    ["twoPair", "Jh Jc 8d 8s | Ah"],
    ["pair", "Ts Th | Ac 8d 6s"],
    ["highCard", "Ah | Qc 9d 7s 6h"],
  ],
  aceToFive: [
    ["wheel", "5h 4c 3d 2s Ah"],
    ["sixLow", "6s 4h 3c 2d As"],
    ["sevenLow", "7d 5d 4d 3d 2d"],
    ["eightLow", "8c 6h 4s 2d Ac"],
    ["kingLow", "Ks Qh 9c 5d 3s"],
    ["lowPair", "2h 2c | 5d 4s 3h"],
  ],
  eightLow: [
    ["wheel", "5h 4c 3d 2s Ah"],
    ["sixLow", "6s 4h 3c 2d As"],
    ["sevenLow", "7d 5d 4d 3d 2d"],
    ["worstLow", "8c 7h 6s 5d 4c"],
    ["noLow", "| 9s 4h 3c 2d As"],
  ],
  deuceToSeven: [
    ["numberOne", "7h 5c 4d 3s 2h"],
    ["eightLow", "8s 6h 4c 3d 2s"],
    ["kingLow", "Ks 9h 7c 4d 2s"],
    ["aceHigh", "Ad 5s 4h 3c 2d"],
    ["lowPair", "2h 2c | 7d 5s 3h"],
    ["lowStraight", "7c 6d 5s 4h 3c"],
    ["lowFlush", "7d 5d 4d 3d 2d"],
  ],
  badugi: [
    ["bestBadugi", "4s 3h 2c Ad"],
    ["badugi", "Kc 9d 6s 2h"],
    ["threeCard", "5h 3c As | 8s"],
    ["twoCard", "4d 2c | 4c 9d"],
    ["oneCard", "3h | 7h Th Kh"],
  ],
};

/** @typedef {keyof typeof SHEETS} Ranking */

/** @param {Ranking} ranking */
export function rankingSheet(ranking) {
  return [
    h("p", t(`guide.ranking.${ranking}`)),
    h("ol", { class: "guide-hands", "data-ranking": ranking }, SHEETS[ranking].map(example)),
  ];
}

/**
 * @param {Example} hand
 * @param {number} index
 */
function example([name, cards], index) {
  const [counted, rest = []] = cards.split("|").map((part) => part.match(/\S+/g) ?? []);
  const row = new CardRow();
  row.draw([...counted, ...rest]);
  for (const card of row.cards.slice(counted.length)) card.classList.add("dimmed");
  return h(
    "li",
    h("span", { class: "guide-place", "aria-hidden": true }, counted.length > 0 && num(index + 1)),
    h("div", h("b", t(`guide.hand.${name}`)), h("small", t(`guide.hand.${name}.note`))),
    row.element,
  );
}
