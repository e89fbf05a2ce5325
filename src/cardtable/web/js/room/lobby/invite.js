/** The invitation: a link, its QR code, who can open it, and how to let more people in. */

import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";

/** @import { Room, Table } from "../../types.js" */

const LAN = "make run ARGS=--lan";
const PUBLIC = "make run ARGS=--share";

/**
 * @param {Table} table
 * @param {Room["reach"]} reach
 */
export function invitation(table, reach) {
  // The query keeps the browser from showing the code of an earlier address.
  const src = `api/tables/${table.code}/qr.svg?at=${new URL(table.link).host}`;
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "invite" },
      h("img", { src, alt: t("invite.qr"), width: 132, height: 132 }),
      h(
        "div",
        h("strong", { class: `reach ${reach}` }, t(`reach.${reach}`)),
        h("p", { class: "muted small" }, t(`reach.${reach}.text`)),
      ),
    ),
    linkField(table.link, t("invite.link")),
    reach !== "public" && widening(reach),
  );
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

/** @param {HTMLInputElement} input */
async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard API; copying a selection still works there.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand("copy");
  }
}
