/** Poker's settings, as a host chooses them. A field that does not apply is hidden and not sent. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { Mistake, numberField, selectField, tickField } from "../forms.js";
import { kindOf, mixFields } from "./poker-mix.js";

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
};

export const turnSeconds = 30;

export const usualSeats = () => 6;

/** @param {Game} game */
export function group(game) {
  return t(`games.${kindOf(game)}`);
}

/**
 * @param {Game[]} all
 * @param {Settings} [running]
 */
export function settingsFields(all, running) {
  const now = { ...USUAL, ...running };
  /** @type {(key: string, values: string[], value: string) => ReturnType<typeof selectField>} */
  const choice = (key, values, value) =>
    selectField(t(`${key}.label`), values, (name) => t(`${key}.${name || "usual"}`), value);
  /** @type {(key: string, on: boolean) => ReturnType<typeof tickField>} */
  const option = (key, on) => tickField(t(`${key}.option`), t(`${key}.option.text`), on);

  const small = numberField(t("stakes.small"), now.blinds[0], now.blinds[0] ? undefined : "0");
  const big = numberField(t("stakes.big"), now.blinds[1]);
  const stack = numberField(t("stakes.stack"), now.stack);
  const ante = numberField(t("stakes.ante"), now.ante, t("stakes.ante.usual"));
  const limit = choice("limit", ["", "no", "pot", "fixed"], now.limit ?? "");
  const rebuys = choice("rebuys", ["free", "ask", "off"], now.rebuys);
  const levels = numberField(t("tournament.levels"), now.levelHands);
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
      [tournament, levels, rebuys, straddles, twice].map((field) => field.element),
      seeds,
    ),

    /** @param {Game} game */
    follow(game) {
      const played = mix.follow(game);
      const kinds = played.games.map(kindOf);
      levels.element.hidden = !tournament.read();
      rebuys.element.hidden = tournament.read();
      straddles.element.hidden = limit.read() === "fixed" || kinds.every((is) => is === "stud");
      twice.element.hidden = !kinds.includes("flop");
      shared.element.hidden = Boolean(running) || kinds.some((kind) => kind !== "flop");
      reveal.element.hidden = Boolean(running) || (!shared.element.hidden && shared.read());
      return played;
    },

    /** @param {Game} game */
    read(game) {
      if (small.read() > big.read()) throw new Mistake(big.input, t("stakes.big.low"));
      if (big.read() > stack.read()) throw new Mistake(stack.input, t("stakes.stack.low"));
      const optional = {
        tournament,
        levelHands: levels,
        rebuys,
        straddles,
        runTwice: twice,
        sharedSeed: shared,
        revealSeed: reveal,
      };
      const shown = Object.entries(optional).filter(([, field]) => !field.element.hidden);
      return {
        blinds: [small.read(), big.read()],
        stack: stack.read(),
        ante: ante.read(),
        limit: limit.read() || null,
        ...mix.read(game),
        ...Object.fromEntries(shown.map(([key, field]) => [key, field.read()])),
      };
    },
  };
}
