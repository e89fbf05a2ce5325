/** Chips as SVG: an amount as a few stacks, seen from the side. The figure beside it is exact. */
import { svg } from "../dom.js";

const DENOMINATIONS = [100000, 25000, 5000, 1000, 500, 100, 25, 5, 1];
const TALLEST = 5;
const THICKNESS = 2.4;
const STRIDE = 15;
const SIDE = `M-9 0v${THICKNESS}a9 5 0 0 0 18 0V0z`;

/** @param {number} value @param {number} x @param {number} y */
function chip(value, x, y) {
  const face = { rx: 7.6, ry: 3.9, pathLength: 12, "stroke-dasharray": "0.8 1.2" };
  return svg(
    "g",
    { class: `chip-${value}`, transform: `translate(${x} ${y})` },
    svg("path", { class: "chip-side", d: SIDE }),
    svg("path", { class: "chip-shade", d: SIDE }),
    svg("path", { class: "chip-spots", d: "M-6 4v2M0 5v2M6 4v2" }),
    svg("ellipse", { class: "chip-top", rx: 9, ry: 5 }),
    svg("ellipse", { class: "chip-spots", ...face }),
    svg("ellipse", { class: "chip-inlay", rx: 4.4, ry: 2.2 }),
  );
}

/**
 * @param {number} amount
 * @param {number} most how many stacks there is room for; the smallest chips are left out
 * @returns {SVGElement}
 */
export function chipStacks(amount, most) {
  const chips = [];
  let stacks = 0;
  let tallest = 1;
  for (const value of DENOMINATIONS) {
    const count = Math.min(Math.floor(amount / value), TALLEST);
    if (count === 0 || stacks === most) continue;
    for (let level = 0; level < count; level++) {
      chips.push(chip(value, 9 + stacks * STRIDE, -8 - level * THICKNESS));
    }
    amount %= value;
    stacks += 1;
    tallest = Math.max(tallest, count);
  }
  const width = 3 + stacks * STRIDE;
  const height = 11 + tallest * THICKNESS;
  const viewBox = `0 ${-height} ${width} ${height}`;
  return svg("svg", { class: "chips", width, height, viewBox, "aria-hidden": "true" }, ...chips);
}
