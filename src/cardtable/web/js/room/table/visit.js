/**
 * One visit to a table: holds the socket, and shows the door, the lobby or the game.
 *
 * A socket speaks for the tokens that it was opened with, so whenever those change, it is opened
 * again, and the server tells the open hand from its start. When the table becomes another game,
 * everything is built anew, so that nothing of the old one can linger.
 */

import { toast } from "../../dialog.js";
import { fill, loadStyle } from "../../dom.js";
import { Witness } from "../../fair/witness.js";
import { loadStrings, t, useLanguage } from "../../i18n.js";
import { sendAction } from "../net/action.js";
import { keptOut, membershipAt } from "../net/admission.js";
import { command, getRoom, getTable, refused } from "../net/api.js";
import { goBack } from "./club.js";
import { loadFamily } from "../family.js";
import { frame } from "./frame.js";
import { door } from "../lobby/join.js";
import { lobby } from "../lobby/lobby.js";
import { HandLog } from "./log.js";
import { recall, recallAvatar, remember } from "../memory.js";
import { notice, unknownTable, unreachable, unreadableTable } from "../notice.js";
import { nextHost, tournamentOf } from "../players.js";
import { play } from "./play.js";
import { LiveSheets } from "../menu/sheets.js";
import { openSocket } from "../net/socket.js";
import { claimTokens, dropEndedTokens } from "../net/tokens.js";
import { attempt, explain, gameName } from "../words.js";

/** @import { Proof } from "../../fair/types.js" */
/** @import { Command, Room, Table, TableEvent } from "../../types.js" */
/** @import { Refusal } from "../net/api.js" */
/** @import { Family } from "../family.js" */

/**
 * What the parts of the page may ask of the visit.
 * @typedef {object} Visit
 * @property {string} code
 * @property {Room} room
 * @property {Family} family
 * @property {LiveSheets} sheets Its `table` is the newest.
 * @property {() => { token?: string, hostToken?: string }} tokens
 * @property {(action: string, turn: number) => Promise<boolean>} act
 * @property {(body: Command) => Promise<boolean>} command
 * @property {(body: Command) => Promise<boolean>} hostCommand
 * @property {() => boolean} connected
 * @property {() => void} reconnect Takes up what the browser now remembers of this table.
 * @property {() => void} arriveAgain Starts at the door, when the club's word on the visitor changes.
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

/** A break that is mended sooner than this is not shown. */
const UNNOTICED_MS = 700;
/** In an upgrade, so many tries may meet older nodes before a table is called unreadable. */
const UNREADABLE_TRIES = 4;

/**
 * @param {HTMLElement} root
 * @param {string} code As typed; the table says how it is spelt.
 * @param {AbortSignal} signal Aborts when the visitor moves on.
 */
