/** A member's page: their figures, each with what it means, and their best hands. */

import { cardFace } from "../art/cards.js";
import { confirmDialog, openSheet, toast } from "../dialog.js";
import { fill, h } from "../dom.js";
import { cardName } from "../felt/card-row.js";
import { loadStrings, num, t } from "../i18n.js";
import { form } from "../room/forms.js";
import { attempt, gameName } from "../room/words.js";
import { pinField } from "./door.js";
import { figure, playFigures, section, stat } from "./figures.js";
import { getSeason, seasonField } from "./seasons.js";
import { callClub, forgetClub } from "./session.js";
import { day, memberName, memberNames, signed, wonOf } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { ClubVisit, MemberPage, ShownHand } from "./types.js" */

/**
 * @param {ClubVisit} visit
 * @param {number} id
 * @param {Child} mark What stands beside the name.
 * @param {number} [season]
 */
export function memberButton(visit, id, mark, season) {
  const onclick = () => attempt(openMember(visit, id, season));
  return h("button", { class: "club-member", onclick }, h("bdi", memberName(visit.club, id)), mark);
}

/** @param {ClubVisit} visit @param {number} id */
async function openMember(visit, id, chosen = visit.club.seasons.length) {
  const body = h("div", { class: "stack club-figures" });

  /** @param {number} season */
  async function show(season) {
    chosen = season;
    const [page] = await Promise.all([
      getSeason(visit, `/members/${id}`, season),
      loadStrings("poker"),
    ]);
    if (season === chosen) fill(body, figures(visit, page));
  }

  await show(chosen);
  openSheet(
    memberName(visit.club, id),
    seasonField(visit.club, chosen, (season) => attempt(show(season))),
    body,
    id === visit.club.you.member && ownButtons(visit),
  );
}

/** @param {ClubVisit} visit @param {MemberPage} page */
function figures(visit, page) {
  const { room, club } = visit;
  const facts = [
    t(`club.role.${page.removed ? "removed" : page.role}`),
    t("club.joined", { date: day(page.joined) }),
    t("club.nights.count", { count: page.nights }),
  ];
  const wins = [
    ...Object.entries(page.matches).map(([game, own]) =>
      figure(gameName(room, game), t("club.matches.note"), wonOf(own)),
    ),
    ...(page.tournaments.played
      ? [figure(t("club.tournaments"), t("club.tournaments.note"), wonOf(page.tournaments))]
      : []),
    ...(Number(page.winnings)
      ? [figure(t("club.winnings"), t("club.winnings.note"), signed(Number(page.winnings)))]
      : []),
  ];
  const partners = page.partnerships.map((pair) => {
    const others = pair.members.filter((member) => member !== page.member);
    return figure(
      t("club.with", { name: memberNames(club, others) }),
      gameName(room, pair.game),
      wonOf(pair),
    );
  });
  return [
    h(
      "p",
      { class: "muted small dotted" },
      facts.map((fact) => h("span", fact)),
    ),
    page.nights === 0 && h("p", { class: "muted" }, t("club.member.none")),
    section("games.poker", page.hands > 0 ? pokerFigures(page) : []),
    section(
      "club.best",
      page.bestHands.map((hand) => bestHand(visit, hand)),
    ),
    section("club.wins", wins),
    section("club.partnerships", partners),
    page.hands > 0 && h("p", { class: "muted small" }, t("club.figures.note")),
  ];
}

/** @param {MemberPage} page */
function pokerFigures(page) {
  return [stat("hands", num(page.hands)), stat("net", signed(Number(page.worth))), ...playFigures(page)];
}

/** @param {ClubVisit} visit @param {ShownHand} hand */
function bestHand({ room }, { category, cards, game, won }) {
  const faces = cards.map((card) =>
    h("div", { role: "img", "aria-label": cardName(card) }, cardFace(card)),
  );
  const note = t(won ? "club.best.won" : "club.best.lost", { game: gameName(room, game) });
  return figure(
    t(`poker.category.${category}`),
    note,
    h("div", { class: "club-cards", dir: "ltr" }, faces),
  );
}

/** @param {ClubVisit} visit */
function ownButtons({ code, refresh }) {
  function changePin() {
    const pin = pinField(t("door.pin.new"), "new-password");
    const save = async () => {
      await callClub(code, "/commands", { type: "set-pin", pin: pin.read() });
      sheet.close();
      toast(t("club.pin.changed"));
    };
    const text = h("p", { class: "muted" }, t("club.pin.text"));
    const sheet = openSheet(t("club.pin"), form(t("club.pin"), save, text, pin.element));
  }

  async function signOut() {
    const title = t("club.signOut");
    if (!(await confirmDialog({ title, text: t("club.signOut.text"), confirm: title }))) return;
    await callClub(code, "/commands", { type: "sign-out" });
    forgetClub(code);
    await refresh();
  }

  return h(
    "div",
    { class: "button-row" },
    h("button", { class: "button", onclick: changePin }, t("club.pin")),
    h("button", { class: "button", onclick: () => attempt(signOut()) }, t("club.signOut")),
  );
}
