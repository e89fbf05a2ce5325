/** The geometry of the felt, the rail, a card and a pile of chips. */

import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import { CHIP_COLOURS, DISCS, atlasPoint } from "./paint.js";

/** @typedef {{at: number[], uv: number[], normal?: number[]}} Vertex */

const CHIP_VALUES = [1, 5, 25, 100, 500, 2500];
const [CHIP_RADIUS, CHIP_HEIGHT, TALLEST] = [0.3, 0.085, 7];

/** Each band is a list of rings of equal length, and a skin is stretched from each to the next.
 * @param {Vertex[][][]} bands */
function skin(bands) {
  /** @type {Vertex[]} */ const all = [];
  /** @type {number[]} */ const indices = [];
  for (const rings of bands) {
    rings.forEach((ring, row) => {
      const [start, count] = [all.length, ring.length];
      all.push(...ring);
      for (let n = 0; row && n < count; n++) {
        const [a, b] = [start + n, start + ((n + 1) % count)];
        indices.push(a, b, a - count, b, b - count, a - count);
      }
    });
  }
  return Object.assign(new VertexData(), {
    positions: all.flatMap(({ at }) => at),
    uvs: all.flatMap(({ uv }) => uv),
    normals: all.flatMap(({ normal }) => normal ?? [0, 1, 0]),
    indices,
  });
}

/** A rounded rectangle's points, each with its outward direction.
 * @param {number} width @param {number} depth @param {number} radius @param {number} steps */
function outline(width, depth, radius, steps) {
  return [0, 1, 2, 3].flatMap((corner) => {
    const x = (corner % 3 ? -1 : 1) * (width / 2 - radius);
    const z = (corner > 1 ? -1 : 1) * (depth / 2 - radius);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const angle = ((corner + step / steps) * Math.PI) / 2;
      const [dx, dz] = [Math.cos(angle), Math.sin(angle)];
      return { x: x + dx * radius, z: z + dz * radius, dx, dz };
    });
  });
}

/** @param {number} width @param {number} depth */
export function tableShapes(width, depth) {
  const edge = outline(width, depth, Math.min(width, depth) * 0.47, 20);
  const felt = [0, 1].map((out) =>
    edge.map(({ x, z }) => ({ at: [x * out, -0.04, z * out], uv: [out, 0.5] })),
  );
  // The rail's top is below the cards, so a seat's cards can lie over it.
  const rail = Array.from({ length: 9 }, (_, step) => {
    const [lean, rise] = [-Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)];
    const [out, y] = [
      0.36 * (1 + lean) - 0.02,
      lean > 0 ? 0.5 * rise - 0.52 : 0.015 * rise - 0.035,
    ];
    return edge.map(({ x, z, dx, dz }) => ({
      at: [x + dx * out, y, z + dz * out],
      uv: [(1 + lean) / 2, 0.5],
      normal: [dx * lean, rise, dz * lean],
    }));
  });
  return { felt: skin([felt]), rail: skin([rail]) };
}

/** A card 1 by 1.4, with its face up and its back below. @param {string | null} face */
export function cardShape(face) {
  const edge = outline(1, 1.4, 0.09, 4);
  const side = (/** @type {number} */ up) =>
    [0, 1].map((out) =>
      edge.map(({ x, z }) => ({
        at: [x * out, up * 0.002, z * out],
        uv: atlasPoint(up > 0 ? face : null, 0.5 + up * x * out, 0.5 - (z * out) / 1.4),
      })),
    );
  return skin([side(1), side(-1)]);
}

/** @param {number} width @param {number} depth */
export function shadowShape(width, depth) {
  const row = (/** @type {number} */ v) =>
    [0, 1].map((u) => ({ at: [(u - 0.5) * width, 0, (v - 0.5) * depth], uv: [u, v] }));
  return Object.assign(skin([[row(0), row(1)]]), { indices: [0, 1, 2, 1, 3, 2] });
}

/** @param {number} cell @param {number} x @param {number} z @param {number} level
 * @returns {Vertex[][][]} */
function disc(cell, x, z, level, radius = CHIP_RADIUS) {
  const ring = (/** @type {number} */ out, /** @type {number} */ top, rim = false) =>
    Array.from({ length: 18 }, (_, step) => {
      const angle = (step * Math.PI) / 9;
      const [dx, dz] = [Math.cos(angle + level) * out, Math.sin(angle + level) * out];
      return {
        at: [x + dx * radius, (level + top * 0.9) * CHIP_HEIGHT, z + dz * radius],
        uv: [
          (cell + 0.5 + Math.cos(angle) * out * 0.47) / DISCS,
          0.5 + Math.sin(angle) * out * 0.47,
        ],
        normal: rim ? [dx, 0, dz] : undefined,
      };
    });
  return [
    [ring(1, 0, true), ring(1, 1, true)],
    [ring(0, 1), ring(1, 1)],
  ];
}

export const buttonShape = () => skin(disc(CHIP_COLOURS.length, 0, 0, 0, 0.33));

/** Up to three columns, of the largest chips that make `amount`. @param {number} amount */
export function pileShape(amount) {
  const columns = [];
  for (let cell = CHIP_VALUES.length - 1; cell >= 0 && columns.length < 3; cell--) {
    const count = Math.floor(amount / CHIP_VALUES[cell]);
    amount -= count * CHIP_VALUES[cell];
    if (count) columns.push({ cell, count: Math.min(count, TALLEST) });
  }
  const spots = [
    [],
    [[0, 0]],
    [
      [-1, 0],
      [1, 0],
    ],
    [
      [0, 1.5],
      [-1, -0.2],
      [1, -0.2],
    ],
  ][columns.length];
  return skin(
    columns.flatMap(({ cell, count }, n) => {
      const [x, z] = spots[n].map((length) => length * CHIP_RADIUS);
      return Array.from({ length: count }, (_, level) => disc(cell, x, z, level)).flat();
    }),
  );
}
