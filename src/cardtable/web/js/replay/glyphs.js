/** The player's own line icons. They are decoration: whatever holds one carries the words. */

import { svg } from "../dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5l11 7-11 7Z",
  pause: "M7 5h3v14H7ZM14 5h3v14h-3Z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

/** @typedef {keyof typeof PATHS} Glyph */

/** @param {Glyph} name */
export function glyph(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
