/** Poker's settings, as a host chooses them. A field that does not apply is hidden and not sent. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { parseDecimal } from "../../money.js";
import { Mistake, moneyField, selectField, tickField } from "../forms.js";
import { cashFields } from "./poker-cash.js";
import { mixFields } from "./poker-mix-setup.js";
import { kindOf } from "./poker-mix.js";
import { sitAndGoFields } from "./poker-sit-and-go.js";

/** @import { Game, Settings } from "../../types.js" */

/** @typedef {typeof USUAL} PokerSettings */

const USUAL = {
  stack: 200,
  blinds: [1, 2],
  ante: 0,
  limit: /** @type {string | null} */ (null),
  rebuys: "free",
  straddles: false,
  runTwice: false,
  mix: /** @type {string | null} */ (null),
  games: /** @type {string[]} */ ([]),
  handsPerGame: 0,
  tournament: false,
  levelHands: 10,
  levels: /** @type {{ blinds: number[], ante: number, seconds: number }[] | null} */ (null),
  buyIn: 0,
  payouts: /** @type {number[] | null} */ (null),
  chip: "1",
  minBuyIn: /** @type {number | null} */ (null),
  maxBuyIn: /** @type {number | null} */ (null),
  bigBlindAnte: false,
  bombPot: 0,
  bombEvery: 0,
  bombBoards: 1,
  rabbit: false,
};

/** What a chip is worth at a new table where any amount has a fraction. */
const CENT = "0.01";

export const turnSeconds = 30;

export const usualSeats = () => 6;

/** @param {Game} game */
export function group(game) {
  return t(`games.${kindOf(game)}`);
}

/**
 * @param {Game[]} all
 * @param {Settings} [running]
 * @param {boolean} [underWay]
 */
export function settingsFields(all, running, underWay) {
  const now = { ...USUAL, ...running };
  /** @type {(key: string, values: string[], value: string) => ReturnType<typeof selectField>} */
  const choice = (key, values, value) =>
    selectField(t(`${key}.label`), values, (name) => t(`${key}.${name || "usual"}`), value);
  /** @type {(key: string, on: boolean) => ReturnType<typeof tickField>} */
  const option = (key, on) => tickField(t(`${key}.option`), t(`${key}.option.text`), on);
  /** @type {(key: string, chips: number, zero?: string) => ReturnType<typeof moneyField>} */
  const amount = (key, chips, zero) => moneyField(t(key), chips, { chip: now.chip, zero });

  const small = amount("stakes.small", now.blinds[0], now.blinds[0] ? undefined : "0");
  const big = amount("stakes.big", now.blinds[1]);
  const stack = amount("stakes.stack", now.stack);
  const ante = amount("stakes.ante", now.ante, t("stakes.ante.usual"));
  const cash = cashFields(now);
  const bigBlindAnte = option("bigBlindAnte", now.bigBlindAnte);
  const rabbit = option("rabbit", now.rabbit);
  const limit = choice("limit", ["", "no", "pot", "fixed"], now.limit ?? "");
  const rebuys = choice("rebuys", ["free", "ask", "off"], now.rebuys);
  const sitAndGo = sitAndGoFields(now, underWay);
  const tournament = option("tournament", now.tournament);
  const straddles = option("straddles", now.straddles);
  const twice = option("twice", now.runTwice);
  const shared = option("seed", false);
  const reveal = option("reveal", false);
  const seeds = h(
    "details",
    { class: "more", hidden: Boolean(running) },
    h("summary", t("seed.options")),
    h("div", { class: "stack" }, reveal.element, shared.element),
  );
  const mix = mixFields(all, now, limit.input);
  tournament.element.hidden = Boolean(running);

  return {
    basics: h("div", { class: "field-row" }, small.element, big.element, stack.element),
    extras: h(
      "div",
      { class: "stack" },
      mix.element,
      h("div", { class: "field-row" }, limit.element, ante.element),
      [bigBlindAnte, tournament, sitAndGo, rebuys, cash].map((field) => field.element),
      [straddles, twice, rabbit].map((field) => field.element),
      seeds,
    ),

    /** @param {Game} game */
    follow(game) {
      const played = mix.follow(game);
      const kinds = played.games.map(kindOf);
      sitAndGo.follow(tournament.read());
      stack.element.firstChild?.replaceWith(h("span", t(tournament.read() ? "sitAndGo.stack" : "stakes.stack")));
      rebuys.element.hidden = tournament.read();
      straddles.element.hidden = limit.read() === "fixed" || kinds.every((is) => is === "stud");
      twice.element.hidden = rabbit.element.hidden = !kinds.includes("flop");
      bigBlindAnte.element.hidden = kinds.every((is) => is === "stud");
      cash.follow(!tournament.read(), kinds.includes("flop"));
      shared.element.hidden = Boolean(running) || kinds.some((kind) => kind !== "flop");
      reveal.element.hidden = Boolean(running) || (!shared.element.hidden && shared.read());
      return played;
    },

    /** @param {Game} game */
    read(game) {
      const amounts = [small, big, stack, ante, ...(tournament.read() ? [sitAndGo.cost] : []), ...cash.amounts()];
      const fractions = amounts.some(({ input }) => (parseDecimal(input.value) ?? 0) % 1);
      const chip = !running && fractions ? CENT : now.chip;
      const blinds = [small.read(chip), big.read(chip)];
      if (blinds[0] > blinds[1]) throw new Mistake(big.input, t("stakes.big.low"));
      if (blinds[1] > stack.read(chip)) throw new Mistake(stack.input, t("stakes.stack.low"));
      if (!bigBlindAnte.element.hidden && bigBlindAnte.read() && !ante.read(chip)) {
        throw new Mistake(ante.input, t("bigBlindAnte.missing"));
      }
      const optional = {
        tournament,
        rebuys,
        straddles,
        runTwice: twice,
        bigBlindAnte,
        rabbit,
        sharedSeed: shared,
        revealSeed: reveal,
      };
      const shown = Object.entries(optional).filter(([, field]) => !field.element.hidden);
      return {
        chip,
        blinds,
        stack: stack.read(chip),
        ante: ante.read(chip),
        ...cash.read(chip, stack.read(chip), blinds[1]),
        ...sitAndGo.read(chip, blinds, ante.read(chip)),
        limit: limit.read() || null,
        ...mix.read(game),
        ...Object.fromEntries(shown.map(([key, field]) => [key, field.read()])),
      };
    },
  };
}
