// Weighs what each page really fetches on a cold visit, gzipped. The worker is counted apart.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expect, test } from "@playwright/test";

import { appFolder, builtGames, builtPages, DIST } from "./tools/site.js";

const GAME_PAGE_KB = 125;
const OTHER_PAGE_KB = 150;
const TEXT_PAGES = ["about/", "sudoku/guide/"];

const isWorker = (file) => /[/_]worker[^/]*$/.test(file);

function gzippedKB(files) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(DIST, file))).length);
  return Math.ceil(sizes.reduce((sum, size) => sum + size, 0) / 1000);
}

/** Runs in the page: the address of all that it has asked for by the time it is ready. */
function noteRequests() {
  window.fetchedWhenReady = new Promise((resolve) => {
    const note = () => {
      const readyAt = performance.now();
      // A request is listed only once it has ended.
      const list = () =>
        performance.getEntriesByType("resource").filter((r) => r.startTime < readyAt);
      document.fonts.ready.then(() => resolve(list().map((request) => request.name)));
    };
    new MutationObserver(note).observe(document, {
      subtree: true,
      attributeFilter: ["data-ready"],
    });
  });
}

async function filesFetched(browser, baseURL, address) {
  const page = await browser.newPage();
  await page.addInitScript(noteRequests);
  await page.goto(address);
  const urls = await page.evaluate(() => window.fetchedWhenReady);
  await page.close();
  return [...new Set([`${address}index.html`, ...urls.map((url) => url.slice(baseURL.length))])];
}

function limitOf(address) {
  const isGamePage = builtGames().includes(address.replace(/daily\/$/, ""));
  return isGamePage ? GAME_PAGE_KB : OTHER_PAGE_KB;
}

test("every page starts within its limit", async ({ browser, baseURL }) => {
  test.slow();
  const table = {};
  for (const address of builtPages()) {
    const files = (await filesFetched(browser, baseURL, address)).filter((file) => !isWorker(file));
    const total = gzippedKB(files);
    const wasm = gzippedKB(files.filter((file) => file.endsWith(".wasm")));
    table[`/${address}`] = { "gzipped KB": total, "of which wasm": wasm };
    expect(wasm > 0, `/${address} fetches wasm`).toBe(!TEXT_PAGES.includes(address));
    expect.soft(total, `KB fetched by /${address}`).toBeLessThanOrEqual(limitOf(address));
  }
  expect(table).toHaveProperty(["/"]);

  const app = appFolder();
  for (const name of readdirSync(join(DIST, app)).filter((file) => file.endsWith("_worker.js"))) {
    const wasm = `${app}/${name.replace(".js", "_bg.wasm")}`;
    table[name] = {
      "gzipped KB": gzippedKB([`${app}/worker-boot.js`, `${app}/${name}`, wasm]),
      "of which wasm": gzippedKB([wasm]),
    };
  }
  console.table(table);
});
