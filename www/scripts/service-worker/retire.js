// Stands in for the service worker in a build that has none. A browser that still has one from an
// earlier build at this address takes this for its update, and goes back to asking the server.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  const { registration } = worker;
  for (const name of await caches.keys()) {
    if (name.startsWith(`fairground ${registration.scope} `)) await caches.delete(name);
  }
  await registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) {
    // Not awaited, since it may itself wait for this worker. With a fragment, it would only scroll.
    tab.navigate(tab.url.split("#")[0]).catch(() => "That tab has closed.");
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));
