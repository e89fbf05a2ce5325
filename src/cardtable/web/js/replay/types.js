/** A replay as the server sends it, and what a family of games must offer to show one. */

/** @import { Layout, LayoutCounts, TableEvent } from "../types.js" */

/**
 * @typedef {object} Replay
 * @property {number} hand
 * @property {number} [number] The number that a file gives it. `hand` is then its place there.
 * @property {string} game
 * @property {string} family
 * @property {LayoutCounts} layout
 * @property {(string | null)[]} seats Names.
 * @property {number | null} seat The viewer's.
 * @property {TableEvent[]} events
 * @property {{ board: string[], payoffs: number[] | null, limit?: string }} view The last; a family adds its keys.
 * @property {number} [chip] What one chip is worth.
 * @property {number[]} [unknownStacks]
 * @property {number} [rake] In the file's own money.
 * @property {boolean} [paidOtherwise] Its file records another result than the rules give.
 */

/**
 * @typedef {object} Reel
 * @property {string[]} steps Each step in words.
 * @property {number[]} [decisions] The step of each fold, check, call, bet and raise.
 * @property {(index: number) => void} show
 * @property {() => void} destroy
 */

/**
 * The expert's, of one decision. Shares are from 0 to 1.
 * @typedef {object} Opinion
 * @property {number} after How many decisions, of any seat, came before.
 * @property {string} street
 * @property {string} taken
 * @property {Record<string, number>} expert
 * @property {number} agreement
 * @property {number} potOdds
 * @property {number} equity
 */

/**
 * What `js/FAMILY/replay.js` exports.
 * @typedef {object} ReplayModule
 * @property {(root: HTMLElement, replay: Replay, layout: Layout) => Promise<Reel>} mount
 */

export {};
