/** What the page says over the table: progress, passing notices, and faults that end the game. */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Record<string, string>} */
const HEADINGS = {
  "bad-scene": "This scene cannot be played",
  "wrong-room-code": "Wrong room code",
  "seat-taken": "No seat for you",
  "table-lost": "The relay has lost this game",
  diverged: "This tab is out of step",
  "no-webgl": "This browser cannot draw the table",
};

/** @type {Map<string, string>} */
const notices = new Map();

/** @param {{ stage: string, fraction: number }} [progress] Python's, once it is on its way. */
export function showLoading(progress) {
  const bar = find("#loading progress");
  find("#loading").hidden = false;
  if (!progress) return;
  const downloading = progress.stage === "download";
  const percent = Math.floor(100 * progress.fraction);
  find("#loading span").textContent = downloading ? `Loading Python… ${percent}%` : "Setting the table…";
  if (downloading) bar.setAttribute("value", String(progress.fraction));
  else bar.removeAttribute("value");
}

export function hideLoading() {
  find("#loading").hidden = true;
}

/**
 * Say `text` until it is replaced by another on the same topic. An empty text ends the topic.
 * @param {string} topic
 * @param {string} text
 */
export function notice(topic, text) {
  notices.set(topic, text);
  find("#notice").textContent = [...notices.values()].filter(Boolean).join(" ");
}

/** @param {{ code?: string, message: string }} fault */
export function showFault({ code = "", message }) {
  hideLoading();
  find("#fault h2").textContent = HEADINGS[code] ?? "The game cannot go on";
  find("#fault p").textContent = message;
  find("#fault").hidden = false;
  find("#fault button").onclick = () => location.reload();
  find("#fault button").focus();
}
