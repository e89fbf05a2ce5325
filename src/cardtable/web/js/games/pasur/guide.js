/** The guide to Pasur: how it is played, and what scores. */
import { h, loadStyle } from "../../dom.js";
import { loadStrings, num, t } from "../../i18n.js";
import { ITEMS, itemHeading } from "./count.js";

await Promise.all([loadStyle("pasur"), loadStrings("pasur"), loadStrings("pasur-guide")]);

const STEPS = ["deal", "number", "picture", "jack", "trail", "end"];
const POINTS = { mostClubs: 7, tenOfDiamonds: 3, twoOfClubs: 2, aces: 1, jacks: 1, surs: 5 };

/** @returns {import("../guide.js").Page[]} */
export function pages() {
  const say = (/** @type {string} */ key) => t(`pasur.guide.${key}`);
  const steps = h("ol", { class: "guide-steps" }, STEPS.map((step) => h("li", say(step))));
  const rows = ITEMS.map(([item, card]) =>
    h("tr", itemHeading(item, card), h("td", num(POINTS[item]))),
  );
  const points = h("table", { class: "count-sheet" }, h("tbody", rows));
  return [
    { title: say("play"), content: [h("p", { class: "guide-aim" }, say("aim")), steps] },
    {
      title: say("scoring"),
      content: [points, ["each", "sur", "match"].map((key) => h("p", say(key)))],
    },
  ];
}
