// What the site does for a newcomer, and for someone who comes back.

import {
  PHONE,
  TODAY,
  backupOf,
  button,
  cells,
  dailyWins,
  ending,
  expect,
  exportBackup,
  guide,
  importBackup,
  labels,
  open,
  press,
  proof,
  ready,
  reload,
  test,
} from "./support.js";
import { builtGames } from "./tools/site.js";

test.use(PHONE);

async function importResults(page, results) {
  await open(page, "stats/");
  await importBackup(page, backupOf(results));
  await expect(page.locator("#backup-outcome")).toContainText("Added");
}

for (const address of builtGames()) {
  test(`/${address} says what to do, and a tap on the proof opens its evidence`, async ({
    page,
  }) => {
    await open(page, address);
    await expect(guide(page)).toHaveText(/\w+ \w+ \w+/);
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    // A minefield has no mines until its first dig.
    if (address === "minefield/") await cells(page).nth(40).tap();
    await expect(proof(page)).toHaveAttribute("data-seal", "kept");
    await proof(page).tap();
    await expect(page.getByRole("dialog", { name: "The proof" })).toContainText(/\d/);
  });
}

test("Home puts a regular's game in progress and open dailies first", async ({ page }) => {
  const shortcuts = page.locator('[data-when="regular"]');
  await open(page, "./");
  await expect(shortcuts).toBeHidden();

  await importResults(page, { fifteen: dailyWins(3) });
  await open(page, "2048/");
  await press(page, "ArrowUp", "ArrowLeft");
  await open(page, "./");
  await expect(shortcuts.getByRole("link").first()).toContainText("2048 Continue");
  await expect(shortcuts.getByRole("link").first()).toBeInViewport();
  await expect(shortcuts).toContainText("3-day streak");
  await expect(shortcuts.locator('a[href$="/daily/"]').first()).toBeVisible();
  await expect(shortcuts.locator('a[href$="fifteen/daily/"]')).toHaveCount(0);
});

test("a pinned game leads Today, is the next daily, and is in a backup", async ({ page }) => {
  await open(page, "today/");
  await page.getByLabel("Pin Memory Grid").check();
  await reload(page);
  await expect(page.locator(".dailies > li").first()).toHaveAttribute("data-game", "memory");

  await open(page, "fifteen/daily/");
  await button(page, "Solution").tap();
  const solution = page.locator(".solution-tiles");
  await expect(solution).toHaveText(/\d/);
  const tiles = (await solution.textContent()).trim().split(" ");
  await button(page, "Close").tap();
  for (const tile of tiles)
    await cells(page)
      .nth((await labels(page)).findIndex((label) => parseInt(label) === Number(tile)))
      .tap();
  await expect(ending(page)).toContainText("1-day streak");
  await ending(page).getByRole("link", { name: "Next daily Memory Grid" }).tap();
  await expect(page).toHaveURL(new RegExp(`memory/daily/\\?date=${TODAY}`));

  await open(page, "stats/");
  expect(JSON.parse(await exportBackup(page)).settings["memory:pinned"]).toBe("on");
});

test("Results invites a newcomer, and then shows whether they are improving", async ({ page }) => {
  await open(page, "stats/");
  await expect(page.getByRole("heading", { name: "Your first result goes here" })).toBeVisible();
  const fifteen = dailyWins(10).map((win, ago) => ({
    ...win,
    score: { moves: ago < 5 ? 80 : 100 },
  }));
  const words = dailyWins(3).map((win) => ({ ...win, mode: "Normal", score: { guesses: 4 } }));
  await importResults(page, { fifteen, words });
  await expect(page.getByRole("region", { name: "Fifteen" })).toContainText(
    "Improving: your last 5 were 20% better",
  );
  await expect(page.locator(".guesses dd")).toHaveText(["0", "0", "0", "3", "0", "0", "0"]);
});

test("Today, left open overnight, shows the new day", async ({ page }) => {
  await importResults(page, { fifteen: dailyWins(1) });
  await open(page, "today/");
  await expect(page.locator(".today-head")).toContainText(/1 of \d won/);
  await page.evaluate(() => {
    window.pinnedTime = "2027-01-05T07:00:00";
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await ready(page);
  await expect(page.locator(".today-head")).toContainText(/0 of \d won/);
  await expect(page.locator("main")).toContainText("Tuesday 5 January");
});
