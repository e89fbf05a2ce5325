/** The table settings that a club has saved. */

import { confirmDialog, openSheet } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { Mistake } from "../../room/forms.js";
import { gameTabs } from "../../room/home/game-tabs.js";
import { moreSettings, settingsFields } from "../../room/menu/settings.js";
import { getRoom } from "../../room/net/api.js";
import { attempt, gameName } from "../../room/words.js";
import { button, formSheet, note, titleField } from "./office.js";

/** @import { Room } from "../../types.js" */
/** @import { Club } from "../types.js" */
/** @import { Office } from "./office.js" */

/** @param {Office} office */
export async function openUsual(office) {
  const [room] = await Promise.all([getRoom(), loadStrings("games")]);
  const list = h("ul", { class: "admin-list" });

  /** @param {Club["usual"][number]} usual */
  function row({ name, settings }) {
    const title = t("admin.usual.delete", { name });
    async function onclick() {
      if (!(await confirmDialog({ title, confirm: t("admin.usual.confirm") }))) return;
      await attempt(office.command({ type: "usual", name, settings: null }));
    }
    return h(
      "li",
      { class: "admin-row" },
      h("span", h("bdi", name)),
      h("small", { class: "muted" }, gameName(room, String(settings.game ?? "holdem"))),
      h("button", { class: "icon-button", "aria-label": title, onclick }, icon("close")),
    );
  }
  function draw() {
    list.hidden = office.club.usual.length === 0;
    fill(list, office.club.usual.map(row));
  }
  draw();
  office.watchers.add(draw);
  const add = button(t("admin.usual.add"), () => openNew(office, room), "primary");
  const { closed } = openSheet(t("admin.usual"), note(t("admin.usual.text")), list, add);
  closed.then(() => office.watchers.delete(draw));
}

/** @type {(office: Office, room: Room) => Promise<void>} */
async function openNew(office, { games }) {
  const name = titleField(t("admin.usual.label"));
  const fields = await settingsFields(games);
  const tabs = gameTabs(games, fields.choose);
  fields.watch(tabs.mark);
  async function send() {
    if (office.club.usual.some((usual) => usual.name === name.read())) {
      throw new Mistake(name.input, t("admin.usual.taken"));
    }
    await office.command({ type: "usual", name: name.read(), settings: fields.read() });
    return t("admin.saved");
  }
  const parts = [name.element, tabs.element, fields.basics, moreSettings(fields)];
  formSheet(t("admin.usual.add"), t("admin.save"), send, parts).element.classList.add("long-form");
}
