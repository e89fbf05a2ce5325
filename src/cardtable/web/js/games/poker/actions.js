/**
 * The controls for a turn: fold, check or call, and raise, each always in the same slot. In stud
 * the bring-in takes the place of the call, and completing that of the raise.
 * They offer only what the table lists as legal, and answer only the turn that they were drawn for.
 */
import { confirmDialog, toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { money } from "../../money.js";
import { figureAt, inBlinds, raiseAt, typedAt } from "./amounts.js";
import { Sizing } from "./sizing.js";

/** @typedef {import("./picture.js").PokerTable} PokerTable */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

export class Actions {
  /** The table whose turn is on offer. @type {PokerTable | null} */
  #table = null;
  #send;
  /** Aborts when the turn on offer passes, so that no question outlives it. */
  #turn = new AbortController();
  #sizing = new Sizing(() => this.#labelRaise());
  #fold = slot("fold", "F", () => this.#askToFold());
  #call = slot("call", "C", () => this.#act(this.#table?.legal.find(isPassive)));
  #raise = slot("raise primary", "R", () => this.#sendRaise());
  element = h(
    "div",
    { class: "actions", role: "group", "aria-label": t("poker.yourTurn"), hidden: true },
    this.#sizing.element,
    h("div", { class: "slots" }, this.#fold, this.#call, this.#raise),
  );

  /** @param {(action: string, turn: number) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {PokerTable | null} table `null` takes the offer back */
  offer(table) {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#table = table;
    this.element.hidden = !table;
    // Hiding takes the focus only at the next frame, and the next turn may come before that.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.blur();
    if (!table) return;
    const { legal, toCall, stacks, toAct } = table;
    const raises = legal.flatMap((action) => action.match(/^raise (\d+)$/)?.[1] ?? []).map(Number);
    // Where the rules list no fold, the slot stays empty rather than the others moving up.
    this.#fold.disabled = !legal.includes("fold");
    this.#call.disabled = !legal.some(isPassive);
    this.#raise.disabled = raises.length === 0;
    this.#sizing.element.hidden = raises.length < 2;
    label(this.#fold, t("poker.fold"));
    const stack = stacks[toAct ?? 0];
    if (legal.includes("bring-in")) {
      label(this.#call, t("poker.bringIn"), figureAt(table, Math.min(table.bringIn, stack)));
    } else if (toCall) {
      const verb = t(toCall < stack ? "poker.call" : "poker.callAll");
      label(this.#call, verb, figureAt(table, toCall));
    } else {
      label(this.#call, t("poker.check"));
    }
    if (raises.length > 0) this.#sizing.offer(table, raises);
  }

  /** Plays a key, and says whether it meant anything. @param {KeyboardEvent} event */
  press(event) {
    const { key, repeat, target } = event;
    if (!this.#table) return false;
    const { field, slider, element } = this.#sizing;
    const inSizing = target === field || target === slider;
    const inArrows = target !== field || key === "ArrowUp" || key === "ArrowDown";
    if (key in ARROWS && inArrows && !element.hidden) {
      const mirrored = document.dir === "rtl" && (key === "ArrowLeft" || key === "ArrowRight");
      this.#sizing.nudge(mirrored ? -ARROWS[key] : ARROWS[key]);
      if (!inSizing) slider.focus();
      return true;
    }
    if (repeat) return false;
    if (inSizing && key === "Enter") {
      this.#sendRaise();
    } else if (inSizing && key === "Escape") {
      this.#sizing.choose(this.#sizing.least);
      (target === field ? field : slider).blur();
    } else {
      const button = { F: this.#fold, C: this.#call, R: this.#raise }[letterOf(event)];
      if (!button || button.disabled || target === field) return false;
      // R only readies a raise; Enter makes it.
      if (button === this.#raise) (element.hidden ? button : field).focus();
      else button.click();
    }
    return true;
  }

  #labelRaise() {
    if (!this.#table) return;
    const { bets, stacks, toAct } = this.#table;
    const { amount } = this.#sizing;
    const allIn = amount === stacks[toAct ?? 0] + bets[toAct ?? 0];
    const verb = allIn ? "poker.allIn" : raiseVerb(this.#table, amount);
    const range = t("poker.range", this.#range(this.#table));
    label(this.#raise, t(verb), amount === null ? range : raiseAt(this.#table, amount));
    this.#raise.classList.toggle("unready", amount === null);
  }

  #sendRaise() {
    if (!this.#table) return;
    const { amount } = this.#sizing;
    const { chip = 1 } = this.#table;
    const inMoney = chip === 1 ? "poker.badAmount" : "poker.badMoney";
    const advice = inBlinds(this.#table) ? "poker.badBlinds" : inMoney;
    if (amount === null) toast(t(advice, { ...this.#range(this.#table), step: money(1, chip) }));
    else this.#act(`raise ${amount}`);
  }

  /** @param {PokerTable} table */
  #range(table) {
    const typed = (/** @type {number} */ chips) => ({ figure: typedAt(table, chips) });
    return { least: typed(this.#sizing.least), most: typed(this.#sizing.most) };
  }

  async #askToFold() {
    const question = {
      title: t("poker.foldTitle"),
      text: t("poker.foldText"),
      confirm: t("poker.foldAnyway"),
      cancel: t("poker.keepCards"),
    };
    const free = this.#table?.legal.includes("check");
    if (!free || (await confirmDialog(question, this.#turn.signal))) this.#act("fold");
  }

  /** @param {string} [action] */
  #act(action) {
    if (this.#table && action) this.#send(action, this.#table.turn);
  }
}

/** A keyboard in another script has the same keys under other letters. */
export function letterOf(/** @type {KeyboardEvent} */ { key, code }) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
}

/** @param {string} action */
function isPassive(action) {
  return ["check", "call", "bring-in"].includes(action);
}

/** @param {PokerTable} table @param {number | null} amount */
function raiseVerb({ legal, bets, bringIn, bigBlind, hands, toAct }, amount) {
  const firstRound = hands[toAct ?? 0].filter(Boolean).length === 1;
  const unraised = bringIn > 0 && firstRound && Math.max(...bets) < bigBlind;
  if (unraised && amount === bigBlind) return "poker.complete";
  return bets.some(Boolean) || legal.includes("bring-in") ? "poker.raiseTo" : "poker.bet";
}

/** @param {string} name @param {string} key @param {() => void} onclick */
function slot(name, key, onclick) {
  return h("button", { class: `button ${name}`, "aria-keyshortcuts": key, onclick });
}

/** @param {HTMLElement} button @param {string} verb @param {string} [figure] */
function label(button, verb, figure) {
  fill(button, h("span", verb), figure && [" ", h("b", figure)]);
}
