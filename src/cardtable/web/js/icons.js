/** The page's line icons. They are decoration: whatever holds one carries the words. */

import { svg } from "./dom.js";

const PATHS = {
  bot: "M12 4v4M7 8h10q3 0 3 3v5q0 3-3 3H7q-3 0-3-3v-5q0-3 3-3ZM9 13v1M15 13v1",
  cards: "M9 4h9a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM5 8v12q0 1 1 1h9",
  chat: "M6 5h12q2 0 2 2v7q0 2-2 2h-6l-4 4v-4H6q-2 0-2-2V7q0-2 2-2Z",
  close: "M6 6l12 12M18 6 6 18",
  cup: "M7 4h10v5a5 5 0 0 1-10 0ZM7 6H4q0 5 3.5 5M17 6h3q0 5-3.5 5M12 14v6M8 20h8",
  device: "M9 3h6q2 0 2 2v14q0 2-2 2H9q-2 0-2-2V5q0-2 2-2ZM11 18h2",
  guide: "M12 6C10 4.5 7 4 3 5v13c4-1 7-.5 9 1 2-1.5 5-2 9-1V5c-4-1-7-.5-9 1ZM12 6v13",
  hint: "M9 17v-1c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7v1ZM10 21h4",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  invite: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM3 20c1-6 13-6 14 0M19 8v6M16 11h6",
  ledger: "M4 7c0-4 16-4 16 0S4 11 4 7ZM4 7v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0",
  log: "M6 3h12v18H6ZM9.5 8h5M9.5 12h5M9.5 16h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11v2h1v-2ZM11.5 11v2h1v-2ZM18 11v2h1v-2Z",
  players: "M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7ZM3 20c0-6 12-6 12 0M16 5c4 1 4 6 0 7M18 16q3 1 3 4",
  plus: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 8.5v7M8.5 12h7",
  send: "M12 19V5M6 11l6-6 6 6",
  sliders: "M4 8h9M17 8h3M4 16h3M11 16h9M13 5.5v5h4v-5ZM7 13.5v5h4v-5Z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
