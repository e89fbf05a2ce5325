/**
 * The seat that this tab holds at each relay's table, kept over a reload.
 *
 * A duplicated tab gets a copy of `sessionStorage`. It knows itself by the mark that a page leaves
 * there while it is open, and drops the seats, which are the first tab's.
 */

/** @typedef {{name: string, seat: number}} KeptSeat */

const OPEN = "cardtable.open";
const SEAT = "cardtable.seat ";
let claimed = false;

/** Call it before the seats are read, and as early as can be. */
export function claimTab() {
  if (claimed) return;
  claimed = true;
  withStorage((storage) => {
    const discarded = "wasDiscarded" in document && document.wasDiscarded;
    if (storage.getItem(OPEN) && !discarded) {
      for (const key of Object.keys(storage)) if (key.startsWith(SEAT)) storage.removeItem(key);
    }
    storage.setItem(OPEN, "yes");
    addEventListener("pageshow", () => storage.setItem(OPEN, "yes"));
    addEventListener("pagehide", () => storage.removeItem(OPEN));
  });
}

/** @param {string} url @returns {KeptSeat | undefined} */
export function keptSeat(url) {
  return withStorage((storage) => JSON.parse(storage.getItem(SEAT + url) ?? "null") ?? undefined);
}

/** @param {string} url @param {KeptSeat} kept */
export function keepSeat(url, kept) {
  withStorage((storage) => storage.setItem(SEAT + url, JSON.stringify(kept)));
}

/**
 * A browser that blocks storage still plays, but a reload picks its seat afresh.
 * @template T @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
