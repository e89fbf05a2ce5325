/** A stored result of poker: what each player of a cash game won, or a tournament's places. */

import { h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { figure, money } from "../../money.js";

/** @import { Result } from "../../types.js" */

/** @param {Result} result */
export function pokerResult(result) {
  return result.kind === "tournament" ? places(result) : winnings(result);
}

/** @param {Result} result */
function winnings({ players, chip }) {
  const heads = ["name", "hands", "net"].map((key) =>
    h("th", { scope: "col" }, t(`ledger.${key}`)),
  );
  const rows = players.map(({ name, hands, net = 0 }) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("bdi", name)),
      h("td", hands && num(hands)),
      netCell(net, chip),
    ),
  );
  return h("table", { class: "ledger" }, h("thead", h("tr", heads)), h("tbody", rows));
}

/** @param {number} net @param {string} [chip] */
export function netCell(net, chip) {
  const way = net > 0 ? "up" : net < 0 ? "down" : "even";
  const signed = t(`ledger.${way}`, { net: money(Math.abs(net), chip) });
  return h("td", { class: way }, h("span", { dir: "ltr" }, signed));
}

/** @param {Result} result */
function places({ players, finished, chip }) {
  const rows = players.map(({ place = 0, name, prize }) =>
    h(
      "li",
      { "data-place-won": finished && place },
      h("span", num(place)),
      h("bdi", name),
      prize ? h("b", figure(prize, chip)) : null,
    ),
  );
  const [{ name }] = players;
  const won = players[1]?.place === 1 ? "tournament.shared" : "tournament.winner";
  const verdict = t(finished ? won : "tournament.stopped", { name });
  const list = h("ol", { class: "places", "aria-label": t("tournament.places") }, rows);
  return h("div", { class: "stack" }, h("p", { class: "winner" }, verdict), list);
}
