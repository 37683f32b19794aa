import {
  barValue,
  button,
  expect,
  experiment,
  open,
  proof,
  stepper,
  stored,
  test,
} from "./support.js";
import { cell } from "./tools/minefield.js";

test.describe("the explainer", () => {
  test("the switch deals unchecked boards, and stores nothing", async ({ page }) => {
    await open(page, "minefield/why/");
    await page.getByRole("switch").check();
    await expect(proof(page)).toHaveAttribute("data-seal", "broken");
    await open(page, page.url());
    await page.getByLabel("Size").selectOption("30 × 16");
    await cell(page, 255).click();
    await expect(proof(page)).toContainText("cannot be cleared without a guess");
    expect(await stored(page)).toEqual({});
  });

  test("the solver clears its board, and the fifty-fifty goes both ways", async ({ page }) => {
    await open(page, "minefield/why/");
    const coin = await stepper(page, "coin");
    await expect(coin).toContainText("The same numbers either way");
    for (const [square, name] of ["One way", "The other"].entries()) {
      await coin.getByLabel(name).check();
      await expect(coin.getByRole("gridcell").nth(square)).toHaveAccessibleName(/a mine/);
    }
    const title = (await stepper(page, "walk")).locator(".readout b");
    for (let step = 1; ; step++) {
      await expect(title).toContainText(new RegExp(`Step ${step}:|Cleared`));
      if ((await title.textContent()).includes("Cleared")) break;
      await button(page, "Next step").press("Enter");
    }
  });

  test("the experiments find the known values", async ({ page }) => {
    await open(page, "minefield/why/");
    const deaths = await experiment(page, "minefield-first-dig");
    expect(Math.abs((await barValue(deaths, "Mines laid first")) - 1000 / 81)).toBeLessThan(1);
    expect(await barValue(deaths, "Mines laid after")).toBe(0);

    const finding = (await experiment(page, "minefield-finishable")).locator(".finding");
    const [small, medium, large] = (await finding.textContent()).match(/[\d.]+%/g).map(parseFloat);
    expect(Math.abs(small - 65)).toBeLessThan(3);
    expect(Math.abs(medium - 25)).toBeLessThan(3);
    expect(large).toBeGreaterThan(0);
    expect(large).toBeLessThan(0.25);
  });
});
