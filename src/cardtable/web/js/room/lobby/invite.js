/** The invitation: a link, its QR code, who can open it, and how to let more people in. */

import { copy } from "../../clipboard.js";
import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { admission } from "../net/admission.js";

/** @import { Room, Table } from "../../types.js" */

const LAN = "make run ARGS=--lan";
const PUBLIC = "make run ARGS=--share";

/**
 * @param {Table} table
 * @param {Room["reach"]} reach
 */
export function invitation(table, reach) {
  const field = linkField(table.link, t("invite.link"));
  const note =
    table.club && h("p", { class: "muted small" }, t("invite.club", { club: table.club.name }));
  return invitationOf(qrCode(table), reach, field, note);
}

/**
 * @param {HTMLElement} picture The QR code.
 * @param {Room["reach"]} reach
 * @param {...import("../../dom.js").Child} lines The link, and what is to be said of it.
 */
export function invitationOf(picture, reach, ...lines) {
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "invite" },
      picture,
      h(
        "div",
        h("strong", { class: `reach ${reach}` }, t(`reach.${reach}`)),
        h("p", { class: "muted small" }, t(`reach.${reach}.text`)),
      ),
    ),
    ...lines,
    reach !== "public" && widening(reach),
  );
}

/** @param {Table} table */
function qrCode({ club, code, link }) {
  // The query keeps the browser from showing the code of an earlier address.
  const path = `tables/${code}/qr.svg?at=${new URL(link).host}`;
  if (!club) return h("img", { src: `api/${path}`, alt: t("invite.qr"), width: 132, height: 132 });
  // An image's own request cannot carry a token.
  const picture = h("div", { class: "qr", role: "img", "aria-label": t("invite.qr") });
  const token = admission(path);
  fetch(`api/${path}`, { headers: token ? { Authorization: `Bearer ${token}` } : {} })
    .then(async (answer) => {
      const drawn = new DOMParser().parseFromString(await answer.text(), "image/svg+xml");
      if (answer.ok) picture.append(drawn.documentElement);
    })
    .catch(console.warn);
  return picture;
}

/** @param {Room["reach"]} reach */
function widening(reach) {
  /** @type {(key: string, line: string) => HTMLElement[]} */
  const way = (key, line) => [h("p", t(key)), h("code", { dir: "ltr" }, line)];
  return h(
    "details",
    { class: "widen small" },
    h("summary", t(`widen.from.${reach}`)),
    reach === "computer" && way("widen.lan", LAN),
    way("widen.public", PUBLIC),
    h("p", t("widen.kept")),
  );
}

/**
 * A link with buttons to copy it and, where the device can, to share it.
 * @param {string} link
 * @param {string} label
 */
export function linkField(link, label) {
  const input = h("input", {
    class: "field",
    readonly: true,
    dir: "ltr",
    value: link,
    "aria-label": label,
  });
  input.onfocus = () => input.select();
  const onclick = async () => toast(t((await copy(input)) ? "invite.copied" : "invite.uncopied"));
  // Closing the share sheet rejects, and needs no answer.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return h(
    "div",
    { class: "link-field" },
    input,
    h("button", { class: "button", onclick }, t("invite.copy")),
    "share" in navigator && h("button", { class: "button", onclick: share }, t("invite.share")),
  );
}
