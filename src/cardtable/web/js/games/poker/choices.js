/**
 * The controls for a turn that is not a bet: which cards to discard, or how often to run the
 * board. Cards are picked where they lie, by a tap or by their number.
 */
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { letterOf } from "./actions.js";

/** @import { PokerTable } from "./picture.js" */

export class Choices {
  element = h("div", { class: "actions choices", role: "group", hidden: true });
  #send;
  #ownCards;
  /** The cards that can be picked now. @type {HTMLElement[]} */
  #cards = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];

  /**
   * @param {(action: string, turn: number) => void} send
   * @param {(seat: number) => HTMLElement[]} ownCards
   */
  constructor(send, ownCards) {
    this.#send = send;
    this.#ownCards = ownCards;
    this.element.setAttribute("aria-label", t("poker.yourTurn"));
  }

  /** @param {PokerTable | null} table `null` takes the offer back */
  offer(table) {
    for (const card of this.#cards) release(card);
    [this.#cards, this.#buttons] = [[], []];
    this.element.hidden = !table;
    if (!table) fill(this.element);
    else if (table.phase === "draw") this.#offerDraw(table);
    else this.#offerRuns(table);
  }

  /** Plays a key, and says whether it meant anything. @param {KeyboardEvent} event */
  press(event) {
    const { key, code, repeat, target } = event;
    const focused = this.#cards.find((card) => card === target && [" ", "Enter"].includes(key));
    const numbered = this.#cards[Number(code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1];
    const button = this.#buttons.find((each) => each.ariaKeyShortcuts === letterOf(event));
    const meant = focused ?? numbered ?? button;
    if (!repeat) meant?.click();
    return Boolean(meant);
  }

  /** @param {PokerTable} table */
  #offerRuns({ turn }) {
    const once = choice("call", "O", () => this.#send("run-once", turn));
    const twice = choice("primary", "T", () => this.#send("run-twice", turn));
    fill(once, t("poker.runOnce"));
    fill(twice, t("poker.runTwice"));
    this.#lay(t("poker.runHint"), once, twice);
  }

  /** @param {PokerTable} table */
  #offerDraw({ turn, legal, toAct }) {
    let action = "";
    const pat = choice("call", "P", () => this.#send("stand-pat", turn));
    const draw = choice("primary", "D", () => this.#send(action, turn));
    const relabel = () => {
      const picked = this.#cards.flatMap((card) =>
        card.ariaChecked === "true" ? (card.dataset.card ?? []) : [],
      );
      const same = (/** @type {string} */ listed) =>
        String(listed.split(" ").slice(1).sort()) === String(picked.sort());
      action = legal.find(same) ?? "";
      pat.disabled = picked.length > 0;
      draw.disabled = picked.length === 0 || !action;
      fill(draw, picked.length ? t("poker.draw", { count: picked.length }) : t("poker.drawNone"));
    };
    this.#cards = this.#ownCards(toAct ?? 0);
    for (const [index, card] of this.#cards.entries()) {
      const pickable = { role: "checkbox", ariaChecked: "false", tabIndex: 0 };
      Object.assign(card, pickable, { ariaKeyShortcuts: String(index + 1) });
      card.onclick = () => {
        card.ariaChecked = String(card.ariaChecked !== "true");
        relabel();
      };
    }
    fill(pat, t("poker.standPat"));
    relabel();
    this.#lay(t("poker.drawHint"), pat, draw);
  }

  /** @param {string} hint @param {...HTMLButtonElement} buttons */
  #lay(hint, ...buttons) {
    this.#buttons = buttons;
    fill(this.element, h("p", { class: "hint" }, hint), h("div", { class: "slots" }, buttons));
  }
}

/** @param {string} name @param {string} key @param {() => void} onclick */
function choice(name, key, onclick) {
  return h("button", { class: `button ${name}`, "aria-keyshortcuts": key, onclick });
}

/** Makes a card a picture again. @param {HTMLElement} card */
function release(card) {
  Object.assign(card, { role: "img", ariaChecked: null, ariaKeyShortcuts: null, onclick: null });
  card.removeAttribute("tabindex");
}
