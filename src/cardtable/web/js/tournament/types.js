/**
 * A tournament as its routes give it. `docs/protocol/tournaments.md` says what each key means.
 *
 * @typedef {{ blinds: number[], seconds: number, ante: number, breakSeconds: number }} Level
 *
 * @typedef {object} Entrant
 * @property {number} player
 * @property {string} name
 * @property {string | null} bot
 * @property {number | null} member
 * @property {number} entries
 * @property {number} stack
 * @property {string | null} table
 * @property {number | null} place
 * @property {number | null} prize
 *
 * @typedef {object} Format
 * @property {string} game
 * @property {string[]} games
 * @property {string | null} mix
 * @property {string} name
 * @property {string | null} language
 * @property {string} chip
 * @property {number} stack
 * @property {number} buyIn
 * @property {number} lateLevels
 * @property {number} reentries
 * @property {number | null} startsAt
 *
 * @typedef {object} Lobby
 * @property {string} code
 * @property {string} link
 * @property {{ id: string, name: string } | null} club
 * @property {Format} settings
 * @property {boolean} host
 * @property {"lobby" | "playing" | "paused" | "ended"} status
 * @property {number} level
 * @property {Level[]} levels
 * @property {Level} stakes
 * @property {Level} nextStakes
 * @property {number | null} secondsLeft
 * @property {boolean} onBreak
 * @property {boolean} entryOpen
 * @property {boolean} handForHand
 * @property {number} entries
 * @property {number} remaining
 * @property {number} averageStack
 * @property {number} pool
 * @property {number[]} payouts
 * @property {number[]} prizes
 * @property {{ number: number, code: string, players: number }[]} tables
 * @property {Entrant[]} players
 * @property {{ player: number, table: string | null, seat: number | null, leaving: boolean, canReenter: boolean }} [you]
 * @property {{ offer: number, prizes: Record<number, number> | null, accepted: number[] } | null} deal
 * @property {boolean} dealt
 * @property {import("../types.js").Result | null} result
 * @property {{ from: string, to: string, amount: number }[] | null} transfers
 *
 * @typedef {object} TournamentVisit
 * @property {string} code
 * @property {import("../types.js").Room} room
 * @property {Lobby} lobby The latest.
 * @property {() => number} secondsLeft Counted down since the room said it.
 * @property {() => Promise<void>} refresh
 * @property {AbortSignal} signal
 */

export {};
