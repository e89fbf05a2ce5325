/** The table's textures, all drawn on canvases: nothing is loaded. */

/** @typedef {CanvasRenderingContext2D} Pen */

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"];
const [GOLD, IVORY, WINE] = ["#d4b06a", "#fffdf6", "#7d1d2c"];
const FONT = '"Helvetica Neue", Arial, "Liberation Sans", sans-serif';
/** Each suit's colour and outline, 100 across. A font's suits may come out as emoji. */
const SUITS = {
  clubs: [
    "#17191c",
    "M50 2a23 23 0 1 0 .1 0ZM24 37a23 23 0 1 0 .1 0ZM76 37a23 23 0 1 0 .1 0Z" +
      "M44 40Q48 84 32 98H68Q52 84 56 40ZM50 40 36 60H64Z",
  ],
  diamonds: ["#c8202f", "M50 0Q68 28 90 50Q68 72 50 100Q32 72 10 50Q32 28 50 0Z"],
  hearts: ["#c8202f", "M50 97C38 76 3 56 3 30C3 2 42-4 50 25C58-4 97 2 97 30C97 56 62 76 50 97Z"],
  spades: [
    "#17191c",
    "M50 0C38 20 4 38 4 60C4 82 34 88 46 70Q45 88 33 99H67Q55 88 54 70C66 88 96 82 96 60" +
      "C96 38 62 20 50 0Z",
  ],
};
const FACES = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => `${rank}_of_${suit}`));
const [COLUMNS, ROWS] = [9, 6];
/** A cell of the atlas is a card of 100 by 140, with a margin so that neighbours never bleed in. */
const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [108, 148, 4];

/** Where a point of a card lies in the atlas.
 * @param {string | null} face Null for the back. @param {number} across @param {number} down */
export function atlasPoint(face, across, down) {
  const cell = FACES.indexOf(face ?? "") + 1;
  const u = ((cell % COLUMNS) + (MARGIN + across * 100) / CELL_WIDTH) / COLUMNS;
  return [u, 1 - (Math.floor(cell / COLUMNS) + (MARGIN + down * 140) / CELL_HEIGHT) / ROWS];
}

/** @param {Pen} pen */
export function paintCards(pen) {
  pen.fillStyle = IVORY;
  pen.fillRect(0, 0, 1, 1);
  pen.scale(1 / (COLUMNS * CELL_WIDTH), 1 / (ROWS * CELL_HEIGHT));
  [null, ...FACES].forEach((face, cell) => {
    pen.save();
    pen.translate((cell % COLUMNS) * CELL_WIDTH, Math.floor(cell / COLUMNS) * CELL_HEIGHT);
    pen.translate(MARGIN, MARGIN);
    frame(pen, 0, "#a9a493", 2);
    if (face) paintFace(pen, face);
    else paintBack(pen);
    pen.restore();
  });
}

/** The rank and suit stand in the left third, which shows when cards overlap.
 * @param {Pen} pen @param {string} face */
function paintFace(pen, face) {
  const [rank, suit] = face.split("_of_");
  const [colour, outline] = SUITS[/** @type {keyof SUITS} */ (suit)];
  /** @type {(x: number, y: number, size: number, path?: string) => void} */
  const pip = (x, y, size, path = outline) => {
    pen.save();
    pen.transform(size / 100, 0, 0, size / 100, x, y);
    pen.fill(new Path2D(path));
    pen.restore();
  };
  pen.fillStyle = colour;
  pen.font = `bold 50px ${FONT}`;
  pen.textAlign = "center";
  pen.fillText(rank === "10" ? rank : rank[0].toUpperCase(), 22, 43, rank === "10" ? 38 : 33);
  pip(7, 56, 29);
  pip(40, 77, 54);
  pen.fillStyle = GOLD;
  if (["jack", "queen", "king"].includes(rank)) {
    pip(47, 44, 40, "M10 72 0 18 28 42 50 2 72 42 100 18 90 72Z");
  }
}

