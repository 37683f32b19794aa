// Nothing is lost. Saving is written once, so 2048 stands in for every game.

import {
  button,
  closeDialog,
  expect,
  labels,
  notice,
  open,
  proof,
  reload,
  results,
  saved,
  shown,
  stored,
  test,
} from "./support.js";

const SAVE = "fairground:save:2048:free";

async function play(page, rounds = 1) {
  for (let round = 0; round < rounds; round++) {
    for (const way of ["Left", "Down", "Right", "Up"]) await page.keyboard.press(`Arrow${way}`);
  }
}

async function putInStorage(page, entries) {
  await open(page, "about/");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

test("closing the tab after a move loses nothing, undo included", async ({ page, context }) => {
  await open(page, "2048/");
  const start = await labels(page);
  await play(page, 2);
  const board = await labels(page);
  await page.close();

  const next = await context.newPage();
  await open(next, "./");
  await next.getByRole("link", { name: /2048.*Continue/ }).click();
  await expect.poll(() => labels(next)).toEqual(board);
  for (let move = 0; move < 8; move++) await next.keyboard.press("u");
  expect(await labels(next)).toEqual(start);
});

test("a game replaced by a slip can be brought back, and counts once", async ({ page }) => {
  await open(page, "2048/");
  await play(page, 3);
  const board = await labels(page);
  for (let slip = 0; slip < 2; slip++) {
    await button(page, "New").click();
    await expect(shown(page, "score")).toHaveText("0");
    await button(page, "Undo").click();
  }
  await reload(page);
  expect(await labels(page)).toEqual(board);
  expect(await results(page, "2048")).toHaveLength(1);
});

test("two tabs follow each other", async ({ page, context }) => {
  await open(page, "2048/");
  const other = await context.newPage();
  await open(other, "2048/");
  await play(page);
  await expect.poll(() => labels(other)).toEqual(await labels(page));
  const first = (await saved(page, "2048")).moves;
  await play(other);
  await expect.poll(() => labels(page)).toEqual(await labels(other));
  const both = (await saved(page, "2048")).moves;
  expect(both.length).toBeGreaterThan(first.length);
  expect(both.slice(0, first.length)).toEqual(first);
});

const faults = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [fault, cause] of Object.entries(faults)) {
  test(`with storage ${fault}, the game plays and says so once`, async ({ page }) => {
    await page.addInitScript(cause);
    await open(page, "2048/");
    await expect(notice(page)).toContainText("cannot save");
    await notice(page).getByRole("button", { name: "Dismiss" }).click();
    await play(page, 3);
    await expect(proof(page)).not.toContainText(/^\s*0 merges/);
    await expect(notice(page)).toBeHidden();
  });
}

test("a damaged save is set aside, and other games are untouched", async ({ page }) => {
  await open(page, "fifteen/");
  const fifteen = await saved(page, "fifteen");
  await putInStorage(page, { [SAVE]: '{"version":1,"progress":{"id":' });
  await open(page, "2048/");
  await expect(notice(page)).toContainText("could not be opened: it is not in the expected form");
  expect(Object.values(await stored(page))).toContain('{"version":1,"progress":{"id":');
  expect(await saved(page, "fifteen")).toEqual(fifteen);
  expect(await saved(page, "2048")).toMatchObject({ moves: [] });
  await open(page, "stats/");
  await expect(page.getByText("1 damaged item")).toBeVisible();
});

test("a save from a newer version is never overwritten", async ({ page }) => {
  await putInStorage(page, { [SAVE]: '{"version":99,"shape":"unknown"}' });
  await open(page, "2048/");
  await expect(notice(page)).toContainText("newer version");
  await play(page);
  expect((await stored(page))[SAVE]).toBe('{"version":99,"shape":"unknown"}');
});

test("a theme chosen in one game holds on every page", async ({ page }) => {
  const corner = () =>
    page.locator(".board canvas").evaluate((canvas) => {
      const [red] = canvas
        .getContext("2d")
        .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
      return red;
    });
  await open(page, "2048/");
  await expect.poll(corner).toBeGreaterThan(200);
  await button(page, "Options").click();
  await page.getByLabel("Theme").selectOption("Dark");
  await expect.poll(corner).toBeLessThan(50);
  await open(page, "stats/");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByLabel("Theme")).toHaveValue("dark");
});

async function playOut(page) {
  while (!(await button(page, "New game").isVisible())) await play(page, 3);
}

test("closing a replay does not overwrite another tab's new game", async ({ page, context }) => {
  await open(page, "2048/");
  await playOut(page);
  await button(page, "Review").click();
  const other = await context.newPage();
  await open(other, "2048/");
  await button(other, "New").click();
  await play(other, 2);
  const theirs = await labels(other);
  await closeDialog(page);
  expect([await labels(page), await labels(other)]).toEqual([theirs, theirs]);
});

test("after New game, focus is on the board and Undo brings the last one back", async ({
  page,
}) => {
  await open(page, "2048/");
  await playOut(page);
  const finished = await labels(page);
  await button(page, "New game").press("Enter");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await page.keyboard.press("u");
  expect(await labels(page)).toEqual(finished);
  expect(await results(page, "2048")).toHaveLength(1);
});
