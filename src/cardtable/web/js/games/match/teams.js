/** Who is with whom before a match. A player changes partner by taking a seat of another team. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { seatList } from "../../room/lobby/seats.js";
import { sidesOf } from "./sides.js";

/** @import { Seat } from "../../types.js" */
/** @import { Visit, View } from "../../room/table/visit.js" */

/**
 * Where nobody has a partner, this is the plain list of seats.
 * @param {Visit} visit
 * @returns {View}
 */
export function teams(visit) {
  const sides = sidesOf(visit.sheets.table).sort((a, b) => a.side - b.side);
  if (sides.every(({ seats }) => seats.length === 1)) return seatList(visit);

  const parts = sides.map(({ side, seats }) => {
    /** @type {(index: number, seat: Seat | null, own: number | null) => HTMLElement | null} */
    const offer = (index, seat, own) =>
      own === null || seats.includes(own) ? null : moveButton(visit, index, seat);
    const list = seatList(visit, { only: seats, offer });
    const heading = h("h3");
    const element = h("section", { class: "team" }, heading, list.element);
    return { side, seats, list, heading, element };
  });
  const advice = h("p", { class: "muted small" }, t("match.teams"));
  const element = h("div", { class: "stack" }, advice, ...parts.map((part) => part.element));
  return {
    element,
    update(table) {
      const focused = element.contains(document.activeElement);
      for (const { side, seats, list, heading, element: team } of parts) {
        const mine = seats.some((seat) => seat === table.you.seat);
        team.classList.toggle("mine", mine);
        heading.textContent = t(mine ? "match.team.yours" : "match.team", { number: side + 1 });
        list.update(table);
      }
      // The button that was pressed is gone, because its seat is now the player's own.
      if (focused && !element.contains(document.activeElement)) {
        element.querySelector("button")?.focus();
      }
    },
  };
}

/**
 * @param {Visit} visit
 * @param {number} index
 * @param {Seat | null} seat
 */
function moveButton(visit, index, seat) {
  const attributes = {
    class: "button move",
    "aria-label": seat && t("match.swap.label", { name: seat.name }),
    onclick: () => visit.command({ type: "move", seat: index }),
  };
  return h("button", attributes, t(seat ? "match.swap" : "match.move"));
}
