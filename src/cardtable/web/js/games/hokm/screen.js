/** The Hokm screen: the score, the felt and the hand, on which messages are played. */
import { fill, h, loadStyle } from "../../dom.js";
import { Motion } from "../../felt/motion.js";
import { createQueue } from "../../felt/queue.js";
import { clockOf } from "../../felt/seat.js";
import { loadStrings, t } from "../../i18n.js";
import { scoreBar, seatTag, waitingLine } from "../match/score.js";
import { viewpoint } from "../match/sides.js";
import { bare, pictureOf, sorted } from "./picture.js";
import { playEvents } from "./play.js";
import { HokmFelt } from "./table.js";
import { Turn } from "./turn.js";
import { nameOf } from "./words.js";

export { describe } from "./words.js";

/** @import { HokmTable, Picture } from "./picture.js" */

/** @type {import("../../types.js").ScreenModule["mount"]} */
export async function mount(root, context) {
  const parts = ["cards", "felt", "hand", "hokm"];
  await Promise.all([...parts.map(loadStyle), ...parts.map(loadStrings)]);
  const felt = new HokmFelt(seatTag);
  const turn = new Turn(context, felt.controls);
  const score = scoreBar();
  const motion = new Motion();
  const line = h("p", { class: "hokm-line" });
  const near = h("div", { class: "hokm-near" }, line, turn.hand.element, turn.voice);
  const screen = h("div", { class: "felt-screen hokm" }, score.element, felt.element, near);
  root.append(screen);

  /** @type {import("./play.js").Scene | undefined} */
  let scene;
  /** The newest table, which the felt may not have reached yet. @type {HokmTable | undefined} */
  let newest;
  /** @type {import("../../felt/seat.js").Clock | null} */
  let clock = null;
  // Buttons come and go with the turn, so a player at the keyboard is led to each new choice.
  let byKeyboard = false;
  screen.addEventListener("keyup", () => (byKeyboard = true));
  screen.addEventListener("keydown", () => (byKeyboard = true));
  screen.addEventListener("pointerdown", () => (byKeyboard = false));

  /** @param {HokmTable} table */
  function draw(table) {
    if (!scene || !screen.isConnected) return;
    const { picture } = scene;
    const { seat } = table.you;
    felt.draw(table, picture, table.turn === newest?.turn ? clock : null);
    turn.hand.element.hidden = seat === null;
    turn.hold(seat === null ? [] : sorted(picture.hands[seat]));
    fill(line, turn.prompt ?? happening(table, picture));
    line.classList.toggle("yours", turn.prompt !== null);
  }

  /** @param {import("../../felt/queue.js").Message<HokmTable>} message */
  async function play({ table, events }) {
    score.before(table, events);
    scene ??= { felt, hand: turn.hand, motion, draw, picture: pictureOf(table) };
    if (!table.held || events.some(({ type }) => type === "match")) scene.picture = bare(table);
    draw(table);
    await playEvents(scene, table, events, (event) => context.log(event, table));
    if (!screen.isConnected) return;
    scene.picture = pictureOf(table, scene.picture);
    score.update(table);
    draw(table);
    if (table.turn !== newest?.turn || !mayAct(newest) || !turn.begin(table)) return;
    draw(table);
    const { activeElement, body } = document;
    if (byKeyboard && (activeElement === body || screen.contains(activeElement))) turn.focus();
  }

  const queue = createQueue(motion, play);
  const seen = viewpoint();
  return {
    update(table, events, catchUp) {
      if (table.turn !== newest?.turn || !mayAct(table)) turn.end();
      newest = /** @type {HokmTable} */ (seen(table));
      clock = clockOf(table);
      queue.push({ table: newest, events, catchUp });
    },
    destroy() {
      for (const part of [queue, felt]) part.destroy();
      screen.remove();
    },
  };
}

/** @param {import("../../types.js").Table} table */
function mayAct({ legal, status }) {
  return legal.length > 0 && status !== "paused";
}

/**
 * The line over the hand while nothing is asked.
 * @param {HokmTable} table
 * @param {Picture} picture
 */
function happening(table, { opening, hakem, trick, toAct, trump }) {
  if (opening.length > 0) {
    if (hakem === null) return t("hokm.opening");
    return t("hokm.log.opening", { name: nameOf(table, hakem) });
  }
  if (trick.winner !== null) return t("hokm.log.trick", { name: nameOf(table, trick.winner) });
  if (toAct === null && table.status === "playing") return null;
  const player = toAct === null ? null : table.seats[toAct];
  const choosing = !trump && player && !seatTag(player) && table.status === "playing";
  return choosing ? t("hokm.choosing", { name: player.name }) : waitingLine(table);
}
