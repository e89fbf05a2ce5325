/** A table's settings as fields, for a new table and for a running one alike. */

import { fill, h } from "../../dom.js";
import { num, t } from "../../i18n.js";
import { loadSetup } from "../family.js";
import { labelled, selectField, tableNameField } from "../forms.js";
import { tableLanguageField } from "./language.js";
import { clockName, gameName } from "../words.js";

/** @import { Game, Settings } from "../../types.js" */

const CLOCKS = [15, 30, 60, 120, 0];
const BANKS = [30, 60, 120, 300, 0];
const USUAL_BANK = 60;

/**
 * The seat count nearest to `wanted` that all of `games` take.
 * @param {Game[]} games
 * @param {number} wanted
 */
export function seatsFor(games, wanted) {
  const most = Math.min(wanted, ...games.map((game) => game.maxSeats));
  return Math.max(most, ...games.map((game) => game.minSeats));
}

/**
 * @param {string} label
 * @param {number[]} usual
 * @param {number} seconds The one selected, which need not be a usual one.
 */
function timeField(label, usual, seconds) {
  const values = [...new Set([...usual, seconds])].map(String);
  return selectField(label, values, (value) => clockName(+value), String(seconds));
}

/**
 * @param {Game[]} games Those that may be chosen.
 * @param {object} [table] What is known of the table, if there is one yet.
 * @param {Settings} [table.current]
 * @param {boolean} [table.kept] It goes on as it is, so its seats are fixed.
 * @param {boolean} [table.underWay]
 * @param {number} [table.people] How many need a seat.
 */
export async function settingsFields(games, { current: now, kept, underWay, people = 0 } = {}) {
  const running = kept ? now : undefined;
  const names = [...new Set(games.map((game) => game.family))];
  const setups = await Promise.all(names.map(loadSetup));
  const families = setups.map((setup, index) => {
    const own = games.filter((game) => game.family === names[index]);
    const clock = timeField(t("setup.clock"), CLOCKS, running?.turnSeconds ?? setup.turnSeconds);
    return { ...setup.settingsFields(own, running, underWay), clock, setup };
  });
  const select = gameSelect(games, (game) => setups[names.indexOf(game.family)].group(game));
  select.value = now?.game ?? games[0].id;
  const gameField = labelled(t("setup.game"), select);
  const seats = h("select", { class: "field" });
  const seatsField = !running && labelled(t("setup.seats"), seats);
  const bank = timeField(t("setup.bank"), BANKS, running?.timeBank ?? USUAL_BANK);
  const basics = h("div", { class: "stack" });
  const slot = h("div");
  const language = tableLanguageField(now);
  const name = tableNameField(now?.name);
  const further = [name.element, gameField, slot, bank.element, language.element];
  const extras = h("div", { class: "stack" }, further);
  const chosen = h("span", { class: "muted" });
  /** @type {(game: Game) => void} */
  let watcher = () => {};
  let usualSeats = 0;

  function current() {
    const game = games.find(({ id }) => id === select.value) ?? games[0];
    return { game, family: families[names.indexOf(game.family)] };
  }

  function follow() {
    const { game, family } = current();
    if (!basics.contains(family.basics)) {
      const row = h("div", { class: "field-row" }, seatsField, family.clock.element);
      fill(basics, family.basics, row);
      fill(slot, family.extras);
    }
    const played = family.follow(game);
    gameField.hidden = played.mix !== null || games.length === 1;
    bank.element.hidden = family.clock.read() === "0";
    fill(chosen, played.mix ?? gameName({ games }, game.id));
    // The host's own count stands until a game comes that is usually played by another number.
    const usual = Math.max(family.setup.usualSeats(game), people);
    const wanted = usual === usualSeats ? Number(seats.value) : usual;
    usualSeats = usual;
    offerSeats(seats, played.games.length ? played.games : [game], wanted);
    watcher(game);
  }

  basics.onchange = extras.onchange = follow;
  follow();
  return {
    basics,
    extras,
    /** Names what will be played. */
    chosen,
    game: () => current().game,
    /** @param {Game} game */
    choose(game) {
      select.value = game.id;
      follow();
    },
    /** @param {(game: Game) => void} tell Hears of the game now, and at each change. */
    watch(tell) {
      watcher = tell;
      tell(current().game);
    },
    read() {
      const { game, family } = current();
      return {
        game: game.id,
        name: name.read(),
        ...family.read(game),
        ...(!running && { seats: Number(seats.value) }),
        turnSeconds: Number(family.clock.read()),
        timeBank: Number(bank.read()),
        language: language.read() || null,
      };
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof settingsFields>>} Fields */

/** @param {Fields} fields */
export function moreSettings({ chosen, extras }) {
  return h("details", { class: "more" }, h("summary", h("span", t("setup.more")), chosen), extras);
}

/**
 * @param {Game[]} games
 * @param {(game: Game) => string} group
 */
function gameSelect(games, group) {
  const groups = [...new Set(games.map(group))].map((label) => {
    const ids = games.filter((game) => group(game) === label).map(({ id }) => id);
    const options = ids.map((id) => h("option", { value: id }, gameName({ games }, id)));
    return h("optgroup", { label }, options);
  });
  return h("select", { class: "field", name: "game" }, groups);
}

/**
 * @param {HTMLSelectElement} select
 * @param {Game[]} games
 * @param {number} count
 */
function offerSeats(select, games, count) {
  const wanted = seatsFor(games, count);
  const options = [];
  for (let value = seatsFor(games, 0); value <= seatsFor(games, Infinity); value++) {
    options.push(h("option", { value, selected: value === wanted }, num(value)));
  }
  fill(select, options);
}
