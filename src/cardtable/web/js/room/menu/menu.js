/** The table's menu: tiles that lead to sheets, then the host's controls, then one's own seat. */

import { confirmDialog, toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { hostControls } from "./host.js";
import { invitation } from "../lobby/invite.js";
import { languagePanel } from "./language.js";
import { moveDevice } from "./personal.js";
import { otherSeatButtons } from "../lobby/other-seats.js";
import { openPlayers } from "../lobby/seats.js";
import { membershipAt } from "../net/admission.js";
import { nextHost, tournamentOf } from "../players.js";
import { openResults } from "../results/button.js";

/** @import { IconName } from "../../icons.js" */
/** @import { Visit, View } from "../table/visit.js" */

/**
 * @param {Visit} visit
 * @param {() => void} close
 * @returns {View}
 */
export function menu(visit, close) {
  const { seat, host } = visit.sheets.table.you;
  const parts = [
    ...(host ? [hostControls(visit, close)] : []),
    ...(host || seat !== null ? [ownSeat(visit, close)] : []),
  ];
  const sections = parts.map((part) => part.element);
  return {
    element: h("div", { class: "stack menu" }, tiles(visit, close), sections, languagePanel()),
    update: (table) => parts.forEach((part) => part.update(table)),
  };
}

/**
 * @param {Visit} visit
 * @param {() => void} close
 */
function tiles(visit, close) {
  const { code, family, room, sheets } = visit;

  /** @type {(name: IconName, key: string, open: () => unknown) => HTMLElement} */
  function tile(name, key, open) {
    async function onclick() {
      close();
      try {
        await open();
      } catch (error) {
        console.error(error);
        toast(t("error.offline"));
      }
    }
    return h("button", { class: "menu-tile", onclick }, icon(name), t(key));
  }
  /** @type {(name: IconName, key: string, build: () => View | HTMLElement) => HTMLElement} */
  const sheet = (name, key, build) => tile(name, key, () => sheets.open(t(key), build));
  const guide = async () => (await import("../../games/guide.js")).openGuide(sheets.table.game);
  const preferences = async () => (await import("./preferences.js")).openPreferences(visit);
  const hands = async () =>
    (await import("../../replay/history.js")).openHistory({ code, token: visit.tokens().token });
  const alone = !tournamentOf(sheets.table);
  const club = membershipAt(code)?.code ?? "";
  const ownClub = async () => (await import("../../club/table/seat.js")).openClubSheet(visit, club);

  return h(
    "div",
    { class: "menu-tiles" },
    tile("guide", "menu.guide", guide),
    tile("history", "menu.hands", hands),
    family.tiles(sheets.table).map((own) => tile(own.icon, own.title, () => own.open(visit))),
    alone && tile("cup", "results.title", () => openResults(visit)),
    tile("players", "menu.players", () => openPlayers(visit)),
    alone && sheet("invite", "invite.title", () => invitation(sheets.table, room.reach)),
    tile("sliders", "menu.preferences", preferences),
    club && tile("home", "menu.club", ownClub),
  );
}

/**
 * @param {Visit} visit
 * @param {() => void} close
 * @returns {View}
 */
function ownSeat(visit, close) {
  let out = false;
  async function toggle() {
    if (await visit.command({ type: out ? "sit-in" : "sit-out" })) close();
  }
  async function leave() {
    const heir = nextHost(visit.sheets.table);
    const key = tournamentOf(visit.sheets.table) ? "seat.leave" : "leave";
    const question = {
      title: t(`${key}.title`),
      text: heir ? t("leave.text.host", { name: heir.name }) : t(`${key}.text`),
      confirm: t("leave.confirm"),
    };
    if (await confirmDialog(question)) visit.leave();
  }
  function move() {
    close();
    visit.sheets.open(t("move.title"), () => moveDevice(visit));
  }
  const sitting = h("button", { class: "button", onclick: toggle });
  const leaving = h("button", { class: "button danger", onclick: leave }, t("menu.leave"));
  const row = h("div", { class: "button-row" }, sitting, leaving);
  const moving = h("button", { class: "button", onclick: move }, icon("device"), t("move.title"));
  return {
    element: h("section", h("h3", t("menu.you")), otherSeatButtons(visit), moving, row),
    update({ seats, you }) {
      const wasOut = out;
      out = Boolean(you.seat !== null && seats[you.seat]?.sittingOut);
      if (out !== wasOut || !sitting.firstChild) fill(sitting, t(out ? "menu.in" : "menu.out"));
      sitting.hidden = you.queued;
      row.hidden = you.seat === null;
    },
  };
}
