// Dice Lab with visible faces.

import {
  PHONE,
  button,
  ending,
  expect,
  exportBackup,
  filed,
  guide,
  importBackup,
  labels,
  moment,
  open,
  proof,
  reload,
  results,
  saved,
  share,
  shown,
  speech,
  storeOnly,
  test,
} from "./support.js";
import { hintedAttack, tap, tile, win } from "./tools/dice.js";

test.use(PHONE);

test("an attack shows both totals first, and leaves the lowest die behind", async ({ page }) => {
  await open(page, "dice/?puzzle=lowest-stays");
  await expect(tile(page, "A1")).toHaveAccessibleName("A1, yours, 3 dice, total 13: 1 6 6");
  await tile(page, "A1").tap();
  await expect(tile(page, "B1")).toHaveAccessibleName(/13 against 12 wins/);
  await tile(page, "A2").tap();
  await expect(speech(page)).toContainText("13 against 11, and has 2 dice, total 12: 6 6");
  await expect(ending(page)).toContainText("No attacks left");
  await expect(tile(page, "A1")).toHaveAccessibleName("A1, yours, 1 die, total 1: 1");

  await button(page, "Review").tap();
  await expect(moment(page)).toContainText("Blunder at move 1. This attack lost it");
});

test("a tie is refused with its totals, and hints lead to the win", async ({ page }) => {
  await open(page, "dice/?puzzle=exact-fare");
  await expect(page.locator(".mechanics")).toHaveText("Fortress defends with +3");
  await button(page, "How to play").tap();
  await expect(page.getByRole("dialog")).toContainText("defends with 3 points more");
  await page.keyboard.press("Escape");
  await tap(page, "A2 B1");
  await expect(guide(page)).toContainText("9 against 7 + 3 is not enough");
  for (let attack = 0; attack < 5; attack++) await tap(page, await hintedAttack(page));
  await expect(ending(page)).toContainText("With help");
  await expect(ending(page).locator(".medal:visible")).toHaveCount(0);
});

test("a board with faces is saved and linked as version 2", async ({ page }) => {
  await open(page, "dice/?puzzle=add-it-up");
  await tap(page, "A1 A2");
  const map = await labels(page);
  expect((await saved(page, "dice", "puzzle-add-it-up")).version).toBe(2);
  const link = await share(page, "A replay");
  expect(link).toContain("/dice/#2.");
  await open(page, "about/");
  await open(page, link);
  await expect.poll(() => labels(page)).toEqual(map);
});

test("the faces have a daily of their own, with its calendar and its backup", async ({ page }) => {
  await open(page, "dice/second-daily/");
  await expect(shown(page, "lab")).toHaveText("Faces daily");
  await win(page);
  await reload(page);
  expect(await share(page, "My result")).toMatch(
    /4 Jan 2027.*\nLevel 2, with faces\. 🥇 Solved, first try: \d attacks, the fewest possible 🎯\n.*second-daily\/\?date=2027-01-04&race=friend#2\./,
  );
  await filed(page);
  await open(page, "stats/");
  const backup = await exportBackup(page);
  await storeOnly(page, {});
  await open(page, "stats/");
  await importBackup(page, backup);
  await expect(page.locator("#backup-outcome")).toContainText("Added");
  expect(await results(page, "dice")).toHaveLength(1);

  await open(page, "today/");
  await page.getByRole("link", { name: "With faces: won" }).tap();
  await expect(ending(page)).toContainText("Solved, first try");
  await button(page, "Other days").tap();
  await expect(page.getByLabel("Monday 4 January, won, first try, in par")).toBeVisible();
  await page.getByRole("link", { name: "Lab dice" }).tap();
  await button(page, "Other days").tap();
  await expect(page.getByLabel("Monday 4 January, not played")).toBeVisible();
});

test("the editor paints faces, and says whether they are needed", async ({ page }) => {
  const text = page.getByLabel("As text");
  await open(page, "dice/editor/");
  await text.fill("goal: own 2\n0631 12");
  await expect(page.locator("#text-error")).toContainText(/Line 2, column 3.*“dice: faces”/);
  await text.fill("dice: faces\ngoal: own 2\n0671 12");
  await expect(page.locator("#text-error")).toContainText(/Line 3, column 3.*no die shows/);

  await text.fill("goal: own 2\n03 11");
  await page.getByLabel("Faces").check();
  await expect(page.locator(".figures")).toContainText("not needed");
  await page.getByLabel("Add a 1").check();
  await tile(page, "A2").tap();
  await tile(page, "A2").press("2");
  await expect(text).toHaveValue("dice: faces\ngoal: own 2\n0432 1321");
  await expect(page.locator(".figures")).toContainText("Facesneeded");
  await button(page, "Play it").tap();
  await expect(proof(page)).toContainText("This can be won, in 1 attack.");
  await expect(page).toHaveURL(/dice\/#2\./);
});
