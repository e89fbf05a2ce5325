/** The expert bot's opinion of one player's decisions in a hand of no-limit hold'em. */

import { percent } from "../club/words.js";
import { openSheet } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { money } from "../money.js";
import { selectField } from "../room/forms.js";
import { attempt } from "../room/words.js";
import { glyph } from "./glyphs.js";

/** @import { Opinion, Replay } from "./types.js" */

/** The seats that can be reviewed: the viewer's, or in a file each whose cards it gives. @param {Replay} replay */
export function reviewable({ game, seat, events, view }) {
  if (game !== "holdem" || view.limit !== "no") return [];
  const dealt = events.filter(({ type }) => type === "deal");
  const known = dealt.flatMap((event) => (event.cards?.every(Boolean) ? (event.seat ?? []) : []));
  return seat === null ? [...new Set(known)] : [seat];
}

/**
 * @param {Replay} replay
 * @param {(seat: number) => Promise<{ decisions: Opinion[] }>} ask
 * @param {object} player
 * @param {(after: number, words: string) => void} player.note Adds words to a decision's step.
 * @param {(after: number) => void} player.go Shows that step.
 * @returns {() => Promise<void>} Opens the review.
 */
export function review(replay, ask, { note, go }) {
  const seats = reviewable(replay);
  /** @type {Map<number, Opinion[]>} */
  const known = new Map();
  let chosen = seats[0];

  /** @param {string} action */
  function inWords(action) {
    const [verb, chips] = action.split(" ");
    return t(`review.${verb}`, { amount: money(Number(chips), replay.chip) });
  }

  /** @param {Opinion} opinion */
  function mix({ expert }) {
    const parts = Object.entries(expert).map(([action, share]) => `${inWords(action)} (${percent(share)})`);
    return t("review.expert", { mix: parts.join(t("review.comma")) });
  }

  /** @param {Opinion} opinion */
  function odds({ equity, potOdds }) {
    return t(potOdds ? "review.odds" : "review.equity", { equity: percent(equity), odds: percent(potOdds) });
  }

  return async () => {
    const list = h("div");

    /** @param {Opinion} opinion */
    function row(opinion) {
      const { street, taken, agreement, after } = opinion;
      const title = h("b", t("review.taken", { street: t(`review.${street}`), action: inWords(taken) }));
      const words = h("span", title, h("span", mix(opinion)), h("small", odds(opinion)));
      const onclick = () => (sheet.close(), go(after));
      const attributes = { class: "hand-row review-row", "data-agrees": String(agreement > 0), onclick };
      return h("li", h("button", attributes, words, glyph("forward")));
    }

    /** @param {number} seat */
    async function show(seat) {
      chosen = seat;
      const opinions = known.get(seat) ?? (await ask(seat)).decisions;
      known.set(seat, opinions);
      for (const each of opinions) note(each.after, `${mix(each)}\n${odds(each)}`);
      if (seat !== chosen) return;
      const rows = opinions.map(row);
      fill(list, rows.length > 0 ? h("ol", { class: "hand-list" }, rows) : h("p", t("review.none")));
    }

    await show(chosen);
    const name = (/** @type {string} */ seat) => replay.seats[Number(seat)] ?? "";
    const who = selectField(t("review.player"), seats.map(String), name, String(chosen));
    who.input.onchange = () => attempt(show(Number(who.read())));
    const caveat = h("p", { class: "muted small" }, t("review.caveat"));
    const sheet = openSheet(t("review.title"), seats.length > 1 && who.element, list, caveat);
  };
}
