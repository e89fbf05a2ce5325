/** A tournament's figures in words, for the lobby and the clock alike. */

import { h, loadStyle } from "../dom.js";
import { language, loadStrings, num, t } from "../i18n.js";
import { figure } from "../money.js";
import { mixOf } from "../room/families/poker-mix.js";
import { gameName } from "../room/words.js";

/** @import { Child } from "../dom.js" */
/** @import { Format, Level, Lobby } from "./types.js" */

await Promise.all([loadStrings("games"), loadStrings("tournament-lobby"), loadStyle("tournament")]);

/** @param {Format} settings */
export function played(settings) {
  return settings.mix ? t(`mix.${mixOf(settings)}`) : gameName({ games: [] }, settings.game);
}

/** @param {Lobby} lobby */
export function titleOf({ settings }) {
  return settings.name || t("stage.untitled");
}

/** Minutes and seconds, as a clock shows them. @param {number} seconds */
export function clockFace(seconds) {
  const whole = Math.ceil(seconds);
  return `${num(Math.floor(whole / 60))}:${num(whole % 60).padStart(2, num(0))}`;
}

/** @param {Level} level */
export function blindsOf({ blinds }) {
  return h("bdi", { dir: "ltr" }, blinds.map(num).join(" / "));
}

/** @param {Level} level */
export function stakesOf(level) {
  const ante = level.ante > 0 && h("small", t("stage.ante", { ante: level.ante }));
  return [blindsOf(level), " ", ante];
}

/** Where the tournament has got to, in a few words. @param {Lobby} lobby */
export function stageOf({ status, onBreak, level, deal }) {
  if (status === "lobby" || status === "ended") return t(`stage.${status}`);
  if (deal) return t("stage.deal");
  if (status === "paused") return t("stage.paused", { level });
  return onBreak ? t("stage.break") : t("stage.level", { level });
}

/** What else a player should know now. @param {Lobby} lobby */
export function newsOf({ status, settings, entryOpen, handForHand, onBreak, stakes, dealt }) {
  if (status === "ended") return dealt ? [t("stage.dealt")] : [];
  if (status === "lobby") {
    if (!settings.startsAt) return [];
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    const when = new Date(1000 * settings.startsAt).toLocaleString(language(), style);
    return [t("stage.starts", { when })];
  }
  const rest = !onBreak && Math.ceil(stakes.breakSeconds / 60);
  return [
    ...(handForHand ? [t("stage.handForHand")] : []),
    ...(entryOpen ? [t("stage.late", { level: settings.lateLevels })] : []),
    ...(rest ? [t("stage.breakNext", { count: rest })] : []),
  ];
}

/** Players, the average stack and the pool. @param {Lobby} lobby */
export function figuresOf({ status, remaining, entries, averageStack, pool, settings }) {
  /** @type {(key: string, value: Child) => HTMLElement} */
  const pair = (key, value) => h("div", h("dt", t(`figures.${key}`)), h("dd", value));
  const running = status !== "lobby" && status !== "ended";
  return h(
    "dl",
    { class: "tournament-figures" },
    running ? pair("left", t("figures.of", { remaining, entries })) : pair("entries", num(entries)),
    running ? pair("average", num(averageStack)) : pair("stack", num(settings.stack)),
    settings.buyIn > 0 && pair("pool", figure(pool, settings.chip)),
  );
}

/** Each paid place with its prize. There are none without a buy-in. @param {Lobby} lobby */
export function prizesOf({ prizes, pool, settings }) {
  return (pool ? prizes : []).map((prize, at) =>
    h("li", h("span", t("prizes.place", { place: at + 1 })), h("b", figure(prize, settings.chip))),
  );
}
