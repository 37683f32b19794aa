// Taking everything to another browser.

import { truncateSync, writeFileSync } from "node:fs";

import {
  archived,
  backupOf,
  button,
  dailyWins,
  expect,
  exportBackup,
  importBackup,
  labels,
  open,
  press,
  saved,
  shown,
  storeOnly,
  stored,
  test,
} from "./support.js";

const outcome = (page) => page.locator("#backup-outcome");
const play = (page) => press(page, "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");

async function backUp(page) {
  await open(page, "stats/");
  return exportBackup(page);
}

async function restore(page, file, expected) {
  await open(page, "stats/");
  await importBackup(page, file);
  await expect(outcome(page)).toContainText(expected);
}

test("a new phone gets everything, however the file was saved, and twice is once", async ({
  page,
}) => {
  await open(page, "2048/");
  await play(page);
  await button(page, "New").click();
  await play(page);
  const board = await labels(page);
  await open(page, "stats/");
  await page.getByLabel("Theme").selectOption("Dark");
  const backup = await exportBackup(page);
  await expect(outcome(page)).toHaveText("Saved as fairground-2027-01-04.json.");
  await expect(page.getByText("Your last backup was on 4 Jan 2027.")).toBeVisible();
  const resaved = `\ufeff${JSON.stringify(JSON.parse(backup), null, "\t").replaceAll("\n", "\r\n")}`;

  await storeOnly(page, {});
  await restore(page, resaved, "Added 1 result, 2 saved games, 1 replay and 1 setting.");
  await expect(page.getByLabel("Theme")).toHaveValue("dark");
  await importBackup(page, resaved);
  await expect(outcome(page)).toContainText("here already");
  expect(await exportBackup(page)).toEqual(backup);
  await open(page, "2048/");
  expect(await labels(page)).toEqual(board);

  await open(page, "stats/");
  await page.getByRole("link", { name: /\d+ points/ }).click();
  await expect(shown(page, "place")).toHaveText("Your best");
  await expect(page.getByRole("slider")).toBeVisible();
});

test("two games of one kind are both kept, and both can be reached", async ({ page }) => {
  const [files, boards] = [[], []];
  for (let device = 0; device < 2; device++) {
    await storeOnly(page, {});
    await open(page, "2048/");
    await play(page);
    boards.push(await labels(page));
    files.push(await backUp(page));
  }
  await restore(page, files[0], "Added 1 saved game.");
  const links = page
    .getByRole("region", { name: "2048" })
    .getByRole("link", { name: "Game begun" });
  await expect(links).toHaveCount(2);
  await links.last().click();
  await expect.poll(() => labels(page)).toEqual(boards[0]);

  await play(page);
  const board = await labels(page);
  await open(page, "./");
  await page.getByRole("link", { name: /2048.*Continue/ }).click();
  await expect.poll(() => labels(page)).toEqual(board);
});

test("a bad file names its cause and changes nothing", async ({ page }, testInfo) => {
  await open(page, "stats/");
  const causes = {
    "not a Fairground backup": "A shopping list",
    "it ends too soon": backupOf({}).slice(0, -1),
    "newer version": '{"kind":"fairground-backup","version":3}',
  };
  for (const [cause, contents] of Object.entries(causes)) {
    await importBackup(page, contents);
    await expect(outcome(page)).toContainText(cause);
  }
  const huge = testInfo.outputPath("huge.json");
  writeFileSync(huge, "{");
  truncateSync(huge, 500_000_001);
  await page.getByLabel("Import a backup").setInputFiles(huge);
  await expect(outcome(page)).toContainText("larger than 500 MB");
  truncateSync(huge);
  expect([await stored(page), await archived(page)]).toEqual([{}, {}]);
});

test("what cannot be right is named and left out, as text, and the rest is added", async ({
  page,
}) => {
  await open(page, "2048/");
  await play(page);
  const [file, before] = [JSON.parse(await backUp(page)), await saved(page, "2048")];
  file.saves[0].record.moves.push("sideways");
  const [win] = dailyWins(1);
  file.results = { fifteen: [win, { ...win, id: 1, mode: "<b>bold</b>" }], chess: [win] };
  await importBackup(page, JSON.stringify(file));
  await expect(outcome(page)).toHaveText("Added 1 result. Left out 3 items that cannot be right:");
  await expect(page.locator(".left-out li")).toHaveText([
    'Fifteen, a result of 4 Jan 2027: there is no mode "<b>bold</b>".',
    "“chess”, a result of 4 Jan 2027: Fairground has no such game.",
    /^2048, a game of 4 Jan 2027: it is not in the expected form/,
  ]);
  expect(await saved(page, "2048")).toEqual(before);
});

test("ten years of dailies are counted, and a helped game is no best", async ({ page }) => {
  const fifteen = dailyWins(3653).map((result, ago) => ({
    ...result,
    won: ago !== 100,
    helped: ago < 3,
    score: { moves: ago < 3 ? 40 : 60 + (ago % 50) },
  }));
  await restore(page, backupOf({ fifteen }), "Added 3,653 results.");
  const section = page.getByRole("region", { name: "Fifteen" });
  await expect(section.getByRole("definition")).toHaveText(["3,653", "3,652", "60 moves"]);
  await expect(section).toContainText("with help: 3 played, 3 won");
  await expect(section).toContainText("Daily streak: 100 days. Longest: 3,552 days.");
  await expect(section.getByRole("img", { name: /^The last \d+ games, from/ })).toBeVisible();
  expect(JSON.stringify(await stored(page)).length).toBeLessThan(20_000);
});

test("the editor's draft arrives beside this browser's own", async ({ page }) => {
  const files = [];
  for (const name of ["Theirs", "Ours"]) {
    await storeOnly(page, {});
    await open(page, "dice/editor/");
    await page.getByLabel("Name").fill(name);
    files.push(await backUp(page));
  }
  await restore(page, files[0], "Added 1 setting.");
  await open(page, "dice/editor/");
  for (const name of ["Theirs", "Ours"]) {
    await button(page, name).click();
    await expect(page.getByLabel("Name")).toHaveValue(name);
  }

  await storeOnly(page, {});
  await open(page, "dice/editor/");
  await restore(page, files[0], "Added 1 setting.");
  await open(page, "dice/editor/");
  await expect(page.getByLabel("Name")).toHaveValue("Theirs");
});

test("a backup goes to the share sheet, with a second tap if the first has expired", async ({
  page,
}) => {
  await open(page, "stats/");
  await expect(button(page, "Export a backup")).toBeEnabled();
  await expect(button(page, "Send a backup")).toBeHidden();

  await page.addInitScript(() => {
    let tries = 0;
    navigator.canShare = ({ files }) => files[0].type === "text/plain";
    navigator.share = async ({ files }) => {
      if (tries++ === 0) throw new DOMException("too late", "NotAllowedError");
      window.sent = await files[0].text();
    };
  });
  await restore(page, backupOf({ fifteen: dailyWins(2) }), "Added");
  await button(page, "Send a backup").click();
  await expect(outcome(page)).toContainText("again");
  await button(page, "Send a backup").click();
  await expect(outcome(page)).toHaveText("Sent fairground-2027-01-04.txt.");
  expect(await page.evaluate(() => window.sent)).toEqual(await exportBackup(page));
});
