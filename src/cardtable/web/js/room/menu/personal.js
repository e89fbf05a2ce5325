/** The menu's sheet for moving to another device. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { linkField } from "../lobby/invite.js";

/** @import { Visit } from "../table/visit.js" */

/**
 * The link is made here from this browser's tokens, and its fragment never reaches a server.
 * @param {Visit} visit
 */
export function moveDevice(visit) {
  const { token, hostToken } = visit.tokens();
  const secrets = new URLSearchParams();
  if (token) secrets.set("seat", token);
  if (hostToken) secrets.set("host", hostToken);
  const warning = !token ? "host" : hostToken ? "both" : "seat";
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, t("move.text")),
    linkField(`${visit.sheets.table.link}#${secrets}`, t("move.link")),
    h("p", { class: "callout" }, t(`move.warning.${warning}`)),
    visit.room.reach === "computer" && h("p", { class: "muted small" }, t("reach.computer.text")),
  );
}
