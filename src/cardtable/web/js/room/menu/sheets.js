/** Sheets that follow the table for as long as they are open. */

import { openSheet } from "../../dialog.js";

/** @import { Table, TableEvent } from "../../types.js" */
/** @import { View } from "../table/visit.js" */

export class LiveSheets {
  /** @type {Map<View, () => void>} */
  #open = new Map();

  /** @type {Set<(table: Table) => void>} Each hears of every new table. */
  watchers = new Set();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {string} title
   * @param {(close: () => void) => View | HTMLElement} build
   */
  open(title, build) {
    const built = build(() => sheet.close());
    const view = built instanceof HTMLElement ? { element: built, update() {} } : built;
    view.update(this.table);
    const sheet = openSheet(title, view.element);
    this.#open.set(view, sheet.close);
    sheet.closed.then(() => this.#open.delete(view));
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events
   * @param {boolean} catchUp
   */
  update(table, events, catchUp) {
    // A sheet was drawn for one seat and one role, and would offer the wrong things to another.
    const stale = table.you.seat !== this.table.you.seat || table.you.host !== this.table.you.host;
    this.table = table;
    for (const watcher of this.watchers) watcher(table);
    for (const [view, close] of this.#open) {
      if (stale) close();
      else view.update(table, events, catchUp);
    }
  }
}
