/** Boxes and ovals on the felt, and the distances between them. */

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {Spot & { w: number, h: number }} Box `x` and `y` are its centre. */
/** @typedef {Box & { radius: number }} Oval A box with rounded corners. */

const STEP = 5;

/** The clear distance between two boxes; negative if they overlap. @param {Box} a @param {Box} b */
export function gap(a, b) {
  return Math.max(Math.abs(a.x - b.x) - (a.w + b.w) / 2, Math.abs(a.y - b.y) - (a.h + b.h) / 2);
}

/** @param {Box} box @param {Box[]} others */
export function isFree(box, others) {
  return others.every((other) => gap(box, other) >= 1);
}

/** The nearest point that is `inset` within a box. @param {Spot} spot @param {Box} box */
export function nearestInside(spot, box, /** @type {number} */ inset) {
  const [across, down] = [box.w / 2 - inset, box.h / 2 - inset];
  return {
    x: Math.min(box.x + across, Math.max(box.x - across, spot.x)),
    y: Math.min(box.y + down, Math.max(box.y - down, spot.y)),
  };
}

/** How far a point lies inside an oval's edge. @param {Spot} spot @param {Oval} oval */
export function depth(spot, oval) {
  const centre = nearestInside(spot, oval, oval.radius);
  return oval.radius - Math.hypot(spot.x - centre.x, spot.y - centre.y);
}

/** Points round the left of an oval, from bottom centre to top centre. @param {Oval} oval */
export function leftHalf({ x, y, w, h, radius }) {
  const [left, reach] = [x - w / 2 + radius, h / 2 - radius];
  /** @type {Spot[]} */
  const points = [];
  /** @type {(length: number, at: (part: number) => Spot) => void} */
  const run = (length, at) => {
    const steps = Math.max(1, Math.ceil(length / STEP));
    for (let step = 0; step <= steps; step++) points.push(at(step / steps));
  };
  /** @type {(quarters: number, centre: number) => Spot} */
  const corner = (quarters, centre) => ({
    x: left - radius * Math.sin((quarters * Math.PI) / 2),
    y: centre + radius * Math.cos((quarters * Math.PI) / 2),
  });
  const bend = (radius * Math.PI) / 2;
  run(x - left, (part) => ({ x: x + (left - x) * part, y: y + h / 2 }));
  run(bend, (part) => corner(part, y + reach));
  run(reach * 2, (part) => ({ x: x - w / 2, y: y + reach * (1 - 2 * part) }));
  run(bend, (part) => corner(1 + part, y - reach));
  run(x - left, (part) => ({ x: left + (x - left) * part, y: y - h / 2 }));
  return points;
}
