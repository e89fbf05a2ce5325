/** The page's line icons. They are decoration: whatever holds one carries the words. */

import { svg } from "./dom.js";

const PATHS = {
  bot: "M12 4v4M7 8h10q3 0 3 3v5q0 3-3 3H7q-3 0-3-3v-5q0-3 3-3ZM9 13v1M15 13v1",
  close: "M6 6l12 12M18 6 6 18",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  invite: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM3 20c1-6 13-6 14 0M19 8v6M16 11h6",
  log: "M6 3h12v18H6ZM9.5 8h5M9.5 12h5M9.5 16h3",
  menu: "M4 7h16M4 12h16M4 17h16",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
