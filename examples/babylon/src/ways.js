/** The three ways to play. Each hands its bus to `show` before the first event. */

import { CardtableError, joinRoom, loadScene } from "cardtable";
import draw from "../../scenes/draw.json";
import holdem from "../../scenes/holdem.json";
import omaha from "../../scenes/omaha.json";
import stud from "../../scenes/stud.json";
import { notice, showFault, showLoading } from "./messages.js";

/** @import { EventBus } from "cardtable" */
/** @typedef {(link: URLSearchParams, show: (bus: EventBus) => void, file?: File) => Promise<void>} Way */

const SCENES = new Map(Object.entries({ holdem, omaha, stud, draw }));
const WARNING_SECONDS = 10;

/** @type {Way} */
async function alone(link, show, file) {
  // The line end tells `loadScene` that this is the scene's text, and not its address.
  const world = await load(file ? `${await file.text()}\n` : sceneOf(link));
  notice("warnings", world.warnings.join(" "));
  show(world.bus);
  await world.playAlone({ seat: seatOf(link) });
}

/** @type {Way} */
async function relay(link, show) {
  const [address, roomCode] = [link.get("relay"), link.get("code")];
  if (!address || !roomCode) throw badLink("it needs a relay and a room code");
  const world = await load(sceneOf(link));
  const { bus } = world;
  show(bus);
  let mySeat = -1;
  bus.on("lockstep.joined", ({ seat }) => (mySeat = seat));
  bus.on("lockstep.refused", showFault);
  bus.on("lockstep.seats", ({ away }) =>
    notice("away", away.length ? "A player has gone. A bot takes over unless they come back." : ""),
  );
  bus.on("lockstep.diverged", ({ seat }) => {
    const message = "Its table differs from another player’s, so it has stopped.";
    if (seat === mySeat) showFault({ code: "diverged", message });
    else notice("diverged", "Another player’s table is out of step. They need to reload.");
  });
  watchLine(bus, "relay");
  // Each path of a relay is a table, so each game gets its own.
  const table = `${address.replace(/\/+$/, "")}/${gameOf(link)}`;
  await world.joinRelay(table, { seat: seatOf(link), roomCode });
}

/** @type {Way} */
async function room(link, show) {
  const [address, name] = [link.get("room") ?? "", link.get("name") || undefined];
  const key = `seat ${address} ${name}`;
  const token = sessionStorage.getItem(key);
  const table = await joinRoom(address, { name, token, seat: seatOf(link) }).catch((fault) => {
    if (fault.code === "bad-token") sessionStorage.removeItem(key);
    throw fault;
  });
  if (table.token) sessionStorage.setItem(key, table.token);
  const [rebuy, sitIn] = /** @type {NodeListOf<HTMLButtonElement>} */ (
    document.querySelectorAll("nav button")
  );
  for (const button of [rebuy, sitIn]) {
    button.onclick = () => table.command(button.name).catch(({ message }) => notice("room", message));
  }
  table.bus.on("room.table", ({ status, seats, you }) => {
    rebuy.hidden = !you.canRebuy;
    sitIn.hidden = you.canRebuy || !seats[you.seat]?.sittingOut;
    let news = ROOM_STATUS[status] ?? "";
    if (you.queued) news = "You join at the next deal.";
    else if (status !== "ended" && status !== "paused") {
      if (!rebuy.hidden) news = "You are out of chips.";
      if (!sitIn.hidden) news = "You are sitting out.";
    }
    notice("room", news);
  });
  watchClock(table.bus);
  table.bus.on("room.closed", showFault);
  watchLine(table.bus, "room");
  show(table.bus);
}

/** @type {Record<string, string>} */
const ROOM_STATUS = {
  lobby: "Waiting for the host to start.",
  waiting: "Waiting for more players.",
  paused: "The host has paused the game.",
  ended: "The game has ended.",
};

export const WAYS = new Map(Object.entries({ alone, relay, room }));

/** @param {EventBus} bus @param {string} otherEnd */
function watchLine(bus, otherEnd) {
  bus.on("line.lost", () => notice("line", `The line to the ${otherEnd} is lost. Trying again…`));
  bus.on("line.back", () => notice("line", ""));
}

/** Warns you before the room's turn clock runs out. @param {EventBus} bus */
function watchClock(bus) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  bus.on("room.table", ({ clock, legal, status }) => {
    clearTimeout(timer);
    notice("clock", "");
    if (!clock || !legal.length || status === "paused") return;
    const warn = () => notice("clock", "Your time is nearly up.");
    timer = setTimeout(warn, 1000 * (clock.left - WARNING_SECONDS));
  });
}

/** @param {object | string} scene */
async function load(scene) {
  const world = await loadScene(scene, { onProgress: showLoading });
  world.bus.on("table.stopped", () => notice("end", "The game is over."));
  return world;
}

/** @param {URLSearchParams} link */
function gameOf(link) {
  return link.get("game") ?? "holdem";
}

/**
 * The game's scene without its room code, which would deal the same cards on every visit.
 * @param {URLSearchParams} link
 */
function sceneOf(link) {
  const scene = SCENES.get(gameOf(link));
  if (!scene) throw badLink(`its game must be one of ${[...SCENES.keys()].join(", ")}`);
  scene.entities.Table.components.DeckDealer.roomCode = "";
  return scene;
}

/** @param {URLSearchParams} link */
function seatOf(link) {
  const seat = link.get("seat");
  if (seat !== null && !/^\d+$/.test(seat)) throw badLink("its seat must be a number");
  return seat === null ? undefined : Number(seat);
}

/** @param {string} cause */
function badLink(cause) {
  return new CardtableError("bad-link", `this link is not right: ${cause}`);
}
