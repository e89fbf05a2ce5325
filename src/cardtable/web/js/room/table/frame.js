/** What surrounds a table: the top bar, the log and the chat, banners, and the state of the line. */

import { openSheet, toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { seal } from "../../fair/seal.js";
import { t } from "../../i18n.js";
import { icon } from "../../icons.js";
import { membershipAt } from "../net/admission.js";
import { go } from "../address.js";
import { tournamentOf } from "../players.js";
import { breakBanner } from "./breaks.js";
import { claimable, claimForm } from "../lobby/claim.js";
import { claimBanners } from "./claims.js";
import { goBack, signOutBanner } from "./club.js";
import { endScreen } from "./end-screen.js";
import { chat } from "./chat.js";
import { invitation } from "../lobby/invite.js";
import { joinForm, whyClosed } from "../lobby/join.js";
import { missedHandBanner } from "./missed-hand.js";
import { nudge, sound } from "./nudge.js";
import { phone } from "./phone.js";
import { gameName } from "../words.js";

/** @import { Witness } from "../../fair/witness.js" */
/** @import { IconName } from "../../icons.js" */
/** @import { Table, TableEvent } from "../../types.js" */
/** @import { HandLog } from "./log.js" */
/** @import { Place, Visit, View } from "./visit.js" */

/**
 * @param {IconName} name
 * @param {() => void} onclick
 */
function barButton(name, onclick, label = t(`bar.${name}`)) {
  const attributes = {
    class: `icon-button to-${name}`,
    "aria-label": label,
    title: label,
    onclick,
  };
  return h("button", attributes, icon(name));
}

/**
 * A panel beside the table, which a narrow screen borrows for a sheet.
 * @param {string} title
 * @param {{ element: HTMLElement, showEnd(): void }} part
 */
function sidePanel(title, part) {
  const element = h("section", h("h2", title), part.element);
  async function open() {
    const { closed } = openSheet(title, part.element);
    part.showEnd();
    await closed;
    element.append(part.element);
    part.showEnd();
  }
  return { element, open };
}

/** @param {(string | HTMLElement)[]} texts */
const spans = (texts) => texts.map((text) => h("span", text));

/**
 * @param {Visit} visit
 * @param {HandLog} log
 * @param {Witness} witness
 */
export function frame(visit, log, witness) {
  const { family, room, sheets } = visit;
  const member = membershipAt(visit.code) !== null;
  const tournament = tournamentOf(sheets.table);
  const openInvite = () => openSheet(t("invite.title"), invitation(sheets.table, room.reach));
  const openJoin = () => sheets.open(t("join.sit"), () => joinForm(visit));

  async function openMenu() {
    try {
      const { menu } = await import("../menu/menu.js");
      // A second tap may have come while it loaded.
      if (document.querySelector("dialog[open] .menu")) return;
      sheets.open(t("bar.menu"), (close) => menu(visit, close));
    } catch (error) {
      console.error(error);
      toast(t("error.offline"));
    }
  }

  /** @param {boolean} unread */
  function markChat(unread) {
    toChat.classList.toggle("unread", unread);
    toChat.ariaLabel = t(unread ? "bar.chat.unread" : "bar.chat");
  }
  const talk = chat(visit, () => markChat(true));
  const logPanel = sidePanel(t("log.title"), log);
  const chatPanel = sidePanel(t("chat.title"), talk);
  const toChat = barButton("chat", () => {
    markChat(false);
    chatPanel.open();
  });

  const toHint = barButton("hint", async () => (await import("./hint.js")).askForHint(visit));
  toHint.hidden = true;

  const deck = seal(visit, witness);
  const title = h("h1");
  const facts = h("p", { class: "dotted" });
  const upcoming = h("p", { class: "upcoming dotted" });
  const bar = h(
    "header",
    { class: "top-bar" },
    barButton("home", () => goBack(visit.code), t(member ? "bar.club" : "bar.home")),
    h("div", { class: "top-title" }, h("div", { class: "top-name" }, title, deck.mark), facts),
    barButton("log", logPanel.open),
    toHint,
    toChat,
    tournament
      ? barButton("cup", () => go(`tournament/${tournament}`), t("seat.lobby.long"))
      : barButton("invite", openInvite),
    barButton("menu", openMenu),
  );
  const line = h("p", { class: "reconnecting", role: "status" });
  const sit = h("button", { class: "button primary", onclick: openJoin }, t("join.sit"));
  const openClaim = () => sheets.open(t("claim.title"), () => claimForm(visit, { open: true }));
  const claim = h("button", { class: "button", onclick: openClaim }, t("claim.title"));
  const watchingNote = h("span");
  const watching = h("div", { class: "watching", hidden: true }, watchingNote, sit, claim);
  const slot = h("div", { class: "view" });
  const end = endScreen(visit);
  log.onShown = end.follow;
  log.onFresh = sound;
  const device = phone(visit);
  const notices = [breakBanner(visit, end.show), family.requests(visit), missedHandBanner(visit)];
  notices.unshift(claimBanners(visit), signOutBanner());
  const banners = h("div", { class: "banners" }, ...notices.map((notice) => notice.element));
  const side = h("aside", { class: "side" }, logPanel.element, chatPanel.element);
  const seed = sheets.table.settings.sharedSeed && h("p", { class: "seed-note" }, t("seed.note"));
  const main = h("main", seed, upcoming, line, banners, slot, watching, end.element, log.voice);
  const element = h("div", { class: "frame" }, bar, deck.warning, main, side);

  /** @param {Table} table */
  function drawTitles(table) {
    const game = gameName(room, table.game);
    const { name } = table.settings;
    document.title = t(isMyTurn(table) ? "app.title.turn" : "app.title", { game: name || game });
    const number = family.sheetHand?.(table) ?? table.hand;
    const hand = number > 0 ? [t("log.hand", { number })] : [];
    const known = [...family.facts(table), ...hand];
    // In play the felt shows the game, and a narrow bar is better spent on the stakes.
    if (name) known.splice(table.status === "lobby" ? 0 : known.length, 0, game);
    fill(title, name ? h("bdi", name) : game);
    fill(facts, spans(known));
    fill(upcoming, spans(family.upcoming(table, room)));
  }

  drawTitles(sheets.table);
  return {
    element,
    destroy() {
      for (const part of [device, ...notices]) part.destroy?.();
    },

    /**
     * @param {Place} place
     * @param {View} view
     */
    show(place, view) {
      element.dataset.place = place;
      fill(slot, view.element);
      talk.showEnd();
    },

    /**
     * @param {Table} table
     * @param {TableEvent[]} events
     * @param {boolean} catchUp
     */
    update(table, events, catchUp) {
      const before = sheets.table;
      sheets.update(table, events, catchUp);
      const turnBegins = isMyTurn(table) && (table.turn !== before.turn || !isMyTurn(before));
      if (turnBegins) nudge(t("turn.yours"));
      device.update(isMyTurn(table), turnBegins);
      for (const event of events.filter(({ type }) => type === "reaction")) {
        import("./reactions.js")
          .then(({ showReaction }) => showReaction(event, log.voice))
          .catch(console.warn);
      }
      drawTitles(table);
      deck.update();
      toHint.hidden = !table.you.hints || table.status === "lobby";
      toHint.toggleAttribute("disabled", !isMyTurn(table));
      watching.dataset.family = table.family;
      watching.hidden = table.you.seat !== null || element.dataset.place === "door";
      // A member may have a seat to go back to, even at a full table.
      sit.hidden = Boolean(tournament) || (!member && whyClosed(visit, table) !== null);
      claim.hidden = Boolean(tournament) || !sit.hidden || claimable(table).length === 0;
      fill(watchingNote, t(sit.hidden && !tournament ? "watching.closed" : "watching"));
      for (const part of [talk, ...notices]) part.update(table, events, catchUp);
      // Only a felt plays events, so elsewhere there is nothing to wait for.
      end.update(table, events, catchUp || element.dataset.place !== "play");
    },

    /** @param {boolean} up */
    showLine(up) {
      if (element.classList.contains("dropped") !== up) return;
      element.classList.toggle("dropped", !up);
      fill(line, !up && t("reconnecting"));
    },
  };
}

/** @param {Table} table */
function isMyTurn({ legal, seats, status, you }) {
  return legal.length > 0 && status !== "paused" && !seats[you.seat ?? -1]?.covered;
}
