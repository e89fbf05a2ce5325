/** The page that a club shows to someone who is not signed in. */

import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { Mistake, form, nameField } from "../room/forms.js";
import { recallClubs, recallRequest, rememberClub, rememberName } from "../room/memory.js";
import { refused } from "../room/net/api.js";
import { banner, footer } from "./banner.js";
import { pinField, signInForm } from "./door.js";
import { callClub, clubToken } from "./session.js";

/** @import { Door } from "./types.js" */

/**
 * @param {Door} door
 * @param {() => Promise<void>} onDone
 * @param {string} [why] What has brought a member back to the door.
 */
export function doorPage(door, onDone, why) {
  const owner = Boolean(clubToken(door.code));
  const base = `clubs/${door.code}`;
  const slot = h("div");
  const ways = {
    new: () =>
      door.open || owner
        ? joinForm(door, owner, onDone)
        : h("p", { class: "callout" }, t("error.club-closed")),
    member: () => signInForm({ base, onDone }),
  };
  const tabs = /** @type {const} */ (["new", "member"]).map((way) =>
    h("button", { "data-way": way, onclick: () => choose(way) }, t(`door.${way}`)),
  );

  /** @param {keyof typeof ways} way */
  function choose(way) {
    const typed = slot.querySelector("input")?.value;
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.way === way);
    fill(slot, ways[way]());
    const name = slot.querySelector("input");
    if (name && typed) name.value = typed;
  }

  const known = door.code in recallClubs() || recallRequest()?.base === base;
  choose(known && !owner ? "member" : "new");
  const panel = h(
    "section",
    { class: "panel stack" },
    why && h("p", { class: "callout", role: "alert" }, why),
    !owner && h("div", { class: "game-tabs" }, tabs),
    slot,
  );
  return h("main", { class: "club" }, banner(door.name, t("door.tagline")), panel, footer());
}

/**
 * @param {Door} door
 * @param {boolean} owner
 * @param {() => Promise<void>} onDone
 */
function joinForm({ code, id, name: clubName }, owner, onDone) {
  const name = nameField();
  const pin = pinField(t("door.pin.new"), "new-password");

  async function join() {
    const body = { name: name.read(), pin: pin.read() };
    const { token } = await callClub(code, "/members", body).catch((error) => {
      throw refused(error, "name-taken") ? new Mistake(name.input, t("door.taken")) : error;
    });
    rememberClub(code, { id, name: clubName, token, ownerToken: undefined });
    rememberName(body.name);
    await onDone();
  }

  const text = h("p", { class: "muted" }, t(owner ? "door.owner.text" : "door.join.text"));
  return form(t("door.join"), join, text, name.element, pin.element);
}
