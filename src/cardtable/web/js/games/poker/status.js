/** What the bar says and offers while it is not your turn. */
import { t } from "../../i18n.js";
import { money } from "../../money.js";
import { hasRange } from "../../room/families/poker-chips.js";
import { tournamentOf } from "../../room/players.js";
import { nameAt } from "./words.js";

/** @import { PokerTable } from "./picture.js" */
/** @typedef {[words: string, command: import("../../types.js").Command]} Offer */
/** @typedef {{ text: string, offers: Offer[] }} Status */

const FREE_REBUY = ["poker.busted", "poker.rebuy"];
const ASKED_REBUY = ["poker.needChips", "poker.askRebuy"];

/**
 * @param {PokerTable} table
 * @returns {Status}
 */
export function statusOf(table) {
  const { you, mix, status, hand } = table;
  const [text, ...offers] = standing(table);
  const choosing = you.seat !== null && mix?.chooser === you.seat && status !== "ended";
  if (choosing) offers.push([t("poker.choose"), { type: "choose" }]);
  if (you.canReveal) offers.push([t("poker.reveal"), { type: "reveal", hand }]);
  if (you.canRabbit) offers.push([t("poker.rabbit"), { type: "rabbit", hand }]);
  return { text, offers };
}

/** @param {PokerTable} table @returns {[string, ...Offer[]]} */
function standing(table) {
  const { seat, canRebuy, queued } = table.you;
  const { status, settings, mix, toAct } = table;
  const player = table.seats[seat ?? -1];
  if (player?.place === 1) return [t("poker.wonTournament")];
  if (player?.place) return [t("poker.outOfTournament", { place: player.place })];
  // The room's banner tells of these.
  if (status === "ended" || status === "paused") return [""];
  if (seat === null || !player) return [""];
  if (queued) return [t("poker.nextDeal")];
  if (player.asksRebuy) return [t("poker.rebuyAsked")];
  if (canRebuy) {
    // Where the host decides, this may be a newcomer who has never had a chip.
    const [state, offer] = settings.rebuys === "free" ? FREE_REBUY : ASKED_REBUY;
    const amount = money(settings.stack, table.chip);
    const words = hasRange(settings) ? t("buyIn.again") : t(offer, { amount });
    return [t(state), [words, { type: "rebuy" }]];
  }
  const playing = table.inHand[seat] && toAct !== null;
  const ofMany = tournamentOf(table);
  if (ofMany && !playing && table.stacks[seat] === 0) return [t("seat.out")];
  if (!playing && table.stacks[seat] === 0 && settings.rebuys === "off") {
    return [t("poker.noRebuys")];
  }
  if (player.sittingOut) {
    const key = settings.tournament || ofMany ? "poker.blindedOff" : "poker.sittingOut";
    return [t(playing && !player.away ? `${key}Next` : key), [t("poker.back"), { type: "sit-in" }]];
  }
  if (status === "waiting") return [ofMany ? "" : t("poker.needPlayers")];
  if (toAct === null && mix?.chooser != null && !mix.handsLeft && !mix.next) {
    const name = nameAt(table, mix.chooser);
    return [mix.chooser === seat ? t("poker.yourChoice") : t("poker.choosing", { name })];
  }
  if (player.waiting) return [t("poker.waitingForBlind")];
  if (toAct === null) return [t("poker.betweenHands")];
  if (!playing && table.cards.length === 0) return [t("poker.nextDeal")];
  return [t("poker.waitingFor", { name: nameAt(table, toAct) })];
}
