/** The host's banners about lost seats: the guests' claims, and the way back to their own. */

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { claimCode } from "../lobby/claim.js";
import { command } from "../net/api.js";
import { holdSeat } from "../net/tokens.js";
import { attempt } from "../words.js";

/** @import { Claim, Table } from "../../types.js" */
/** @import { Visit, View } from "./visit.js" */

/** Banners move up as others go, and a double tap must not grant the next one's claim. */
const SETTLE_MS = 600;

/** @type {(text: string, onclick: () => void, look?: string) => HTMLElement} */
const button = (text, onclick, look = "primary") =>
  h("button", { class: `button ${look}`, onclick }, text);

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function claimBanners(visit) {
  const element = h("div", { "aria-live": "polite" });
  let drawn = "";
  let timer = 0;

  /** @param {Claim} claim */
  function request({ code, name }) {
    const settle = (/** @type {boolean} */ ok) => () =>
      visit.hostCommand({ type: "settle-claim", code, ok });
    return h(
      "div",
      { class: "banner request claimed" },
      h("p", t("claim.asks", { name }), " ", claimCode(code)),
      button(t("claim.grant"), settle(true)),
      button(t("claim.refuse"), settle(false), "quiet"),
    );
  }

  /** @param {{ seat: number, player: number, name: string }} own */
  function wayBack({ seat, player, name }) {
    async function take() {
      const body = { type: "reissue", seat, player };
      const { token } = await command(visit.code, body, visit.tokens().hostToken);
      await holdSeat(visit.code, token);
      visit.reconnect();
    }
    const back = button(t("claim.own.take"), () => attempt(take()));
    return h("div", { class: "banner claimed" }, h("p", t("claim.own", { name })), back);
  }

  /** @type {(table: Table, claims: Claim[]) => void} */
  function draw(table, claims) {
    const { seats, you } = table;
    const seat = you.host && you.seat === null ? seats.findIndex((s) => s?.host && !s.leaving) : -1;
    const held = seats[seat];
    const own = held && { seat, player: held.player, name: held.name };
    clearTimeout(timer);
    // No message comes when a claim lapses. The first is the oldest.
    if (claims.length) {
      const [{ left }, ...later] = claims;
      const rest = later.map((claim) => ({ ...claim, left: claim.left - left }));
      timer = setTimeout(() => draw(table, rest), left * 1000);
    }
    if (drawn === (drawn = JSON.stringify([own, claims.map(({ code }) => code)]))) return;
    fill(element, own && wayBack(own), claims.map(request));
    for (const each of element.querySelectorAll("button")) {
      each.disabled = true;
      setTimeout(() => (each.disabled = false), SETTLE_MS);
    }
  }

  return { element, update: (table) => draw(table, table.you.claims ?? []) };
}
