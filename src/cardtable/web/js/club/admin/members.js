/** The list of members, and what an admin can do to one of them. */

import { confirmDialog, openSheet, toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { Mistake } from "../../room/forms.js";
import { rememberClub } from "../../room/memory.js";
import { refused } from "../../room/net/api.js";
import { attempt } from "../../room/words.js";
import { pinField } from "../door.js";
import { button, formSheet, note, titleField } from "./office.js";

/** @import { Club, Member } from "../types.js" */
/** @import { Office } from "./office.js" */

/** @type {(club: Club, member: Member) => boolean} */
export const hasSayOver = ({ you }, { role }) => you.role === "owner" || role === "member";

/** @param {Office} office */
export function openMembers(office) {
  const list = h("ul", { class: "admin-list" });
  /** @param {Member} member */
  function row(member) {
    const standing = member.removed ? "removed" : member.role;
    const attributes = { class: "admin-row", onclick: () => openMember(office, member) };
    const role = standing !== "member" && h("small", { class: "muted" }, t(`admin.is.${standing}`));
    return h("li", h("button", attributes, h("span", h("bdi", member.name)), role, icon("more")));
  }
  function draw() {
    const members = [...office.club.members].sort((a, b) => Number(a.removed) - Number(b.removed));
    fill(list, members.map(row));
  }
  draw();
  office.watchers.add(draw);
  openSheet(t("admin.members"), list).closed.then(() => office.watchers.delete(draw));
}

/** @type {(office: Office, who: Member) => void} */
function openMember(office, who) {
  const { you, code } = office.club;
  const { member, name, role, removed } = who;
  /** @type {(key: string, open: () => unknown, look?: string) => HTMLElement} */
  const choice = (key, open, look) => button(t(`admin.${key}`), () => (sheet.close(), open()), look);

  /** @type {(key: string, body: { type: string, role?: string }, look?: string) => HTMLElement} */
  function confirmed(key, body, look) {
    async function ask() {
      const [title, text] = ["ask", "text"].map((part) => t(`admin.${key}.${part}`, { name }));
      if (!(await confirmDialog({ title, text, confirm: t(`admin.${key}`) }))) return;
      if (!(await attempt(office.command({ ...body, member })))) return;
      if (body.role === "owner") rememberClub(code, { ownerToken: undefined });
      toast(t("admin.saved"));
    }
    return choice(key, ask, look);
  }

  const appoints = you.role === "owner" && role !== "owner" && !removed;
  const choices = [
    choice("rename", () => openRename(office, who)),
    !removed && member !== you.member && choice("reset", () => openReset(office, who)),
    appoints && role === "member" && confirmed("promote", { type: "appoint", role: "admin" }),
    appoints && role === "admin" && confirmed("demote", { type: "appoint", role: "member" }),
    appoints && confirmed("handOver", { type: "appoint", role: "owner" }),
    removed && confirmed("restore", { type: "restore" }),
    !removed && role !== "owner" && confirmed("remove", { type: "remove" }, "danger"),
  ];
  const body = hasSayOver(office.club, who) ? choices : [note(t("admin.member.ownerOnly"))];
  const sheet = openSheet(name, h("div", { class: "stack" }, body));
}

/** @type {(office: Office, who: Member) => void} */
function openRename(office, { member, name }) {
  const field = titleField(t("admin.rename.label"), name);
  async function send() {
    await office.command({ type: "rename", member, name: field.read() }).catch((error) => {
      throw refused(error, "name-taken") ? new Mistake(field.input, t("admin.rename.taken")) : error;
    });
    return t("admin.saved");
  }
  formSheet(name, t("admin.rename"), send, field.element, note(t("admin.rename.text")));
}

/** @type {(office: Office, who: Member) => void} */
function openReset(office, { member, name }) {
  const pin = pinField(t("door.pin.new"), "new-password");
  // It is another person's, so the browser should not offer to keep it.
  pin.input.autocomplete = "off";
  pin.element.querySelector("button")?.click();
  async function send() {
    await office.command({ type: "reset-pin", member, pin: pin.read() });
    return t("admin.reset.done", { name });
  }
  formSheet(name, t("admin.reset"), send, note(t("admin.reset.text", { name })), pin.element);
}
