/** A club's open tables, and making one. */

import { openSheet } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { go } from "../room/address.js";
import { form } from "../room/forms.js";
import { gameTabs } from "../room/home/game-tabs.js";
import { recall, remember } from "../room/memory.js";
import { moreSettings, settingsFields } from "../room/menu/settings.js";
import { call } from "../room/net/api.js";
import { attempt, gameName } from "../room/words.js";
import { callClub, clubToken } from "./session.js";

/** @import { ClubTable, ClubVisit } from "./types.js" */

/** @param {ClubVisit} visit */
export function openTables(visit) {
  const rows = visit.club.tables
    .filter(({ status }) => status !== "ended")
    .map((table) => row(visit, table));
  const onclick = () => attempt(newTable(visit));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", t("club.tables")),
    rows.length
      ? h("ul", { class: "club-tables" }, rows)
      : h("p", { class: "muted" }, t("club.tables.none")),
    h(
      "button",
      { class: rows.length ? "button" : "button primary", onclick },
      t("club.tables.new"),
    ),
  );
}

/** @param {ClubVisit} visit @param {ClubTable} table */
function row(visit, { code, game, settings, hand, seats }) {
  const { member } = visit.club.you;
  const people = seats.flatMap((seat) => (seat && !seat.bot ? [seat] : []));
  const seated = member !== null && people.some((seat) => seat.member === member);
  const watch = !seated && (member === null || people.length === seats.length);
  const join = async () => {
    // Sitting again would end the token that this browser holds.
    if (!watch && !(seated && recall(code).token)) await attempt(sit(visit, code));
    go(`t/${code}`);
  };
  const facts = [
    ...(settings.name ? [gameName(visit.room, game)] : []),
    hand ? t("log.hand", { number: hand }) : t("home.recent.lobby"),
    ...people.map(({ name }) => name),
  ];
  return h(
    "li",
    { class: "club-row" },
    h(
      "div",
      h("strong", h("bdi", settings.name || gameName(visit.room, game))),
      h(
        "p",
        { class: "muted small dotted" },
        facts.map((fact) => h("span", h("bdi", fact))),
      ),
    ),
    h(
      "button",
      { class: "button primary", onclick: join },
      t(`club.tables.${seated ? "back" : watch ? "watch" : "join"}`),
    ),
  );
}

/** @param {ClubVisit} visit @param {string} table */
async function sit({ code, club }, table) {
  const { token } = await call(`tables/${table}/seats`, { token: clubToken(code), body: {} });
  remember(table, { token, club: club.id });
}

/** @param {ClubVisit} visit */
async function newTable(visit) {
  const { games } = visit.room;
  const fields = await settingsFields(games);
  const tabs = gameTabs(games, fields.choose);
  fields.watch(tabs.mark);

  /** @param {object} settings */
  async function open(settings) {
    const { code, hostToken } = await callClub(visit.code, "/tables", settings);
    remember(code, { hostToken, club: visit.club.id });
    if (visit.club.you.member !== null) await attempt(sit(visit, code));
    go(`t/${code}`);
  }

  const usual = visit.club.usual.map(({ name, settings }) => form(name, () => open(settings)));
  const custom = form(
    t("setup.submit"),
    () => open(fields.read()),
    tabs.element,
    fields.basics,
    moreSettings(fields),
  );
  /** @param {string} key */
  const heading = (key) => usual.length > 0 && h("h3", { class: "club-heading" }, t(key));
  openSheet(
    t("club.tables.new"),
    heading("club.tables.usual"),
    usual,
    heading("club.tables.other"),
    custom,
  );
}
