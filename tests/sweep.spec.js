// At every size and in every state, each control takes its own tap and no text lies on another.

import { button, ending, expect, message, notice, open, saved, settled, test } from "./support.js";
import { coveredParts } from "./tools/covered.js";
import { PLAYERS, move, picker } from "./tools/players.js";
import { builtGames } from "./tools/site.js";

const combine = (widths, heights) =>
  widths.flatMap((width) => heights.map((height) => ({ width, height })));

/** Each side of every breakpoint, and the heights that phones leave under their bars. */
const SIZES = [
  ...combine([320], [480, 520, 600]),
  ...combine([360], [584, 640]),
  ...combine([375], [553, 629]),
  ...combine([412], [599, 650, 850]),
  ...combine([480], [320, 480]),
  ...combine([568, 844], [280, 359, 360, 430]),
  ...combine([700], [599, 620]),
  ...combine([768], [1024]),
  ...combine([800, 1280], [600]),
  ...combine([1440], [900]),
];

async function sweep(page, state, faults) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await settled(page);
    for (const fault of await page.evaluate(coveredParts)) {
      (faults[`${state}: ${fault}`] ??= []).push(`${size.width}×${size.height}`);
    }
  }
  await page.setViewportSize({ width: 375, height: 553 });
}

const listed = (faults) => Object.entries(faults).map(([fault, sizes]) => `${fault} at ${sizes}`);

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, reducedMotion: "reduce" });

for (const game of builtGames().map((address) => address.slice(0, -1))) {
  test(`nothing is covered in ${game}, at any size`, async ({ page }) => {
    test.slow();
    const faults = {};
    await open(page, `${game}/`);
    await sweep(page, "start", faults);

    const slot = game === "dice" ? "puzzle-first-step" : "free";
    await move(page, game, picker(1), async () => (await saved(page, game, slot))?.progress.begun);
    if (game === "blocks") await button(page, "Pause").tap();
    await button(page, "Hint").tap();
    await expect.poll(async () => (await saved(page, game, slot)).progress.helped).toBe(true);
    await expect(message(page)).toBeVisible();
    // The second step of a hint is its longest.
    if (game === "sudoku") await button(page, "Hint").tap();
    await sweep(page, "hint", faults);

    await button(page, game === "dice" ? "Restart" : "New").tap();
    await expect(message(page)).toBeVisible();
    await sweep(page, "message", faults);

    await PLAYERS[game].end(page);
    await expect(ending(page)).toBeVisible();
    await expect(page.locator(".compared")).not.toHaveAttribute("data-needs");
    await sweep(page, "ending", faults);

    await expect(page.locator(".learned")).not.toContainText("Reviewing", { timeout: 30_000 });
    await button(page, "Review").tap();
    await sweep(page, "review", faults);

    await button(page, "Summary").tap();
    await button(page, "Race this game").tap();
    await expect(page.getByRole("region", { name: "Race" })).toContainText(/To beat|A draw/);
    await sweep(page, "race", faults);

    await open(page, `${game}/daily/`);
    await sweep(page, "daily", faults);
    expect(listed(faults)).toEqual([]);
  });
}

test("nothing is covered by a notice, or on the site's own pages", async ({ page }) => {
  test.slow();
  const faults = {};
  await open(page, "fifteen/#1.damaged");
  await expect(notice(page)).toBeVisible();
  await sweep(page, "notice", faults);
  await PLAYERS.fifteen.end(page);
  for (const address of ["./", "today/", "stats/"]) {
    await open(page, address);
    await sweep(page, address, faults);
  }
  expect(listed(faults)).toEqual([]);
});

test("the sweep notices a covered control, and text on text", async ({ page }) => {
  await open(page, "fifteen/");
  await settled(page);
  await page
    .locator(".proof")
    .evaluate((line) => (line.style.cssText = "grid-area: toolbar; z-index: 1"));
  const faults = (await page.evaluate(coveredParts)).join();
  expect(faults).toMatch(/"Hint" is under/);
  expect(faults).toMatch(/lies on/);
});
