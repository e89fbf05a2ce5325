/** The betting bar: your legal actions, as buttons for touch, mouse and keyboard. */

import { add } from "./overlay.js";
import { clamp } from "./places.js";
import { wordFor } from "./words.js";

/** @import { Overlay } from "./overlay.js" */
/** @import { Picture, Turn } from "./picture.js" */
/** @import { Places } from "./places.js" */
/** @import { Words } from "./words.js" */

/** @type {Record<string, string>} */
const KEYS = {
  fold: "F",
  check: "C",
  call: "C",
  "bring-in": "B",
  "run-once": "O",
  "run-twice": "T",
};

/** `10_of_spades` as an action writes it: `Ts`. @param {string} name */
function shortName(name) {
  const [rank, suit] = name.split("_of_");
  return (rank === "10" ? "T" : rank[0].toUpperCase()) + suit[0];
}

export class Bar {
  /** @type {Turn | null} */ #turn = null;
  #hadFocus = false;
  #overlay;
  #words;
  #picture;
  #tell;
  #picks;
  #bar;

  /**
   * @param {Overlay} overlay @param {Words} words @param {Picture} picture
   * @param {{act: (turn: Turn, action: string) => void, picked: () => void}} tell
   */
  constructor(overlay, words, picture, tell) {
    this.#overlay = overlay;
    this.#words = words;
    this.#picture = picture;
    this.#tell = tell;
    this.#picks = add(overlay.element, "div", "picks");
    this.#bar = add(overlay.element, "fieldset", "bar");
    Object.assign(this.#bar, { ariaLabel: words.yourTurn, hidden: true, tabIndex: -1 });
    addEventListener("keydown", this.#onKey);
  }

  /** @param {Places} places */
  show(places) {
    const { turn, mySeat } = this.#picture;
    const mine = turn?.seat === mySeat && turn?.legal.length ? turn : null;
    if (mine !== this.#turn) {
      this.#turn = mine;
      this.#close();
      if (mine) this.#open(mine);
    }
    for (const pick of this.#picks.querySelectorAll("button")) {
      const pose = places.cards[Number(pick.value)];
      pick.style.setProperty("--size", String(pose.size));
      this.#overlay.pin(pick, pose);
    }
  }

  /** An action may have been lost with the line, so a turn that is still open is offered again.
   * @param {boolean} connected */
  connect(connected) {
    this.#bar.disabled = !connected;
    if (connected && this.#turn && this.#bar.hidden) this.#open(this.#turn);
  }

  dispose() {
    removeEventListener("keydown", this.#onKey);
  }

  #close() {
    if (!this.#bar.hidden) this.#hadFocus = this.#overlay.element.contains(document.activeElement);
    this.#bar.hidden = true;
    this.#bar.replaceChildren();
    this.#picks.replaceChildren();
  }

  /** @param {Turn} turn */
  #open(turn) {
    const [words, { refusal, toCall, stacks }] = [this.#words, this.#picture];
    add(this.#bar, "div", refusal ? "refusal" : "unseen", refusal || words.yourTurn).role = "alert";
    const row = add(this.#bar, "div", "actions");
    if (turn.legal.includes("stand-pat")) this.#offerDraw(row, turn);
    else {
      for (const action of turn.legal.filter((one) => !one.startsWith("raise"))) {
        const button = this.#action(row, action, KEYS[action], turn, () => action);
        button.textContent = wordFor(words, action) || action;
        if (action === "call")
          button.append(` ${words.chips(Math.min(toCall, stacks[turn.seat]))}`);
      }
      const sizes = turn.legal.flatMap((one) => (one.startsWith("raise") ? [+one.slice(6)] : []));
      if (sizes.length) this.#offerRaise(row, turn, sizes[0], sizes[sizes.length - 1]);
    }
    this.#bar.hidden = false;
    if (this.#hadFocus && document.activeElement === document.body) this.#bar.focus();
  }

  /** @param {Element} row @param {string} verb @param {string} key @param {Turn} turn
   * @param {() => string | null} action */
  #action(row, verb, key, turn, action) {
    const button = this.#button(row, "action", key, () => {
      const chosen = action();
      if (!chosen) return;
      this.#close();
      this.#tell.act(turn, chosen);
    });
    button.dataset.action = verb;
    return button;
  }

  /** @param {Element} parent @param {string} name @param {string} key @param {() => void} onclick */
  #button(parent, name, key, onclick) {
    const button = add(parent, "button", name);
    return Object.assign(button, { type: "button", ariaKeyShortcuts: key, onclick });
  }

  /** @param {HTMLElement} row @param {Turn} turn @param {number} least @param {number} most */
  #offerRaise(row, turn, least, most) {
    const [words, { bets, stacks, pot, toCall }] = [this.#words, this.#picture];
    const [mine, highest] = [bets[turn.seat] ?? 0, Math.max(0, ...bets)];
    const allIn = mine + stacks[turn.seat];
    const range = { min: least, max: most, ariaLabel: words.amount };
    const field = Object.assign(document.createElement("input"), { type: "number" }, range);
    const slider = Object.assign(document.createElement("input"), { type: "range" }, range);
    const raise = this.#action(row, "raise", "R", turn, () => {
      return field.reportValidity() ? `raise ${field.valueAsNumber}` : null;
    });
    const set = (/** @type {number} */ wanted, typed = false) => {
      const amount = clamp(Math.round(wanted) || least, least, most);
      slider.value = String(amount);
      if (!typed) field.value = slider.value;
      const verb = amount === allIn ? words["all-in"] : highest ? words.raiseTo : words.bet;
      raise.textContent = `${verb} ${words.chips(amount)}`;
    };
    set(least);
    if (least === most) return;
    const [sizes, sizing] = [add(this.#bar, "div", "sizes"), add(this.#bar, "div", "sizing")];
    row.before(sizes, sizing);
    /** @type {[string, number][]} */
    const offers = [
      [words.least, least],
      [words.halfPot, highest + (pot + toCall) / 2],
      [words.pot, highest + pot + toCall],
      [most === allIn ? words["all-in"] : words.most, most],
    ];
    offers.forEach(([text, amount], n) => {
      this.#button(sizes, "size", String(n + 1), () => set(amount)).textContent = text;
    });
    sizing.append(slider, Object.assign(field, { required: true, inputMode: "numeric" }));
    slider.oninput = () => set(slider.valueAsNumber);
    field.oninput = () => set(field.valueAsNumber, true);
    sizing.onkeydown = ({ key }) => void (key === "Enter" && raise.click());
  }

  /** A button lies over each of your cards. @param {HTMLElement} row @param {Turn} turn */
  #offerDraw(row, turn) {
    const [words, { picked, cards }] = [this.#words, this.#picture];
    const face = (/** @type {number} */ index) => cards.get(index)?.face ?? "";
    row.before(add(this.#bar, "div", "hint", words.pickCards));
    const draw = this.#action(row, "draw", "D", turn, () => {
      return picked.size
        ? `discard ${[...picked].map(face).map(shortName).join(" ")}`
        : "stand-pat";
    });
    const count = () => {
      draw.textContent = picked.size ? `${words.discard} ${picked.size}` : words["stand-pat"];
    };
    count();
    this.#picture.lying("player").forEach((index, n) => {
      const pick = this.#button(this.#picks, "pick", String(n + 1), () => {
        if (!picked.delete(index)) picked.add(index);
        pick.ariaPressed = String(picked.has(index));
        count();
        this.#tell.picked();
      });
      const ariaPressed = String(picked.has(index));
      Object.assign(pick, { value: index, ariaLabel: words.card(face(index)), ariaPressed });
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const [target] = event.composedPath();
    const typing = "input:not([type=range]), textarea, select, [contenteditable], dialog *";
    if (target instanceof Element && target.matches(typing)) return;
    // A keyboard with another alphabet still has these letters' places.
    const key = /^[a-z\d]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
    const buttons = [...this.#overlay.element.querySelectorAll("button")];
    const button = buttons.find((one) => one.ariaKeyShortcuts === key.toUpperCase());
    if (!button) return;
    event.preventDefault();
    button.click();
  };
}
