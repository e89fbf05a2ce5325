/** Some numbers on their way to a goal. */
export class Glide {
  /** @type {number[]} */ #from;
  /** @type {number[]} */ #goal;
  #time = 0;
  #length = 0;

  /** @param {number[]} start */
  constructor(start) {
    this.#from = this.#goal = start;
  }

  /** Milliseconds until it arrives. */
  get left() {
    return this.#length - this.#time;
  }

  get waiting() {
    return this.#time < 0;
  }

  /** How far along it is, from 0 to 1. */
  get share() {
    return this.left > 0 ? 1 - (1 - Math.max(0, this.#time) / this.#length) ** 3 : 1;
  }

  get now() {
    const rest = 1 - this.share;
    return this.#goal.map((goal, n) => goal + (this.#from[n] - goal) * rest);
  }

  /** @param {number[]} place */
  jump(place) {
    this.#from = this.#goal = place;
    this.#time = this.#length = 0;
  }

  /** @param {number[]} goal @param {number} length In milliseconds, as is `delay`. */
  to(goal, length, delay = 0) {
    if (goal.every((value, n) => value === this.#goal[n])) return;
    [this.#from, this.#goal, this.#time, this.#length] = [this.now, goal, -delay, length];
  }

  /** @param {number} elapsed */
  advance(elapsed) {
    this.#time = Math.min(this.#length, this.#time + elapsed);
  }
}
