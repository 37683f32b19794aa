// Registers the service worker, and offers a new release once that has been fetched.

/** The release's own folder, which holds this script. */
const app = new URL("./", import.meta.url);

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const offer = () => {
    // With no active worker this is the first visit, and there is nothing to replace.
    if (registration.waiting && registration.active) {
      document.getElementById("update")?.removeAttribute("hidden");
    }
  };
  const watchDownload = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watchDownload);
  watchDownload();
  offer();

  // An installed app can stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => "Offline: ask again next time.");
  });
}

/** @param {ServiceWorkerRegistration} registration */
function applyUpdate({ waiting }) {
  // Another tab may have applied it already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload());
  waiting.postMessage({ type: "activate" });
}

/**
 * Has the service worker check its cache, now and whenever it may have been emptied or can be filled.
 * @param {ServiceWorkerRegistration} registration
 */
function keepWhole(registration) {
  const report = () => {
    if (!document.hidden) registration.active?.postMessage({ type: "opened", app: app.href });
  };
  document.addEventListener("visibilitychange", report);
  addEventListener("online", report);
  report();
}

// Service workers exist only on HTTPS and localhost.
const registration = await navigator.serviceWorker?.register(new URL("../service-worker.js", app));
if (registration) {
  offerUpdates(registration);
  document
    .getElementById("update-apply")
    ?.addEventListener("click", () => applyUpdate(registration));
  keepWhole(registration);
}
