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

test("the switch deals maps that cannot be won, and stores nothing", async ({ page }) => {
  const impossibleIn = async (deals, seal) => {
    let impossible = 0;
    for (let deal = 0; deal < deals; deal++) {
      await button(page, "New").click();
      await expect(proof(page)).toHaveAttribute("data-seal", seal);
      impossible += (await proof(page).textContent()).includes("cannot be won");
    }
    return impossible;
  };
  await open(page, "dice/why/");
  expect(await impossibleIn(3, "kept")).toBe(0);
  await page.getByRole("switch").check();
  await open(page, page.url());
  expect(await impossibleIn(6, "broken")).toBeGreaterThan(0);
  expect(await stored(page)).toEqual({});
});

test("Snowball's tree can be walked, and it needs both bonuses", async ({ page }) => {
  await open(page, "dice/why/");
  const tree = await stepper(page, "tree");
  await expect(tree).toContainText("7 openings, 6 traps, 5 solutions, 1 variant");
  await button(tree, "B1 takes C2 5 solutions").click();
  await expect(button(tree, "B2 takes A2 1 solution")).toBeVisible();

  const needed = await stepper(page, "needed");
  for (const bonus of ["Vanguard", "Plunder"]) {
    await expect(needed).toContainText("5 solutions");
    await button(needed, bonus).click();
    await expect(needed).toContainText("cannot be won");
    await button(needed, bonus).click();
  }
  await expect(await stepper(page, "daily-map")).toContainText("Level 2");
});

test("the experiments find the known values", async ({ page }) => {
  await open(page, "dice/why/");
  const impossible = await experiment(page, "dice-impossible");
  expect(await barValue(impossible, "Without the solver")).toBeGreaterThan(25);
  expect(await barValue(impossible, "With it")).toBe(0);

  const blind = await (await experiment(page, "dice-blind")).locator(".finding").textContent();
  expect(blind).toContain("5/672");
  expect(Math.abs(parseFloat(blind.match(/[\d.]+%/)) - 500 / 672)).toBeLessThan(0.08);

  const rules = await experiment(page, "dice-rules");
  await expect(rules).toContainText("the seven together solved 0.");
  const shares = (await rules.locator(".bar b").allTextContents()).map(parseFloat);
  expect(shares).toHaveLength(7);
  expect(Math.max(...shares)).toBeLessThanOrEqual(25);

  const absorber = await experiment(page, "dice-absorber");
  expect(await barValue(absorber, "May walk back")).toBe(0);
  expect(await barValue(absorber, "No way back")).toBeGreaterThan(20);
});

test("faces change the answer of most maps, but not of all", async ({ page }) => {
  await open(page, "dice/why/");
  const figure = await experiment(page, "dice-faces");
  const same = await barValue(figure, "The same answer serves");
  expect(await barValue(figure, "Won only with faces")).toBeGreaterThan(10);
  expect(same > 0 && same < 50).toBe(true);
});