export async function visitTable(root, code, signal) {
  try {
    const styles = ["table", "choices", "claims", "fair"].map(loadStyle);
    const parts = [...styles, ...["menu", "games", "fair"].map(loadStrings)];
    const [room, table] = await Promise.all([getRoom(), awaitTable(root, code, signal), ...parts]);
    if (signal.aborted) return;
    remember(table.code, { club: table.club?.id });
    const family = await prepare(table);
    const news = await claimTokens(table.code, signal);
    if (signal.aborted) return;
    remember(table.code, { at: Date.now(), gone: undefined });
    const witness = new Witness(table.code, room);
    attend(root, { room, first: table, family, news, witness }, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (refused(error, "unknown-table")) fill(root, unknownTable(Boolean(recall(code).at)));
    else if (refused(error, "unreadable-table")) fill(root, unreadableTable(explain(error)));
    else throw error;
  }
}

/**
 * The table, however long the room's database is away.
 * @type {(root: HTMLElement, code: string, signal: AbortSignal) => Promise<Table>}
 */
async function awaitTable(root, code, signal) {
  for (let tries = 0; ; tries++) {
    try {
      return await getTable(code);
    } catch (error) {
      if (keptOut(error)) {
        const { passGate } = await import("../../club/table/gate.js");
        return passGate(root, code.toLowerCase(), /** @type {Refusal} */ (error), signal);
      }
      if (!refused(error, "try-again")) throw error;
      await loadStrings("menu");
      signal.throwIfAborted();
      const reload = () => location.reload();
      if (!tries) fill(root, notice("outage", reload));
    }
  }
}

/** @param {Table} table */
async function prepare(table) {
  await useLanguage(table.settings.language);
  const family = await loadFamily(table.family);
  if (!table.settings.tournament && !tournamentOf(table)) return family;
  return (await import("../tournament/family.js")).inTournament(family, table);
}

/**
 * What the page is built for. Poker changes its variant in play, and a match never does.
 * @param {Table} table
 */
function makeOf({ family, game, match, seats, settings }) {
  return [family, match && game, seats.length, settings.sharedSeed, settings.language].join();
}

/**
 * @param {HTMLElement} root
 * @param {{ room: Room, first: Table, family: Family, news: string | null, witness: Witness }}
 *   arrival
 * @param {AbortSignal} signal
 */
function attend(root, { room, first, family, news, witness }, signal) {
  const { code } = first;
  const log = new HandLog();
  let known = recall(code);
  /** @type {ReturnType<typeof openSocket> | undefined} */
  let socket;
  /** @type {View | undefined} */
  let view;
  let viewFor = "";
  let over = false;
  /** Whether an action is being sent again. */
  let resending = false;
  let breakTimer = 0;
  /** The refusal that the player has been told since the last table. */
  let told = "";
  /** The player who has been given this browser's avatar. */
  let dressed = 0;

  /** @type {Visit} */
  const visit = {
    code,
    room,
    family,
    sheets: new LiveSheets(first),
    tokens: () => known,
    act,
    command: (body) => attempt(command(code, body, known.token)),
    hostCommand: (body) => attempt(command(code, body, known.hostToken)),
    connected: () => socket?.up() ?? false,
    reconnect,
    arriveAgain,
    leave,
  };
  const shell = frame(visit, log, witness);

  function reconnect() {
    if (over) return;
    socket?.close();
    known = recall(code);
    const tokens = { ...known, token: known.token ?? membershipAt(code)?.token };
    socket = openSocket(code, tokens, { table: receive, refused: onRefusal, changed: showLine });
  }

  function arriveAgain() {
    end();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    visitTable(root, code, signal).catch((error) => {
      console.error(error);
      if (!signal.aborted) fill(root, unreachable());
    });
  }

  function showLine() {
    if (socket?.up() && !resending) {
      clearTimeout(breakTimer);
      breakTimer = 0;
      shell.showLine(true);
    } else {
      breakTimer ||= setTimeout(() => shell.showLine(false), UNNOTICED_MS);
    }
  }

  /** @type {Visit["act"]} */
  async function act(action, turn) {
    const sending = sendAction(
      code,
      { token: known.token, body: { turn, action } },
      {
        overtaken: () => over || visit.sheets.table.turn > turn,
        failing() {
          resending = true;
          showLine();
        },
      },
    );
    const accepted = await attempt(sending);
    if (accepted) socket?.expectAfter(turn);
    if (resending) {
      resending = false;
      showLine();
    }
    return accepted;
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events
   * @param {boolean} catchUp
   * @param {Proof} proof
   */
  function receive(table, events, catchUp, proof) {
    told = "";
    witness.hear(table, events, proof, known.token);
    const switched = !catchUp && events.some(({ type }) => type === "switched");
    const backInLobby = table.status === "lobby" && visit.sheets.table.status !== "lobby";
    if (switched || backInLobby || makeOf(table) !== makeOf(first)) {
      return void beginAgain(table, switched);
    }
    const { seat, host } = table.you;
    followRole(host);
    bringAvatar(table);
    const inside = seat !== null || host || known.watching || tournamentOf(table);
    const place = !inside ? "door" : table.status === "lobby" ? "lobby" : "play";
    const wanted = [place, place === "lobby" ? [host, table.link] : seat].join();
    if (!view || wanted !== viewFor) {
      view?.destroy?.();
      view = open(place, table);
      viewFor = wanted;
      shell.show(place, view);
    }
    if (news && inside) toast(news);
    news = null;
    const played = events.filter(({ type }) => type !== "chat" && type !== "reaction");
    if (catchUp) log.hush(played);
    if (place === "lobby") for (const event of played) log.add(event, table);
    shell.update(table, events, catchUp);
    view.update(table, played, catchUp);
  }

  /**
   * @param {Table} table
   * @param {boolean} switched
   */
  async function beginAgain(table, switched) {
    end();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    try {
      const next = await prepare(table);
      if (signal.aborted) return;
      attend(root, { room, first: table, family: next, news, witness }, signal);
      if (switched) toast(t("switch.done", { game: gameName(room, table.game) }));
    } catch (error) {
      console.error(error);
      if (!signal.aborted) fill(root, unreachable());
    }
  }

  /**
   * A seat that is made the host gets no new token: its own then serves for both.
   * @param {boolean} host
   */
  function followRole(host) {
    if (host === Boolean(known.hostToken)) return;
    const hostToken = host ? known.token : undefined;
    if (recall(code).hostToken === known.hostToken) remember(code, { hostToken });
    known = { ...known, hostToken };
    toast(t(host ? "pass.received" : "pass.given"));
  }

  /**
   * Only once for each seat, or two devices with different choices would never settle.
   * @param {Table} table
   */
  function bringAvatar({ seats, you }) {
    const own = seats[you.seat ?? -1];
    if (!own || you.queued || own.player === dressed) return;
    dressed = own.player;
    const emoji = recallAvatar();
    if (emoji && emoji !== own.avatar) visit.command({ type: "avatar", emoji });
  }

  /**
   * @param {Place} place
   * @param {Table} table
   */
  function open(place, table) {
    if (place === "door") return door(visit, news);
    return place === "lobby" ? lobby(visit, table) : play(visit, table.family, log);
  }

  /** @type {(refusal: Refusal, failures: number) => Promise<void>} */
  async function onRefusal(refusal, failures) {
    if (refusal.code === "unknown-table") {
      end();
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      fill(root, unknownTable(true));
    } else if (refusal.code === "bad-token" || keptOut(refusal)) {
      socket?.close();
      news = await dropEndedTokens(code, known);
      // A tournament has its own words for a seat that has ended.
      if (tournamentOf(first)) news = null;
      const shut = first.club && (await getTable(code).then(() => false, keptOut));
      if (shut && !over) arriveAgain();
      else reconnect();
    } else if (refusal.code !== "try-again" && refusal.code !== told) {
      if (refusal.code === "unreadable-table" && failures < UNREADABLE_TRIES) return;
      told = refusal.code;
      toast(explain(refusal));
    }
  }

  async function leave() {
    const { token, hostToken } = known;
    const heir = nextHost(visit.sheets.table);
    // The socket would report the end of each token as news.
    socket?.close();
    const pass = heir && { type: "pass-host", seat: heir.seat, player: heir.player };
    if (pass && !(await visit.hostCommand(pass))) return reconnect();
    if (!(await visit.command({ type: "leave" }))) return reconnect();
    remember(code, { token: undefined, formerToken: token, openHand: undefined });
    if (heir || hostToken === token) remember(code, { hostToken: undefined });
    goBack(code);
  }

  function end() {
    over = true;
    signal.removeEventListener("abort", end);
    socket?.close();
    shell.destroy();
    view?.destroy?.();
    view = undefined;
  }

  signal.addEventListener("abort", end);
  fill(root, shell.element);
  reconnect();
}
