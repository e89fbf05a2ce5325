/** Sheets, questions and toasts. Native dialogs hold the focus and close on Escape. */

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { catchBack } from "./room/address.js";

/** @typedef {import("./dom.js").Child} Child */

const TOAST_MS = 4500;

/**
 * Shows a dialog over the page. The browser's Back closes it, as Escape does.
 * @param {HTMLDialogElement} dialog
 */
export function showDialog(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  catchBack();
}

/**
 * Opens a sheet: from the bottom on a phone, in the middle of a larger screen.
 * @param {string} title
 * @param {...Child} children
 * @returns {{ close(): void, closed: Promise<void> }}
 */
export function openSheet(title, ...children) {
  /** @type {() => void} */
  const close = () => dialog.close();
  const dismiss = h(
    "button",
    { class: "icon-button", "aria-label": t("close"), onclick: close },
    icon("close"),
  );
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-label": title },
    h("div", { class: "sheet-head" }, h("h2", title), dismiss),
    h("div", { class: "sheet-body" }, ...children),
  );
  // Only the backdrop counts as the dialog itself. A drag that merely ends there must not close it.
  let pressedOutside = false;
  dialog.onpointerdown = (event) => (pressedOutside = event.target === dialog);
  dialog.onclick = (event) => {
    if (pressedOutside && event.target === dialog) close();
  };
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve();
    };
  });
  showDialog(dialog);
  return { close, closed };
}

/**
 * Asks before something that cannot be undone. The safe answer has the focus.
 * @param {{ title: string, text?: string, confirm: string, cancel?: string }} question
 * @param {AbortSignal} [signal] Withdraws the question.
 * @returns {Promise<boolean>}
 */
export async function confirmDialog({ title, text, confirm, cancel = t("cancel") }, signal) {
  let confirmed = false;
  const agree = () => {
    confirmed = true;
    sheet.close();
  };
  const sheet = openSheet(
    title,
    text && h("p", { class: "muted" }, text),
    h(
      "div",
      { class: "button-row" },
      h("button", { class: "button", autofocus: true, onclick: () => sheet.close() }, cancel),
      h("button", { class: "button primary", onclick: agree }, confirm),
    ),
  );
  signal?.addEventListener("abort", sheet.close);
  await sheet.closed;
  return confirmed && !signal?.aborted;
}

/**
 * Shows a line for a few seconds, in place of the last one.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h("p", { class: "toast", role: "alert" }, text);
  topLayer().append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** Where to add what must be seen or pressed: all that is outside an open dialog is inert. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
