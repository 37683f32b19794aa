// Dice Lab's medals, and planning without moving.

import AxeBuilder from "@axe-core/playwright";

import {
  PHONE,
  button,
  ending,
  expect,
  labels,
  open,
  press,
  reload,
  results,
  saved,
  settled,
  shown,
  storeOnly,
  test,
} from "./support.js";
import { enter, tap, tile, win } from "./tools/dice.js";

const SNOWBALL = "dice/?puzzle=snowball";

const medals = (page) => ending(page).locator(".medal:visible");
const plan = (page) => page.getByRole("dialog", { name: "Plan" });
const arithmetic = (page) => plan(page).getByRole("listitem");

test("medals show in the ending and on the map, and an undo forfeits one", async ({ page }) => {
  await open(page, "dice/");
  await tap(page, "A1 A2 B2");
  await expect(medals(page)).toHaveText(["First try", "Par"]);
  await button(page, "Next puzzle").click();
  await expect(shown(page, "name")).toHaveText("Strongest first");
  await tap(page, "A1 A2");
  await button(page, "Undo").click();
  await reload(page);
  await win(page);
  await expect(medals(page)).toHaveText(["Par"]);
  await button(page, "Restart").click();
  await win(page);
  await expect(medals(page)).toHaveText(["Par"]);

  await press(page, "n");
  await expect(button(page, "First step Level 1, solved, first try, in par")).toBeVisible();
  await expect(button(page, "Strongest first Level 1, solved, in par")).toBeVisible();
  await button(page, "Next: Sharpshooter").click();
  await expect(shown(page, "name")).toHaveText("Sharpshooter");
});

test("a retired puzzle keeps its address, and its win from release 1", async ({ page }) => {
  const win = { date: "2026-12-01", id: 7, mode: "Siege", puzzle: "run-up", won: true };
  const month = { version: 1, results: [{ ...win, score: { moves: 5 } }] };
  await storeOnly(page, { "results:dice:2026-12": JSON.stringify(month) });
  await open(page, "dice/?puzzle=head-start");
  await expect(shown(page, "name")).toHaveText("Head Start");
  await press(page, "n");
  await expect(page.getByRole("heading", { name: "Retired 1 of 2" })).toBeVisible();
  await expect(button(page, "Run-Up Level 2, solved")).toBeVisible();
});

test.describe("a plan", () => {
  test.use(PHONE);

  test("does the arithmetic, moves nothing, and does not say that it wins", async ({ page }) => {
    await open(page, SNOWBALL);
    const map = await labels(page);
    await button(page, "Plan").tap();
    await tap(plan(page), "B2 C2");
    await expect(plan(page).getByRole("status")).toContainText("3 + 2 against 5 is not enough");
    await tap(plan(page), "B1 C2 C3 B3 B4 C4 B2 A2");
    await expect(arithmetic(page)).toHaveCount(6);
    await expect(arithmetic(page).first()).toHaveText("4+2 v 5 → 5");
    await expect(plan(page)).not.toContainText(/solved|won|to go/i);
    await button(page, "Back").tap();
    await expect(arithmetic(page)).toHaveCount(5);

    await reload(page);
    expect(await labels(page)).toEqual(map);
    await tap(page, "B1 C2");
    await button(page, "Plan").tap();
    await expect(arithmetic(page)).toHaveCount(4);
    await tap(plan(page), "B2 A2");
    await button(page, "Play these").tap();
    await expect(medals(page)).toHaveText(["First try", "Par"]);
    expect(await results(page, "dice")).toMatchObject([{ medals: 3, score: { moves: 6 } }]);
  });

  test("is accessible, as are the other dialogs that are fetched later", async ({ page }) => {
    const violations = async () => {
      await settled(page);
      return (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;
    };
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, "dice/");
    await button(page, "Plan").tap();
    await tap(plan(page), "A1 A2 B2");
    expect(await violations()).toEqual([]);
    await button(page, "Play these").tap();
    await press(page, "n");
    await expect(button(page, "Next: Strongest first")).toBeVisible();
    expect(await violations()).toEqual([]);
    await button(page, "Without end").tap();
    expect(await violations()).toEqual([]);
  });

  test("is traced by keys, none of which reaches the game", async ({ page }) => {
    await open(page, SNOWBALL);
    await tap(page, "B1 C2");
    await press(page, "p");
    await expect(plan(page).locator("[role=gridcell]:focus")).toBeVisible();
    await settled(page);
    for (const name of ["C2", "C3", "B3"]) await enter(page, name);
    await expect(tile(plan(page), "B3")).toHaveAccessibleName(/yours, 3 dice/);
    await press(page, "u", "h", "Control+z", "u", "r", "p");
    await expect(plan(page)).toBeHidden();
    const { moves, progress } = await saved(page, "dice", "puzzle-snowball");
    expect([moves.length, progress.helped, progress.first_try]).toEqual([1, false, true]);
  });
});
