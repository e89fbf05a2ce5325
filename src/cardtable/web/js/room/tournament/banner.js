/** Above a tournament's felt: where the viewer stands, and why no hand is being dealt. */

import { confirmDialog, openSheet } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { money } from "../../money.js";
import { openDealSheet } from "../../tournament/deal.js";
import { callTournament, goToSeat } from "../../tournament/session.js";
import { follow } from "../address.js";
import { remember } from "../memory.js";
import { attempt } from "../words.js";
import { progress, tableName } from "./level-line.js";

/** @import { Lobby } from "../../tournament/types.js" */
/** @import { Table } from "../../types.js" */
/** @import { Visit, View } from "../table/visit.js" */
/** @import { LobbyFeed } from "./feed.js" */
/** @import { Where } from "./whereabouts.js" */

/** @typedef {{ text: string, clock?: number | null, ways?: [key: string, go: () => unknown][] }} Line */

const SOON_MS = 1000;
const LATER_MS = 5000;
const ARRIVAL_MS = 10_000;

/** @type {(visit: Visit, feed: LobbyFeed, where: { moved: boolean, now(): Where }) => View} */
export function tournamentBanner(visit, feed, where) {
  const element = h("div", { "aria-live": "polite" });
  const { sheets } = visit;
  /** @type {[string, () => unknown]} */
  const toLobby = ["seat.lobby", feed.goToLobby];
  let [arriving, drawn, readFor, offered] = [where.moved, "", "", 0];
  // No frame is drawn in a page that is out of sight, so the news waits to be seen.
  requestAnimationFrame(() => setTimeout(() => ((arriving = false), draw()), ARRIVAL_MS));

  /** @type {(table: Table) => Line | false} */
  function ownLine(table) {
    const [{ lobby }, now] = [feed, where.now()];
    if (now === "moving") return { text: t("seat.moving") };
    if (now === "seated") {
      const { final, table: number } = progress(table);
      return arriving && { text: t(final ? "seat.moved.final" : "seat.moved", { table: number }) };
    }
    if (!lobby || now === "watching") return false;
    if (now === "out") return outLine(lobby, visit.code, toLobby);
    const number = lobby.tables.find(({ code }) => code === lobby.you?.table)?.number;
    const back = () => attempt(goToSeat(lobby.code));
    return { text: t("seat.elsewhere", { table: number }), ways: [["seat.back", back]] };
  }

  /** @type {(table: Table) => Line | false} */
  function tableLine(table) {
    const { held, endsAt, handForHand } = progress(table);
    const people = table.seats.filter(Boolean).length;
    if (table.status === "ended" || where.now() === "moving") return false;
    if (people === 0 && held !== "final-table") return { text: t("seat.broken"), ways: [toLobby] };
    if (held === "break") return { text: t("seat.held.break"), clock: endsAt };
    if (held === "deal" && feed.lobby?.deal) {
      return { text: t("seat.held.deal"), ways: [["seat.deal", () => openDealSheet(feed.code)]] };
    }
    if (held) return { text: t(`seat.held.${held}`) };
    if (table.status !== "waiting") return false;
    if (people < 2) return { text: t("seat.held.short") };
    return handForHand && { text: t("seat.held.round") };
  }

  function draw() {
    const lines = [ownLine(sheets.table), tableLine(sheets.table)].flatMap((line) => line || []);
    // Drawn only when it changes, so that a press on a button is not lost.
    if (drawn === (drawn = JSON.stringify(lines))) return;
    fill(
      element,
      lines.map((line) => standing(line, line.clock ? feed.clock(sheets.table) : null)),
    );
  }

  /** Whoever must answer an offer is shown it, once. */
  function askAboutDeal() {
    const { deal, you } = feed.lobby ?? {};
    if (!deal?.prizes || !you?.table || offered === deal.offer) return;
    offered = deal.offer;
    const open = document.querySelector("dialog[open]");
    if (!open && !deal.accepted.includes(you.player)) openDealSheet(feed.code);
  }

  feed.watchers.add(draw).add(askAboutDeal);
  feed.pause = () => {
    const [{ table }, now] = [sheets, where.now()];
    if (feed.lobby?.result) return 0;
    if (!feed.lobby || now === "moving" || progress(table).held === "deal") return SOON_MS;
    return now === "seated" && table.status !== "ended" ? 0 : LATER_MS;
  };
  return {
    element,
    destroy: () => feed.close(),
    update(table, _, catchUp) {
      const mark = [table.you.seat, table.status === "ended", progress(table).held].join();
      if (readFor !== (readFor = mark) || catchUp) feed.read();
      draw();
    },
  };
}

/** @type {(line: Line, clock?: HTMLElement | string | null) => HTMLElement} */
export function standing({ text, ways = [] }, clock) {
  const buttons = ways.map(([key, onclick]) => h("button", { class: "button quiet", onclick }, t(key)));
  const words = h("p", text, clock ? [" ", clock] : null);
  return h("div", { class: "banner standing" }, words, buttons.length > 0 && h("div", buttons));
}

/** @type {(lobby: Lobby, here: string, ...more: [string, () => unknown][]) => Line} */
export function outLine({ code, you, players, settings, entryOpen }, here, ...more) {
  const { place, prize } = players.find(({ player }) => player === you?.player) ?? {};
  const key = prize ? "seat.prize" : place ? "seat.place" : entryOpen ? "seat.out.open" : "seat.out";

  async function reenter() {
    const cost = money(settings.buyIn, settings.chip);
    const text = t(settings.buyIn ? "seat.reenter.text" : "seat.reenter.free", { cost });
    if (!(await confirmDialog({ title: t("seat.reenter"), text, confirm: t("seat.reenter") }))) return;
    await callTournament(code, "/commands", { type: "reenter" });
    await goToSeat(code);
  }

  /** @type {Line["ways"]} */
  const ways = [["seat.watch", () => attempt(chooseTable(code, here))], ...more];
  if (you?.canReenter) ways.unshift(["seat.reenter", () => attempt(reenter())]);
  return { text: t(key, { place, prize: money(prize ?? 0, settings.chip) }), ways };
}

/** @type {(tournament: string, here: string) => Promise<void>} */
async function chooseTable(tournament, here) {
  /** @type {Lobby} */
  const { tables, club } = await callTournament(tournament);
  const links = tables.map(({ number, code, players }) => {
    if (club) remember(code, { club: club.id });
    const name = tableName({ table: number, final: false });
    const link = { class: "button", "aria-current": code === here, ...follow(`t/${code}`) };
    const count = t("seat.players", { count: players });
    return h("a", link, h("span", { class: "dotted" }, h("span", name), h("span", count)));
  });
  openSheet(t("seat.watch"), links);
}
