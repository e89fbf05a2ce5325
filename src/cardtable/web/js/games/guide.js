/** A game's "how to play" and its rankings, in a sheet. Each family of games writes its own. */

import { openSheet } from "../dialog.js";
import { fill, h, loadStyle } from "../dom.js";
import { loadStrings } from "../i18n.js";
import { getRoom } from "../room/net/api.js";
import { attempt, gameName } from "../room/words.js";

/** @typedef {{ title: string, content: import("../dom.js").Child }} Page */

/** @type {Record<string, () => Promise<{ pages(gameId: string): Page[] }>>} */
const FAMILIES = {
  hokm: () => import("./hokm/guide.js"),
  pasur: () => import("./pasur/guide.js"),
  poker: () => import("./poker/guide.js"),
  plain: () => import("./plain/guide.js"),
};

/** @param {string} gameId */
export async function openGuide(gameId) {
  await attempt(open(gameId));
}

/** @param {string} gameId */
async function open(gameId) {
  const [room] = await Promise.all([
    getRoom(),
    ...["cards", "felt", "guide"].flatMap((part) => [loadStyle(part), loadStrings(part)]),
  ]);
  const family = FAMILIES[room.games.find((game) => game.id === gameId)?.family ?? ""];
  if (!family) throw new Error(`There is no guide to "${gameId}"`);
  const pages = (await family()).pages(gameId);

  const shown = h("div", { class: "guide-page" });
  const turnTo = (/** @type {number} */ chosen) => {
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(index === chosen)));
    fill(shown, pages[chosen].content);
    shown.parentElement?.scrollTo(0, 0);
  };
  const tabs = pages.map(({ title }, index) =>
    h("button", { onclick: () => turnTo(index) }, title),
  );
  turnTo(0);
  openSheet(gameName(room, gameId), h("div", { class: "guide-tabs" }, tabs), shown);
}
