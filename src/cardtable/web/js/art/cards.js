/**
 * Playing cards as SVG, 100 by 140. The rank and suit fill the left half, so a card still reads
 * when it is small or half covered. Colours come from css/cards.css.
 */
import { svg } from "../dom.js";
import { onPreference, preference } from "../preferences.js";

function colourSuits() {
  document.documentElement.classList.toggle("four-colour", Boolean(preference("fourColour")));
}

colourSuits();
onPreference(colourSuits);

/** Each suit in a 100 by 100 box. @type {Record<string, string>} */
export const SUITS = {
  s: `M50 0C39 19 5 36 5 60c0 14 10 22 22 22 8 0 15-4 19-10-1 13-5 21-13 28h34c-8-7-12-15-13-28
      4 6 11 10 19 10 12 0 22-8 22-22C95 36 61 19 50 0z`,
  h: `M50 98C38 77 3 57 3 30 3 14 14 4 27 4c11 0 20 7 23 18C53 11 62 4 73 4c13 0 24 10 24 26
      0 27-35 47-47 68z`,
  d: "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0z",
  c: `M50 1a22 22 0 0 0-15 39 22 22 0 1 0 11 29c0 15-5 24-13 31h34c-8-7-13-16-13-31
      a22 22 0 1 0 11-29A22 22 0 0 0 50 1z`,
};

/** The king's crown, the queen's tiara and the jack's lily, 56 wide, to go above the suit. */
const EMBLEMS = /** @type {Record<string, string>} */ ({
  K: `M7 35 1 11l15 11 12-13 12 13 15-11-6 24zM7 38h42v5H7z
      M26-6h4v4h4v4h-4v6h-4V2h-4v-4h4z`,
  Q: `M9 36 2 18l12 9 1-16 9 14 4-19 4 19 9-14 1 16 12-9-7 18q-19-5-38 0zM10 39q18-5 36 0v4
      q-18-5-36 0zM28-3a3.5 3.5 0 1 0 .1 0zM14 3a3 3 0 1 0 .1 0zM42 3a3 3 0 1 0 .1 0z`,
  J: `M28-3c10 12 8 23 3 38h-6C20 20 18 9 28-3zM19 35c-1-9-9-13-10-4C-1 27 2 13 12 14c7 1 10 11
      11 21zM37 35c1-9 9-13 10-4 10-4 7-18-3-17-7 1-10 11-11 21zM14 38h28v5H14z`,
});

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  return svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${size / 100})` });
}

/** @param {string} className @param {...SVGElement} parts */
function card(className, ...parts) {
  return svg(
    "svg",
    { class: `card ${className}`, viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg("rect", { class: "card-paper", width: 100, height: 140, rx: 9 }),
    ...parts,
  );
}

/** The picture in the lower corner. @param {string} rank @param {string} suit */
function picture(rank, suit) {
  const emblem = EMBLEMS[rank];
  if (!emblem) return [pip(suit, 39, 74, 55)];
  return [
    svg("path", { class: "card-gilt", d: emblem, transform: "translate(44 54) scale(.9)" }),
    pip(suit, 51, 96, 36),
  ];
}

/**
 * A card face up. It is decoration: whoever shows it gives it a name.
 * @param {string} text such as `Qs` or `Td`
 * @returns {SVGElement}
 */
export function cardFace(text) {
  const [rank = "", suit = ""] = text;
  const place =
    rank === "T"
      ? { x: 3, textLength: 49, lengthAdjust: "spacingAndGlyphs" }
      : { x: "AKQ".includes(rank) ? 27 : 23, "text-anchor": "middle" };
  return card(
    `suit-${suit}`,
    svg("text", { class: "card-rank", y: 48, ...place }, rank === "T" ? "10" : rank),
    pip(suit, 9, 59, 28),
    ...picture(rank, suit),
  );
}

/** Diamonds in a lattice that leaves the middle free for the medallion. */
function lattice() {
  let path = "";
  for (let row = 0; row < 11; row++) {
    for (let x = row % 2 ? 26 : 18; x < 84; x += 16) {
      const y = 20 + row * 10;
      if (Math.hypot(x - 50, (y - 70) * 0.75) > 22) path += `M${x} ${y - 5}l4 5-4 5-4-5z`;
    }
  }
  return path;
}

const LATTICE = lattice();

/** A card face down. @returns {SVGElement} */
export function cardBack() {
  return card(
    "card-back",
    svg("rect", { class: "card-ink", x: 5, y: 5, width: 90, height: 130, rx: 6 }),
    svg("path", { class: "card-lattice", d: LATTICE }),
    svg("path", { class: "card-line", d: "M10 10h80v120H10zM50 46l19 24-19 24-19-24z" }),
    svg("path", { class: "card-gilt", d: "M50 57l10 13-10 13-10-13z" }),
  );
}
