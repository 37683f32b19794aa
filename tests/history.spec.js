// The archive: getting there, doing without it, and managing what it holds.

import {
  TODAY,
  archived,
  backupOf,
  button,
  dailyWins,
  ending,
  expect,
  exportBackup,
  filed,
  importBackup,
  labels,
  linkTo,
  notice,
  open,
  press,
  reload,
  results,
  setTime,
  shown,
  speech,
  storeOnly,
  stored,
  test,
} from "./support.js";

const whatIsStored = (page) => page.getByRole("region", { name: "What is stored" });
const play = (page) => press(page, "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");
const nearlySolved = (board) => linkTo("fifteen", { board, shuffle: null });
const ONE_LEFT = nearlySolved([1, 2, 3, 4, 5, 6, 7, 0, 8]);
const ONE_UP = nearlySolved([1, 2, 3, 4, 5, 0, 7, 8, 6]);

async function win(page) {
  await open(page, ONE_LEFT);
  await press(page, "ArrowLeft");
  await expect(ending(page)).toBeVisible();
}

/** Release 1's keys for some results of Fifteen, a month to each. */
function monthsOf(list) {
  const months = {};
  for (const result of list.toReversed()) (months[result.date.slice(0, 7)] ??= []).push(result);
  const entry = ([month, results]) => [
    `results:fifteen:${month}`,
    JSON.stringify({ version: 1, results }),
  ];
  return Object.fromEntries(Object.entries(months).map(entry));
}

/** Runs in the page. Leaves so many characters free in `localStorage`. */
function fillStorage(free) {
  localStorage.filler = "x".repeat(free);
  for (let size = 1 << 22, part = 0; size >= 1;) {
    try {
      localStorage[part] = "x".repeat(size);
      part++;
    } catch {
      size >>= 1;
    }
  }
  localStorage.filler = "";
}

/** Presses a button once a press would no longer be taken for the second half of a double tap. */
async function pressInList(page, name, outcome) {
  await page.waitForTimeout(600);
  await page.getByRole("button", { name }).first().click();
  await expect(page.locator("#stored-outcome")).toContainText(outcome);
}

test("release 1's full storage is moved on first load, and saving works again", async ({
  page,
}) => {
  await storeOnly(page, monthsOf(dailyWins(3_000)));
  await page.evaluate(fillStorage, 0);
  await open(page, "2048/");
  await filed(page);
  await play(page);
  await expect(notice(page)).toBeHidden();
  expect(await results(page, "fifteen")).toEqual(dailyWins(3_000).toReversed());
  await open(page, "today/");
  await expect(page.getByText("3,000-day streak", { exact: false }).first()).toBeVisible();
});

test("a migration that is cut short, or raced by release 1, loses and doubles nothing", async ({
  page,
  context,
}) => {
  const [late, ...early] = dailyWins(200);
  await storeOnly(page, monthsOf(early));
  const killed = await context.newPage();
  await killed.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...parts) {
      Object.defineProperty(this.transaction, "oncomplete", { set() {}, configurable: true });
      return put.apply(this, parts);
    };
  });
  await open(killed, "today/");
  await expect.poll(async () => Object.keys(await archived(page, "result:")).length).toBe(199);
  await killed.close();

  const [[key, month]] = Object.entries(monthsOf([late, ...early.slice(0, 3)]));
  await page.evaluate(
    ([key, month]) => localStorage.setItem(`fairground:${key}`, month),
    [key, month],
  );
  await open(page, "stats/");
  await filed(page);
  await expect(whatIsStored(page)).toContainText("holds 200 results.");
  await expect(page.getByText("Daily streak: 200 days.")).toBeVisible();
});

test("two tabs that finish in the same instant store two results", async ({ page, context }) => {
  const other = await context.newPage();
  // Its seeds would otherwise be the first tab's, and so would its game's ID.
  await other.addInitScript(() => (window.name = "100"));
  await open(page, ONE_LEFT);
  await open(other, ONE_UP);
  await Promise.all([press(page, "ArrowLeft"), press(other, "ArrowUp")]);
  await expect.poll(async () => Object.keys(await archived(page, "result:"))).toHaveLength(2);
  await open(page, "stats/");
  await expect(whatIsStored(page)).toContainText("holds 2 results and 2 replays.");
});

test("a win that had no room is counted once there is some", async ({ page }) => {
  await open(page, ONE_LEFT);
  await page.evaluate(fillStorage, 60);
  await press(page, "ArrowLeft");
  await expect(notice(page)).toContainText("cannot save");
  await page.evaluate(() => localStorage.removeItem("0"));
  await reload(page);
  await expect(ending(page)).toBeVisible();
  expect(await results(page, "fifteen")).toMatchObject([{ won: true }]);
});

test("a win survives a tab that is closed before it reaches the archive", async ({
  page,
  context,
}) => {
  await page.route(/archive/, (route) => route.abort());
  await win(page);
  await page.close();
  const next = await context.newPage();
  await open(next, "stats/");
  await next.getByRole("button", { name: "Review: Won, 1 move" }).first().click();
  await expect(shown(next, "replay-place")).toContainText("of 1");
});

const withoutArchive = {
  missing: () => Object.defineProperty(window, "indexedDB", { value: undefined }),
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  },
};

