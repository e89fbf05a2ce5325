/** A sit-and-go's own settings: how its blinds rise, what it costs, and who is paid. */

import { h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { parseDecimal } from "../../money.js";
import { labelled, Mistake, moneyField, numberField, selectField } from "../forms.js";

/** @import { PokerSettings } from "./poker-setup.js" */

/** What the first blinds are multiplied by: the ladder that a count of hands climbs too. */
const LADDER = [1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 500, 800];
const MOST_CHIPS = 10 ** 9;
const USUAL_MINUTES = 10;

/**
 * @param {PokerSettings} now
 * @param {boolean} [underWay]
 */
export function sitAndGoFields(now, underWay) {
  const chosen = now.levels ? "time" : "hands";
  const rise = selectField(t("rise.label"), ["hands", "time"], (by) => t(`rise.${by}`), chosen);
  const hands = numberField(t("tournament.levels"), now.levelHands);
  const usual = now.levels ? Math.ceil(now.levels[0].seconds / 60) : USUAL_MINUTES;
  const minutes = numberField(t("rise.minutes"), usual);
  const cost = moneyField(t("sitAndGo.cost"), now.buyIn, { chip: now.chip, zero: t("sitAndGo.free") });
  const value = now.payouts?.map(num).join(" ");
  const shares = h("input", { class: "field", value, placeholder: t("sitAndGo.payouts.usual") });
  const note = h("p", { class: "muted small" }, t("sitAndGo.payouts.text"));
  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "field-row" }, rise.element, hands.element, minutes.element),
    h("div", { class: "field-row" }, cost.element, labelled(t("sitAndGo.payouts"), shares)),
    note,
  );
  // The ladder of a tournament that runs has left its first blinds behind.
  rise.input.disabled = Boolean(underWay);

  function payouts() {
    const typed = shares.value.split(/[\s,،/%٪]+/).filter(Boolean);
    const parts = typed.map((part) => parseDecimal(part) ?? 0);
    if (parts.includes(0)) throw new Mistake(shares, t("sitAndGo.payouts.text"));
    const total = parts.reduce((sum, part) => sum + part, 0);
    if (total && Math.abs(total - 100) > 1e-6) {
      throw new Mistake(shares, t("sitAndGo.payouts.total", { total }));
    }
    return total ? parts : null;
  }

  /** @type {(blinds: number[], ante: number) => PokerSettings["levels"]} */
  function levels(blinds, ante) {
    const seconds = 60 * minutes.read();
    if (seconds > 86_400) throw new Mistake(minutes.input, t("rise.minutes.most"));
    const sameStakes = [...blinds, ante].join() === [...now.blinds, now.ante].join();
    if (now.levels && (underWay || sameStakes)) {
      return seconds === 60 * usual ? now.levels : now.levels.map((each) => ({ ...each, seconds }));
    }
    return LADDER.filter((times) => times * Math.max(ante, ...blinds) <= MOST_CHIPS).map((times) => ({
      blinds: blinds.map((blind) => blind * times),
      ante: ante * times,
      seconds,
    }));
  }

  return {
    element,
    cost,
    /** @param {boolean} on */
    follow(on) {
      element.hidden = !on;
      hands.element.hidden = rise.read() === "time";
      minutes.element.hidden = !hands.element.hidden;
    },
    /** @type {(chip: string, blinds: number[], ante: number) => object} */
    read(chip, blinds, ante) {
      if (element.hidden) return {};
      const rising = hands.element.hidden
        ? { levels: levels(blinds, ante) }
        : { levels: null, levelHands: hands.read() };
      return { ...rising, buyIn: cost.read(chip), payouts: payouts() };
    },
  };
}
