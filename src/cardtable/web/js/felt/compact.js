/**
 * The table for a screen on which the oval would be too small to read. Seats stand in rows and
 * columns, each above its own bet, and nothing is drawn smaller than the browser's text asks.
 * A table that is taller than its room scrolls. css/felt-compact.css fills these boxes.
 */
import { boardPlaces } from "./geometry.js";

/** @import { Layout } from "../types.js" */
/** @import { Plan } from "./geometry.js" */
/** @import { Box } from "./shapes.js" */

const SEAT = { w: 78, h: 74 };
const TIER_HEIGHT = 22;
const BET_HEIGHT = 16;
const MARKER = 14;
/** The least width of each shape, and the size beyond which it is drawn larger. */
const UPRIGHT = { w: 312, h: 400 };
const SIDEWAYS = { w: 390, h: 300 };
const LARGEST_SCALE = 1.3;
/** The bottom corners of an upright table are kept for a button of the bar. */
const CORNER = { w: 62, h: 38 };

/**
 * @param {number} width of the screen's room for the table
 * @param {number} height
 * @param {Layout} layout
 * @param {number} zoom the browser's text size, where 1 is the usual
 * @returns {Plan}
 */
export function planCompact(width, height, layout, zoom) {
  const sideways = width / zoom >= SIDEWAYS.w && width > height * 1.1;
  const least = sideways ? SIDEWAYS : UPRIGHT;
  const scale = Math.max(zoom, Math.min(width / least.w, height / least.h, LARGEST_SCALE * zoom));
  const w = width / scale;
  const shape = sideways ? "sideways" : w >= UPRIGHT.w - 1 ? "upright" : "stacked";
  const row = SEAT.h + (layout.groups.player.count > 5 ? TIER_HEIGHT : 0) + BET_HEIGHT;
  const room = { w, h: height / scale, row, opponents: layout.seats.length };
  const boardHeight = boardPlaces(layout) ? 58 : 42;
  const { h, cells, own, middle, note } = SHAPES[shape](room, boardHeight);

  const places = [own, ...cells.map((cell) => placeIn(cell, w))];
  const captionHeight = sideways ? 46 : 62;
  const across = Math.min(middle.w, 270, ((middle.h - captionHeight - 4) / 1.4) * 5 + 12);
  const deep = boardPlaces(layout) ? ((across - 12) / 5) * 1.4 + 4 : boardHeight;
  const spare = middle.h - captionHeight - deep;
  const top = middle.y - middle.h / 2 + spare / 2;
  const caption = box(middle.x, top, Math.min(middle.w, 320), captionHeight);
  const board = box(middle.x, top + captionHeight, boardPlaces(layout) ? across : middle.w, deep);
  const boards = box(middle.x, top + captionHeight, middle.w, deep + spare / 2);
  const rail =
    shape === "stacked"
      ? { ...box(w / 2, 0, w, h), radius: 24 }
      : { ...box(w / 2, 22, w - 12, h - 56), radius: 96 };
  return { shape, scale, stage: box(w / 2, 0, w, h), rail, caption, board, boards, note, places };
}

/** @typedef {{ w: number, h: number, row: number, opponents: number }} Room */

