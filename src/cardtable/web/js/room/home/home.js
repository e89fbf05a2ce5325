/** The home page: one tap to play, a form for a table of friends, and the tables to go back to. */

import { cardFace } from "../../art/cards.js";
import { toast } from "../../dialog.js";
import { fill, h, loadStyle } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { follow } from "../address.js";
import { callOnce, getRoom, refused } from "../net/api.js";
import { clubList, startClubButton } from "./clubs.js";
import { form } from "../forms.js";
import { gameTabs } from "./game-tabs.js";
import { languageNote, languageSwitch } from "../menu/language.js";
import { recall, recallTournaments, recentTables, remember } from "../memory.js";
import { settingsFields } from "../menu/settings.js";
import { playBots, setupForm } from "./setup.js";
import { attempt, gameName } from "../words.js";

/** @import { Room, Table } from "../../types.js" */
/** @import { Fields } from "../menu/settings.js" */

const FAN = ["Tc", "Jd", "Qs", "Kh", "As"];
const RECENT = 3;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function showHome(root, signal) {
  const styles = ["cards", "home", "choices"].map(loadStyle);
  const [room] = await Promise.all([getRoom(), loadStrings("games"), ...styles]);
  const installed = matchMedia("(display-mode: standalone)").matches;
  const [fields, recent, byLink, tournaments] = await Promise.all([
    settingsFields(room.games),
    recentList(room),
    installed && import("./open-link.js").then(({ openLinkPanel }) => openLinkPanel()),
    Object.keys(recallTournaments()).length > 0 &&
      import("../../tournament/list.js").then(({ tournamentList }) => tournamentList()),
  ]);
  if (signal.aborted) return;
  const tabs = gameTabs(room.games, fields.choose);
  const note = h("p", { class: "hero-note" });
  const advice = h("p", { class: "muted small dotted" });
  fields.watch((chosen) => {
    const game = gameName(room, chosen.id);
    tabs.mark(chosen);
    fill(note, t("home.bots.note", { game }));
    fill(advice, h("span", game), h("span", t("home.friends.text")));
  });
  const friends = h(
    "section",
    { class: "panel stack" },
    h("div", h("h2", t("home.friends")), advice),
    setupForm(room, fields),
  );
  document.title = t("app.name");
  const file = h("button", { class: "button quiet", onclick: openFile }, t("home.file"));
  const plan = h("button", { class: "button quiet", onclick: planTournament }, t("home.tournament"));
  const quiet = h("div", { class: "button-row" }, plan, startClubButton(room), file);
  const forms = h(
    "div",
    { class: "stack" },
    clubList(),
    tournaments,
    recent,
    byLink,
    friends,
    quiet,
    languageNote(),
  );
  fill(root, h("main", { class: "home" }, hero(room, fields, tabs.element, note), forms));
}

async function planTournament() {
  await attempt((await import("../../tournament/setup.js")).openTournamentForm());
}

async function openFile() {
  try {
    await (await import("../../replay/file.js")).openHandFile();
  } catch (error) {
    console.error(error);
    toast(t("error.offline"));
  }
}

/**
 * @param {Room} room
 * @param {Fields} fields They hold the choice of game, for the bots too.
 * @param {HTMLElement} tabs
 * @param {HTMLElement} note
 */
function hero(room, fields, tabs, note) {
  const cards = FAN.map((card, index) =>
    h("div", { style: { "--place": index - (FAN.length - 1) / 2 } }, cardFace(card)),
  );
  return h(
    "section",
    { class: "hero" },
    h("div", { class: "hero-fan", "aria-hidden": true }, cards),
    h("h1", t("app.name")),
    h("p", { class: "hero-line" }, t("home.tagline")),
    tabs,
    form(t("home.bots"), () => playBots(room, fields.game())),
    note,
    languageSwitch(),
  );
}

/**
 * Lists the latest tables that still answer, and every one that this browser hosts.
 * @param {Room} room
 */
async function recentList(room) {
  const hosted = (/** @type {string} */ code) => recall(code).hostToken && !recall(code).gone;
  const codes = recentTables().filter((code, index) => index < RECENT || hosted(code));
  const tables = (await Promise.all(codes.map(peek))).flatMap((table) => table ?? []);
  const rows = tables.map((table) => h("li", recentLink(table, room)));
  if (!rows.length) return null;
  return h("section", { class: "panel recent" }, h("h2", t("home.recent")), h("ul", rows));
}

/**
 * Asks as a spectator: a token would count as being there.
 * @param {string} code
 * @returns {Promise<Table | null>}
 */
async function peek(code) {
  try {
    return await callOnce(`tables/${code}`);
  } catch (error) {
    if (refused(error, "unknown-table")) remember(code, { gone: true });
    return null;
  }
}

/**
 * @param {Table} table
 * @param {Room} room
 */
function recentLink(table, room) {
  const people = table.seats.flatMap((seat) =>
    seat && !seat.bot ? [h("span", h("bdi", seat.name))] : [],
  );
  return h(
    "a",
    follow(`t/${table.code}`),
    h("strong", h("bdi", table.settings.name || gameName(room, table.game))),
    h("span", table.hand ? t("log.hand", { number: table.hand }) : t("home.recent.lobby")),
    h("span", { class: "dotted" }, people),
  );
}
