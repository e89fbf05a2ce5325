/** People who ask to be let in as a member, each with the code that their own screen shows. */

import { fill, h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { attempt } from "../../room/words.js";
import { button, note } from "./office.js";
import { hasSayOver } from "./members.js";

/** @import { Club } from "../types.js" */
/** @import { Office } from "./office.js" */

/** Requests move up as others go, and a double tap must not approve the next one. */
const SETTLE_MS = 600;

/** @param {Office} office */
export function requestList(office) {
  const element = h("div", { class: "stack", "aria-live": "polite" });
  let drawn = "";

  /** @param {Club["requests"][number]} asked */
  function row({ request, member, check }) {
    const who = office.club.members[member - 1];
    /** @param {boolean} ok */
    const answer = (ok) => () => attempt(office.command({ type: "answer", request, ok }));
    const digits = [...check].map((digit) => num(Number(digit))).join("");
    const mayApprove = hasSayOver(office.club, who);
    return h(
      "div",
      { class: "admin-request" },
      h("p", t("admin.request", { name: who.name })),
      h("strong", { dir: "ltr" }, digits),
      note(t(mayApprove ? "admin.request.text" : "admin.member.ownerOnly", { name: who.name })),
      h(
        "div",
        { class: "button-row" },
        button(t("admin.request.refuse"), answer(false)),
        mayApprove && button(t("admin.request.approve"), answer(true), "primary"),
      ),
    );
  }

  function draw() {
    const { requests } = office.club;
    element.hidden = requests.length === 0;
    if (drawn === (drawn = JSON.stringify(requests))) return;
    fill(element, requests.map(row));
    for (const each of element.querySelectorAll("button")) {
      each.disabled = true;
      setTimeout(() => (each.disabled = false), SETTLE_MS);
    }
  }

  draw();
  office.watchers.add(draw);
  return element;
}
