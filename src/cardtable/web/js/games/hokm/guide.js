/** The guide to Hokm. */

import { h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";

await loadStrings("hokm-guide");

/** @param {string} key */
const text = (key) => t(`hokm.guide.${key}`);
/** @param {string} key */
const section = (key) => h("section", h("h3", text(`${key}.title`)), h("p", text(key)));

/** @returns {import("../guide.js").Page[]} */
export function pages() {
  const steps = ["hakem", "trump", "follow", "trick", "next"].map((key) => h("li", text(key)));
  const play = [
    h("p", { class: "guide-aim" }, text("aim")),
    h("ol", { class: "guide-steps" }, steps),
    ...["score", "touch"].map(section),
  ];
  return [
    { title: text("tab.play"), content: play },
    { title: text("tab.fewer"), content: ["three", "two"].map(section) },
    { title: text("tab.house"), content: ["noTrump", "bam", "low"].map(section) },
  ];
}
