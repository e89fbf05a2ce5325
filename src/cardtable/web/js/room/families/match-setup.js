/** The settings of any game that is played for points. Its house options come from the room. */

import { fill, h } from "../../dom.js";
import { has, t } from "../../i18n.js";
import { Mistake, numberField, tickField } from "../forms.js";

/** @import { Game } from "../../types.js" */
/** @import { Setup } from "../family.js" */

const MOST_POINTS = 10_000;

export const turnSeconds = 0;

/** @param {Game} game */
export const usualSeats = (game) => game.usualSeats;

export const group = () => t("games.match");

/**
 * An added game's option has no words of ours, so `shootTheMoon` reads "Shoot the moon".
 * @param {string} key
 */
export function optionName(key) {
  if (has(`house.${key}`)) return t(`house.${key}`);
  const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1);
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {{ element: HTMLElement, read(): unknown }}
 */
function optionField(key, value) {
  const label = optionName(key);
  const note = has(`house.${key}.text`) ? t(`house.${key}.text`) : undefined;
  if (typeof value === "boolean") return tickField(label, note, value);
  const optional = key !== "target";
  const { input, element, read } = numberField(
    label,
    Number(value),
    optional ? t("house.none") : undefined,
  );
  if (value === 0) input.value = "0";
  return {
    element,
    read() {
      if (optional && !input.value.trim()) return null;
      if (read() > MOST_POINTS) {
        throw new Mistake(input, t("house.most", { label, most: MOST_POINTS }));
      }
      return read();
    },
  };
}

/** @type {Setup["settingsFields"]} */
export function settingsFields(games, running, underWay) {
  const options = new Map(
    games.map((game) => {
      /** @type {Record<string, unknown>} */
      const now = { ...game.house, ...running };
      const keys = Object.keys(game.house).sort((a, b) => +(b === "target") - +(a === "target"));
      return [game, keys.map((key) => ({ key, ...optionField(key, now[key]) }))];
    }),
  );
  const basics = h("p", { class: "muted small" });
  const extras = h("fieldset", { class: "stack", disabled: underWay });
  /** @type {Game | undefined} */
  let shown;
  return {
    basics,
    extras,
    follow(game) {
      if (game !== shown) {
        const fixed = underWay && h("p", { class: "callout" }, t("house.fixed"));
        const fields = options.get(game)?.map(({ element }) => element);
        fill(basics, h("bdi", has(`about.${game.id}`) ? t(`about.${game.id}`) : game.about));
        fill(extras, fixed, fields);
      }
      shown = game;
      return { games: [game], mix: null };
    },
    read: (game) => Object.fromEntries(options.get(game)?.map((o) => [o.key, o.read()]) ?? []),
  };
}
