/** What the host does: fills and starts the tournament, runs its clock, and looks after players. */

import { confirmDialog, openSheet, toast } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { go } from "../room/address.js";
import { form, moneyField, selectField } from "../room/forms.js";
import { linkField } from "../room/lobby/invite.js";
import { rememberTournament } from "../room/memory.js";
import { refused } from "../room/net/api.js";
import { attempt } from "../room/words.js";
import { forgetToken } from "./door.js";
import { action, panel, part } from "./part.js";
import { callAsHost, tournamentTokens } from "./session.js";

/** @import { Entrant, TournamentVisit } from "./types.js" */

const MOST_PLAYERS = 500;
const MOST_IN_DEAL = 14;

/** @type {(visit: TournamentVisit, path: string, body: object) => Promise<any>} */
async function ask({ code, refresh }, path, body) {
  try {
    return await callAsHost(code, path, body);
  } catch (error) {
    if (refused(error, "bad-token")) forgetToken(code, tournamentTokens(code).hostToken ?? "");
    throw error;
  } finally {
    await refresh();
  }
}

/** @type {(key: string, name?: string) => Promise<boolean>} */
const sure = (key, name) =>
  confirmDialog({
    title: t(`run.${key}.ask`, { name }),
    text: t(`run.${key}.text`),
    confirm: t(`run.${key}`),
  });

/** @param {TournamentVisit} visit */
export function hostPart(visit) {
  const hosting = () => Boolean(tournamentTokens(visit.code).hostToken);
  const shows = () => {
    const { status, entryOpen } = visit.lobby;
    return [hosting(), status, entryOpen, mayDeal(visit)];
  };
  const drawn = part(shows, () => {
    const { status } = visit.lobby;
    if (!hosting()) return null;
    const controls = status === "lobby" ? beforeStart(visit) : status !== "ended" && inPlay(visit);
    const drop = action("delete", t("run.delete"), () => deleteTournament(visit), "quiet danger");
    return panel(t("host.title"), controls, drop);
  });
  let entries = 0;
  function draw() {
    drawn.draw();
    // A new entry ends "too few players", and must not wipe what the host is typing.
    if (entries < (entries = visit.lobby.entries)) drawn.element.querySelector(".start .fault")?.replaceChildren();
  }
  return { element: drawn.element, draw };
}

/** @param {TournamentVisit} visit */
function mayDeal({ lobby: { entryOpen, remaining, deal, pool } }) {
  return !entryOpen && !deal && pool > 0 && remaining <= MOST_IN_DEAL;
}

/** @param {TournamentVisit} visit */
function beforeStart(visit) {
  const count = moneyField(t("run.bots.count"), 1, { most: MOST_PLAYERS });
  const level = selectField(t("level.label"), visit.room.bots, (name) => t(`level.${name}`), "casual");
  const add = () => ask(visit, "/entries", { bot: level.read(), count: count.read() });
  const paid = visit.lobby.settings.buyIn > 0 && h("p", { class: "muted small" }, t("run.bots.paid"));
  const bots = form(t("run.bots"), add, h("div", { class: "field-row" }, count.element, level.element), paid);
  bots.querySelector("button")?.classList.remove("primary");
  const start = form(t("run.start"), () => ask(visit, "/start", {}));
  start.classList.add("start");
  return [bots, start];
}

/** @param {TournamentVisit} visit */
function inPlay(visit) {
  const { status, entryOpen } = visit.lobby;
  const send = (/** @type {object} */ body) => attempt(ask(visit, "/commands", body));
  const on = status !== "paused";
  const skip = async () => {
    const { level } = visit.lobby;
    if (await sure("skip")) await send({ type: "skip-level", level });
  };
  const close = async () => (await sure("close")) && send({ type: "close-entry" });
  // The terms appear at the top of the lobby.
  const offerDeal = async () => (await send({ type: "offer-deal" })) && scrollTo(0, 0);
  const pause = () => send({ type: "pause", on });
  return h(
    "div",
    { class: "tournament-grid" },
    action("pause", t(on ? "host.pause" : "host.resume"), pause, on ? "" : "primary"),
    action("time", t("run.time"), () => send({ type: "add-time", seconds: 60 })),
    action("skip", t("run.skip"), skip),
    entryOpen && action("close", t("run.close"), close),
    mayDeal(visit) && action("deal", t("run.deal"), offerDeal),
  );
}

/** @param {TournamentVisit} visit */
async function deleteTournament({ code }) {
  if (!(await sure("delete")) || !(await attempt(callAsHost(code, "", undefined, "DELETE")))) return;
  rememberTournament(code, { token: undefined, hostToken: undefined });
  go("");
}

/** @type {(visit: TournamentVisit, entrant: Entrant) => void} */
export function openEntrant(visit, { player, name, bot, member }) {
  async function remove() {
    if (!(await sure("remove", name))) return;
    sheet.close();
    const removed = await attempt(ask(visit, "/commands", { type: "remove", player }));
    if (removed) toast(t("run.removed", { name }));
  }

  async function reissue() {
    const { link } = await ask(visit, "/commands", { type: "reissue", player });
    const text = h("p", { class: "callout" }, t("run.link.made", { name }));
    lost.replaceWith(h("div", { class: "stack" }, text, linkField(link, t("run.link"))));
  }

  const lost = form(t("run.link"), reissue, h("p", { class: "muted" }, t("run.link.text")));
  const own = player === visit.lobby.you?.player;
  const removal = action("remove", t("run.remove"), remove, "danger");
  const sheet = openSheet(name, !bot && !member && !own && lost, removal);
}
