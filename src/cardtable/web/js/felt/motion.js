/**
 * Movement and pauses on the felt. Everything is drawn in its true place first and only seems to
 * arrive there, so cutting any movement short leaves the right picture.
 */

/** @typedef {Pick<Element, "getBoundingClientRect">} Place An element, or where one was. */

const EASE = "cubic-bezier(0.2, 0.7, 0.25, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** While set, nothing moves and no pause waits. */
  hurried = false;
  /** @type {Set<() => void>} */
  #endings = new Set();

  /** Ends every movement and pause now. */
  hurry() {
    this.hurried = true;
    for (const end of this.#endings) end();
  }

  /** Time to take something in. Reduced motion keeps these: they are pace, not movement. */
  async pause(/** @type {number} */ ms) {
    if (this.hurried) return;
    await new Promise((resolve) => {
      const end = () => resolve(this.#endings.delete(end));
      this.#endings.add(end);
      setTimeout(end, ms);
    });
  }

  /** Flies an element in from another. @param {HTMLElement} element @param {Place} from */
  arrive(element, from, { delay = 0, spin = 0 } = {}) {
    const start = { transform: `${towards(element, from)} rotate(${spin}deg) scale(0.7)` };
    const frames = [{ ...start, opacity: 0 }, { opacity: 1, offset: 0.2 }, { transform: "none" }];
    return this.#run(element, frames, { duration: 380, delay });
  }

  /** Slides an element to another's place; the caller then removes it. */
  leave(/** @type {HTMLElement} */ element, /** @type {Place} */ to) {
    const end = { transform: `${towards(element, to)} scale(0.7)`, opacity: 0 };
    return this.#run(element, [{ opacity: 1, offset: 0.6 }, end], { duration: 340 });
  }

  /** Turns a card that shows its back and holds its face beneath. @param {HTMLElement} card */
  flip(card, delay = 0) {
    const turn = (/** @type {number} */ degrees) => ({
      transform: `perspective(500px) rotateY(${degrees}deg)`,
    });
    return this.#run(card, [turn(180), turn(0)], { duration: 420, delay, easing: "ease-in-out" });
  }

  /**
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} timing
   */
  async #run(element, frames, timing) {
    if (this.hurried || stillness.matches) return;
    const animation = element.animate(frames, { easing: EASE, fill: "backwards", ...timing });
    const end = () => animation.finish();
    this.#endings.add(end);
    await animation.finished;
    this.#endings.delete(end);
  }
}

/** The move between two centres. @param {HTMLElement} element @param {Place} to */
function towards(element, to) {
  const [here, there] = [element.getBoundingClientRect(), to.getBoundingClientRect()];
  const scale = here.width / element.offsetWidth || 1;
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  return `translate(${x / scale}px, ${y / scale}px)`;
}
