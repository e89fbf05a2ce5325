/** Who is in each seat, with the host's buttons: seat a bot, remove a player, and more. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { sit } from "../net/api.js";
import { isAway, playerIn } from "../players.js";
import { ask, openSeatSheet, seatControls } from "./seat-sheet.js";
import { attempt } from "../words.js";

/** @import { Seat } from "../../types.js" */
/** @import { Visit, View } from "../table/visit.js" */

/**
 * @param {Visit} visit
 * @param {object} [options]
 * @param {boolean} [options.takenOnly]
 * @param {number[]} [options.only] The seats to list.
 * @param {(index: number, seat: Seat | null, own: number | null) => HTMLElement | null}
 *   [options.offer] A button for the viewer, who sits in `own`.
 * @returns {View}
 */
export function seatList(visit, { takenOnly = false, only, offer } = {}) {
  const element = h("ul", { class: "roster" });
  return {
    element,
    update({ seats, status, you }) {
      seats.forEach((seat, index) => {
        if (!element.children[index]) element.append(h("li"));
        const row = /** @type {HTMLElement} */ (element.children[index]);
        // A row is redrawn only when it changes, so that a press or the focus on it is not lost.
        const mine = index === you.seat && !you.queued;
        const shown = JSON.stringify([seat, mine, you.seat, you.host, status]);
        if (row.dataset.shown === shown) return;
        const focused = row.contains(document.activeElement);
        row.dataset.shown = shown;
        row.hidden = (takenOnly && !seat) || only?.includes(index) === false;
        if (row.hidden) return fill(row);
        const buttons = you.host && hostButtons(visit, index, seat, mine);
        fill(row, seat ? taken(seat, mine) : empty(), offer?.(index, seat, you.seat), buttons);
        if (focused) row.querySelector("button")?.focus();
      });
    },
  };
}

/** @param {Visit} visit */
export function openPlayers(visit) {
  visit.sheets.open(t("menu.players"), () => seatList(visit));
}

function empty() {
  return [
    h("span", { class: "roster-face empty" }),
    h("span", { class: "roster-name muted" }, t("seats.empty")),
  ];
}

/**
 * @param {Seat} seat
 * @param {boolean} mine
 */
function taken(seat, mine) {
  const notes = [
    mine && t("seats.you"),
    seat.host && !mine && t("seats.host"),
    seat.bot && t("seats.bot"),
    seat.bot && t(`level.${seat.bot}`),
    seat.next && t("seats.next", { name: seat.next }),
    isAway(seat) && t("seats.away"),
    seat.covered && t("match.tag.covered"),
    seat.leaving ? t("seats.leaving") : seat.sittingOut && !seat.covered && t("seats.out"),
  ].flatMap((note) => (note ? [h("span", note)] : []));
  const face = seat.bot ? icon("bot") : [...seat.name][0];
  return [
    h("span", { class: seat.bot ? "roster-face bot" : "roster-face", "aria-hidden": true }, face),
    h(
      "span",
      { class: "roster-name" },
      h("bdi", seat.name),
      h("small", { class: "dotted" }, notes),
    ),
  ];
}

/**
 * @param {Visit} visit
 * @param {number} index
 * @param {Seat | null} seat
 * @param {boolean} mine
 */
function hostButtons(visit, index, seat, mine) {
  if (!seat) {
    const body = () => ({ bot: visit.sheets.table.botLevel, seat: index });
    const onclick = () => attempt(sit(visit.code, body(), visit.tokens().hostToken));
    return [h("button", { class: "button quiet", onclick }, t("seats.add"))];
  }
  if (seat.leaving) return [];
  const who = playerIn(seat, index);
  const { name, player } = who;
  const person = !seat.bot || Boolean(seat.next);
  const more = {
    class: "icon-button",
    "aria-label": t("seats.manage", { name }),
    title: t("seats.manage", { name }),
    onclick: () => openSeatSheet(visit, index, seat),
  };
  const removal = {
    class: "icon-button",
    "aria-label": t("remove.label", { name }),
    title: t("remove.label", { name }),
    async onclick() {
      if (person && !(await ask(visit, "remove", who))) return;
      visit.hostCommand({ type: "remove", seat: index, player });
    },
  };
  return [
    seatControls(visit, index, seat, () => {}).length > 0 && h("button", more, icon("more")),
    !mine && h("button", removal, icon("close")),
  ];
}
