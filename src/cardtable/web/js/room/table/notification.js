/** Tells a player of their turn while the page is in the background. The page itself sends it. */

import { language, t } from "../../i18n.js";

const WORKER = "static/notification-worker.js";

/** A browser offers these only at a secure address, and an iPhone only to an installed app. */
export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

/** @returns {Promise<ServiceWorkerRegistration>} */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register(new URL(WORKER, document.baseURI));
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((next) => starting.addEventListener("statechange", next, { once: true }));
  }
  return registration;
}

/** Asks the browser's question. Call it only from a press. */
export async function allowNotifications() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  return Boolean((await activeWorker()).active);
}

/**
 * @param {{ code: string, game: string }} table
 * @param {AbortSignal} stale Aborts when the turn passes or the player is back.
 */
export async function notifyOfTurn({ code, game }, stale) {
  if (!canNotify() || Notification.permission !== "granted") return;
  const worker = await activeWorker();
  if (stale.aborted) return;
  const tag = `turn:${code}`;
  const options = { body: game, tag, lang: language(), data: location.href };
  const icon = new URL("static/icons/192.png", document.baseURI).href;
  await worker.showNotification(t("turn.yours"), { ...options, icon });
  const shown = await worker.getNotifications({ tag });
  const withdraw = () => shown.forEach((notification) => notification.close());
  if (stale.aborted) withdraw();
  else stale.addEventListener("abort", withdraw);
}
