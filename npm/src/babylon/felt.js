/** The table's meshes: the felt and rail, and the cards, chips and button on them. */

import { Glide } from "./glide.js";
import { createMaterials } from "./materials.js";
import { FLIGHT } from "./pace.js";
import { CardPiece, Pile, createMesh } from "./pieces.js";
import { buttonShape, shadowShape, tableShapes } from "./shapes.js";

/** @import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js" */
/** @import { Layout, Picture } from "./picture.js" */
/** @import { Places } from "./places.js" */

/** Enough for eight hands of stud, so that no game has to wait for its cards. */
const READY_CARDS = 56;

export class Felt {
  /** @type {CardPiece[]} */ #cards = [];
  /** @type {Map<string, Pile>} */ #piles = new Map();
  #buttonGlide = new Glide([0, 0]);
  #size = "";
  #root;
  #materials;
  #meshes;

  /** @param {TransformNode} root */
  constructor(root) {
    this.#root = root;
    const { felt, rail, shadow, disc } = (this.#materials = createMaterials(root.getScene()));
    this.#meshes = {
      felt: createMesh("felt", root, felt),
      rail: createMesh("rail", root, rail),
      shadow: createMesh("shadow", root, shadow),
      button: createMesh("button", root, disc),
    };
    buttonShape().applyToMesh(this.#meshes.button);
    this.#meshes.button.setEnabled(false);
    this.#shape({ x: 0, z: 0, width: 21.6, depth: 11 });
    this.#card(READY_CARDS - 1);
  }

  /** Whether the shaders are compiled. */
  get ready() {
    const { felt, rail, shadow } = this.#meshes;
    return [felt, rail, shadow].every((mesh) => mesh.isReady(true));
  }

  /** @param {Picture} picture @param {Layout} layout @param {Places} places */
  show(picture, layout, places) {
    this.#shape(places.felt);
    this.#showCards(picture, layout, places);
    const { pot } = places;
    const unused = new Set(this.#piles.values());
    const pile = (/** @type {string} */ name) => {
      const found = this.#piles.get(name) ?? new Pile(name, this.#root, this.#materials);
      this.#piles.set(name, found);
      unused.delete(found);
      return found;
    };
    pile("pot").hold(picture.middle, pot, pot, pot);
    this.#meshes.button.setEnabled(false);
    for (const { seat, group } of picture.seats) {
      const { plate, bet, button } = places.seats[group];
      pile(`bet.${seat}`).hold(picture.bets[seat] ?? 0, plate, bet, pot);
      pile(`prize.${seat}`).hold(picture.prizes[seat] ?? 0, pot, bet, plate, 3 * FLIGHT);
      if (seat !== picture.button) continue;
      this.#meshes.button.setEnabled(true);
      this.#buttonGlide.to([button.x, button.z], FLIGHT);
    }
    for (const left of unused) left.hold(0, pot, pot, pot);
  }

  /** Returns whether anything is still moving. @param {number} elapsed */
  advance(elapsed) {
    this.#buttonGlide.advance(elapsed);
    const [x, z] = this.#buttonGlide.now;
    this.#meshes.button.position.set(x, 0, z);
    const moving = [...this.#cards, ...this.#piles.values()].map((one) => one.advance(elapsed));
    return moving.includes(true) || this.#buttonGlide.left > 0;
  }

  dispose() {
    for (const material of Object.values(this.#materials)) material.dispose(false, true);
  }

  /** @param {Picture} picture @param {Layout} layout @param {Places} places */
  #showCards(picture, layout, places) {
    const best = picture.wins.flatMap((win) => win.cards);
    this.#cards.forEach((piece, index) => picture.cards.has(index) || piece.remove(places.pot));
    for (const [index, card] of picture.cards) {
      const [piece, pose] = [this.#card(index), places.cards[index]];
      if (!pose) continue;
      const lift = picture.picked.has(index) ? 0.3 : card.open ? 0.14 : 0;
      const { origin } = layout.allCards[index] ?? layout.allCards[0];
      piece.lay(card, origin, { ...pose, z: pose.z + lift * pose.size });
      const lost = best.length > 0 && !best.includes(card.face);
      const dim = lost || card.dead || picture.picked.has(index);
      piece.mesh.material = dim ? this.#materials.dimCard : this.#materials.card;
      const groups = Object.entries(layout.groups);
      const home = groups.find(([, { start, count }]) => index >= start && index < start + count);
      piece.mesh.metadata.group = home?.[0] ?? "river";
    }
  }

  /** @param {number} index */
  #card(index) {
    while (this.#cards.length <= index) {
      this.#cards.push(new CardPiece(this.#cards.length, this.#root, this.#materials));
    }
    return this.#cards[index];
  }

  /** @param {Places["felt"]} size */
  #shape({ x, z, width, depth }) {
    const size = `${x} ${z} ${width} ${depth}`;
    if (size === this.#size) return;
    this.#size = size;
    const { felt, rail, shadow } = this.#meshes;
    const shapes = tableShapes(width, depth);
    shapes.felt.applyToMesh(felt);
    shapes.rail.applyToMesh(rail);
    // Hidden under the felt, this one is drawn only so that its shader is ready for the cards.
    shadowShape(1, 1).applyToMesh(shadow);
    for (const mesh of [felt, rail, shadow]) mesh.position.set(x, mesh === shadow ? -0.1 : 0, z);
  }
}
