// What a visitor sees when something cannot be loaded.

import { expect, test } from "@playwright/test";

import { firstGame } from "./tools/site.js";
import { startWorker } from "./tools/worker.js";

const GAME_WASM = /(?<!worker)_bg\.wasm$/;

const faults = {
  "never arrives": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404, body: "Not found" }),
  "is damaged": (route) => route.fulfill({ contentType: "application/wasm", body: "nonsense" }),
};

for (const [fault, answer] of Object.entries(faults)) {
  test(`wasm that ${fault} gives a message, and Reload recovers`, async ({ page }) => {
    await page.route(GAME_WASM, answer);
    await page.goto(firstGame());
    await expect(page.locator("#failure")).toBeVisible();
    await expect(page.locator("#failure-cause")).toHaveText(/\w+/);
    await expect(page.locator("html")).not.toHaveAttribute("data-ready");

    await page.unroute(GAME_WASM);
    await page.locator("#failure-reload").click();
    await expect(page.locator("html")).toHaveAttribute("data-ready");
    await expect(page.locator("#failure")).toBeHidden();
  });
}

test("a server that does not know wasm's media type still works", async ({ page }) => {
  await page.route(/\.wasm$/, async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  });
  await page.goto(firstGame());
  await expect(page.locator("html")).toHaveAttribute("data-ready");
});

test("a worker whose wasm cannot load reports an error", async ({ page, context }) => {
  await page.goto(firstGame());
  expect(await page.evaluate(startWorker)).toBe("ready");
  await context.route(/worker_bg\.wasm$/, (route) => route.abort());
  await expect(page.evaluate(startWorker)).rejects.toThrow("the worker did not start");
});

test("a missing page, at any depth, leads home", async ({ page, baseURL }) => {
  for (const address of ["nothing", "no/such/page/"]) {
    const response = await page.goto(address);
    expect(response.status()).toBe(404);
    await expect(page.getByRole("link")).toHaveAttribute("href", baseURL);
  }
});

for (const file of ["site.js", "site_bg.wasm"]) {
  test(`without ${file} the calendar says so, and opens at the next try`, async ({ page }) => {
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto(`${firstGame()}daily/`);
    await expect(page.locator("html")).toHaveAttribute("data-ready");
    const calendar = page.locator("#calendar");
    await page.getByRole("button", { name: "Other days" }).click();
    await expect(calendar).toHaveAttribute("data-unavailable");
    await expect(page.locator("#failure")).toBeHidden();

    await calendar.getByRole("button", { name: "Close" }).click();
    await page.unrouteAll();
    // The closed dialog must be seen to be so, as it is between any two taps.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await page.getByRole("button", { name: "Other days" }).click();
    await expect(calendar.locator("[aria-current=date]")).toBeVisible();
  });
}
