// IndexedDB, locks and files, which differ most between engines.

import { fileURLToPath } from "node:url";

import { Key, expect, test } from "./support.js";

const HOLDINGS = '[data-show="holdings"]';
const BACKUP = new URL("../../crates/games-core/tests/fixtures/v1/backup.json", import.meta.url);

const deskKeys = (tab) => tab.run(() => Object.keys(localStorage).join(" "));

test("release 1's results and a new game reach the archive, and come back from the bin", async ({
  tab,
}) => {
  await tab.open("about/");
  await tab.run(() => {
    const results = [{ date: "2027-01-03", mode: "Daily", won: false, score: { points: 96 } }];
    localStorage["fairground:results:2048:2027-01"] = JSON.stringify({ version: 1, results });
  });
  await tab.open("2048/");
  await tab.press(Key.LEFT, Key.DOWN, Key.RIGHT);
  await tab.clickButton("New");
  await expect.poll(() => deskKeys(tab)).not.toMatch(/:results?:|:past-/);

  await tab.open("stats/");
  await expect.poll(() => tab.text(HOLDINGS)).toContain("holds 2 results and 1 replay.");
  await tab.clickButton("Remove everything…");
  // Any sooner, it would be taken for a double tap.
  await tab.driver.sleep(600);
  await tab.clickButton("Remove everything");
  await expect.poll(() => tab.text(HOLDINGS)).toContain("No games or results yet.");
  await tab.reload();
  await tab.clickButton("Put back: Everything");
  await expect.poll(() => tab.text(HOLDINGS)).toContain("holds 2 results and 1 replay.");
});

test("release 1's backup is imported", async ({ tab }) => {
  await tab.open("stats/");
  await tab.driver.findElement({ css: '[name="import"]' }).sendKeys(fileURLToPath(BACKUP));
  const patience = { timeout: 30_000 };
  await expect.poll(() => tab.text("#backup-outcome"), patience).toMatch(/^Added \d+ results.*\.$/);
  await tab.reload();
  await expect.poll(() => tab.text(HOLDINGS)).toMatch(/holds \d+ results/);
});
