/** The visitor's own part of the lobby: entering, their seat, their place, and coming back in. */

import { confirmDialog, openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { money } from "../money.js";
import { form, nameField } from "../room/forms.js";
import { rememberName, rememberTournament } from "../room/memory.js";
import { call } from "../room/net/api.js";
import { attempt } from "../room/words.js";
import { signIn } from "./door.js";
import { action, part } from "./part.js";
import { callTournament, goToSeat, membershipOf } from "./session.js";

/** @import { Child } from "../dom.js" */
/** @import { Entrant, TournamentVisit } from "./types.js" */

/** @param {...Child} children */
const box = (...children) => h("section", { class: "panel stack tournament-own" }, ...children);

/** @param {TournamentVisit} visit */
export function entryPart(visit) {
  const own = () => visit.lobby.players.find(({ player }) => player === visit.lobby.you?.player);
  const shows = () => {
    const { you, status, entryOpen } = visit.lobby;
    // A name that is being typed outlasts the start.
    if (!you) return [entryOpen, status === "ended", membershipOf(visit.code)];
    return [you, own(), status];
  };
  return part(shows, () => {
    const entrant = own();
    return entrant ? entered(visit, entrant) : outside(visit);
  });
}

/** @param {TournamentVisit} visit */
function outside({ code, lobby, refresh }) {
  const { status, entryOpen, club, settings } = lobby;
  if (status === "ended") return null;
  const membership = membershipOf(code);

  /** @type {(body: object, token?: string) => Promise<void>} */
  async function enter(body, token) {
    const entry = await call(`tournaments/${code}/entries`, { token, body });
    rememberTournament(code, { token: entry.token });
    await refresh();
  }

  const buyIn = money(settings.buyIn, settings.chip);
  const cost = settings.buyIn > 0 && h("p", { class: "muted small" }, t("entry.cost", { buyIn }));
  const closed = !entryOpen && h("p", { class: "muted" }, t("error.entry-closed"));
  if (membership) {
    const words = t(entryOpen ? "entry.member" : "entry.member.back");
    return box(form(words, () => enter({}, membership.token), closed || cost));
  }
  const askToSignIn = async () => {
    const done = () => (sheet.close(), refresh());
    const sheet = openSheet(club?.name ?? "", await signIn(code, done));
  };
  const member = club && action("sign-in", t("entry.signIn", { club: club.name }), askToSignIn, "quiet");
  if (closed) return box(closed, member);
  const name = nameField();
  const send = async () => {
    rememberName(name.read());
    await enter({ name: name.read() });
  };
  return box(form(t("entry.enter"), send, name.element, cost), member);
}

/** @type {(visit: TournamentVisit, entrant: Entrant) => HTMLElement} */
function entered({ code, lobby, refresh }, { name, stack, table, place, prize }) {
  const { status, settings, you } = lobby;
  /** @param {string} type */
  const send = (type) => attempt(callTournament(code, "/commands", { type }));

  async function withdraw() {
    if (await send("leave")) rememberTournament(code, { token: undefined });
    await refresh();
  }

  async function giveUp() {
    const question = { title: t("entry.leave.ask"), text: t("entry.leave.text") };
    if (await confirmDialog({ ...question, confirm: t("entry.leave") })) await send("leave").then(refresh);
  }

  if (status === "lobby") {
    return box(
      h("h2", t("entry.in", { name })),
      h("p", { class: "muted" }, t("entry.waiting")),
      action("withdraw", t("entry.withdraw"), withdraw, "quiet"),
    );
  }
  if (table && status !== "ended" && !you?.leaving) {
    return box(
      h("h2", t("entry.playing", { count: stack })),
      action("seat", t("entry.seat"), () => attempt(goToSeat(code)), "primary"),
      action("leave", t("entry.leave"), giveUp, "quiet"),
    );
  }
  const buyIn = money(settings.buyIn, settings.chip);
  const again = t(settings.buyIn ? "entry.again.for" : "entry.again", { buyIn });
  return box(
    h("h2", t(place === 1 ? "entry.won" : place ? "entry.place" : "entry.out", { place })),
    prize ? h("p", { class: "callout" }, t("entry.prize", { prize: money(prize, settings.chip) })) : null,
    status !== "ended" && h("p", { class: "muted" }, t(lobby.entryOpen ? "entry.unplaced" : "entry.watch")),
    you?.canReenter && action("again", again, () => send("reenter").then(refresh), "primary"),
  );
}
