/**
 * Switches for what to do before you are asked: check or fold, call, and straddle.
 *
 * A plan is for one street of one hand. A call is also for one amount, so a raise cancels it. The
 * switches lie in the bar's top row, where no button that acts ever appears.
 */
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { amountAt } from "./amounts.js";

/** @import { PokerTable } from "./picture.js" */

export class Advance {
  /** @type {"fold" | "call" | null} */
  #plan = null;
  /** The betting round that the plan is for. */
  #round = "";
  /** What the switches answer: the round, and the bet to match. */
  situation = "";
  #fold = toggle(() => this.#choose("fold"));
  #call = toggle(() => this.#choose("call"));
  #straddle;
  element = h("div", { class: "advance", role: "group", "aria-label": t("poker.inAdvance") });

  /** @param {(command: import("../../types.js").Command) => void} command */
  constructor(command) {
    this.#straddle = toggle(() =>
      command({ type: "straddle", on: this.#straddle.ariaPressed !== "true" }),
    );
    fill(this.#fold, t("poker.checkFold"));
    fill(this.#straddle, t("poker.straddle"));
    fill(this.element, this.#fold, this.#call, this.#straddle);
    this.element.hidden = true;
  }

  /** @param {PokerTable} table */
  draw(table) {
    const { hand, street, phase, bets, stacks, toAct, status, you } = table;
    const seat = you.seat ?? -1;
    const highest = Math.max(...bets);
    const playing = !you.queued && !you.blindfolded && table.inHand[seat] && stacks[seat] > 0;
    const round = playing && toAct !== null && phase === "bet" ? `${hand} ${street}` : "";
    const situation = round && `${round} ${highest}`;
    const lapsed = this.#plan === "call" ? situation !== this.situation : round !== this.#round;
    if (lapsed) this.#choose(null);
    [this.#round, this.situation] = [round, situation];
    // A plan outlasts a pause, so its switch stays in reach.
    const open = round !== "";
    const owed = open ? Math.min(highest - bets[seat], stacks[seat]) : 0;
    this.#fold.disabled = !open;
    this.#call.disabled = owed === 0;
    fill(this.#call, t("poker.callAhead", { amount: amountAt(table, owed) }));

    const player = table.seats[seat];
    const allowed = table.settings.straddles && table.limit !== "fixed" && !table.bringIn;
    this.#straddle.disabled = !allowed || !player || Boolean(player.place) || status === "ended";
    this.#straddle.ariaPressed = String(Boolean(player?.straddles));
    this.element.hidden = !open && this.#straddle.disabled;
  }

  /** Uses up the plan, and gives the legal action that it stands for. @param {PokerTable} table */
  take({ legal }) {
    const wanted = this.#plan === "fold" ? ["check", "fold"] : [this.#plan];
    this.#choose(null);
    return wanted.find((action) => action && legal.includes(action)) ?? null;
  }

  /** Choosing the plan again drops it. @param {"fold" | "call" | null} plan */
  #choose(plan) {
    this.#plan = plan === this.#plan ? null : plan;
    this.#fold.ariaPressed = String(this.#plan === "fold");
    this.#call.ariaPressed = String(this.#plan === "call");
  }
}

/** @param {() => void} onclick */
function toggle(onclick) {
  return h("button", { class: "button toggle", "aria-pressed": false, onclick });
}
