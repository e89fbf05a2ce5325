/** The things that move on the felt. Each is told where it belongs, and makes its own way there. */

import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { Glide } from "./glide.js";
import { DEAL_GAP, FLIGHT, TURNING } from "./pace.js";
import { cardShape, pileShape, shadowShape } from "./shapes.js";

/** @import { Material } from "@babylonjs/core/Materials/material.js" */
/** @import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js" */
/** @import { Materials } from "./materials.js" */
/** @import { Card, Point } from "./picture.js" */
/** @import { Pose, Spot } from "./places.js" */

/** @param {string} name @param {TransformNode} parent @param {Material} material */
export function createMesh(name, parent, material) {
  return Object.assign(new Mesh(name, parent.getScene()), { parent, material, isPickable: false });
}

/** The mesh `card.N`. Its metadata has its `index`, its `group`, and its `face` or null. */
export class CardPiece {
  /** @type {Card | undefined} */ #card;
  #flight = new Glide([0, 0, 0, 0, 1]);
  #turn = new Glide([0]);
  #shadow;

  /** @param {number} index @param {TransformNode} root @param {Materials} materials */
  constructor(index, root, materials) {
    this.mesh = createMesh(`card.${index}`, root, materials.card);
    this.mesh.metadata = { index, group: null, face: null };
    cardShape(null).applyToMesh(this.mesh, true);
    this.#shadow = createMesh(`shadow.${index}`, root, materials.shadow);
    shadowShape(1.22, 1.66).applyToMesh(this.#shadow);
    this.advance(0);
  }

  /** @param {Card} card @param {Point} origin @param {Pose} pose */
  lay(card, origin, { x, y, z, angle, size }) {
    const fresh = card !== this.#card;
    this.#card = card;
    if (fresh) {
      this.#flight.jump([origin.x, origin.y, origin.z, angle + 2, size * 0.7]);
      this.#turn.jump([0]);
    }
    this.#flight.to([x, y, z, angle, size], FLIGHT, fresh ? card.order * DEAL_GAP : 0);
    if (card.face !== this.mesh.metadata.face) {
      this.mesh.metadata.face = card.face;
      this.mesh.updateVerticesData("uv", cardShape(card.face).uvs);
    }
    this.#turn.to([card.face ? 1 : 0], TURNING, this.#flight.left * 0.9);
  }

  /** Throw the card away, face down. @param {Spot} muck */
  remove({ x, z }) {
    if (!this.#card) return;
    this.#card = undefined;
    this.#flight.to([x, 0.2, z, 1.5, 0], FLIGHT * 1.1);
    this.#turn.to([0], TURNING / 2);
  }

  /** Returns whether it is still moving. @param {number} elapsed */
  advance(elapsed) {
    this.#flight.advance(elapsed);
    this.#turn.advance(elapsed);
    const shown = (!!this.#card || this.#flight.left > 0) && !this.#flight.waiting;
    this.mesh.setEnabled(shown);
    this.#shadow.setEnabled(shown);
    const [[x, y, z, angle, size], [up]] = [this.#flight.now, this.#turn.now];
    const roll = Math.PI * (1 - up);
    this.mesh.position.set(x, y + Math.sin(roll) * size * 0.55, z);
    this.mesh.rotation.set(0, angle, roll);
    this.mesh.scaling.setAll(size);
    this.#shadow.position.set(x, Math.min(y, 0.1) - 0.006, z - 0.03);
    this.#shadow.rotation.y = angle;
    this.#shadow.scaling.set(size * Math.abs(Math.cos(roll)), 1, size);
    return this.#flight.left > 0 || this.#turn.left > 0;
  }
}

/** A pile of chips. Its mesh's metadata has their `amount`. */
export class Pile {
  #glide = new Glide([0, 0]);

  /** @param {string} name @param {TransformNode} root @param {Materials} materials */
  constructor(name, root, materials) {
    this.mesh = createMesh(name, root, materials.disc);
    this.mesh.metadata = { amount: 0 };
    pileShape(1).applyToMesh(this.mesh);
    this.advance(0);
  }

  /** More chips come from `from`, and a pile that is emptied leaves for `to`.
   * @param {number} amount @param {Spot} from @param {Spot} spot @param {Spot} to */
  hold(amount, from, spot, to, length = FLIGHT) {
    const held = this.mesh.metadata.amount;
    this.mesh.metadata.amount = amount;
    if (amount > held) this.#glide.jump([from.x, from.z]);
    if (amount > 0 && amount !== held) pileShape(amount).applyToMesh(this.mesh);
    if (amount > 0) this.#glide.to([spot.x, spot.z], length);
    else if (held > 0) this.#glide.to([to.x, to.z], FLIGHT);
  }

  /** Returns whether it is still moving. @param {number} elapsed */
  advance(elapsed) {
    this.#glide.advance(elapsed);
    const [[x, z], moving] = [this.#glide.now, this.#glide.left > 0];
    this.mesh.position.set(x, moving ? Math.sin(this.#glide.share * Math.PI) * 0.4 : 0, z);
    this.mesh.setEnabled(this.mesh.metadata.amount > 0 || moving);
    return moving;
  }
}
