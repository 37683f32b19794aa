import {
  barValue,
  button,
  expect,
  experiment,
  message,
  open,
  proof,
  stepper,
  stored,
  test,
} from "./support.js";

test("the switch deals puzzles with several solutions, and stores nothing", async ({ page }) => {
  await open(page, "sudoku/why/");
  await expect(proof(page)).toHaveAttribute("data-seal", "kept");
  await page.getByLabel("Level").selectOption("master");
  await page.getByRole("switch").check();
  await expect(proof(page)).toHaveAttribute("data-seal", "broken");
  await expect(proof(page)).toContainText("Several solutions fit");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Logic cannot finish this");
  expect(await stored(page)).toEqual({});
});

test("the stepper overlays two solutions, then puts the clues back", async ({ page }) => {
  await open(page, "sudoku/why/");
  const figure = await stepper(page, "dig");
  await expect(figure).toContainText("81 clues A full grid.");
  await button(page, "Skip to trouble").click();
  const [, differing] = (await figure.textContent()).match(/differ in (\d+) cells/);
  await expect(figure.getByRole("gridcell", { name: " or " })).toHaveCount(Number(differing));
  await button(page, "Step").click();
  await expect(figure).toContainText("Put back.");
});

// The values come from a separate, plain implementation, with 4,000 trials each.
test("the experiments reach their known values", async ({ page }) => {
  await open(page, "sudoku/why/");
  const several = await (await experiment(page, "sudoku-several")).textContent();
  const [, at40, at30] = several.match(/([\d.]+)% at 40 clues, and ([\d.]+)% at 30/).map(Number);
  expect(Math.abs(at40 - 67.6)).toBeLessThan(4);
  expect(Math.abs(at30 - 99)).toBeLessThan(2);
  expect(several).toContain("it happened 0 times");

  const levels = await experiment(page, "sudoku-levels");
  expect(Math.abs((await barValue(levels, "Easy")) - 67.3)).toBeLessThan(4);
  const [, easy, master] = (await levels.textContent()).match(
    /had ([\d.]+) .* puzzles ([\d.]+\d)\./,
  );
  expect(Math.abs(easy - master)).toBeLessThan(1);
});
