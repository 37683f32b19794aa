// How soon a hint comes, through the first few hundred moves of a game.

import { test } from "@playwright/test";

import { message, open, press } from "../support.js";
import { report, timeKey } from "./support.js";

test("hints", async ({ page }) => {
  await open(page, "2048/");
  await page.waitForTimeout(1_000);
  const times = [];
  while (times.length < 300) {
    times.push(await timeKey(page, "h", "[data-show=message]", /\w/));
    await press(page, "h", "h");
    const [, first, rest] = (await message(page).textContent()).match(/Go (\w)(\w+)/);
    await page.keyboard.press(`Arrow${first.toUpperCase()}${rest}`);
  }
  report(`slowest of ${times.length} hints`, Math.max(...times), 100);
});
