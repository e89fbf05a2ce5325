/** Starting a club. Its owner then joins it at the door, as everyone does. */

import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { loadStrings, t } from "../i18n.js";
import { go } from "../room/address.js";
import { Mistake, form, labelled } from "../room/forms.js";
import { rememberClub } from "../room/memory.js";
import { call, refused } from "../room/net/api.js";

/** @import { Room } from "../types.js" */

/** @param {Room} room */
export async function startClub(room) {
  await Promise.all(["club", "password"].map(loadStrings));
  const name = h("input", {
    class: "field",
    name: "name",
    dir: "auto",
    autocomplete: "off",
    autofocus: true,
  });
  const password = h("input", {
    class: "field",
    type: "password",
    autocomplete: "current-password",
  });

  async function send() {
    const body = { name: name.value.trim() };
    if (!body.name) throw new Mistake(name, t("club.start.missing"));
    if (room.password && !password.value) throw new Mistake(password, t("password.missing"));
    const token = encodeURIComponent(password.value);
    const { code, ownerToken } = await call("clubs", { token, body }).catch((error) => {
      throw refused(error, "bad-password") ? new Mistake(password, t("password.wrong")) : error;
    });
    rememberClub(code, { name: body.name, ownerToken });
    go(`c/${code}`);
  }

  const fields = [
    h("p", { class: "muted" }, t("club.start.text")),
    labelled(t("club.start.name"), name),
    room.password && labelled(t("club.start.password"), password),
  ];
  openSheet(t("home.club"), form(t("club.start"), send, fields));
}
