/**
 * The cardtable shuffle, version 1: a deck as a pure function of a seed and a hand number.
 *
 * Other languages rebuild these decks, so no step here may ever change. Games take this file as it
 * is, so it imports nothing. It has its own SHA-256 because a browser's is asynchronous, and is
 * missing from a page on plain HTTP.
 */

const WORDS = 2 ** 32;
const FRESH_DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

// SHA-256's constants are the first 32 bits of the fractions of the roots of the first primes.
const PRIMES = firstPrimes(64);
const FIRST_STATE = Int32Array.from(PRIMES.slice(0, 8), (prime) => (Math.sqrt(prime) % 1) * WORDS);
const ROUND_WORDS = Int32Array.from(PRIMES, (prime) => (Math.cbrt(prime) % 1) * WORDS);

/**
 * The 52 card texts, top first: `shuffledDeck("table-7", 0)` starts `3c Qs 5d Ad`.
 * @param {string} [seed] An empty one takes the system's randomness.
 * @param {number | bigint} [handNumber] Counts decks from 0.
 * @returns {string[]}
 */
export function shuffledDeck(seed = "", handNumber = 0) {
  const { below } = createGameRng(seed, handNumber);
  const deck = [...FRESH_DECK];
  for (let i = deck.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

/**
 * The stream behind one deck. `below(m)` draws a whole number from 0 to `m - 1`, without bias.
 * @param {string} [seed] An empty one takes the system's randomness.
 * @param {number | bigint} [handNumber] Counts decks from 0.
 * @returns {{below: (m: number) => number}}
 */
export function createGameRng(seed = "", handNumber = 0) {
  const stream = words(streamKey(seed, handNumber));
  return {
    below(m) {
      if (!Number.isInteger(m) || m < 1 || m > WORDS) {
        throw new RangeError(`m must be a whole number from 1 to 2**32, not ${shown(m)}`);
      }
      for (;;) {
        const word = stream.next().value;
        if (word < WORDS - (WORDS % m)) return word % m;
      }
    },
  };
}

/**
 * The 32 bytes of a SHA-256 digest.
 * @param {Uint8Array} bytes
 * @returns {Uint8Array}
 */
export function sha256(bytes) {
  if (!(bytes instanceof Uint8Array)) {
    throw new TypeError(`bytes must be a Uint8Array, not ${shown(bytes)}`);
  }
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const message = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  const state = FIRST_STATE.slice();
  for (let at = 0; at < padded.length; at += 64) compress(state, message, at);
  const digest = new DataView(new ArrayBuffer(32));
  state.forEach((word, n) => digest.setInt32(4 * n, word));
  return new Uint8Array(digest.buffer);
}

/** @param {string} seed @param {number | bigint} handNumber */
function streamKey(seed, handNumber) {
  if (typeof seed !== "string") throw new TypeError(`seed must be a text, not ${shown(seed)}`);
  // TextEncoder would put U+FFFD in its place, and two different seeds would share a deck.
  if (/\p{Surrogate}/u.test(seed)) {
    throw new RangeError("seed holds a lone surrogate, which UTF-8 cannot encode");
  }
  if (!(typeof handNumber === "bigint" || Number.isSafeInteger(handNumber)) || handNumber < 0) {
    const rule = "a whole number from 0 (a BigInt from 2**53)";
    throw new RangeError(`handNumber must be ${rule}, not ${shown(handNumber)}`);
  }
  if (!seed) return crypto.getRandomValues(new Uint8Array(32));
  const text = ["cardtable/shuffle/1", seed.normalize("NFC"), handNumber].join("\0");
  return sha256(new TextEncoder().encode(text));
}

/** @param {Uint8Array} key @returns {Generator<number, never>} */
function* words(key) {
  const input = new Uint8Array(36);
  input.set(key);
  for (let n = 0; ; n++) {
    new DataView(input.buffer).setUint32(32, n);
    const block = new DataView(sha256(input).buffer);
    for (let at = 0; at < 32; at += 4) yield block.getUint32(at);
  }
}

/**
 * Mixes the 64 bytes from `at` into the state.
 * @param {Int32Array} state @param {DataView} message @param {number} at
 */
function compress(state, message, at) {
  const schedule = new Int32Array(64);
  for (let n = 0; n < 16; n++) schedule[n] = message.getInt32(at + 4 * n);
  for (let n = 16; n < 64; n++) {
    const [far, near] = [schedule[n - 15], schedule[n - 2]];
    const low = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const high = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    schedule[n] = schedule[n - 16] + low + schedule[n - 7] + high;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let n = 0; n < 64; n++) {
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + choice + ROUND_WORDS[n] + schedule[n];
    [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  }
  [a, b, c, d, e, f, g, h].forEach((word, n) => (state[n] += word));
}

/** @param {number} word @param {number} bits */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} count */
function firstPrimes(count) {
  const primes = [2];
  for (let n = 3; primes.length < count; n++) {
    if (primes.every((prime) => n % prime)) primes.push(n);
  }
  return primes;
}

/** A refused value, short enough for a message. @param {unknown} value */
function shown(value) {
  return (typeof value === "string" ? JSON.stringify(value) : String(value)).slice(0, 40);
}
