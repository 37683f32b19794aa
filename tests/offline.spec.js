// The service worker: its cache holds one whole, checked release or none, and mends itself.

import { readFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

import { hostFixture } from "./tools/host.js";
import { appFolder, builtPages, firstGame } from "./tools/site.js";
import { startWorker } from "./tools/worker.js";

const test = base.extend({ serviceWorkers: "allow", host: hostFixture });

const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

async function open(page, url) {
  await page.goto(url);
  await expect(page.locator("html"), url).toHaveAttribute("data-ready");
}

const isControlled = (page) =>
  page.evaluate(() => navigator.serviceWorker.controller?.state === "activated");

/** Opens a page, and waits until the site has been stored. */
async function visit(page, url) {
  await open(page, url);
  await expect.poll(() => isControlled(page), { timeout: 30_000 }).toBe(true);
}

/** Comes back to the tab, which makes it look for a release, and waits for one to be offered. */
async function awaitOffer(page) {
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.locator("#update")).toBeVisible({ timeout: 2_000 });
  }).toPass({ timeout: 30_000 });
}

async function acceptUpdate(page, host) {
  await awaitOffer(page);
  await Promise.all([page.waitForEvent("load"), page.locator("#update-apply").click()]);
  await expectRelease(page, host.app);
}

const expectRelease = (page, app) =>
  expect(page.locator("html[data-ready]")).toHaveAttribute("data-app", new RegExp(app), {
    timeout: 30_000,
  });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const cacheName = (host) => `fairground ${host.url} ${host.release.id}`;

const emptyCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** Replaces one file in the only cache with this text, or with nothing. */
function tamper(page, url, text) {
  const replace = async ([url, text]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const { headers } = await cache.match(url);
    await (text ? cache.put(url, new Response(text, { headers })) : cache.delete(url));
  };
  return page.evaluate(replace, [url, text]);
}

/** Runs in the page: the digest of all that a cache holds, by its address below the root. */
async function digestsIn([cacheName, root]) {
  if (!(await caches.has(cacheName))) return {};
  const cache = await caches.open(cacheName);
  const digests = {};
  for (const request of await cache.keys()) {
    const bytes = await (await cache.match(request))?.arrayBuffer();
    // The service worker has just dropped it.
    if (!bytes) continue;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    digests[request.url.slice(root.length)] = btoa(String.fromCharCode(...hash));
  }
  return digests;
}

/** Waits until the browser has the host's release, byte for byte. */
const expectWhole = (page, host) =>
  expect
    .poll(() => page.evaluate(digestsIn, [cacheName(host), host.url]), { timeout: 30_000 })
    .toEqual(host.release.files);

/** Has the browser try to install the host's service worker, and tells how that ended. */
function install(page, host) {
  return page.evaluate(async (script) => {
    const registration = await navigator.serviceWorker.register(script);
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  }, `${host.url}service-worker.js`);
}

const wasmOf = async (page, host) =>
  `${host.app}${await page.locator("html").getAttribute("data-bundle")}_bg.wasm`;

test.describe("with the host gone", () => {
  test("every page works after one visit", async ({ page, host }) => {
    test.slow();
    const game = firstGame();
    await visit(page, `${host.url}${game}why/`);
    await expect(page.locator("#update")).toBeHidden();
    host.isReachable = false;

    expect(await page.evaluate(startWorker)).toBe("ready");
    const spellings = ["index.html", `${game}daily/index.html?date=2027-01-04`, game.slice(0, -1)];
    for (const address of [...builtPages(), ...spellings]) await open(page, host.url + address);
  });

  test("an unknown address gets the 404 page, which leads home", async ({ page, host }) => {
    await visit(page, host.url);
    host.isReachable = false;
    for (const address of ["nothing", `${firstGame()}no/such/page/?x=1`]) {
      expect((await page.goto(host.url + address)).status()).toBe(404);
      await expect(page.getByRole("heading")).toHaveText("No such page");
      await expect(page.getByRole("link")).toHaveAttribute("href", host.url);
    }
    await page.getByRole("link").click();
    await expectRelease(page, host.app);
  });

  test("Reload on a page that failed keeps the offline copy", async ({ page, host }) => {
    await visit(page, host.url + firstGame());
    host.isReachable = false;
    await page.evaluate(() => window.trouble.fail());
    await page.locator("#failure-reload").click();
    await expect(page.locator("#failure")).toBeHidden();
    await expectRelease(page, host.app);
    await expectWhole(page, host);
  });
});

