/** The shapes of a table's proofs, and of the receipt that the page builds from them. */

/** @import { TableEvent } from "../types.js" */

/**
 * @typedef {{ seat: number, commitment: string }} Commitment A player's, to their nonce.
 * @typedef {{ pack: number, byPosition: string[], byCard: string[] }} Pack
 */

/**
 * What the server promises of the coming deal.
 * @typedef {object} Next
 * @property {number} hand
 * @property {number} number Its first deck's.
 * @property {string} commitment To the server's secret.
 * @property {Commitment[]} commitments
 * @property {boolean} closed
 * @property {string[]} revealed
 */

/**
 * @typedef {object} Deal
 * @property {number} hand
 * @property {string} game
 * @property {number} players
 * @property {number} first The number that was promised.
 * @property {number} number The deck that was used.
 * @property {string} commitment
 * @property {Commitment[]} commitments
 * @property {(string | null)[]} nonces `null` was withheld.
 */

/**
 * @typedef {object} Opening
 * @property {number} event
 * @property {number} index
 * @property {number} pack
 * @property {number} position
 * @property {string} card
 * @property {[at: string, card: string]} salts
 */

/**
 * What one message adds.
 * @typedef {{ next?: Next, deal?: Deal, packs?: Pack[], openings?: Opening[], secret?: string }}
 *   Proof
 */

/**
 * @typedef {object} Receipt
 * @property {"cardtable-receipt"} format
 * @property {1} version
 * @property {string} table
 * @property {number | null} seat
 * @property {Next | null} promised
 * @property {string | null} nonce
 * @property {Deal} deal
 * @property {Pack[]} packs
 * @property {Opening[]} openings
 * @property {TableEvent[]} events
 * @property {string | null} secret
 */

/**
 * A check that failed. Each is a key of the catalogue, after `fair.fault.`.
 * @typedef {"changed" | "misplaced" | "twice" | "unopened" | "promise" | "nonce" | "secret"
 *   | "deck" | "foreign" | "table" | "garbled"} Fault
 */

/** @typedef {"flop" | "stud" | "draw" | "hokm" | "pasur"} Kind How a game is dealt. */

export {};
