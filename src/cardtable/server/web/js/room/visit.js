/**
 * One visit to a table: holds the socket, and shows the door, the lobby or the game.
 *
 * A socket speaks for the tokens that it was opened with, so whenever those change, it is opened
 * again, and the server tells the open hand from its start.
 */

import { toast } from "../dialog.js";
import { fill, loadStyle } from "../dom.js";
import { t } from "../i18n.js";
import { go, takeTokens } from "./address.js";
import { command, getRoom, getTable, refused } from "./api.js";
import { loadFamily } from "./family.js";
import { frame } from "./frame.js";
import { door } from "./join.js";
import { lobby } from "./lobby.js";
import { HandLog } from "./log.js";
import { recall, remember } from "./memory.js";
import { unknownTable, unreadableTable } from "./notice.js";
import { play } from "./play.js";
import { openSocket } from "./socket.js";
import { attempt, explain } from "./words.js";

/** @import { Command, Room, Table, TableEvent } from "../types.js" */
/** @import { Refusal } from "./api.js" */
/** @import { Family } from "./family.js" */

/**
 * What the parts of the page may ask of the visit.
 * @typedef {object} Visit
 * @property {string} code
 * @property {Room} room
 * @property {() => { token?: string, hostToken?: string }} tokens
 * @property {(body: Command) => Promise<boolean>} command
 * @property {(body: Command) => Promise<boolean>} hostCommand
 * @property {() => boolean} connected
 * @property {() => void} reconnect Takes up what the browser now remembers of this table.
 * @property {() => void} leave
 */

/**
 * A part of the page that follows the table.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(table: Table, events?: TableEvent[], catchUp?: boolean) => void} update
 * @property {() => void} [destroy]
 */

/** @typedef {"door" | "lobby" | "play"} Place */

/**
 * @param {HTMLElement} root
 * @param {string} code As typed; the table says how it is spelt.
 * @param {AbortSignal} signal Aborts when the visitor moves on.
 */
export async function visitTable(root, code, signal) {
  try {
    const [room, table] = await Promise.all([getRoom(), getTable(code), loadStyle("table")]);
    const [family, news] = await Promise.all([loadFamily(table.family), claimTokens(table.code)]);
    if (signal.aborted) return;
    remember(table.code, { at: Date.now() });
    attend(root, { room, first: table, family, news }, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (refused(error, "unknown-table")) fill(root, unknownTable());
    else if (refused(error, "unreadable-table")) fill(root, unreadableTable(explain(error)));
    else throw error;
  }
}

/**
 * Keeps the tokens of a private link, unless they have ended: an old link must not cost a good seat.
 * @param {string} code
 * @returns {Promise<string | null>} What to tell the visitor.
 */
async function claimTokens(code) {
  let news = null;
  for (const { kind, token } of takeTokens()) {
    // A link that was cut or garbled on its way may not even fit in a header.
    const ended =
      !/^[!-~]+$/.test(token) ||
      refused(await getTable(code, token).catch((error) => error), "bad-token");
    if (ended) news = t("join.link.ended");
    else remember(code, { [kind]: token, watching: undefined });
  }
  return news;
}

/**
 * @param {HTMLElement} root
 * @param {{ room: Room, first: Table, family: Family, news: string | null }} arrival
 * @param {AbortSignal} signal
 */
function attend(root, { room, first, family, news }, signal) {
  const { code } = first;
  const log = new HandLog();
  let known = recall(code);
  /** @type {ReturnType<typeof openSocket> | undefined} */
  let socket;
  /** @type {View | undefined} */
  let view;
  let viewFor = "";
  let leaving = false;

  /** @type {Visit} */
  const visit = {
    code,
    room,
    tokens: () => known,
    command: (body) => attempt(command(code, body, known.token)),
    hostCommand: (body) => attempt(command(code, body, known.hostToken)),
    connected: () => socket?.up() ?? false,
    reconnect,
    leave,
  };
  const shell = frame(visit, first, family, log);

  function reconnect() {
    if (signal.aborted) return;
    socket?.close();
    known = recall(code);
    const dropped = () => shell.showLine(false);
    socket = openSocket(code, known, { table: receive, refused: onRefusal, dropped });
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events
   * @param {boolean} catchUp
   */
  function receive(table, events, catchUp) {
    const { seat, host } = table.you;
    const inside = seat !== null || host || known.watching;
    const place = !inside ? "door" : table.status === "lobby" ? "lobby" : "play";
    const wanted = [place, seat, host].join();
    if (!view || wanted !== viewFor) {
      view?.destroy?.();
      view = open(place, table);
      viewFor = wanted;
      shell.show(place, view);
    }
    if (news && inside) toast(news);
    news = null;
    if (catchUp) log.hush(events);
    if (place === "lobby") for (const event of events) log.add(event, table);
    shell.showLine(true);
    shell.update(table);
    view.update(table, events, catchUp);
  }

  /**
   * @param {Place} place
   * @param {Table} table
   */
  function open(place, table) {
    if (place === "door") return door(visit, news);
    return place === "lobby" ? lobby(visit, table) : play(visit, table.family, log);
  }

  /** @param {Refusal} refusal */
  function onRefusal(refusal) {
    if (refusal.code === "unknown-table") {
      end();
      fill(root, unknownTable());
    } else if (refusal.code === "bad-token") {
      // The host's token is doubted last. A newer token that another tab has stored stays.
      const which = known.token ? "token" : "hostToken";
      if (recall(code)[which] === known[which]) remember(code, { [which]: undefined });
      if (!leaving && !recall(code)[which]) news = t("join.ended");
      reconnect();
    } else {
      toast(explain(refusal));
    }
  }

  async function leave() {
    leaving = true;
    const left = await visit.command({ type: "leave" });
    leaving = false;
    if (!left) return;
    remember(code, { token: undefined });
    go("");
  }

  function end() {
    socket?.close();
    view?.destroy?.();
    view = undefined;
  }

  signal.addEventListener("abort", end);
  shell.update(first);
  fill(root, shell.element);
  reconnect();
}
