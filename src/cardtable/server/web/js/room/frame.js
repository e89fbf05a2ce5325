/** What surrounds a table: the top bar and its sheets, the log's panel, the state of the line. */

import { openSheet, toast } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { go } from "./address.js";
import { invitation } from "./invite.js";
import { hasRoom, joinForm } from "./join.js";
import { menu } from "./menu.js";
import { gameName } from "./words.js";

/** @import { Table } from "../types.js" */
/** @import { Family } from "./family.js" */
/** @import { HandLog } from "./log.js" */
/** @import { Place, Visit, View } from "./visit.js" */

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {() => void} onclick
 */
function barButton(name, onclick) {
  const label = t(`bar.${name}`);
  const attributes = {
    class: `icon-button to-${name}`,
    "aria-label": label,
    title: label,
    onclick,
  };
  return h("button", attributes, icon(name));
}

/**
 * @param {Visit} visit
 * @param {Table} first
 * @param {Family} family
 * @param {HandLog} log
 */
export function frame(visit, first, family, log) {
  let table = first;
  /** @type {{ view: View, close(): void } | null} The open sheet that follows the table. */
  let live = null;

  /**
   * @param {string} title
   * @param {View} view
   */
  function openLive(title, view) {
    view.update(table);
    const { close, closed } = openSheet(title, view.element);
    live = { view, close };
    closed.then(() => {
      if (live?.view === view) live = null;
    });
  }

  function openLog() {
    const { closed } = openSheet(t("log.title"), log.element);
    log.showEnd();
    closed.then(() => {
      side.append(log.element);
      log.showEnd();
    });
  }

  const openInvite = () => openSheet(t("invite.title"), invitation(table, visit.room.reach));
  const openMenu = () =>
    openLive(
      t("bar.menu"),
      menu(visit, table, family, () => live?.close()),
    );
  const openJoin = () => openLive(t("join.sit"), joinForm(visit));

  const title = h("h1");
  const facts = h("p", { class: "dotted" });
  const bar = h(
    "header",
    { class: "top-bar" },
    barButton("home", () => go("")),
    h("div", { class: "top-title" }, title, facts),
    barButton("log", openLog),
    barButton("invite", openInvite),
    barButton("menu", openMenu),
  );
  const line = h("p", { class: "reconnecting", role: "status" });
  const sit = h("button", { class: "button primary", onclick: openJoin }, t("join.sit"));
  const watchingNote = h("span");
  const watching = h("div", { class: "watching", hidden: true }, watchingNote, sit);
  const slot = h("div", { class: "view" });
  const side = h("aside", { class: "side" }, h("h2", t("log.title")), log.element);
  const seed = first.settings.sharedSeed && h("p", { class: "seed-note" }, t("seed.note"));
  const main = h("main", seed, line, slot, watching, log.voice);
  const element = h("div", { class: "frame" }, bar, main, side);

  return {
    element,

    /**
     * @param {Place} place
     * @param {View} view
     */
    show(place, view) {
      element.dataset.place = place;
      fill(slot, view.element);
    },

    /** @param {Table} next */
    update(next) {
      // A sheet was drawn for one seat and one role, and would offer the wrong things to another.
      if (next.you.seat !== table.you.seat || next.you.host !== table.you.host) live?.close();
      const myTurn = next.legal.length > 0;
      const newTurn = myTurn && (next.turn !== table.turn || table.legal.length === 0);
      // An open sheet hides the controls, from screen readers too, while the clock runs.
      if (newTurn && document.querySelector("dialog[open]")) toast(t("turn.yours"));
      table = next;
      const game = gameName(visit.room, table.game);
      document.title = t(myTurn ? "app.title.turn" : "app.title", { game });
      const hand = table.hand > 0 && h("span", t("log.hand", { number: table.hand }));
      fill(title, game);
      fill(facts, h("span", family.summary(table.settings)), hand);
      const { place = "door" } = element.dataset;
      watching.hidden = table.you.seat !== null || place === "door";
      sit.hidden = !hasRoom(table);
      fill(watchingNote, t(sit.hidden ? "watching.full" : "watching"));
      live?.view.update(table);
    },

    /** @param {boolean} up */
    showLine(up) {
      if (element.classList.contains("dropped") !== up) return;
      element.classList.toggle("dropped", !up);
      fill(line, !up && t("reconnecting"));
    },
  };
}
