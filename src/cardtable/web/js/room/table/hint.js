/** A hint for someone alone with the bots: what the expert bot would do, and why. */

import { toast } from "../../dialog.js";
import { cardName } from "../../felt/card-row.js";
import { has, language, loadStrings, t } from "../../i18n.js";
import { money } from "../../money.js";
import { call } from "../net/api.js";
import { attempt } from "../words.js";

/** @import { Visit } from "./visit.js" */

/** @param {string[]} cards */
const names = (cards) => new Intl.ListFormat(language()).format(cards.map(cardName));

/** @param {string} action @param {string} [chip] */
function inWords(action, chip) {
  const [verb, first, ...rest] = action.split(" ");
  if (verb === "raise") return t("hint.do.raise", { amount: money(Number(first), chip) });
  if (verb === "trump") return t("hint.do.trump", { trump: t(`hokm.trump.${first}`) });
  if (verb === "discard") return t("hint.do.discard", { cards: names([first, ...rest]) });
  if (verb !== "play") return has(`hint.do.${verb}`) ? t(`hint.do.${verb}`) : action;
  const played = { card: cardName(first), cards: names(rest.slice(1)) };
  return t(rest.length > 0 ? "hint.do.take" : "hint.do.play", played);
}

/** @param {Visit} visit */
export function askForHint(visit) {
  async function ask() {
    const asked = call(`tables/${visit.code}/hint?level=expert`, { token: visit.tokens().token });
    const [{ turn, action, reason, details }] = await Promise.all([asked, loadStrings("hint")]);
    const { table } = visit.sheets;
    if (turn !== table.turn) return;
    // Showdown odds that favour a call would seem to contradict a fold.
    const facing = action === "fold" && details.chance >= details.needed ? "later" : "facing";
    const why = reason === "blueprint" && details.needed ? `blueprint.${facing}` : reason;
    toast(`${inWords(action, table.settings.chip)} ${t(`hint.${why}`, details)}`);
  }
  return attempt(ask());
}
