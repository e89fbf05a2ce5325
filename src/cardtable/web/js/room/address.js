/** The address bar. Paths are relative to `<base>`, so the room can be mounted under any prefix. */

export const basePath = new URL(document.baseURI).pathname;

/** The code in `t/CODE`, as it stands in the address, or `null` on the home page. */
export function tableCode() {
  return /^t\/([^/]+)/.exec(location.pathname.slice(basePath.length))?.[1] ?? null;
}

/** Takes the tokens out of a `#seat=…` or `#host=…` address, so that they are not passed on. */
export function takeTokens() {
  const given = new URLSearchParams(location.hash.slice(1));
  const tokens = Object.entries({ token: given.get("seat"), hostToken: given.get("host") });
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  return tokens.flatMap(([kind, token]) => (token === null ? [] : [{ kind, token }]));
}

/**
 * Moves to another page without a load, which would lose the tokens where storage is blocked.
 * @param {string} path
 */
export function go(path) {
  history.pushState(history.state, "", basePath + path);
  dispatchEvent(new PopStateEvent("popstate"));
}
