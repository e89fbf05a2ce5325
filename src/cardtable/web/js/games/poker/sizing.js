/** Choosing how much to raise: by a preset, the slider or typing. It never acts by itself. */
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { parseChips, parseDecimal } from "../../money.js";
import { blindsAt, inBlinds, raiseAt, typedAt } from "./amounts.js";
import { sum } from "./picture.js";

const SLIDER_STEPS = 1000;
/** The slider is finest among small raises, which are the usual ones. */
const SLIDER_CURVE = 2.5;

export class Sizing {
  /** The raise chosen, or `null` while what is typed is not a legal one. @type {number | null} */
  amount = null;
  least = 0;
  most = 0;
  /** @type {import("./amounts.js").Stakes} */
  #stakes = { bigBlind: 1 };
  #changed;
  /** @type {number[]} */
  #presetAmounts = [];
  #presets = [0, 1, 2].map((index) => {
    const onclick = () => this.choose(this.#presetAmounts[index]);
    return h("button", { class: "button preset", onclick });
  });
  slider = h("input", {
    type: "range",
    max: SLIDER_STEPS,
    "aria-label": t("poker.slider"),
    oninput: () => this.#slide(),
  });
  /** @type {HTMLInputElement} */
  field = h("input", {
    class: "field",
    autocomplete: "off",
    enterkeyhint: "send",
    onfocus: () => this.field.select(),
    oninput: () => this.#show(this.#typed()),
  });
  element = h("div", { class: "sizing" }, this.#presets, this.field, this.slider);

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * Starts again at the least raise.
   * @param {import("./picture.js").PokerTable} table
   * @param {number[]} raises the least and the greatest
   */
  offer({ bets, pot, stacks, toCall, toAct, bigBlind, limit, chip = 1 }, raises) {
    [this.least, this.most] = [raises[0], raises[raises.length - 1]];
    this.#stakes = { bigBlind, chip };
    const blinds = inBlinds(this.#stakes);
    this.field.inputMode = blinds || chip % 1 ? "decimal" : "numeric";
    this.field.setAttribute("aria-label", t(blinds ? "poker.amountInBlinds" : "poker.amount"));
    // A pot-sized raise calls first, then raises by all that is then in the middle.
    const byShare = (/** @type {number} */ share) =>
      this.#within(Math.max(...bets) + Math.round((pot + sum(bets) + toCall) * share));
    const allIn = this.most === stacks[toAct ?? 0] + bets[toAct ?? 0];
    const halfPot = byShare(0.5);
    // In pot limit the pot is the most, so the least raise takes the spare place.
    const presets =
      limit === "pot"
        ? { least: this.least, halfPot, [allIn ? "allIn" : "fullPot"]: this.most }
        : { halfPot, fullPot: byShare(1), [allIn ? "allIn" : "most"]: this.most };
    this.#presetAmounts = Object.values(presets);
    for (const [index, name] of Object.keys(presets).entries()) {
      this.#presets[index].textContent = t(`poker.${name}`);
    }
    this.choose(this.least);
  }

  /** @param {number} amount brought within the legal raises */
  choose(amount) {
    this.field.value = typedAt(this.#stakes, this.#within(amount));
    this.#show(this.#within(amount));
  }

  /** One big blind up or down. @param {number} direction */
  nudge(direction) {
    this.choose((this.amount ?? this.least) + direction * this.#stakes.bigBlind);
  }

  /** The chips that the field stands for, to the nearest one. */
  #typed() {
    if (!inBlinds(this.#stakes)) return parseChips(this.field.value, this.#stakes.chip);
    const blinds = parseDecimal(this.field.value);
    if (blinds === null) return null;
    // The ends of the range are shown rounded, and typing one as it is shown means that end.
    const end = [this.least, this.most].find((chips) => blindsAt(this.#stakes, chips) === blinds);
    return end ?? Math.round(blinds * this.#stakes.bigBlind);
  }

  /** @param {number} amount */
  #within(amount) {
    return Math.min(this.most, Math.max(this.least, amount));
  }

  #slide() {
    const share = (this.slider.valueAsNumber / SLIDER_STEPS) ** SLIDER_CURVE;
    const unit = Math.ceil(this.#stakes.bigBlind / 2);
    const above = Math.round((share * (this.most - this.least)) / unit) * unit;
    this.choose(share === 1 ? this.most : this.least + above);
  }

  /** @param {number | null} amount */
  #show(amount) {
    this.amount = amount !== null && amount === this.#within(amount) ? amount : null;
    this.field.setAttribute("aria-invalid", String(this.amount === null));
    for (const [index, preset] of this.#presets.entries()) {
      preset.setAttribute("aria-pressed", String(this.#presetAmounts[index] === this.amount));
    }
    if (this.amount !== null) {
      const share = (this.amount - this.least) / (this.most - this.least || 1);
      const position = share ** (1 / SLIDER_CURVE);
      this.slider.valueAsNumber = position * SLIDER_STEPS;
      this.slider.style.setProperty("--filled", `${position * 100}%`);
      this.slider.setAttribute("aria-valuetext", raiseAt(this.#stakes, this.amount));
    }
    this.#changed();
  }
}
