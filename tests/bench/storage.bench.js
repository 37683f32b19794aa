// One year of history against twenty, at 30 games a day.

import { execSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";

import { chromium, expect, test } from "@playwright/test";

import { button, ending, filed, open } from "../support.js";
import { launchOptions } from "../tools/chromium.js";
import { percentile, report } from "./support.js";

const HOUR_MS = 3_600_000;
const ROUNDS = 15;
/** What counts as the same cost, given the noise between two browsers. */
const SAME = 1.3;

const median = (values) => percentile(values, 0.5);

function writeBackup(years, folder) {
  mkdirSync(folder, { recursive: true });
  const [path, today] = [`${folder}/${years}.json`, new Date().toISOString().slice(0, 10)];
  execSync(
    `cargo run -q --release -p games-core --example history -- ${years} ${today} > "${path}"`,
  );
  return path;
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Runs in the page. It notes when the page became ready, and how long each key took to handle. */
function observe() {
  window.readyAt = new Promise((resolve) => {
    new MutationObserver(() => resolve(performance.now())).observe(document, {
      subtree: true,
      attributeFilter: ["data-ready"],
    });
  });
  window.keyTimes = [];
  let start;
  addEventListener("keydown", () => (start = performance.now()), { capture: true });
  addEventListener("keydown", () => window.keyTimes.push(performance.now() - start));
}

/** A profile on disk, since a private window keeps its IndexedDB in memory. */
async function playerOf(years, baseURL, folder) {
  const path = writeBackup(years, folder);
  const options = { ...launchOptions, baseURL, serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(`${folder}/profile-${years}`, options);
  await context.addInitScript(observe);
  const page = await context.newPage();
  await open(page, "stats/");
  const importing = await seconds(async () => {
    await page.getByLabel("Import a backup").setInputFiles(path);
    await expect(page.locator("#backup-outcome")).toHaveText(/./, { timeout: HOUR_MS });
  });
  await expect(page.locator("#backup-outcome")).toHaveText(
    /^Added [\d,]+ results and [\d,]+ replays\.$/,
  );
  await expect(page.getByText("This browser holds")).toBeVisible({ timeout: HOUR_MS });
  let download;
  const exporting = await seconds(async () => {
    const saved = page.waitForEvent("download", { timeout: HOUR_MS });
    await button(page, "Export a backup").click();
    download = await (await saved).path();
  });
  const megabytes = statSync(download).size / 1e6;
  const times = { results: [], start: [], move: [], ending: [] };
  return { context, page, importing, exporting, megabytes, times };
}

async function playRound({ page, times }) {
  await open(page, "stats/");
  times.results.push(await page.evaluate(() => window.readyAt));
  await open(page, "2048/");
  times.start.push(await page.evaluate(() => window.readyAt));
  await page.waitForTimeout(1_000);
  await button(page, "New").click();
  const keys = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
  for (let move = 0; !(await ending(page).isVisible()); move++) {
    await page.keyboard.press(keys[move % keys.length]);
  }
  const keyTimes = await page.evaluate(() => window.keyTimes);
  times.ending.push(keyTimes.pop());
  times.move.push(keyTimes.reduce((sum, time) => sum + time) / keyTimes.length);
  await filed(page);
}

test("twenty years of history cost what one does", async ({ baseURL }, testInfo) => {
  test.setTimeout(HOUR_MS);
  const one = await playerOf(1, baseURL, testInfo.outputDir);
  const twenty = await playerOf(20, baseURL, testInfo.outputDir);
  for (let round = 0; round < ROUNDS; round++) {
    for (const player of [one, twenty]) await playRound(player);
  }

  for (const cost of ["move", "ending", "start"]) {
    const [early, late] = [one, twenty].map(({ times }) => median(times[cost]));
    report(`2048 ${cost}, 20 years against 1 (${early.toFixed(2)} ms)`, late / early, SAME, "×");
  }
  report("Results opens, 20 years", median(twenty.times.results), 500);
  report("Backup of 20 years", twenty.megabytes, 500, "MB");
  for (const work of ["importing", "exporting"]) {
    const [early, late] = [one, twenty].map((player) => player[work] / player.megabytes);
    report(
      `${work} a megabyte, 20 years (${twenty[work].toFixed(0)} s) against 1`,
      late / early,
      SAME,
      "×",
    );
  }
  for (const { context } of [one, twenty]) await context.close();
});
