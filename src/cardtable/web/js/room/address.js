/** The address bar. Paths are relative to `<base>`, so the room can be mounted under any prefix. */

export const basePath = new URL(document.baseURI).pathname;

/** Entries that dialogs have put into the browser's history, on top of the page's own. */
let dialogEntries = 0;
let dialogPath = "";

const openDialogs = () =>
  /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);

/** Gives each open dialog an entry in the history, for Back to use up. */
export function catchBack() {
  dialogPath = location.pathname;
  for (; dialogEntries < openDialogs().length; dialogEntries++) {
    history.pushState(history.state, "");
  }
}

/** Call it on `popstate`. If that was Back from a dialog's entry, it closes the top dialog. */
export function backFromDialog() {
  if (location.pathname !== dialogPath || location.hash) dialogEntries = 0;
  if (dialogEntries === 0) return false;
  dialogEntries--;
  const top = openDialogs().at(-1);
  // A dialog that was closed in another way leaves its entry behind, and Back passes over it.
  if (top) top.close();
  else history.back();
  return true;
}

/** The code in `t/CODE`, as it stands in the address, or `null` on the home page. */
export function tableCode() {
  return /^t\/([^/]+)/.exec(location.pathname.slice(basePath.length))?.[1] ?? null;
}

/** The code in `c/CODE`. */
export function clubCode() {
  return /^c\/([^/]+)/.exec(location.pathname.slice(basePath.length))?.[1] ?? null;
}

/** The code in `tournament/CODE`. */
export function tournamentCode() {
  return /^tournament\/([^/]+)/.exec(location.pathname.slice(basePath.length))?.[1] ?? null;
}

/** Takes the tokens out of an address such as `#seat=…`, so they are not passed on. */
export function takeTokens() {
  const given = new URLSearchParams(location.hash.slice(1));
  const tokens = Object.entries({
    pass: given.get("pass"),
    token: given.get("seat"),
    hostToken: given.get("host"),
  });
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  return tokens.flatMap(([kind, token]) => (token === null ? [] : [{ kind, token }]));
}

/**
 * Moves to another page without a load, which would lose the tokens where storage is blocked.
 * @param {string} path
 */
export function go(path) {
  history[dialogEntries > 0 ? "replaceState" : "pushState"](history.state, "", basePath + path);
  dialogEntries = 0;
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * The attributes of a link that moves as `go` does.
 * @param {string} path
 */
export function follow(path) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  };
  return { href: path, onclick };
}
