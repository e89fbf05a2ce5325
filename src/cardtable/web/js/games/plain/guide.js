/** The guide to an added game: what its author wrote about it. */
import { h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { getRoom } from "../../room/net/api.js";

const [room] = await Promise.all([getRoom(), loadStrings("plain")]);

/** @param {string} gameId */
export function pages(gameId) {
  const about = room.games.find((game) => game.id === gameId)?.about || t("plain.guide.none");
  return [{ title: t("plain.guide"), content: h("p", { class: "guide-aim", dir: "auto" }, about) }];
}
