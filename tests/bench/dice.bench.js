// How long the worker takes over a day's puzzle, for a year of dates.

import { expect, test } from "@playwright/test";

import { open } from "../support.js";
import { percentile, report } from "./support.js";

const DAYS = 364;

/** Runs in the page, before it starts: keeps the worker, and the daily job that it was given. */
function eavesdrop() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (parts) {
    if (parts[1] === "search") window.daily ??= { worker: this, job: JSON.parse(parts[2]) };
    post.call(this, parts);
  };
}

/** Runs in the page: gives the worker that same job for another date. */
function timeDay(day) {
  const { worker, job } = window.daily;
  const [id, start] = [1_000 + day, performance.now()];
  const date = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data[0] === id && data[1]) resolve({ ms: performance.now() - start, reply: data[1] });
    };
    worker.postMessage([id, "search", JSON.stringify({ ...job, source: { Daily: date } })]);
  });
}

test("dailies", async ({ page }) => {
  await page.addInitScript(eavesdrop);
  await open(page, "dice/daily/");
  const times = [];
  while (times.length < DAYS) {
    const { ms, reply } = await page.evaluate(timeDay, times.length);
    expect(reply).toContain("goal:");
    times.push(ms);
  }
  report(`a daily, median of ${DAYS}`, percentile(times, 0.5), 150);
  report("a daily, 99th percentile", percentile(times, 0.99), 1_000);
});
