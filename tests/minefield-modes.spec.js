import {
  button,
  cells,
  closeDialog,
  ending,
  expect,
  labels,
  open,
  proof,
  reload,
  results,
  saved,
  shown,
  test,
} from "./support.js";
import { cell, choose, evidence, named } from "./tools/minefield.js";

test("custom boards: an impossible one is refused, and a huge one is proved", async ({ page }) => {
  await open(page, "minefield/");
  await page.getByLabel("Size").selectOption("Custom");
  const fill = (name, value) => page.getByRole("spinbutton", { name }).fill(value);
  await fill("Mines", "500");
  await button(page, "Play it").click();
  await expect(page.getByRole("dialog")).toContainText("has room for 471");
  await fill("Width", "100");
  await fill("Height", "100");
  await fill("Mines", "2000");
  await button(page, "Play it").click();
  await cell(page, 5050).press("Enter");
  await expect(proof(page)).toContainText("No guess needed");
  for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowDown");
  await expect(named(page, "row 71, column 51")).toBeFocused();
  await expect(named(page, "row 71, column 51")).toBeInViewport();
  await expect(cells(page)).toHaveCount(121);
  await expect(await evidence(page)).toContainText("Mines were moved");
  await closeDialog(page);

  await button(page, "Options").click();
  await button(page, "Custom board").click();
  await fill("Mines", "7");
  await closeDialog(page);
  await button(page, "New").click();
  await expect(shown(page, "mines-left")).toHaveText("2000");
});

test("the daily is the date's board", async ({ page }) => {
  await open(page, "minefield/daily/?date=2027-01-03");
  await expect(proof(page)).toContainText("No guess needed");
  await expect(await evidence(page)).toContainText(/\(Full\)\s*[1-9]/);
  await open(page, "minefield/daily/");
  await expect(cell(page, 78)).toHaveAccessibleName("hidden, start here");
});

test("a strict game loses to a lucky guess, and shows mines that fit", async ({ page }) => {
  await open(page, "minefield/");
  await choose(page, "Strict");
  await expect(page.locator(".table")).toHaveAttribute("data-strict");
  await page.getByLabel("Size").selectOption("16 × 16");
  await cell(page, 0).click();
  await expect(proof(page)).toContainText("No guess needed");
  const { version, setup } = await saved(page, "minefield");
  expect([version, setup.strict]).toEqual([2, true]);
  const before = await labels(page);
  const around = (at) =>
    [...before.keys()].filter(
      (it) => Math.abs((it % 16) - (at % 16)) <= 1 && Math.abs((it >> 4) - (at >> 4)) <= 1,
    );
  const isInland = (at) => around(at).every((it) => before[it] === "hidden");
  const lucky = before.findIndex((_, at) => setup.board.layout[at] === "." && isInland(at));
  await cell(page, lucky).click();
  await reload(page);
  await expect(ending(page)).toContainText(/These mines fit every number too.*1 guess, at/);
  const after = await labels(page);
  const isMine = (at) => ["mine", "unproved dig"].includes(after[at]);
  expect([after[lucky], [...after.keys()].filter(isMine).length]).toEqual(["unproved dig", 40]);
  for (const [at, label] of before.entries()) {
    if (label !== "hidden") expect(around(at).filter(isMine).length).toBe(Number(label) || 0);
  }
  expect(await results(page, "minefield")).toMatchObject([
    { mode: "16 × 16, 40 mines, Simple, strict", won: false },
  ]);
  await button(page, "Carry on").click();
  expect(await labels(page)).toEqual(before);
});

test("a win without a flag has a best of its own", async ({ page }) => {
  await open(page, "minefield/");
  await cell(page, 40).click();
  await expect(proof(page)).toContainText("No guess needed");
  const { layout } = (await saved(page, "minefield")).setup.board;
  const next = async () =>
    (await labels(page)).findIndex((l, at) => l === "hidden" && layout[at] === ".");
  for (let square; (square = await next()) >= 0;) await cell(page, square).press("Enter");
  await expect(ending(page)).toContainText(/No flags: [\d.]+ s, your best/);
  const [time] = (await ending(page).textContent()).match(/[\d.]+ s/);
  await open(page, "stats/");
  await expect(page.locator(".mode-results")).toContainText(`Best${time}No flags${time}`);
});
