/** Clubs on the home page: those that this browser is in, and a quiet way to start one. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { follow } from "../address.js";
import { recallClubs } from "../memory.js";

/** @import { Room } from "../../types.js" */

export function clubList() {
  const rows = Object.entries(recallClubs())
    .filter(([, club]) => club.token || club.ownerToken)
    .map(([code, { name }]) => h("li", h("a", follow(`c/${code}`), h("strong", h("bdi", name)))));
  if (!rows.length) return null;
  return h("section", { class: "panel recent" }, h("h2", t("home.clubs")), h("ul", rows));
}

/** @param {Room} room */
export function startClubButton(room) {
  const onclick = async () => (await import("../../club/start.js")).startClub(room);
  return h("button", { class: "button quiet", onclick }, t("home.club"));
}
