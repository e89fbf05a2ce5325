/** Tells a player who comes back how the hand that they were in ended without them. */

import { toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { language, t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { money } from "../../money.js";
import { recall, remember } from "../memory.js";
import { call, refused } from "../net/api.js";
import { explain, gameName } from "../words.js";

/** @import { Replay } from "../../replay/types.js" */
/** @import { Visit, View } from "./visit.js" */

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function missedHandBanner(visit) {
  const { code, room } = visit;
  const element = h("div", { "aria-live": "polite" });
  let { openHand } = recall(code);
  /** The hand that was on the table when the banner went up. It stays for that hand alone. */
  let toldIn = 0;
  const dismiss = () => fill(element);

  /** @param {Replay} replay */
  async function watch(replay) {
    try {
      await (await import("../../replay/list.js")).prepare();
      const { playHand } = await import("../../replay/player.js");
      await playHand(replay, { game: gameName(room, replay.game) });
    } catch (error) {
      console.error(error);
      toast(t("error.offline"));
    }
  }

  /** @param {number} hand */
  async function tell(hand) {
    try {
      /** @type {Replay} */
      const replay = await call(`tables/${code}/hands/${hand}`, { token: visit.tokens().token });
      const text = h("p", t("missed.hand", { number: hand }), " ", whoWon(replay));
      const see = { class: "button quiet", onclick: () => watch(replay) };
      const close = { class: "icon-button", "aria-label": t("close"), onclick: dismiss };
      const buttons = [h("button", see, t("missed.replay")), h("button", close, icon("close"))];
      fill(element, h("div", { class: "banner missed" }, text, buttons));
    } catch (error) {
      // A hand that was void has no record.
      if (!refused(error, "unknown-hand")) toast(explain(error));
    }
  }

  return {
    element,
    update({ hand, status, toAct, you }, _, catchUp) {
      if (toldIn && hand > toldIn) dismiss();
      const offTheTable = openHand && (hand > openHand || status === "lobby");
      if (catchUp && openHand && offTheTable && you.seat !== null) {
        toldIn = hand;
        tell(openHand);
      }
      const open = toAct !== null && you.seat !== null && !you.queued ? hand : undefined;
      if (open !== openHand) remember(code, { openHand: (openHand = open) });
    },
  };
}

/** @param {Replay} replay */
function whoWon({ family, seats, seat, view, chip }) {
  const payoffs = view.payoffs ?? [];
  const own = seat === null ? 0 : payoffs[seat];
  const poker = family === "poker";
  if (poker && own > 0) return t("missed.won.you", { amount: money(own, chip) });
  const best = Math.max(...payoffs);
  const names = seats.flatMap((name, index) =>
    name && (poker ? payoffs[index] > 0 : payoffs[index] === best) ? [name] : [],
  );
  if (!names.length || names.length === payoffs.length) return t("missed.even");
  const won = t("missed.won", { names: new Intl.ListFormat(language()).format(names) });
  return poker && own < 0 ? `${won} ${t("missed.lost", { amount: money(-own, chip) })}` : won;
}
