/** The HTML that lies over the canvas, and its pins to places on the felt. */

import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { UPRIGHT_BELOW } from "./places.js";
import { STYLE } from "./style.js";

/** @import { Matrix } from "@babylonjs/core/Maths/math.vector.js" */
/** @import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js" */
/** @import { Spot } from "./places.js" */

/**
 * Add an element with the class `ct-NAME`. Its text is never read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {string} name
 */
export function add(parent, tag, name, text = "") {
  const made = parent.appendChild(document.createElement(tag));
  made.className = `ct-${name}`;
  made.textContent = text;
  return made;
}

export class Overlay {
  /** @type {Map<HTMLElement, Spot>} */ #pins = new Map();
  #sheet = new CSSStyleSheet();
  #placedFor = "";
  #root;
  #canvas;

  /** @param {TransformNode} root @param {HTMLCanvasElement} canvas @param {HTMLElement} container */
  constructor(root, canvas, container) {
    this.#root = root;
    this.#canvas = canvas;
    this.#sheet.replaceSync(STYLE);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet];
    this.element = add(container, "div", "table");
  }

  /** Keep an element over a spot, for as long as it is on the page.
   * @param {HTMLElement} element @param {Spot} spot */
  pin(element, spot) {
    element.classList.add("ct-pinned");
    this.#pins.set(element, spot);
    this.#placedFor = "";
  }

  /** Cover the canvas, and move the pinned elements to where the camera sees their spots. */
  place() {
    const { element } = this;
    const matrix = this.#root.getWorldMatrix().multiply(this.#root.getScene().getTransformMatrix());
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    element.hidden = !this.#root.isEnabled();
    const sight = `${[left, top, width, height]} ${matrix.m}`;
    if (sight === this.#placedFor || element.hidden) return;
    this.#placedFor = sight;
    const box = element.getBoundingClientRect();
    Object.assign(element.style, {
      left: `${(parseFloat(element.style.left) || 0) + left - box.left}px`,
      top: `${(parseFloat(element.style.top) || 0) + top - box.top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    element.classList.toggle("ct-upright", width / height < UPRIGHT_BELOW);
    const unit = project(matrix, { x: 1, z: 0 }).x - project(matrix, { x: 0, z: 0 }).x;
    element.style.setProperty("--unit", `${Math.abs(unit) * width}px`);
    for (const [pinned, spot] of this.#pins) {
      if (!element.contains(pinned)) this.#pins.delete(pinned);
      const { x, y } = project(matrix, spot);
      pinned.style.left = `${Math.round(x * width)}px`;
      pinned.style.top = `${Math.round(y * height)}px`;
    }
  }

  dispose() {
    this.element.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== this.#sheet);
  }
}

/** A spot's place on the canvas, from 0 to 1 each way. @param {Matrix} matrix @param {Spot} spot */
function project(matrix, { x, z }) {
  const seen = Vector3.TransformCoordinates(new Vector3(x, 0, z), matrix);
  return { x: (1 + seen.x) / 2, y: (1 - seen.y) / 2 };
}
