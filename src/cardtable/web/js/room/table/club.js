/** What every visit to a club's table shows. The rest is in `club/table`, and loads on demand. */

import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { go } from "../address.js";
import { membershipAt } from "../net/admission.js";

/** @import { View } from "./visit.js" */

/** Leaves the table's page: for the club if this browser is in it, or else for home. @param {string} code */
export function goBack(code) {
  const club = membershipAt(code);
  go(club ? `c/${club.code}` : "");
}

/**
 * Announces that an admin has signed a player out, and tells that player why they see no cards.
 * @returns {View}
 */
export function signOutBanner() {
  const element = h("p", { role: "status", hidden: true }, t("blindfolded"));
  return {
    element,
    update({ you }, events = [], catchUp = false) {
      element.hidden = !you.blindfolded;
      element.className = you.blindfolded ? "banner missed" : "";
      const news = events.find(({ type }) => type === "signed-out");
      if (news && !catchUp) toast(t("log.event.signed-out", { name: news.detail }));
    },
  };
}
