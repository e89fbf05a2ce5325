/** The big clock, for a TV across the room. It keeps the screen awake. */

import { keepAwake } from "../awake.js";
import { h } from "../dom.js";
import { num, t } from "../i18n.js";
import { figure } from "../money.js";
import { follow } from "../room/address.js";
import { action, part } from "./part.js";
import { clockFace, figuresOf, newsOf, played, prizesOf, stageOf, stakesOf, titleOf } from "./words.js";

/** @import { Lobby, TournamentVisit } from "./types.js" */

const MOST_LINES = 8;

/** @param {Lobby} lobby */
export function qrCode({ code, link }) {
  // The query keeps the browser from showing the code of an earlier address.
  const src = `api/tournaments/${code}/qr.svg?at=${new URL(link).host}`;
  return h("img", { src, alt: t("stage.qr"), width: 132, height: 132 });
}

/** @param {TournamentVisit} visit */
export function clockPage(visit) {
  const time = h("p", { class: "tournament-time", role: "timer", dir: "ltr" });
  const steady = () => ({ ...visit.lobby, now: 0, secondsLeft: 0 });
  const middle = part(
    () => ({ ...steady(), players: 0, entries: 0, pool: 0, prizes: 0, remaining: 0 }),
    () => face(visit.lobby, time),
  );
  const figures = part(steady, () => figuresOf(visit.lobby));
  const side = part(steady, () => places(visit.lobby));
  const page = document.documentElement;
  const fullScreen = () =>
    "fullscreenElement" in document && document.fullscreenElement
      ? document.exitFullscreen?.()
      : page.requestFullscreen?.();
  const element = h(
    "main",
    { class: "big-clock" },
    h("header", h("h1", h("bdi", titleOf(visit.lobby))), h("p", played(visit.lobby.settings))),
    [middle, figures, side].map((each) => each.element),
    h(
      "footer",
      h("a", { class: "button quiet", ...follow(`tournament/${visit.code}`) }, t("stage.toLobby")),
      "fullscreenEnabled" in document &&
        document.fullscreenEnabled &&
        action("full", t("stage.fullScreen"), fullScreen, "quiet"),
    ),
  );
  document.title = t("app.title", { game: titleOf(visit.lobby) });
  keepAwake(visit.signal)();
  return {
    element,
    draw() {
      const { status, onBreak, deal } = visit.lobby;
      element.dataset.status = deal ? "paused" : status === "playing" && onBreak ? "break" : status;
      for (const each of [middle, figures, side]) each.draw();
    },
    tick: () => void (time.textContent = clockFace(visit.secondsLeft())),
  };
}

/** @type {(lobby: Lobby, time: HTMLElement) => import("../dom.js").Child} */
function face(lobby, time) {
  const { status, onBreak, stakes, nextStakes, players, link } = lobby;
  const news = h("p", { class: "big-news dotted" }, newsOf(lobby).map((line) => h("span", line)));
  if (status === "lobby") {
    const address = h("p", { class: "big-link", dir: "ltr" }, link);
    return [h("h2", t("stage.scan")), qrCode(lobby), address, news];
  }
  if (status === "ended") {
    const firsts = players.filter(({ place }) => place === 1).map(({ name }) => h("span", h("bdi", name)));
    const title = t(firsts.length > 1 ? "stage.winners" : "stage.winner");
    return [h("h2", title), h("p", { class: "big-winner dotted" }, firsts), news];
  }
  const next = [h("span", { class: "big-label" }, t("stage.next")), " ", ...stakesOf(nextStakes)];
  return [
    h("h2", stageOf(lobby)),
    time,
    !onBreak && h("p", { class: "tournament-blinds" }, stakesOf(stakes)),
    h("p", { class: "big-next" }, next),
    news,
  ];
}

/** The prizes, or the leaders where there are none, and at the end who won what. @param {Lobby} lobby */
function places(lobby) {
  const { status, players, pool, settings } = lobby;
  const ended = status === "ended";
  const named = players
    .filter(({ table }) => ended || table)
    .slice(0, MOST_LINES)
    .map(({ name, place, prize, stack }) => {
      const amount = ended ? (prize ? figure(prize, settings.chip) : "") : num(stack);
      return h("li", h("span", place && `${num(place)}. `, h("bdi", name)), h("b", amount));
    });
  const lines = pool && !ended ? prizesOf(lobby).slice(0, MOST_LINES) : named;
  const title = ended ? "counts.title.ended" : pool ? "prizes.title" : "counts.title.playing";
  return lines.length > 0 && [h("h2", t(title)), h("ol", { class: "tournament-prizes" }, lines)];
}
