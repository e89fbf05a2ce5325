/** A deal by ICM: what each player would get, who has accepted, and this player's answer. */

import { openSheet } from "../dialog.js";
import { h, loadStyle } from "../dom.js";
import { loadStrings, num, t } from "../i18n.js";
import { figure } from "../money.js";
import { Refusal } from "../room/net/api.js";
import { attempt } from "../room/words.js";
import { action, part } from "./part.js";
import { callAsHost, callTournament, tournamentTokens } from "./session.js";

/** @import { Lobby } from "./types.js" */

await Promise.all([loadStrings("tournament-lobby"), loadStyle("tournament")]);

const REFRESH_MS = 1500;

/**
 * @param {Lobby} lobby
 * @param {() => unknown} refresh
 */
export function dealTerms({ code, deal, players, you, settings }, refresh) {
  if (!deal) return [];
  const { offer, prizes, accepted } = deal;
  const answer = (/** @type {boolean} */ ok) => () =>
    attempt(callTournament(code, "/commands", { type: "answer-deal", offer, ok })).then(refresh);
  const takeBack = () =>
    attempt(callAsHost(code, "/commands", { type: "offer-deal", on: false })).then(refresh);
  const back = tournamentTokens(code).hostToken && action("back", t("deal.back"), takeBack, "quiet");
  if (!prizes) return [h("p", { class: "muted" }, t("deal.pending")), back];
  const rows = players
    .filter(({ player }) => player in prizes)
    .map(({ player, name, stack }) =>
      h(
        "tr",
        { class: player === you?.player ? "own" : null },
        h("th", { scope: "row" }, h("bdi", name), accepted.includes(player) && h("small", t("deal.accepted"))),
        h("td", num(stack)),
        h("td", figure(prizes[player], settings.chip)),
      ),
    );
  const heads = ["player", "chips", "prize"].map((key) => h("th", { scope: "col" }, t(`counts.${key}`)));
  const asked = you && you.player in prizes;
  const agreed = you && accepted.includes(you.player);
  return [
    h("p", { class: "muted small" }, t("deal.text")),
    h("table", { class: "tournament-list" }, h("thead", h("tr", heads)), h("tbody", rows)),
    agreed && h("p", { class: "callout", role: "status" }, t("deal.waiting")),
    asked &&
      h(
        "div",
        { class: "button-row" },
        action("refuse", t("deal.refuse"), answer(false)),
        !agreed && action("accept", t("deal.accept"), answer(true), "primary"),
      ),
    back,
  ];
}

/**
 * Shows the deal on offer over any page. The sheet keeps itself fresh, and closes when the deal is
 * made or is off.
 * @param {string} code The tournament's.
 */
export function openDealSheet(code) {
  /** @type {Lobby | undefined} */
  let lobby;
  const terms = part(
    () => lobby?.deal,
    () => lobby && dealTerms(lobby, refresh),
  );

  async function refresh() {
    try {
      lobby = await callTournament(code);
    } catch (error) {
      if (error instanceof Refusal) return;
      throw error;
    }
    if (lobby?.deal) terms.draw();
    else sheet.close();
  }

  const sheet = openSheet(t("deal.title"), terms.element);
  const timer = setInterval(refresh, REFRESH_MS);
  sheet.closed.then(() => clearInterval(timer));
  refresh();
  return sheet;
}