test.describe("installing", () => {
  const badAnswers = {
    "one page of the old release": (host) => [
      "about/",
      (_, response) => response.send(host.read("about/").replaceAll(host.app, "app-old/")),
    ],
    "half of a file": (host) => [
      `${host.app}pages.css`,
      (_, response) => response.type("css").send(host.read(`${host.app}pages.css`).slice(0, 999)),
    ],
    "an error": () => ["icon-512.png", (_, response) => response.sendStatus(503)],
  };

  for (const [what, fault] of Object.entries(badAnswers)) {
    test(`stores nothing while the host sends ${what}, and all later`, async ({ page, host }) => {
      host.faults.set(...fault(host));
      await page.goto(`${host.url}icon.svg`);
      expect(await install(page, host)).toBe("redundant");
      expect(await cacheNames(page)).toEqual([]);

      host.faults.clear();
      await visit(page, host.url);
      await expectWhole(page, host);
      host.isReachable = false;
      await open(page, `${host.url}about/`);
    });
  }

  test("keeps the old release whole while the new one is half copied", async ({ page, host }) => {
    const game = firstGame();
    await visit(page, host.url);
    const [oldApp, oldCache, oldPage] = [host.app, cacheName(host), host.read(game)];
    host.publish("next");
    host.faults.set(game, (_, response) => response.send(oldPage));
    expect(await install(page, host)).toBe("redundant");
    expect(await cacheNames(page)).toEqual([oldCache]);
    await open(page, host.url + game);
    await expectRelease(page, oldApp);

    host.faults.clear();
    await acceptUpdate(page, host);
    await expectWhole(page, host);
  });

  test("copes with a host that redirects its pages", async ({ page, host }) => {
    host.faults.set("about/", (_, response) => response.redirect("index.html"));
    await visit(page, host.url);
    host.isReachable = false;
    await open(page, `${host.url}about/`);
  });

  test("leaves no part of a release when there is no room", async ({ page, context, host }) => {
    await page.goto(`${host.url}icon.svg`);
    const browser = await context.newCDPSession(page);
    const origin = new URL(host.url).origin;
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
    expect(await install(page, host)).toBe("redundant");
    expect(await cacheNames(page)).toEqual([]);
    await open(page, host.url + firstGame());
  });
});

test.describe("the cache mends itself", () => {
  const harms = {
    "it is emptied": (page) => emptyCaches(page),
    "it loses another page": (page, host) => tamper(page, `${host.url}about/`),
    "another page is damaged": (page, host) => tamper(page, `${host.url}about/`, "Loading…"),
    "this page is damaged": (page) => tamper(page, page.url(), "Loading…"),
    "it loses this page's wasm": async (page, host) =>
      tamper(page, host.url + (await wasmOf(page, host))),
    "a solver is damaged": (page, host) =>
      tamper(
        page,
        host.url +
          Object.keys(host.release.files).findLast((file) => file.endsWith("worker_bg.wasm")),
        "nonsense",
      ),
  };

  for (const [what, harm] of Object.entries(harms)) {
    test(`at the next visit, when ${what}`, async ({ page, host }) => {
      await visit(page, host.url + firstGame());
      await harm(page, host);
      await open(page, host.url + firstGame());
      await expectWhole(page, host);
      host.isReachable = false;
      await open(page, `${host.url}about/`);
    });
  }

  for (const file of ["boot.js", "site_bg.wasm"]) {
    test(`at Reload, when a damaged ${file} stops the page`, async ({ page, host }) => {
      await visit(page, host.url);
      await tamper(page, host.url + host.app + file, "} {");
      await page.reload();
      await page.locator("#failure-reload").click();
      await expectRelease(page, host.app);
      await expectWhole(page, host);
    });
  }

  test("under an open page, when the connection returns", async ({ page, context, host }) => {
    await visit(page, host.url);
    await context.setOffline(true);
    await emptyCaches(page);
    await context.setOffline(false);
    await expectWhole(page, host);
  });

  test("and serves what is left until it can", async ({ page, host }) => {
    await visit(page, host.url);
    host.isReachable = false;
    await tamper(page, `${host.url}about/`);
    await open(page, host.url + firstGame());
  });

  test("but never from another release", async ({ page, host }) => {
    await visit(page, host.url + firstGame());
    const [oldCache, oldFiles] = [cacheName(host), host.release.files];
    await tamper(page, host.url + (await wasmOf(page, host)));
    await tamper(page, `${host.url}about/`);
    host.publish("next");

    await open(page, host.url + firstGame());
    await expectRelease(page, host.app);
    await awaitOffer(page);
    expect(oldFiles).toMatchObject(await page.evaluate(digestsIn, [oldCache, host.url]));
    await acceptUpdate(page, host);
    await expectWhole(page, host);
  });

  test("or, if the host has moved on, Reload does", async ({ page, context, host }) => {
    await visit(page, host.url + firstGame());
    await tamper(page, host.url + (await wasmOf(page, host)), "nonsense");
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.publish("next");

    await page.reload();
    await page.locator("#failure-reload").click();
    await expectRelease(page, host.app);
    await expectWhole(page, host);
  });
});

