/** Where a hand's cards lie on the layout. It follows `cardtable/scene/flips.py`, and knows no rules. */

/**
 * @typedef {object} CardEvent
 * @property {string} type
 * @property {number | null} seat
 * @property {number} amount
 * @property {(string | null)[]} cards Long names, and `null` for a card that is face down.
 */

/** @typedef {{ indices: number[], flips: { indices: number[], cards: string[] }[] }} Placed */

export class Places {
  /** By group, the card in each place that has one. @type {Map<string, Map<number, string | null>>} */
  #lying = new Map();
  #groups;
  #groupOf;

  /**
   * @param {Record<string, { start: number, count: number }>} groups
   * @param {(seat: number) => string} groupOf
   */
  constructor(groups, groupOf) {
    this.#groups = groups;
    this.#groupOf = groupOf;
  }

  /**
   * Takes the hand's next event. A second board has no places: its event names its cards.
   * @param {CardEvent} event
   */
  follow(event) {
    /** @type {Placed} */
    const placed = { indices: [], flips: [] };
    const { type, seat } = event;
    const group = seat === null ? "river" : this.#groupOf(seat);
    const lying = this.#lying.get(group) ?? new Map();
    if (type === "fold" || type === "muck") {
      placed.indices = this.#indices(group, [...lying.keys()].sort(rising));
      this.#lying.delete(group);
    } else if (type === "discard") {
      for (const card of event.cards) {
        const [place] = [...lying].find(([, held]) => held === card) ?? [];
        if (lying.delete(place)) placed.indices.push(...this.#indices(group, [place]));
      }
    } else if (type === "board" && !this.#groups.river) {
      // Stud's common card has no place of its own, and lies as the last of each hand.
      for (const each of this.#lying.keys()) this.#lay(each, event, placed);
    } else if (type === "deal" || type === "show" || (type === "board" && !event.amount)) {
      this.#lay(group, event, placed);
    } else if (type === "reveal" && lying.size) {
      this.#lay(group, event, placed);
    }
    return placed;
  }

  /**
   * @param {string} group
   * @param {CardEvent} event
   * @param {Placed} placed
   */
  #lay(group, { type, cards }, placed) {
    const lying = this.#lying.get(group) ?? new Map();
    this.#lying.set(group, lying);
    const showing = type === "show" || type === "reveal";
    const known = [...lying.values()];
    const fresh = showing ? cards.filter((card) => !known.includes(card)) : cards;
    const places = Array.from({ length: this.#groups[group].count }, (_, place) => place)
      .filter((place) => (showing ? lying.get(place) === null : !lying.has(place)))
      .slice(0, fresh.length);
    places.forEach((place, at) => lying.set(place, fresh[at]));
    placed.indices.push(...this.#indices(group, places));
    const seen = places.filter((place) => lying.get(place) !== null);
    if (seen.length) {
      const names = seen.map((place) => lying.get(place));
      placed.flips.push({ indices: this.#indices(group, seen), cards: names });
    }
  }

  /** @param {string} group @param {number[]} places */
  #indices(group, places) {
    return places.map((place) => this.#groups[group].start + place);
  }
}

/** @param {number} one @param {number} other */
const rising = (one, other) => one - other;
