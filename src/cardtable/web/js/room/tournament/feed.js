/** The tournament's lobby, read from one of its tables for what the table itself cannot know. */

import { callTournament, tournamentTokens } from "../../tournament/session.js";
import { go } from "../address.js";
import { rememberTournament } from "../memory.js";
import { Refusal, refused } from "../net/api.js";
import { countdown, progress } from "./level-line.js";

/** @import { Lobby } from "../../tournament/types.js" */
/** @import { Table } from "../../types.js" */

export class LobbyFeed {
  /** @type {Lobby | undefined} */
  lobby;
  /** @type {Set<() => void>} Each hears of every answer. */
  watchers = new Set();
  /** Milliseconds until the next reading, or 0 for none. */
  pause = () => 0;
  /** How many seconds the room's clock is ahead of this device's. */
  #ahead = 0;
  #timer = 0;
  #asked = 0;
  #closed = false;

  /** @param {Table} table */
  constructor(table) {
    this.code = progress(table).code;
    if (table.club) rememberTournament(this.code, { club: table.club.id });
  }

  goToLobby = () => go(`tournament/${this.code}`);

  /** The time to the end of the level or the break, while it runs. @param {Table} table */
  clock(table) {
    const { endsAt } = progress(table);
    return endsAt ? countdown(() => endsAt - this.#ahead - Date.now() / 1000) : null;
  }

  async read() {
    if (this.#closed) return;
    clearTimeout(this.#timer);
    const [mine, { token }] = [++this.#asked, tournamentTokens(this.code)];
    const lobby = await callTournament(this.code).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (refused(error, "bad-token") && tournamentTokens(this.code).token === token) {
        rememberTournament(this.code, { token: undefined });
      }
    });
    if (mine !== this.#asked) return;
    if (lobby) {
      this.lobby = lobby;
      this.#ahead = lobby.now - Date.now() / 1000;
      for (const watcher of this.watchers) watcher();
    }
    const pause = this.pause();
    if (pause) this.#timer = setTimeout(() => this.read(), pause);
  }

  close() {
    this.#closed = true;
    this.#asked++;
    clearTimeout(this.#timer);
  }
}