for (const [fault, cause] of Object.entries(withoutArchive)) {
  test(`with IndexedDB ${fault}, games play on and say what is not kept`, async ({ page }) => {
    await page.addInitScript(cause);
    await win(page);
    await expect(notice(page)).toContainText("finished games cannot be watched later");
    await open(page, "2048/daily/?date=2026-01-01");
    await open(page, "stats/");
    await expect(whatIsStored(page)).toContainText(/holds 1 result\..*not letting Fairground keep/);
    await importBackup(page, backupOf({ fifteen: dailyWins(3) }));
    await expect(whatIsStored(page)).toContainText("holds 4 results.");
    expect(JSON.parse(await exportBackup(page)).results.fifteen).toHaveLength(4);
  });
}

test("an archive that cannot be opened for now is not mistaken for an empty one", async ({
  page,
}) => {
  await win(page);
  await filed(page);
  await page.addInitScript(withoutArchive.blocked);
  await open(page, "stats/");
  await expect(whatIsStored(page)).toContainText("cannot be opened just now");
  await exportBackup(page);
  await expect(page.locator("#backup-outcome")).toContainText("only your latest results");
});

test("a daily left for years is named with its year, and opens as it was", async ({
  page,
  context,
}) => {
  await open(page, "2048/daily/");
  await play(page);
  const board = await labels(page);
  await setTime(context, "2031-03-01T12:00:00");
  await open(page, "stats/");
  await expect.poll(async () => Object.keys(await archived(page, "shelf:"))).toHaveLength(1);
  await page.getByLabel("Look through").selectOption("2048");
  await whatIsStored(page).getByRole("link", { name: "Daily of 4 Jan 2027" }).click();
  await expect(page).toHaveURL(new RegExp(TODAY));
  await expect.poll(() => labels(page)).toEqual(board);
});

test("a game, a result and everything can be removed, and put back after a reload", async ({
  page,
}) => {
  await win(page);
  await open(page, "fifteen/");
  await play(page);
  await open(page, "stats/");
  await page.getByLabel("Theme").selectOption("Dark");
  const before = await exportBackup(page);

  await pressInList(page, "Remove: Game begun 4 Jan 2027", "Removed: Fifteen, Game begun");
  await pressInList(page, "Remove: Won, 1 move", "Removed: Fifteen, Won");
  await expect(page.getByRole("region", { name: "Fifteen" })).toContainText("No finished games");
  await reload(page);
  await button(page, "Remove everything…").click();
  await pressInList(page, /^Remove everything$/, "Removed: Everything");
  await expect(page.getByLabel("Theme")).toHaveValue("system");
  await expect(page.locator("html")).not.toHaveAttribute("data-theme");
  expect(await stored(page)).toEqual({});

  for (let left = 3; left > 0; left--) {
    await reload(page);
    await expect(page.getByRole("button", { name: "Put back" })).toHaveCount(left);
    await pressInList(page, "Put back", "It is back.");
  }
  expect(await exportBackup(page)).toEqual(before);
});

test("a double tap removes one result, and the bin can be emptied", async ({ page }) => {
  await storeOnly(page, monthsOf(dailyWins(15)));
  await open(page, "stats/");
  const rows = page.getByRole("button", { name: "Remove: Won" });
  await expect(rows).toHaveCount(10);
  await button(page, "Earlier results").click();
  await expect(rows).toHaveCount(15);
  await rows.first().dblclick({ delay: 40 });
  await expect(whatIsStored(page)).toContainText("holds 14 results.");
  await reload(page);
  await button(page, "Delete these for good…").click();
  await pressInList(page, "Delete for good", "Deleted for good.");
  await expect.poll(() => archived(page, "bin:")).toEqual({});
});

/** Runs in the page. */
function answerPersist(answer) {
  navigator.storage.persisted = async () => sessionStorage.kept === "true";
  navigator.storage.persist = async () => (sessionStorage.kept = answer);
}

test("the browser is asked to keep the site after the first game, and Results says so", async ({
  page,
}) => {
  await page.addInitScript(answerPersist, true);
  await open(page, "stats/");
  await expect(page.getByText("it may clear them")).toBeVisible();
  await win(page);
  await expect.poll(() => page.evaluate(() => sessionStorage.kept)).toBe("true");
  await open(page, "stats/");
  await expect(page.getByText("It has agreed not to clear them")).toBeVisible();
});

test("a streak that may be cleared gets a reminder, on one day only", async ({ page, context }) => {
  const reminder = page.getByRole("link", { name: "Make a backup" });
  await page.addInitScript(answerPersist, false);
  await storeOnly(page, monthsOf(dailyWins(6)));
  await open(page, "today/");
  await expect(reminder).toBeVisible();
  await setTime(context, "2027-01-05T12:00:00");
  await open(page, "today/");
  await filed(page);
  await expect(page.getByText("6-day streak").last()).toBeVisible();
  await expect(reminder).toBeHidden();
});

test("a game that is open in another tab gives way to an imported win", async ({
  page,
  context,
}) => {
  await open(page, "words/daily/");
  const hint = async () => {
    await page.keyboard.press("!");
    await expect(speech(page)).toContainText(/words? fit|one of/, { timeout: 30_000 });
    await press(page, "!", "!");
    await expect(speech(page)).toContainText("Try ");
    return (await speech(page).textContent()).match(/Try (\w+)/)[1];
  };
  while (!(await speech(page).textContent()).includes("Found it")) {
    const word = await hint();
    await press(page, ...word.toLowerCase(), "Enter");
    await expect(speech(page)).toContainText(`${word}:`);
  }
  await open(page, "stats/");
  const won = await exportBackup(page);
  await storeOnly(page, {});
  await open(page, "words/daily/");
  await press(page, ..."mummy", "Enter");

  const other = await context.newPage();
  await open(other, "stats/");
  await importBackup(other, won);
  await expect(ending(page)).toBeVisible();
  await expect(whatIsStored(other)).toContainText("1 unfinished game");
});
