/** The table's materials. The felt and rail use every shader, so none is compiled in play. */

import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { DynamicTexture } from "@babylonjs/core/Materials/Textures/dynamicTexture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import "@babylonjs/core/Shaders/default.fragment.js";
import "@babylonjs/core/Shaders/default.vertex.js";
import { DISCS, paintCards, paintDiscs, paintFelt, paintRail, paintShadow } from "./paint.js";

/** @import { Scene } from "@babylonjs/core/scene.js" */
/** @typedef {Record<"card" | "dimCard" | "felt" | "shadow" | "rail" | "disc", StandardMaterial>} Materials */

/** @param {Scene} scene @returns {Materials} */
export function createMaterials(scene) {
  /** `paint` draws on a square from 0 to 1.
   * @param {number} width @param {number} height @param {typeof paintFelt} paint */
  const painted = (width, height, paint) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    // This keeps the canvas in memory, where the upload need not wait for the graphics card.
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("This browser cannot draw on a canvas.");
    pen.scale(width, height);
    paint(pen);
    const texture = new DynamicTexture(paint.name, canvas, scene, true);
    texture.anisotropicFilteringLevel = 1;
    texture.update();
    return texture;
  };
  /** @param {string} name @param {DynamicTexture} texture @param {number} glow */
  const material = (name, texture, glow, lit = false) => {
    return Object.assign(new StandardMaterial(`cardtable.${name}`, scene), {
      diffuseTexture: texture,
      emissiveColor: new Color3(glow, glow, glow),
      specularColor: new Color3(0.16, 0.14, 0.12),
      specularPower: 24,
      disableLighting: !lit,
      backFaceCulling: false,
    });
  };
  const atlas = painted(1800, 1644, paintCards);
  const shadow = material("shadow", painted(64, 64, paintShadow), 0);
  shadow.diffuseTexture.hasAlpha = shadow.useAlphaFromDiffuseTexture = true;
  shadow.transparencyMode = StandardMaterial.MATERIAL_ALPHABLEND;
  return {
    card: material("card", atlas, 1),
    dimCard: material("dimCard", atlas, 0.55),
    felt: material("felt", painted(256, 4, paintFelt), 1),
    rail: material("rail", painted(128, 4, paintRail), 0.35, true),
    disc: material("disc", painted(DISCS * 96, 96, paintDiscs), 0.3, true),
    shadow,
  };
}