/** Each gives the opponents' cells, clockwise from the viewer's left, and what is left for the rest. */
const SHAPES = {
  /** A column on either hand, and one seat opposite. @param {Room} room @param {number} board */
  upright({ w, h: given, row, opponents }, board) {
    const [side, opposite] = [Math.floor(opponents / 2), opponents % 2];
    const [ownHeight, noteHeight] = [134, 28];
    const foot = ownHeight + noteHeight;
    const h = Math.max(given, side * row + CORNER.h + 2, opposite * row + 62 + board + foot + 2);
    const flanked = side * row > h - foot - 2;
    const reach = h - (flanked ? CORNER.h : foot) - 2;
    const wide = Math.min(w / 4 - 1, 104);
    const between = w - 2 * wide - 6;
    const left = spread(side, reach).map((y) => ({ x: wide / 2 + 2, y: y + 2, w: wide, h: row }));
    const far = opposite ? [box(w / 2, 2, Math.min(between, 104), row)] : [];
    const seat = box(w / 2, h - foot + BET_HEIGHT, flanked ? between : 250, ownHeight - BET_HEIGHT);
    const top = opposite * row + 2;
    return {
      h,
      cells: ring(left, far, w),
      own: { seat, ...betRow(box(w / 2, h - foot, 104, BET_HEIGHT), false) },
      middle: box(w / 2, top, side ? between : w - 60, h - foot - top),
      note: box(w / 2, h - noteHeight, flanked ? w - 2 * CORNER.w : 196, noteHeight),
    };
  },

  /** A row opposite, and the viewer's plate beside their cards. @param {Room} room @param {number} board */
  sideways({ w, h: given, row, opponents }, board) {
    const side = opponents > 7 ? 2 : opponents > 1 ? 1 : 0;
    const opposite = opponents - 2 * side;
    const [ownHeight, noteHeight] = [76, 16];
    const foot = ownHeight + noteHeight;
    const top = opposite ? row + 1 : 24;
    const h = Math.max(given, top + side * row + noteHeight, top + 46 + board + foot);
    const wide = Math.min(w / 5 - 2, 104);
    const between = w - 2 * wide - 8;
    const reach = h - top - (side > 1 ? noteHeight : 50);
    const left = spread(side, reach).map((y) => ({ x: wide / 2 + 2, y: top + y, w: wide, h: row }));
    const span = Math.min(w, opposite * (wide + 36));
    const far = spread(opposite, span).map((x) => box(x + (w - span) / 2, 1, wide, row));
    const seat = box(w / 2, h - foot, Math.min(between, 340), ownHeight);
    const bet = box(seat.x + seat.w / 2 - 48, h - foot + 8, 96, BET_HEIGHT);
    return {
      h,
      cells: ring(left, far.reverse(), w),
      own: { seat, ...betRow(bet, false) },
      middle: box(w / 2, top, between, h - foot - top),
      note: box(w / 2, h - noteHeight, w - 8, noteHeight),
    };
  },

  /** For large text: the others in pairs, above all that the viewer plays by. @param {Room} room @param {number} board */
  stacked({ w, h: given, row, opponents }, board) {
    const [side, opposite] = [Math.floor(opponents / 2), opponents % 2];
    const [ownHeight, noteHeight] = [130, 40];
    const foot = ownHeight + noteHeight + CORNER.h / 2;
    const top = (side + opposite) * row + 2;
    const h = Math.max(given, top + 62 + board + foot);
    const wide = Math.min(w / 2 - 2, 120);
    const column = spread(side, side * row);
    const left = column.map((y) => ({ x: w / 4, y: y + opposite * row + 2, w: wide, h: row }));
    const seat = box(w / 2, h - foot + BET_HEIGHT, w - 4, ownHeight - BET_HEIGHT);
    return {
      h,
      cells: ring(left, opposite ? [box(w / 2, 2, wide, row)] : [], w),
      own: { seat, ...betRow(box(w / 2, h - foot, 104, BET_HEIGHT), false) },
      middle: box(w / 2, top, w - 4, h - foot - top),
      note: box(w / 2, h - foot + ownHeight, w - 4, noteHeight),
    };
  },
};

/** A box by its middle and its top. @type {(x: number, top: number, w: number, h: number) => Box} */
const box = (x, top, w, h) => ({ x, y: top + h / 2, w, h });

/** The middles of equal shares of a length, last first. @param {number} count @param {number} length */
function spread(count, length) {
  return Array.from({ length: count }, (_, index) => (length * (count - index - 0.5)) / count);
}

/** Up the left, across, and down the right. @param {Box[]} left @param {Box[]} far @param {number} w */
function ring(left, far, w) {
  return [...left, ...far, ...left.map((cell) => ({ ...cell, x: w - cell.x })).reverse()];
}

/** A seat above its bet. @param {Box} cell @param {number} width of the table */
function placeIn({ x, y, w, h }, width) {
  const seat = box(x, y - h / 2, w, h - BET_HEIGHT);
  return { seat, ...betRow(box(x, y + h / 2 - BET_HEIGHT, w, BET_HEIGHT), x < width / 2 - 1) };
}

/** A bet, and the marker at one end of it. @param {Box} line @param {boolean} markerFirst */
function betRow({ x, y, w, h }, markerFirst) {
  const way = markerFirst ? -1 : 1;
  const clear = w >= 96 ? 2 * MARKER : MARKER;
  return {
    bet: { x: x - (way * (2 * MARKER - clear)) / 2, y, w: w - clear, h },
    marker: { x: x + (way * (w - MARKER)) / 2, y, w: MARKER, h: MARKER },
  };
}
