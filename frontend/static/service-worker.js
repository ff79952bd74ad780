// Shows pushes, and opens the page that each is about. It keeps no copy of anything.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener("push", (event) => {
  /** @type {{title: string, body: string, path: string, language: string}} */
  const { title, body, path, language } = event.data?.json() ?? { title: "Waggle", path: "/notices" };
  const options = { body, lang: language, icon: "{{icon-192.png}}", tag: path, renotify: true, data: path };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/**
 * Another page of the app may hold something half typed, so only one that is there already is used again.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
async function show(path) {
  const address = new URL(path, worker.location.origin).href;
  const open = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return open.find((page) => page.url === address)?.focus() ?? worker.clients.openWindow(address);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
