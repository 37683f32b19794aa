// Keeps one whole, checked release in a cache, and answers from it.
//
// A file is checked against its digest before it is stored, and again whenever a page has opened.
// What has been lost or damaged is fetched again, and until then the host answers for it.
//
// A new release fills a cache of its own and then waits, until the player accepts it or closes
// every tab. Older caches stay as long as a tab might still want its own worker from them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const digests = new Map(Object.entries(RELEASE.files));

// Caches belong to the origin, which may host several copies of the site.
const cachePrefix = `fairground ${root} `;
const cacheName = cachePrefix + RELEASE.id;

async function otherReleases() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

/**
 * @param {string} file
 * @param {Response} response
 */
async function isIntact(file, response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash))) === digests.get(file);
}

/** @param {string} file */
const unchecked = (file, name = cacheName) =>
  caches.match(root + file, { cacheName: name, ignoreVary: true }).catch(() => undefined);

/**
 * This release's copy of a file, if one of these caches can give it.
 * @param {string} file
 */
async function stored(file, names = [cacheName]) {
  for (const name of names) {
    const response = await unchecked(file, name);
    if (!response) continue;
    if (await isIntact(file, response).catch(() => false)) return response;
    // In another release's cache it is only different, not damaged.
    if (name === cacheName)
      await (await caches.open(name)).delete(root + file, { ignoreVary: true });
  }
}

/**
 * @param {string} file
 * @param {AbortSignal} signal
 */
async function download(file, signal) {
  // The browser's HTTP cache often has the file already, but may have a stale or damaged one.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(root + file, { cache, signal });
    // A new response, since a redirected one cannot answer a navigation.
    if (await isIntact(file, response)) {
      return new Response(await response.blob(), { headers: response.headers });
    }
  }
  throw new Error(`The host's ${root}${file} is not that of release ${RELEASE.id}.`);
}

/** Makes the cache whole. It stores nothing unless it can have all that is lacking. */
async function fill() {
  const lacking = [];
  for (const file of digests.keys()) if (!(await stored(file))) lacking.push(file);
  if (lacking.length === 0) return;

  const others = await otherReleases();
  const downloads = new AbortController();
  /** @param {string} file */
  const obtain = async (file) => {
    const response = (await stored(file, others)) ?? (await download(file, downloads.signal));
    return { file, response };
  };
  const copies = await Promise.all(lacking.map(obtain)).finally(() => downloads.abort());

  const cache = await caches.open(cacheName);
  try {
    await Promise.all(copies.map(({ file, response }) => cache.put(root + file, response)));
  } catch (error) {
    // There is no room, and part of a release would only take it from the player's saves.
    if (lacking.length === digests.size) await caches.delete(cacheName);
    throw error;
  }
}

/** @type {Promise<void> | undefined} */
let mending;

/** Fills the cache, one try at a time. The next page to open tries again. */
function mend() {
  mending ??= fill()
    .catch((error) => console.warn("The offline copy could not be mended.", error))
    .finally(() => (mending = undefined));
  return mending;
}

/** Whether nothing has been lost. Unlike `fill`, this is quick enough to hold up a page. */
async function hasEveryFile() {
  if (!(await caches.has(cacheName))) return false;
  const requests = await (await caches.open(cacheName)).keys();
  return requests.length >= digests.size;
}

/**
 * A page names its own release's folder, so even one from the host cannot mix two releases.
 * @param {string} file
 * @param {FetchEvent} event
 */
async function answerOwn(file, event) {
  const isPage = event.request.mode === "navigate";
  // Checking every file would slow each start by a tenth or more. A page that meets a damaged one
  // says so, and its Reload asks again in this way. A damaged page could say nothing.
  const isSuspect = isPage || event.request.cache === "reload";
  const [copy, isUsable] = await Promise.all([
    isSuspect ? stored(file).catch(() => undefined) : unchecked(file),
    // The host may have dropped this release, and with it whatever the stored page would lack.
    !isPage || hasEveryFile().catch(() => false),
  ]);
  if (copy && isUsable) return copy;

  event.waitUntil(mend());
  if (!copy) return fetch(event.request);
  const fresh = await fetch(event.request).catch(() => undefined);
  return fresh?.ok ? fresh : copy;
}

/**
 * A file of another release's folder, for a tab that is still open on it.
 * @param {Request} request
 */
async function answerOtherRelease(request) {
  for (const name of await otherReleases().catch(() => [])) {
    const options = { cacheName: name, ignoreSearch: true, ignoreVary: true };
    const response = await caches.match(request, options).catch(() => undefined);
    if (response) return response;
  }
  return fetch(request);
}

/** @param {Request} request */
async function answerUnknownPage(request) {
  try {
    return await fetch(request);
  } catch (offline) {
    const page = await stored("404.html");
    if (!page) throw offline;
    return new Response(page.body, { status: 404, headers: page.headers });
  }
}

/** @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  const file = address.slice(root.length);
  if (digests.has(file)) return answerOwn(file, event);
  if (digests.has(`${file}/`)) return Response.redirect(`${address}/${url.search}`);
  if (request.mode === "navigate") return answerUnknownPage(request);
  if (file.startsWith("app-")) return answerOtherRelease(request);
}

/**
 * Deletes the other releases if the page that just opened is of this one, and is the only page.
 * @param {string} app The address of that page's hashed folder.
 */
async function tidy(app) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(root));
  const others = await otherReleases();
  const { installing, waiting } = worker.registration;
  if (app !== root + RELEASE.app || pages.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));

// Claiming lets the very first page, too, start its Web Worker after the network has gone.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const response = method === "GET" && url.startsWith(root) && answer(event);
  if (response) event.respondWith(response);
});

// Pages of every release send these.
worker.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data.type === "opened") event.waitUntil(mend().then(() => tidy(event.data.app)));
});
