// How long the worker takes over a day's puzzle and over one made to order, and how long a player
// waits for the next.

import { expect, test } from "@playwright/test";

import { button, open, ready } from "../support.js";
import { percentile, report } from "./support.js";

const DAYS = 364;
const PUZZLES_A_LEVEL = 200;
const LATER_PUZZLES = 10;

/** Runs in the page, before it starts: keeps the worker that deals. */
function eavesdrop() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (parts) {
    if (parts[1] === "search") window.dealer ??= this;
    post.call(this, parts);
  };
}

/** Runs in the page: gives that worker a search. */
function timeSearch(request) {
  const [id, start] = [(window.lastJob = (window.lastJob ?? 1_000) + 1), performance.now()];
  return new Promise((resolve) => {
    window.dealer.onmessage = ({ data }) => {
      if (data[0] === id && data[1]) resolve({ ms: performance.now() - start, reply: data[1] });
    };
    window.dealer.postMessage([id, "search", JSON.stringify(request)]);
  });
}

async function timesOf(page, count, request) {
  const times = [];
  while (times.length < count) {
    const { ms, reply } = await page.evaluate(timeSearch, request(times.length));
    expect(reply).toContain("goal:");
    expect(reply).not.toContain("gave up");
    times.push(ms);
  }
  return times;
}

test.beforeEach(({ page }) => page.addInitScript(eavesdrop));

test("dailies", async ({ page }) => {
  await open(page, "dice/daily/");
  for (const [name, params] of [
    ["a daily", { RandomMap: "Proved" }],
    ["a daily with faces", "FacesDaily"],
  ]) {
    const date = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
    const times = await timesOf(page, DAYS, (day) => ({ params, source: { Daily: date(day) } }));
    report(`${name}, median of ${DAYS}`, percentile(times, 0.5), 150);
    report(`${name}, 99th percentile`, percentile(times, 0.99), 1_000);
  }
});

test("a first puzzle of each level", async ({ page }) => {
  await open(page, "dice/daily/");
  for (const dice of ["lab", "faces"]) {
    for (const level of [1, 2, 3, 4, 5]) {
      const params = { Ordered: JSON.stringify({ dice, level, is_climb: false }) };
      const request = (seed) => ({ params, source: { Seed: seed } });
      const times = await timesOf(page, PUZZLES_A_LEVEL, request);
      report(`${dice}, level ${level}, 99th percentile`, percentile(times, 0.99), 500);
    }
  }
});

/** Runs in the page: the milliseconds from the next click to another map on the table. */
function timeDeal() {
  window.dealTime = new Promise((resolve) => {
    const watch = ({ timeStamp }) =>
      new MutationObserver(() => resolve(performance.now() - timeStamp)).observe(
        document.querySelector("[data-table]"),
        { attributeFilter: ["data-mode"] },
      );
    addEventListener("click", watch, { once: true, capture: true });
  });
}

test("later puzzles of the hardest kind", async ({ page }) => {
  await open(page, "dice/?save=free");
  const [times, form] = [[], page.locator("#endless")];
  while (times.length < LATER_PUZZLES) {
    await page.keyboard.press("n");
    await form.getByLabel("Dice", { exact: true }).selectOption("faces");
    await form.getByLabel("Level", { exact: true }).selectOption("5");
    await expect(page.locator("[name=prepared]")).toHaveValue(/dice: faces/, { timeout: 30_000 });
    await page.evaluate(timeDeal);
    await button(page, "New puzzle").click();
    times.push(await page.evaluate(() => window.dealTime));
    await ready(page);
  }
  report(`a later puzzle, slowest of ${LATER_PUZZLES}`, Math.max(...times), 50);
});
