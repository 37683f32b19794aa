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

  const [quick, proved] = [[], []];
  while (quick.length < BOARDS) {
    await page.keyboard.press("n");
    quick.push(await timeKey(page, "h", "#speech", /You can finish/));
  }
  report(`some hint, slowest of ${BOARDS}`, Math.max(...quick), 300);

  // A hint on show never changes, so it is par that tells when the proof has come.
  while (proved.length < BOARDS) {
    const proofMs = await timeKey(page, "n", "[data-show=par]", /^\d+$/);
    proved.push(proofMs + (await timeKey(page, "h", "#speech", /the fewest possible/)));
  }
  report("from a new board to a proved hint, median", percentile(proved, 0.5), 1_000);
  report("the worker's memory", await megabytes(), 100, "MB");
});
