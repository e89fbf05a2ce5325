/** A club's front page. A part is drawn again only when what it shows has changed. */

import { openSheet, toast } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { saveFile } from "../replay/requests.js";
import { invitationOf, linkField } from "../room/lobby/invite.js";
import { attempt } from "../room/words.js";
import { banner, footer } from "./banner.js";
import { signInForm } from "./door.js";
import { memberButton } from "./member.js";
import { pastNights } from "./nights.js";
import { clubToken } from "./session.js";
import { standingsPanel } from "./standings.js";
import { openTables } from "./tables.js";
import { openTournaments } from "./tournaments.js";
import { day, memberName } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Club, ClubVisit } from "./types.js" */

const LATEST_NEWS = 3;

/** @param {ClubVisit} visit */
export function frontPage(visit) {
  /** @type {(() => void)[]} */
  const drawers = [];

  /**
   * @param {(visit: ClubVisit) => Child} view
   * @param {...keyof Club} keys What it shows.
   */
  function part(view, ...keys) {
    const element = h("div", { class: "club-part" });
    let drawn = "";
    drawers.push(() => {
      const wanted = JSON.stringify(keys.map((key) => visit.club[key]));
      if (wanted !== drawn) fill(element, view(visit));
      drawn = wanted;
    });
    return element;
  }

  const column = { class: "stack" };
  const element = h(
    "main",
    { class: "club front" },
    part(top, "name", "you", "members", "link"),
    h(
      "div",
      column,
      part(callouts, "requests", "you"),
      part(openTables, "tables", "you"),
      part(openTournaments, "tournaments", "you"),
      part(plan, "plan"),
      part(standingsPanel(), "standings", "seasons"),
    ),
    h(
      "div",
      column,
      part(pastNights, "nights", "damaged"),
      part(members, "members"),
      part(news, "news", "members"),
    ),
    footer(),
  );
  return { element, draw: () => drawers.forEach((draw) => draw()) };
}

/** @param {ClubVisit} visit */
async function manage(visit) {
  try {
    await (await import("./admin/index.js")).openAdmin(visit);
  } catch (error) {
    console.error(error);
    toast(t("error.offline"));
  }
}

/** @param {ClubVisit} visit */
function top(visit) {
  const { club, room } = visit;
  const src = `api/clubs/${club.code}/qr.svg?at=${new URL(club.link).host}`;
  const invite = () =>
    openSheet(
      t("invite.title"),
      invitationOf(
        h("img", { src, alt: t("club.invite.qr"), width: 132, height: 132 }),
        room.reach,
        linkField(club.link, t("club.invite.link")),
        h(
          "p",
          { class: "muted small" },
          t(visit.club.open ? "club.invite.text" : "error.club-closed"),
        ),
      ),
    );
  const count = club.members.filter(({ removed }) => !removed).length;
  return banner(
    club.name,
    t("club.line", { count, name: memberName(club, club.you.member) }),
    h("button", { class: "button", onclick: invite }, icon("invite"), t("club.invite")),
    club.you.role !== "member" &&
      h(
        "button",
        { class: "button", onclick: () => manage(visit) },
        icon("sliders"),
        t("club.manage"),
      ),
  );
}

/** @param {ClubVisit} visit */
function callouts(visit) {
  const { code, club } = visit;
  /** @type {(text: string, label: string, onclick: () => void) => HTMLElement} */
  const callout = (text, label, onclick) =>
    h(
      "div",
      { class: "callout club-row" },
      h("p", text),
      h("button", { class: "button", onclick }, label),
    );

  function signIn() {
    const onDone = () => visit.refresh().then(sheet.close);
    const sheet = openSheet(t("door.signIn"), signInForm({ base: `clubs/${code}`, onDone }));
  }

  const count = club.requests.length;
  return [
    count > 0 && callout(t("club.requests", { count }), t("club.answer"), () => manage(visit)),
    club.you.member === null && callout(t("club.ownerLink"), t("door.signIn"), signIn),
  ];
}

/** @param {ClubVisit} visit */
function plan({ code, club: { plan: night } }) {
  if (!night) return null;
  const onclick = () => attempt(saveFile(`clubs/${code}/night.ics`, clubToken(code)));
  const date = day(night.at, { weekday: "long", day: "numeric", month: "long" });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", t("club.plan")),
    h(
      "div",
      h(
        "p",
        { class: "club-when" },
        t("club.plan.at", { date, time: day(night.at, { timeStyle: "short" }) }),
      ),
      night.note && h("p", { class: "muted" }, h("bdi", night.note)),
    ),
    h("button", { class: "button", onclick }, t("club.plan.calendar")),
  );
}

/** @param {ClubVisit} visit */
function members(visit) {
  const present = visit.club.members.filter(({ removed }) => !removed);
  const buttons = present.map(({ member, role }) =>
    h("li", memberButton(visit, member, role !== "member" && h("small", t(`club.role.${role}`)))),
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", t("club.members")),
    h("ul", { class: "club-members" }, buttons),
    h(
      "p",
      { class: "muted small" },
      t(present.length > 1 ? "club.members.text" : "club.members.alone"),
    ),
  );
}

/** @param {ClubVisit} visit */
function news({ club }) {
  const lines = club.news.map(({ type, at, member, by }) => {
    const names = { name: memberName(club, member), by: memberName(club, by) };
    return h("li", h("p", t(`club.news.${type}`, names)), h("small", { class: "muted" }, day(at)));
  });
  if (lines.length === 0) return null;
  const list = { class: "club-news" };
  return h(
    "section",
    { class: "panel stack" },
    h("h2", t("club.news")),
    h("ul", list, lines.slice(0, LATEST_NEWS)),
    lines.length > LATEST_NEWS &&
      h(
        "details",
        { class: "more" },
        h("summary", t("club.news.older")),
        h("ul", list, lines.slice(LATEST_NEWS)),
      ),
  );
}
