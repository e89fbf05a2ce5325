/** What a club's routes answer, as docs/protocol/clubs.md describes it. */

/** @import { Result, Room, Settings } from "../types.js" */
/** @import { Lobby } from "../tournament/types.js" */
/** @import { Transfer } from "../room/results/settle-up.js" */

/** @typedef {{ code: string, id: string, name: string, open: boolean }} Door */
/** @typedef {"member" | "admin" | "owner"} Role */
/** @typedef {{ member: number, name: string, role: Role, removed: boolean }} Member */
/** @typedef {{ played: number, won: number }} Wins */
/** @typedef {Wins & { game: string, members: number[] }} Partnership */
/** @typedef {{ night: number, table: string, at: number, results: Result[], transfers: Transfer[] }} Night */
/** @typedef {{ category: string, cards: string[], game: string, won: boolean }} ShownHand */

/**
 * @typedef {object} Line
 * @property {number} member
 * @property {string} name
 * @property {number} nights
 * @property {number} hands
 * @property {string} worth
 * @property {Wins} tournaments
 * @property {string} winnings
 * @property {Record<string, Wins>} matches
 *
 * @typedef {object} Standings
 * @property {Line[]} members
 * @property {Partnership[]} partnerships
 * @property {{ at: number[], worths: Record<number, number[]> }} graph
 *
 * @typedef {"vpip" | "pfr" | "threeBet" | "aggression" | "wentToShowdown" | "wonAtShowdown"} Share
 * @typedef {Line & Member & Record<Share | "bb100", number | null> & {
 *   joined: number, showdowns: number, bestHands: ShownHand[], partnerships: Partnership[]
 * }} MemberPage
 *
 * @typedef {object} ClubTable
 * @property {string} code
 * @property {string} game
 * @property {string} family
 * @property {Settings & { name?: string | null }} settings
 * @property {string} status
 * @property {number} hand
 * @property {({ name: string, bot: string | null, member: number | null } | null)[]} seats
 *
 * @typedef {Pick<Lobby, "code" | "status" | "settings" | "level" | "entryOpen" | "entries" | "remaining">
 * } ClubTournament
 *
 * @typedef {object} FrontPage
 * @property {ClubTournament[]} tournaments From their own route.
 * @property {string} link
 * @property {boolean} guests
 * @property {{ member: number | null, role: Role }} you
 * @property {Member[]} members
 * @property {ClubTable[]} tables
 * @property {{ at: number, note: string } | null} plan
 * @property {{ name: string, began: number }[]} seasons
 * @property {{ name: string, settings: Settings }[]} usual
 * @property {Standings} standings
 * @property {Night[]} nights
 * @property {boolean} more
 * @property {number} damaged
 * @property {{ type: string, at: number, member: number | null, by: number | null }[]} news
 * @property {{ request: number, member: number, check: string }[]} requests
 *
 * @typedef {Door & FrontPage} Club
 */

/**
 * A member's stay on a club's page.
 * @typedef {object} ClubVisit
 * @property {string} code
 * @property {Room} room
 * @property {Club} club As it was last fetched.
 * @property {() => Promise<void>} refresh Fetches the club and draws it, or shows the door.
 */

export {};
