// Dailies follow the calendar. They are written once, so Fifteen stands in for every game.

import {
  TODAY,
  button,
  ending,
  expect,
  labels,
  notice,
  open,
  press,
  ready,
  reload,
  results,
  saved,
  setTime,
  shown,
  test,
} from "./support.js";

async function solve(page) {
  await expect(shown(page, "par")).toHaveText(/\d/);
  await button(page, "Solution").click();
  const tiles = (await shown(page, "solution-tiles").textContent()).trim().split(" ");
  await page.keyboard.press("Escape");
  for (const tile of tiles) {
    const cell = page.getByRole("gridcell", { name: new RegExp(`^${tile}(,|$)`) });
    await cell.press("Enter");
  }
  await expect(ending(page)).toContainText("Solved");
}

test("a daily and a free game are kept apart, and a date keeps its board", async ({ page }) => {
  await open(page, "fifteen/");
  const free = await labels(page);
  await open(page, "fifteen/daily/");
  const daily = await labels(page);
  await expect(shown(page, "place")).toHaveText("Mon 4 Jan");
  expect(daily.slice(0, 4).map(parseFloat)).toEqual([3, 1, 5, 13]);

  await button(page, "Other days").click();
  await page.getByRole("link", { name: "Sunday 3 January" }).click();
  await expect(shown(page, "place")).toHaveText("Sun 3 Jan");
  await ready(page);
  expect(await labels(page)).not.toEqual(daily);
  await open(page, "fifteen/");
  expect(await labels(page)).toEqual(free);

  await open(page, "fifteen/daily/?date=2027-02-30");
  await expect(notice(page)).toContainText("not a date on the calendar");
  expect(await labels(page)).toEqual(daily);
});

test.describe("in Rome", () => {
  test.use({ timezoneId: "Europe/Rome" });

  test("the day turns at local midnight, also when the clocks change", async ({ page }) => {
    const days = {
      "2027-03-27T22:59:00Z": "Saturday 27 March",
      "2027-03-27T23:01:00Z": "Sunday 28 March",
      "2027-03-28T22:01:00Z": "Monday 29 March",
      "2027-10-30T22:01:00Z": "Sunday 31 October",
      "2027-10-31T22:59:00Z": "Sunday 31 October",
      "2027-10-31T23:01:00Z": "Monday 1 November",
    };
    for (const [instant, day] of Object.entries(days)) {
      await setTime(page.context(), instant);
      await open(page, "fifteen/daily/");
      const [weekday, number, month] = day.split(" ");
      await expect(shown(page, "place")).toHaveText(
        `${weekday.slice(0, 3)} ${number} ${month.slice(0, 3)}`,
      );
    }
  });
});

test("a game that runs past midnight counts for its own day, then offers the next", async ({
  page,
}) => {
  await open(page, "fifteen/daily/");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("u");
  await setTime(page.context(), "2027-01-05T00:01:00");
  await reload(page);
  await expect(shown(page, "place")).toHaveText("Mon 4 Jan");
  await solve(page);
  expect(await results(page, "fifteen")).toMatchObject([{ date: TODAY, won: true }]);
  await ending(page)
    .getByRole("link", { name: /^Next daily Fifteen/ })
    .click();
  await expect(shown(page, "place")).toHaveText("Tue 5 Jan");
});

test("Today shows what is done, the streak, and one summary to share", async ({
  page,
  context,
}) => {
  const won = (date) => ({ date, mode: "4 × 4", won: true, score: { moves: 90 } });
  const month = JSON.stringify({
    version: 1,
    results: ["2027-01-02", "2027-01-03", TODAY].map(won),
  });
  await open(page, "2048/daily/");
  await press(page, "ArrowUp", "ArrowLeft");
  await page.evaluate(
    (month) => localStorage.setItem("fairground:results:fifteen:2027-01", month),
    month,
  );

  await open(page, "today/");
  await expect(page.getByRole("link", { name: /^Fifteen 90 moves Won/ })).toBeVisible();
  await expect(page.locator(".today-head")).toContainText("3-day streak");
  await expect(page.getByRole("link", { name: /^2048/ })).toContainText("Continue");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share my day").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Fairground, Monday 4 January: 1 of \d won\n✓ Fifteen: 90 moves\nhttp.*today\/$/);
});

test("an old daily remembers help across a reload", async ({ page }) => {
  await open(page, "fifteen/daily/?date=2026-11-02");
  await button(page, "Solution").click();
  await reload(page);
  expect((await saved(page, "fifteen", "daily-2026-11-02")).progress.helped).toBe(true);
});
