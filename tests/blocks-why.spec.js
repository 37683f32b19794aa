import {
  barValue,
  button,
  expect,
  experiment,
  open,
  proof,
  shown,
  stepper,
  stored,
  test,
} from "./support.js";

test.describe("the explainer", () => {
  test("the solver's game keeps the promise, until the switch is thrown", async ({ page }) => {
    const longestWait = async () => {
      await button(page, "Watch the solver play").click();
      await page.getByRole("slider", { name: "Move" }).press("End");
      await expect(shown(page, "lines")).toHaveText(/^[45]\d$/);
      return Number(await shown(page, "longest-wait").textContent());
    };
    // The middle of the bag's tray, in squares of a board that is 16.6 by 21.35.
    const coloursInBag = () =>
      page.locator(".board canvas").evaluate((canvas) => {
        const square = Math.min(canvas.width / 16.6, canvas.height / 21.35);
        const [x, y] = [canvas.width / 2 - 7 * square, canvas.height / 2];
        const { data } = canvas.getContext("2d").getImageData(x, y, square, 9 * square);
        return new Set(new Uint32Array(data.buffer)).size;
      });
    await open(page, "blocks/why/");
    expect(await longestWait()).toBeLessThanOrEqual(12);
    expect(await coloursInBag()).toBeGreaterThan(1);
    await page.getByRole("switch").check();
    await expect(proof(page)).toHaveAttribute("data-seal", "broken");
    expect(await longestWait()).toBeGreaterThan(12);
    expect(await coloursInBag()).toBe(1);
    expect(await stored(page)).toEqual({});
  });

  test("the figures show a whole bag, a nudge and the known waits", async ({ page }) => {
    await open(page, "blocks/why/");
    await stepper(page, "dealers");
    await button(page, "Clear").click();
    await button(page, "Deal seven").click();
    const dealt = page.locator('[data-show="bag"] svg');
    const letters = await dealt.evaluateAll((all) => all.map((piece) => piece.ariaLabel));
    expect(letters.sort().join("")).toBe("IJLOSTZ");

    const wall = await stepper(page, "wall");
    await button(page, "Turn").click();
    await expect(wall).toContainText("Nudged 1 to the right");
    await expect(page.getByRole("img", { name: "Turned" })).toHaveCount(1);

    const waits = await experiment(page, "blocks-waits");
    await expect(waits).toContainText("The bag’s longest wait was 12.");
    expect(await barValue(waits, "Independent")).toBeCloseTo(100 * (6 / 7) ** 12, 0);
    expect(await barValue(waits, "The bag")).toBeCloseTo(100 / 49, 0);
  });
});
