// How soon the review is ready after the last guess.

import { expect, test } from "@playwright/test";

import { ending, open, ready } from "../support.js";
import { percentile, report, timeKey } from "./support.js";

const GAMES = 10;
const ORDINARY = ["slate", "crony", "humid", "gawps", "vibes", "zacks"];
/** These rule out little, so the solver has the most to search. */
const UNHELPFUL = ["fuzed", "buzzy", "muzzy", "jiffs", "yukky", "mumms"];

/** Gives no time if an earlier guess happens to win. */
async function timeReview(page, words) {
  await ready(page);
  await page.keyboard.type(`${words.slice(0, -1).join("\n")}\n`);
  let time;
  if (await ending(page).isHidden()) {
    await page.keyboard.type(words.at(-1));
    time = await timeKey(page, "Enter", "[data-show=review-summary]", /^Skill/);
  }
  return time;
}

test("the review", async ({ page }) => {
  await open(page, "words/");
  report("first review", await timeReview(page, UNHELPFUL), 500);
  for (const [name, words] of Object.entries({ ordinary: ORDINARY, unhelpful: UNHELPFUL })) {
    const times = [];
    while (times.length < GAMES) {
      await page.keyboard.press("F2");
      await expect(ending(page)).toBeHidden();
      const time = await timeReview(page, words);
      if (time) times.push(time);
    }
    report(`review of ${name} guesses, median`, percentile(times, 0.5), 500);
    report(`review of ${name} guesses, slowest of ${GAMES}`, Math.max(...times), 500);
  }
});
