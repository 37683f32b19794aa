// Gets a page that lacks a file going again. It never touches saved games.
//
// This is always fetched from the host, so it is also how a page learns of the host's release. Pages
// of earlier releases run it too: keep its exports, and expect little of the page.

const page = document.documentElement;
const root = new URL("./", import.meta.url);
const app = new URL(page.dataset.app ?? "", location.href);

/** After this, a reload is a better bet than more waiting. */
const PATIENCE_MS = 30_000;
const HANDOVER_MS = 5_000;
const READING_MS = 1_500;
const LEFT_KEY = "fairground:left-release";

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Replaces the page's files in the browser's HTTP cache, which a reload would go on trusting. */
function fetchAfresh() {
  const workers = [page.dataset.worker, page.dataset.dealer].filter(Boolean);
  // The page's own list leaves out what its workers fetched.
  const files = ["worker-boot.js", ...workers.flatMap((name) => [`${name}.js`, `${name}_bg.wasm`])];
  const addresses = new Set([
    ...performance.getEntriesByType("resource").map(({ name }) => name),
    ...files.map((file) => app + file),
  ]);
  const own = [...addresses].filter((address) => address.startsWith(app.href));
  return Promise.allSettled(
    own.map(async (file) => (await fetch(file, { cache: "reload" })).blob()),
  );
}

/**
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState} state
 */
async function leaves(worker, state) {
  while (worker.state === state) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/**
 * Puts the host's own service worker in charge, which mends its cache by itself.
 * @param {ServiceWorkerRegistration} registration
 */
async function takeHostRelease(registration) {
  await registration.update();
  const next = registration.installing ?? registration.waiting;
  if (!next) return;
  await leaves(next, "installing");
  if (next.state === "redundant") throw new Error("The host has no whole release.");
  next.postMessage({ type: "activate" });
  await Promise.race([leaves(next, "installed"), sleep(HANDOVER_MS)]);
  if (next.state === "installed") throw new Error("The old service worker will not give way.");
}

async function renewServiceWorker() {
  const registration = await navigator.serviceWorker?.getRegistration(root);
  // A wider scope is that of another site on this origin.
  if (registration?.scope !== root.href) return;
  await takeHostRelease(registration).catch(() => registration.unregister());
}

/** Makes sure that the next load of this page has what the host has. */
export async function mend() {
  await Promise.race([
    Promise.allSettled([renewServiceWorker(), fetchAfresh()]),
    sleep(PATIENCE_MS),
  ]);
}

/** Whether all on the page is in storage. An explainer's game is not, nor one with the fault on. */
function isAllSaved() {
  const unsaved =
    "dialog[open] :is(textarea, input), [data-seal=broken], #notice-of-saving:not(:empty)";
  return Boolean(document.querySelector("main.play")) && !document.querySelector(unsaved);
}

/** True once for a tab and a release, so that a host in a muddle cannot cause endless reloads. */
function isFirstTry() {
  try {
    if (sessionStorage.getItem(LEFT_KEY) === app.href) return false;
    sessionStorage.setItem(LEFT_KEY, app.href);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
function showBanner(text) {
  const banner = Object.assign(document.createElement("div"), {
    id: "outdated",
    className: "banner",
  });
  banner.setAttribute("role", "alert");
  banner.append(Object.assign(document.createElement("p"), { textContent: text }));
  document.querySelector(".banners")?.prepend(banner);
  return banner;
}

/** @param {number} ms The least time to leave the page up for. */
async function reload(ms) {
  await Promise.all([mend(), sleep(ms)]);
  location.reload();
}

function offerReload() {
  const banner = showBanner("The site has been updated. This page needs a reload.");
  const button = Object.assign(document.createElement("button"), { textContent: "Reload" });
  button.addEventListener("click", () => reload(0));
  const later = Object.assign(document.createElement("button"), {
    textContent: "×",
    className: "plain",
  });
  later.setAttribute("aria-label", "Not now");
  later.addEventListener("click", () => banner.remove());
  banner.append(button, later);
}

/**
 * If the host has replaced this page's release, moves to the new one: unasked when nothing would be
 * lost. False if it has not.
 */
export function followRelease() {
  if (app.href === root + HOST_APP) return false;
  if (document.getElementById("outdated")) return true;
  if (isAllSaved() && isFirstTry()) {
    showBanner("The site has been updated. Reloading, with your game kept…");
    reload(READING_MS);
  } else {
    offerReload();
  }
  return true;
}
