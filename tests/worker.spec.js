// A worker that dies is started again. The client is written once, so 2048 stands in.

import { button, expect, message, open, test } from "./support.js";

const WORKER_WASM = /worker_bg\.wasm$/;

test("a worker that fails to start is tried again, with the same request", async ({
  page,
  context,
}) => {
  context.removeAllListeners("weberror");
  await context.route(WORKER_WASM, (route) => route.abort(), { times: 1 });
  await open(page, "2048/");
  await button(page, "Hint").click();
  await expect(message(page).getByRole("button", { name: "More" })).toBeVisible();
  await expect(page.locator("#failure")).toBeHidden();
});

test("a worker that is killed without a word is replaced", async ({ page }) => {
  await page.clock.install();
  await open(page, "2048/");
  await button(page, "Hint").click();
  await expect(message(page).getByRole("button", { name: "More" })).toBeVisible();
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await expect.poll(() => page.workers()).toHaveLength(0);

  await page.keyboard.press("Escape");
  await page.keyboard.press("h");
  await expect(message(page)).toBeHidden();
  await page.clock.fastForward(7_000);
  await expect(message(page).getByRole("button", { name: "More" })).toBeVisible();
});

test("a worker that never starts is reported, and the game goes on", async ({ page, context }) => {
  context.removeAllListeners("weberror");
  await context.route(WORKER_WASM, (route) => route.abort());
  await open(page, "2048/");
  await expect(page.locator("#failure")).toContainText("Part of it could not be loaded");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await expect(button(page, "Undo")).toBeEnabled();
});

test("a worker that keeps crashing is reported as that", async ({ page, context }) => {
  context.removeAllListeners("weberror");
  const crash = 'postMessage([0]); onmessage = () => { throw new Error("A bug") };';
  await context.route("**/worker-boot.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: crash }),
  );
  await open(page, "2048/");
  await expect(page.locator("#failure")).toContainText("The solver could not finish: it crashed.");
});
