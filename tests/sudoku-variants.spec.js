// Killer, jigsaw, diagonal and 6 × 6 on the page, and chains a link at a time.

import {
  button,
  cells,
  ending,
  expect,
  labels,
  linkTo,
  message,
  notice,
  open,
  press,
  proof,
  ready,
  reload,
  results,
  share,
  shown,
  test,
} from "./support.js";
import { FULL, MASTER, without } from "./tools/sudoku.js";

/** Each row in three cages of three. */
const CAGES = Array.from({ length: 27 }, (_, cage) => {
  const cells = [0, 1, 2].map((offset) => cage * 3 + offset);
  return { sum: cells.reduce((sum, cell) => sum + Number(FULL[cell]), 0), cells };
});
const killer = (givens, cages = CAGES) => ({ givens, variant: "killer", cages });

async function takeHint(page) {
  await press(page, "h");
  await button(page, "More").waitFor();
  await press(page, "h", "h", "h");
}

for (const [variant, mode, firstLabel] of [
  ["killer", "Killer Easy", /cage of \d+ in \d cells? from row 1, column 1$/],
  ["jigsaw", "Jigsaw Easy", /region \d$/],
  ["diagonal", "Diagonal Easy", /on a diagonal$/],
  ["mini", "Mini Easy", /^(empty|[1-6], clue)$/],
]) {
  test(`a ${variant} is dealt, kept, linked, won by hints and reviewed`, async ({ page }) => {
    await open(page, "sudoku/");
    await page.getByLabel("Kind").selectOption(variant);
    await ready(page);
    await expect(proof(page)).toHaveAttribute("data-seal", "kept");
    await expect(cells(page)).toHaveCount(variant === "mini" ? 36 : 81);
    await expect(cells(page).first()).toHaveAccessibleName(firstLabel);
    await takeHint(page);
    const begun = await labels(page);
    await reload(page);
    expect(await labels(page)).toEqual(begun);
    expect(await share(page, "This board")).toContain("#2.");

    while (!(await ending(page).isVisible())) await takeHint(page);
    await expect(ending(page)).toContainText(`Easy ${variant}, in`);
    await expect(ending(page)).toContainText("No wrong digits");
    expect(await results(page, "sudoku")).toMatchObject([{ mode, won: true }]);
  });
}

test("a cage lists its combinations, shows a wrong sum, and prints", async ({ page }) => {
  await open(page, linkTo("sudoku", killer(".".repeat(81))));
  await cells(page).nth(0).click();
  await expect(shown(page, "combinations")).toHaveText("Cage of 12: 129 138 147 237 156 246 345");
  await press(page, "9", "ArrowRight");
  await expect(shown(page, "combinations")).toHaveText("Cage of 12: 129");
  await press(page, "4");
  await expect(cells(page).nth(1)).toHaveAccessibleName(/^4, clashes, cage of 12/);
  await page.pdf();
  await expect(page.locator(".printed .sum")).toHaveText(CAGES.map(({ sum }) => String(sum)));
});

test("a variant can be pasted, and a malformed one is refused with its cause", async ({ page }) => {
  const twice = [...CAGES.slice(1), { sum: 12, cells: [0, 1, 3] }];
  await open(page, linkTo("sudoku", killer(without(0), twice)));
  await expect(notice(page)).toContainText("cell 3 (row 1, column 4) is in two cages");

  await open(page, "sudoku/?import");
  const paste = (setup) => page.getByLabel("Pasted puzzle").fill(JSON.stringify(setup));
  await paste(killer(without(0), [{ sum: 30, cells: [0, 1, 2] }, ...CAGES.slice(1)]));
  await expect(page.getByRole("dialog")).toContainText("a cage of size 3 cannot make 30");
  await paste(killer(without(0)));
  await expect(page.getByRole("dialog")).toContainText("One solution, from 27 cages and 80 clues");
  await button(page, "Play it").click();
  await expect(cells(page).first()).toHaveAccessibleName(/^empty, cage of 12/);
});

test("a chain is walked a link at a time, back and forth, and then acted on", async ({ page }) => {
  await open(page, linkTo("sudoku", { givens: MASTER }));
  for (;;) {
    await press(page, "h");
    await button(page, "More").waitFor();
    await press(page, "h");
    if (await button(page, "Step through").isVisible()) break;
    await press(page, "h", "h");
  }
  await button(page, "Step through").click();
  await expect(message(page)).toContainText(/^\s*1 of \d+\. Suppose that/);
  const circled = async () => (await labels(page)).filter((it) => it.endsWith("circled")).length;
  expect(await circled()).toBe(0);
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, "Next link").click();
  expect((await cells(page).first().boundingBox()).width).toBeGreaterThan(26);
  expect(await circled()).toBe(1);
  await press(page, ".", ",");
  await expect(message(page)).toContainText(/^\s*2 of/);
  await expect(button(page, "Do it")).toBeHidden();
  await press(page, "h");
  await expect(message(page)).toContainText("So the red notes go. Rule out");
  await button(page, "Do it").click();
  await expect(message(page)).toContainText("ruled out");
});

test("a hint that is slow in coming says so", async ({ page, context }) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await context.route(/sudoku_worker_bg\.wasm$/, (route) => arrival.then(() => route.continue()));
  await open(page, linkTo("sudoku", { givens: without(80) }));
  await press(page, "h");
  await expect(message(page)).toContainText("Still looking");
  arrive();
  await expect(message(page)).toContainText("Only one digit is missing.");
});
