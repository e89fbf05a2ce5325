/** The page of a link from `cardtable owner-link`: whoever opens it becomes the club's owner. */

import { toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { go } from "../../room/address.js";
import { form, Mistake, selectField } from "../../room/forms.js";
import { rememberClub } from "../../room/memory.js";
import { call, mayPass, refused } from "../../room/net/api.js";
import { notice } from "../../room/notice.js";
import { explain } from "../../room/words.js";
import { pinField } from "../door.js";
import { note, titleField } from "./office.js";

/** @import { Club } from "../types.js" */

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {string} pass
 */
export async function recoverClub(root, code, pass) {
  try {
    const { ownerToken } = await call(`clubs/${code}/owner`, { token: pass, body: {} });
    /** @type {Club} */
    const club = await call(`clubs/${code}`, { token: ownerToken });
    // The pass is used up, so the token must outlast a reload.
    rememberClub(club.code, { id: club.id, name: club.name, ownerToken, token: undefined });
    fill(root, page(club, ownerToken));
  } catch (error) {
    const why = mayPass(error) || refused(error, "unknown-club") ? explain(error) : undefined;
    fill(root, notice("recover.failed", () => go(`c/${code}`), why));
  }
}

/** @type {(club: Club, ownerToken: string) => HTMLElement} */
function page({ code, name: title, members }, ownerToken) {
  const present = new Map(members.filter((m) => !m.removed).map((m) => [String(m.member), m]));
  const owner = String(members.find(({ role }) => role === "owner")?.member ?? "");
  const label = (/** @type {string} */ id) => present.get(id)?.name ?? t("recover.new");
  const who = selectField(t("recover.who"), [...present.keys(), ""], label, owner);
  const name = titleField(t("setup.name"));
  const pin = pinField(t("door.pin.new"), "new-password");
  const follow = () => (name.element.hidden = who.read() !== "");
  who.input.onchange = follow;
  follow();
  /** @type {(path: string, body: object) => Promise<any>} */
  const post = (path, body) => call(`clubs/${code}/${path}`, { token: ownerToken, body });

  async function send() {
    const known = present.get(who.read());
    const body = { name: known?.name ?? name.read(), pin: pin.read() };
    if (known) await post("commands", { type: "reset-pin", member: known.member, pin: body.pin });
    const { member, token } = await post(known ? "sign-in" : "members", body).catch((error) => {
      throw refused(error, "name-taken") ? new Mistake(name.input, t("admin.rename.taken")) : error;
    });
    // The first to join a club without an owner is its owner already.
    const isOwner = owner ? owner === String(member) : !known;
    if (!isOwner) await post("commands", { type: "appoint", member, role: "owner" });
    rememberClub(code, { token, ownerToken: undefined });
    go(`c/${code}`);
    toast(t("recover.done", { name: title }));
  }

  document.title = t("recover.title", { name: title });
  return h(
    "main",
    { class: "club-gate panel stack" },
    h("h1", t("recover.title", { name: title })),
    h("p", t("recover.text")),
    form(t("recover.submit"), send, who.element, name.element, pin.element, note(t("recover.note"))),
  );
}
