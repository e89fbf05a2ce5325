/** Running a club: the sheet that leads to everything its owner and admins can do. */

import { openSheet } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { saveFile } from "../../replay/requests.js";
import { go } from "../../room/address.js";
import { Mistake, switchField } from "../../room/forms.js";
import { attempt } from "../../room/words.js";
import { callClub, clubToken, forgetClub } from "../session.js";
import { openPlan, openSeason } from "./calendar.js";
import { openImport } from "./import.js";
import { openMembers } from "./members.js";
import { button, formSheet, note, Office, titleField } from "./office.js";
import { requestList } from "./requests.js";
import { openUsual } from "./usual.js";

/** @import { IconName } from "../../icons.js" */

/** Somebody who asks to be let in is usually on the phone to the admin at that moment. */
const LOOK_AGAIN_MS = 3000;

/** @param {{ code: string, refresh(): unknown }} visit `refresh` is called at each change. */
export async function openAdmin(visit) {
  const office = new Office(await callClub(visit.code));
  /** @type {(name: IconName, key: string, open: (office: Office) => unknown) => HTMLElement} */
  const tile = (name, key, open) =>
    h("button", { class: "menu-tile", onclick: () => open(office) }, icon(name), t(key));
  /** @param {string} kind */
  const save = (kind) => () =>
    attempt(saveFile(`clubs/${visit.code}/export.${kind}`, clubToken(visit.code)));
  const owners = h(
    "section",
    button(t("import.title"), () => openImport(office)),
    button(t("admin.delete"), () => openDelete(office), "danger"),
  );
  const sheet = openSheet(
    t("admin.title"),
    h(
      "div",
      { class: "stack menu" },
      requestList(office),
      h(
        "div",
        { class: "menu-tiles admin-tiles" },
        tile("players", "admin.members", openMembers),
        tile("history", "admin.plan", openPlan),
        tile("cup", "admin.season", openSeason),
        tile("sliders", "admin.usual", (office) => attempt(openUsual(office))),
      ),
      h(
        "section",
        doorSwitch(office, "open"),
        doorSwitch(office, "guests"),
        button(t("admin.name"), () => openName(office)),
      ),
      h(
        "section",
        h("h3", t("admin.export")),
        h(
          "div",
          { class: "button-row" },
          button(t("admin.export.csv"), save("csv")),
          button(t("admin.export.json"), save("json")),
        ),
      ),
      owners,
    ),
  );
  function followRole() {
    owners.hidden = office.club.you.role !== "owner";
    if (office.club.you.role === "member") sheet.close();
  }
  followRole();
  office.watchers.add(followRole).add(() => visit.refresh());
  const timer = setInterval(() => document.hidden || office.refresh().catch(() => {}), LOOK_AGAIN_MS);
  sheet.closed.then(() => clearInterval(timer));
}

/** @type {(office: Office, key: "open" | "guests") => HTMLElement} */
function doorSwitch(office, key) {
  const { input, element } = switchField(t(`admin.${key}`), t(`admin.${key}.text`), office.club[key]);
  const show = () => (input.checked = office.club[key]);
  input.onchange = async () => {
    if (!(await attempt(office.command({ type: "settings", [key]: input.checked })))) show();
  };
  office.watchers.add(show);
  return element;
}

/** @param {Office} office */
function openName(office) {
  const name = titleField(t("admin.name.label"), office.club.name);
  async function send() {
    await office.command({ type: "settings", name: name.read() });
    return t("admin.saved");
  }
  formSheet(t("admin.name"), t("admin.save"), send, name.element);
}

/** @param {Office} office */
function openDelete({ club }) {
  const name = titleField(t("admin.delete.type", { name: club.name }));
  const lost = [
    t("admin.delete.members", { count: club.members.length }),
    club.nights.length > 0 && t("admin.delete.nights", { count: club.nights[0].night }),
    club.tables.length > 0 && t("admin.delete.tables", { count: club.tables.length }),
    t("admin.delete.rest"),
  ];
  async function send() {
    if (name.input.value.normalize().trim().toLowerCase() !== club.name.toLowerCase()) {
      throw new Mistake(name.input, t("admin.delete.mistyped"));
    }
    await callClub(club.code, "", undefined, "DELETE");
    forgetClub(club.code);
    go("");
    return t("admin.delete.done", { name: club.name });
  }
  const { element } = formSheet(
    t("admin.delete.ask", { name: club.name }),
    t("admin.delete.confirm"),
    send,
    h("p", t("admin.delete.text")),
    h("ul", { class: "admin-lost" }, ...lost.map((line) => line && h("li", line))),
    note(t("admin.delete.export")),
    name.element,
  );
  element.lastElementChild?.classList.replace("primary", "danger");
}