/** @param {Pen} pen */
function paintBack(pen) {
  pen.beginPath();
  pen.roundRect(5, 5, 90, 130, 6);
  pen.fillStyle = WINE;
  pen.fill();
  pen.clip();
  pen.strokeStyle = "#a03a48";
  for (let x = -140; x < 100; x += 12) {
    pen.stroke(new Path2D(`M${x} 0l140 140M${x} 140l140-140`));
  }
  frame(pen, 11, GOLD, 1.5);
  pen.fill(new Path2D("M50 38 74 70 50 102 26 70Z"));
  pen.stroke(new Path2D("M50 38 74 70 50 102 26 70Z"));
  pen.fillStyle = GOLD;
  pen.fill(new Path2D("M50 54 62 70 50 86 38 70Z"));
}

/** @param {Pen} pen @param {number} inset @param {string} colour @param {number} width */
function frame(pen, inset, colour, width) {
  [pen.strokeStyle, pen.lineWidth] = [colour, width];
  pen.beginPath();
  pen.roundRect(inset, inset, 100 - 2 * inset, 140 - 2 * inset, 9 - inset / 2);
  pen.stroke();
}

/** @param {Pen} pen @param {CanvasGradient} gradient @param {Record<number, string>} stops */
function wash(pen, gradient, stops) {
  for (const [place, colour] of Object.entries(stops)) gradient.addColorStop(+place, colour);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 1, 1);
}

/** Across the texture is from the middle of the felt out to the rail. @param {Pen} pen */
export function paintFelt(pen) {
  const stops = { 0: "#1b8562", 0.45: "#177757", 0.9: "#0d523c", 0.96: "#0a4230", 1: "#04231a" };
  wash(pen, pen.createLinearGradient(0, 0, 1, 0), stops);
}

/** Across the texture is from the felt outwards: a brass edge, then leather. @param {Pen} pen */
export function paintRail(pen) {
  const brass = { 0: "#8a6a30", 0.1: "#f1d89f", 0.17: "#8a6a30" };
  const leather = { 0.19: "#150e0b", 0.45: "#4d3327", 0.7: "#38241c", 1: "#120c09" };
  wash(pen, pen.createLinearGradient(0, 0, 1, 0), { ...brass, ...leather });
}

/** A soft patch, for under a card. @param {Pen} pen */
export function paintShadow(pen) {
  pen.fillStyle = "#0000000e";
  for (let inset = 0; inset < 0.15; inset += 0.0125) {
    pen.beginPath();
    pen.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, 0.2 - inset);
    pen.fill();
  }
}

export const CHIP_COLOURS = ["#e9e4d6", "#c8303c", "#2b6fd0", "#22252b", "#7b43b8", "#e0a52e"];
/** The texture's cells in a row: the chips, then the dealer's button. */
export const DISCS = 8;

/** A disc's rim takes its colours from the edge of its top. @param {Pen} pen */
export function paintDiscs(pen) {
  pen.scale(1 / (DISCS * 100), 1 / 100);
  /** @type {(radius: number, width: number, colour: string, dashes: number) => void} */
  const ring = (radius, width, colour, dashes) => {
    const arc = (2 * Math.PI * radius) / dashes;
    [pen.strokeStyle, pen.lineWidth] = [colour, width];
    pen.setLineDash(dashes ? [arc * 0.38, arc * 0.62] : []);
    pen.beginPath();
    pen.arc(50, 50, radius, 0, 2 * Math.PI);
    pen.stroke();
  };
  for (const colour of [...CHIP_COLOURS, IVORY]) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 100, 100);
    if (colour === IVORY) break;
    const mark = colour === CHIP_COLOURS[0] ? "#2b5fa8" : IVORY;
    ring(43, 14, mark, 6);
    ring(26, 3, mark, 0);
    pen.translate(100, 0);
  }
  ring(44, 9, GOLD, 0);
  [pen.fillStyle, pen.font, pen.textAlign] = ["#17191c", `bold 60px ${FONT}`, "center"];
  pen.fillText("D", 52, 71);
}
