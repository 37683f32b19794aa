// How soon a hint comes on 4 × 4, and how soon it is proved.

import { expect, test } from "@playwright/test";

import { open, shown } from "../support.js";
import { percentile, report, timeKey, watchWorkerMemory } from "./support.js";

const BOARDS = 40;

test("hints", async ({ page }) => {
  const megabytes = await watchWorkerMemory(page);
  await open(page, "fifteen/");
  report(
    "first hint, with no tables yet",
    await timeKey(page, "h", "#speech", /You can finish/),
    300,
  );
  await expect(shown(page, "par")).toHaveText(/^\d+$/, { timeout: 60_000 });

  const times = async (pattern) => {
    const all = [];
    while (all.length < BOARDS) {
      await page.keyboard.press("n");
      all.push(await timeKey(page, "h", "#speech", pattern));
    }
    return all;
  };
  report(`some hint, slowest of ${BOARDS}`, Math.max(...(await times(/You can finish/))), 300);
  report("proved hint, median", percentile(await times(/the fewest possible/), 0.5), 1_000);
  report("the worker's memory", await megabytes(), 100, "MB");
});
