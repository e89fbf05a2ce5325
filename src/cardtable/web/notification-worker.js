/**
 * Android shows a notification only through a service worker. This one leads back to the table when
 * a notification is pressed. It caches nothing, and no page lies in its scope.
 */

/** The page's type check has no types for a worker. @type {any} */
const worker = self;

/** @param {string} url */
async function showTable(url) {
  /** @type {{ url: string, focus(): Promise<unknown> }[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find((page) => page.url === url)?.focus() ?? worker.clients.openWindow(url));
}

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});
