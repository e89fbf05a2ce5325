/** The shapes of docs/protocol/protocol.md, and the interface between the room and a game's screen. */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} family
 * @property {number} minSeats
 * @property {number} maxSeats
 * @property {number} riverSize
 * @property {number} usualSeats
 * @property {Record<string, unknown>} house A match's house options, with their defaults.
 * @property {string} [about] An added game's own description.
 */

/**
 * @typedef {object} Room
 * @property {"computer" | "lan" | "public"} reach Who can open a link.
 * @property {boolean} password Making a table needs one.
 * @property {string[]} bots
 * @property {Game[]} games
 */

/**
 * @typedef {object} Settings
 * @property {string} game
 * @property {number} seats
 * @property {number} stack
 * @property {[number, number]} blinds
 * @property {number} ante
 * @property {number} turnSeconds
 * @property {number} timeBank
 * @property {number} pace
 * @property {boolean} locked
 * @property {boolean} sharedSeed
 * @property {string} [name]
 * @property {boolean} [revealSeed]
 * @property {string} [chip] What one is worth.
 * @property {number | null} [minBuyIn]
 * @property {number | null} [maxBuyIn]
 * @property {string} [rebuys]
 * @property {boolean} [tournament] Whether it is a sit-and-go.
 * @property {string | null} [language]
 */

/**
 * @typedef {object} Seat
 * @property {number} player A number that nobody else at this table gets.
 * @property {string} name
 * @property {string} [avatar] An emoji. A replay's seats have none.
 * @property {string | null} bot
 * @property {number | null} [member] Who they are in the table's club.
 * @property {boolean} present
 * @property {boolean} dropped Their socket closed.
 * @property {boolean} away The table makes this seat's moves.
 * @property {boolean} sittingOut
 * @property {boolean} waiting For the big blind.
 * @property {boolean} host
 * @property {boolean} leaving
 * @property {string | null} next Who replaces this bot at the next deal.
 * @property {number | null} nextPlayer
 * @property {number} [side] In a match.
 * @property {boolean} [covered] A bot plays for this person.
 */

/**
 * @typedef {object} Match
 * @property {number[]} sides Each seat's side.
 * @property {number[]} scores By side.
 * @property {number | null} target
 * @property {number | null} winner A side.
 * @property {number} hands How many of its hands are finished.
 * @property {{ hand: number, points: number[] }[]} sheet
 */

/**
 * What one player won, under the name that they had.
 * @typedef {object} Outcome
 * @property {number} account
 * @property {string} name
 * @property {string} [bot]
 * @property {number} [member] Who they are in the table's club.
 * @property {number} [net] In a cash game.
 * @property {number} [hands]
 * @property {number} [place] In a tournament.
 * @property {number} [prize]
 * @property {number} [cost] Of their entries.
 * @property {number} [points] In a match.
 * @property {number} [side]
 * @property {number} [seat]
 */

/**
 * What came of a cash game, a tournament or a match. It never changes.
 * @typedef {object} Result
 * @property {string} [name]
 * @property {number} number
 * @property {"cash" | "tournament" | "match"} kind
 * @property {string} game
 * @property {string[]} games All those of a poker mix.
 * @property {number} began
 * @property {number} at
 * @property {number} firstHand
 * @property {number} lastHand
 * @property {boolean} finished
 * @property {Outcome[]} players
 * @property {string} [chip] What one was worth.
 * @property {number | null} target
 * @property {number | null} winner A side.
 * @property {number[]} scores
 * @property {Match["sheet"]} sheet
 */

/** @typedef {{ cardsPerPlayer: number, riverSize: number, npcCount: number }} LayoutCounts */

/**
 * What every game's table has. A family adds its own keys.
 * @typedef {object} Table
 * @property {string} code
 * @property {string} link
 * @property {{ id: string, name: string } | null} [club]
 * @property {string} game
 * @property {string} family
 * @property {Settings} settings
 * @property {"lobby" | "playing" | "waiting" | "paused" | "ended"} status
 * @property {boolean} ending The last hand is being played.
 * @property {Result | null} finalResult Of the play that has just ended.
 * @property {number} results How many the table has.
 * @property {string} botLevel The one that the host chose last.
 * @property {number} turn
 * @property {number} hand
 * @property {(Seat | null)[]} seats
 * @property {{ seat: number | null, host: boolean, queued: boolean, canRebuy: boolean,
 *   topUp?: number, account: number | null, hints?: boolean, blindfolded?: boolean, claims?: Claim[] }} you
 * @property {{ seconds: number, left: number } | null} clock
 * @property {LayoutCounts} layout
 * @property {number | null} toAct
 * @property {string[]} cards
 * @property {string[]} board
 * @property {string[]} legal
 * @property {number[] | null} payoffs
 * @property {Match | null} [match] In a game that is played for points.
 */

/**
 * @typedef {object} TableEvent
 * @property {string} type
 * @property {number | null} [seat]
 * @property {number | null} [amount]
 * @property {(string | null)[]} [cards] `null` is a card face down.
 * @property {string | null} [detail]
 * @property {string} [text] What was said in the chat.
 */

/** @typedef {{ x: number, y: number, z: number }} Point */

/**
 * @typedef {object} Layout
 * @property {{ origin: Point, target: Point, baseRotY: number }[]} seats The opponents.
 * @property {{ origin: Point, target: Point, rotY: number }[]} allCards
 * @property {Record<string, { start: number, count: number }>} groups
 * @property {number[]} dealOrder
 */

/** @typedef {{ type: string, [key: string]: unknown }} Command */

/**
 * What the room lends a screen. `act` and `command` show their own refusals and resolve false.
 * `act` sends one action for a turn: until that is refused, a further call only shares its result.
 * @typedef {object} ScreenContext
 * @property {(action: string, turn: number) => Promise<boolean>} act
 * @property {(body: Command) => Promise<boolean>} command
 * @property {(counts: LayoutCounts) => Promise<Layout>} layout
 * @property {(event: TableEvent, table: Table) => void} log Call it as the event is shown.
 * @property {() => boolean} connected
 */

/**
 * @typedef {object} Screen
 * @property {(table: Table, events: TableEvent[], catchUp: boolean) => void} update
 * @property {() => void} destroy
 */

/**
 * What `js/FAMILY/screen.js` exports.
 * @typedef {object} ScreenModule
 * @property {(root: HTMLElement, context: ScreenContext) => Promise<Screen>} mount
 * @property {(event: TableEvent, table: Table) => string | null} describe A line for the log.
 */

/**
 * Somebody's request for a seat, which lapses in `left` seconds. Only the host is sent it.
 * @typedef {{ code: string, seat: number, name: string, left: number }} Claim
 */

export {};