test.describe("a new release", () => {
  test("is offered, and waits to be accepted", async ({ page, host }) => {
    await visit(page, host.url + firstGame());
    await page.evaluate(() => (window.wasNotReloaded = true));
    host.publish("next");
    await awaitOffer(page);
    expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);

    await page.reload();
    await expectRelease(page, appFolder());

    host.isReachable = false;
    await page.locator("#update-apply").click();
    await expectRelease(page, host.app);
    await expect(page.locator("#update")).toBeHidden();
    expect(await page.evaluate(startWorker)).toBe("ready");
  });

  test("leaves a tab of the old one its own worker", async ({ page, context, host }) => {
    await visit(page, host.url + firstGame());
    const oldTab = await context.newPage();
    await visit(oldTab, host.url + firstGame());

    host.publish("next");
    await acceptUpdate(page, host);
    await visit(page, host.url);
    await page.waitForLoadState("networkidle");

    host.isReachable = false;
    await expectRelease(oldTab, appFolder());
    expect(await oldTab.evaluate(startWorker)).toBe("ready");
    expect(await cacheNames(page)).toHaveLength(2);
  });

  test("is followed by an old tab that has lost its files", async ({ page, context, host }) => {
    await visit(page, host.url);
    const oldTab = await context.newPage();
    await visit(oldTab, `${host.url}words/`);
    const oldCache = cacheName(host);
    host.publish("next");
    await acceptUpdate(page, host);
    await page.evaluate((name) => caches.delete(name), oldCache);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

    await oldTab.getByRole("button", { name: "Hint", exact: true }).click();
    await expectRelease(oldTab, host.app);
    expect(await isControlled(oldTab)).toBe(true);
  });

  test("deletes the old one, but not another copy of the site", async ({ page, host }) => {
    const neighbour = new URL("/games-too/", host.url).href;
    await visit(page, neighbour);
    const [neighbourCache] = await cacheNames(page);

    await visit(page, host.url);
    host.publish("next");
    await acceptUpdate(page, host);
    await expect.poll(() => cacheNames(page)).toEqual([neighbourCache, cacheName(host)]);

    host.isReachable = false;
    await open(page, neighbour + firstGame());
  });

  test("without a service worker, as from --dev, takes over unasked", async ({ page, host }) => {
    await visit(page, host.url + firstGame());
    host.publish("dev");
    host.write("service-worker.js", source("../www/scripts/service-worker/retire.js"));
    host.write(`${host.app}offline.js`, "");

    await page.reload();
    await expectRelease(page, host.app);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(await cacheNames(page)).toEqual([]);
  });
});

test.describe("a browser with release 1's service worker", () => {
  /** The two scripts are release 1's own; the pages that they keep are today's. */
  test.beforeEach(async ({ page, host }) => {
    host.publish("first");
    const files = Object.keys(host.release.files).filter((file) => file !== "404.html");
    const header = `const RELEASE = ${JSON.stringify({ id: "first", app: host.app, files })};`;
    host.write("service-worker.js", header + source("fixtures/release-1/service-worker.js.txt"));
    host.write(`${host.app}offline.js`, source("fixtures/release-1/offline.js.txt"));
    await visit(page, host.url + firstGame());
  });

  test("is offered this release, and ends with that alone", async ({ page, host }) => {
    await tamper(page, `${host.url}icon.svg`, "nonsense");
    host.restore();
    await acceptUpdate(page, host);
    await expectWhole(page, host);
    await expect.poll(() => cacheNames(page)).toEqual([cacheName(host)]);
    host.isReachable = false;
    await open(page, host.url);
  });

  test("that stored a stale page is freed by Reload", async ({ page, host }) => {
    await tamper(page, page.url(), host.read(firstGame()).replaceAll(host.app, "app-gone/"));
    host.restore();
    await page.reload();
    await page.locator("#failure-reload").click();
    await expectRelease(page, host.app);
    await expectWhole(page, host);
  });
});
