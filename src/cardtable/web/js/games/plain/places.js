/**
 * An added game's table where an oval would be too small to read: the opponents in rows along the
 * far side, then the cards played, then the viewer. A table taller than its room scrolls.
 */

/** What the played cards need, one from each side. */
const MIDDLE_HEIGHT = 124;
const OWN_CARDS_HEIGHT = 58;

/**
 * @param {number} width
 * @param {number} height
 * @param {{ opponents: number, growth: number, ownCards: boolean }} table
 * @returns {import("../../felt/geometry.js").Plan}
 */
export function planRows(width, height, { opponents, growth, ownCards }) {
  const [w, x] = [width, width / 2];
  const rows = Math.max(1, Math.ceil(opponents / Math.floor(w / (54 + 24 * growth))));
  const abreast = Math.ceil(opponents / rows);
  const seat = { w: Math.min(w / abreast - 4, 100 * growth), h: 40 + 43 * growth };
  const ownHeight = 8 + 43 * growth + (ownCards ? OWN_CARDS_HEIGHT : 0);
  const top = rows * seat.h - 4;
  const h = Math.max(height, top + MIDDLE_HEIGHT + ownHeight);
  const board = { x, y: (top + h - ownHeight) / 2, w: Math.min(w - 32, 260), h: MIDDLE_HEIGHT };
  const others = Array.from({ length: opponents }, (_, index) => {
    const row = Math.floor(index / abreast);
    const inRow = Math.min(abreast, opponents - row * abreast);
    const across = ((index % abreast) - (inRow - 1) / 2) * Math.min(w / abreast, seat.w * 1.4);
    return { x: x + across, y: (row + 0.5) * seat.h + 2, ...seat };
  });
  const own = { x, y: h - ownHeight / 2, w: 140 * growth, h: ownHeight };
  // Such a game has no bets, marker, caption or note.
  const nowhere = { x, y: board.y, w: 0, h: 0 };
  return {
    shape: "stacked",
    scale: 1,
    stage: { x, y: h / 2, w, h },
    rail: { x, y: h / 2 + 14, w: w - 4, h: h - 68, radius: 72 },
    caption: nowhere,
    board,
    boards: board,
    note: nowhere,
    places: [own, ...others].map((box) => ({ seat: box, bet: nowhere, marker: nowhere })),
  };
}
