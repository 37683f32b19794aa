import {
  PHONE,
  TODAY,
  backupOf,
  barValue,
  button,
  cells,
  centre,
  closeDialog,
  ending,
  expect,
  experiment,
  fingers,
  guide,
  importBackup,
  labels,
  linkTo,
  message,
  open,
  press,
  proof,
  results,
  saved,
  shown,
  speech,
  stepper,
  stored,
  swipe,
  test,
} from "./support.js";

const NEARLY = linkTo("fifteen", { board: [1, 2, 3, 4, 5, 6, 0, 7, 8], shuffle: null });

const tiles = async (page) => (await labels(page)).map((label) => parseInt(label) || 0);

test("following hints by keyboard alone finishes a dealt puzzle in par", async ({ page }) => {
  await open(page, "fifteen/");
  await expect(proof(page)).toContainText("This can be solved: its parity is even.");
  await expect(shown(page, "par")).toHaveText(/^\d+$/, { timeout: 40_000 });
  const par = Number(await shown(page, "par").textContent());

  for (let left = par; left > 0; left--) {
    await page.keyboard.press("h");
    await expect(speech(page)).toContainText(new RegExp(` ${left} moves?, the fewest possible`));
    await page.keyboard.press("h");
    await expect(speech(page)).toContainText("home first");
    await page.keyboard.press("h");
    await expect(speech(page)).toContainText("Slide");
    const [, first, rest] = (await speech(page).textContent()).match(/Slide \d+ (\w)(\w+)/);
    await page.keyboard.press(`Arrow${first.toUpperCase()}${rest}`);
  }
  await expect(speech(page)).toContainText(`You took ${par} moves, the fewest possible.`);
  expect(await results(page, "fifteen")).toMatchObject([
    { mode: "4 × 4", won: true, helped: true, score: { moves: par } },
  ]);
});

test("hints can teach the row-by-row method", async ({ page }) => {
  await open(page, linkTo("fifteen", { board: [1, 3, 5, 4, 2, 6, 7, 8, 0], shuffle: null }));
  await button(page, "Options").click();
  await page.getByLabel("Hints teach row by row").check();
  await page.keyboard.press("Escape");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Finish the row: 2 and 3 go in together.");
  await button(page, "More").click();
  await expect(message(page)).toContainText("Put 2 in the corner with 3 under it");
  await button(page, "More").click();
  await expect(message(page)).toContainText(/Slide \d \w+\. This stage takes/);
  await expect(button(page, "More")).toBeHidden();
});

test("a click slides a whole row, and a tile out of line stays put", async ({ page }) => {
  await open(page, NEARLY);
  await cells(page).nth(1).click();
  await expect(speech(page)).toContainText("2 is not in line with the gap");
  await cells(page).nth(8).click();
  await expect(ending(page)).toContainText("You took 2 moves");
});

test("a newcomer is led from tile to tile", async ({ page }) => {
  await open(page, linkTo("fifteen", { board: [0, 1, 3, 5, 2, 6, 4, 7, 8], shuffle: null }));
  await expect(guide(page)).toContainText("Tap a tile beside the gap");
  await press(page, "ArrowLeft");
  await expect(guide(page)).toHaveText("Now bring 2 home, beside 1.");
});

test("a tray that is in order already is no win, typed or linked", async ({ page }) => {
  await open(page, linkTo("fifteen", { board: [1, 2, 3, 4, 5, 6, 7, 8, 0], shuffle: null }));
  await expect(ending(page)).toContainText("Already in order");
  await button(page, "Options").click();
  await button(page, "Type in a position").click();
  await page.getByLabel("The tiles row by row").fill("1 2 3 4 5 6 7 8 0");
  await button(page, "Open it").click();
  await expect(page.getByRole("dialog")).toContainText("nothing to solve");
  expect(await results(page, "fifteen")).toEqual([]);
});

test("a hint on 5 × 5 says that it is not proved", async ({ page }) => {
  await open(page, "fifteen/");
  await page.getByLabel("Size").selectOption("5");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("or perhaps fewer");
  await expect(shown(page, "par")).toContainText("≤");
});

test("the solution can be watched, and the game is as it was afterwards", async ({ page }) => {
  await open(page, NEARLY);
  await button(page, "Solution").click();
  await expect(page.getByRole("dialog")).toContainText("2 moves, the fewest possible");
  await button(page, "Watch it").click();
  await expect.poll(() => tiles(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0]);
  await closeDialog(page);
  expect(await tiles(page)).toEqual([1, 2, 3, 4, 5, 6, 0, 7, 8]);
  expect(await results(page, "fifteen")).toEqual([]);
});

test("a typed position is judged, and a mistake in it is named", async ({ page }) => {
  await open(page, "fifteen/");
  await button(page, "Options").click();
  await button(page, "Type in a position").click();
  const field = page.getByLabel("The tiles row by row");
  await field.fill("1 2 3\n4 5 6\n7 7 0");
  await expect(page.getByRole("dialog")).toContainText("7 is there twice and 8 is missing");
  await field.fill("Mine, in a spreadsheet\n,,\n1,2,3\n4,,6\n7,5,8");
  await expect(page.getByRole("dialog")).toContainText("This can be solved");
  await field.fill("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0");
  await expect(page.getByRole("dialog")).toContainText("No moves can solve this");
  await button(page, "Open it").click();
  await expect(proof(page)).toContainText("This cannot be solved: its parity is odd.");
  await proof(page).click();
  await expect(page.getByRole("dialog")).toContainText(
    /Pairs out of order1\s*Rows below the gap0\s*Total1, which is odd/,
  );
});

test("shuffling the array breaks the seal and leaves the real game alone", async ({ page }) => {
  await open(page, "fifteen/");
  await press(page, "ArrowUp", "ArrowLeft", "ArrowDown");
  const [mine, save] = [await tiles(page), await saved(page, "fifteen")];
  const verdicts = new Set();
  for (let deal = 0; deal < 12; deal++) {
    await button(page, "Shuffle the array").click();
    await expect(proof(page)).toHaveAttribute("data-seal", "broken");
    verdicts.add((await proof(page).textContent()).includes("cannot be solved"));
  }
  expect(verdicts.size).toBe(2);
  // Its clock ran until the first shuffle, and was saved then.
  save.progress.elapsed_ms = expect.any(Number);
  expect(await saved(page, "fifteen")).toEqual(save);
  await button(page, "Back to my game").click();
  expect(await tiles(page)).toEqual(mine);

  await button(page, "Shuffle the array").click();
  await page.getByLabel("Size").selectOption("3");
  await expect(cells(page)).toHaveCount(9);
  await button(page, "Bring it back").click();
  expect(await tiles(page)).toEqual(mine);
});

/** Turns on the colours of the rows, and a way to lead the gap. */
async function leadTheGap(page, how) {
  await open(page, linkTo("fifteen", { board: [0, 1, 2, 4, 5, 3, 7, 8, 6], shuffle: null }));
  await button(page, "Options").click();
  await page.getByLabel("Colour tiles by their row").check();
  await page.getByLabel("Lead the gap").selectOption(how);
  await page.keyboard.press("Escape");
}

test("the gap follows a mouse that has passed over it, and rows keep their contrast", async ({
  page,
}) => {
  await leadTheGap(page, "hover");
  await cells(page).nth(1).hover();
  await expect(cells(page).nth(5)).toHaveAccessibleName("3, for row 1");
  await expect(shown(page, "moves")).toHaveText("0");
  await cells(page).nth(0).hover();
  await expect(guide(page)).toHaveText("Click to let go of the gap.");
  await cells(page).nth(0).click();
  await cells(page)
    .nth(0)
    .hover({ position: { x: 20, y: 20 } });
  await cells(page).nth(1).hover();
  await expect(guide(page)).not.toContainText("let go");
  await expect(shown(page, "moves")).toHaveText("0");
  for (const square of [0, 2]) await cells(page).nth(square).hover();
  await expect.poll(() => tiles(page)).toEqual([1, 2, 0, 4, 5, 3, 7, 8, 6]);
  await cells(page).nth(8).hover();
  await expect(ending(page)).toContainText("You took 4 moves");

  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const contrasts = await page.locator("canvas").evaluate((canvas) => {
      const light = (name) => {
        canvas.style.color = `var(--${name})`;
        const parts = getComputedStyle(canvas).color.match(/\d+/g);
        const [r, g, b] = parts.map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const ratio = (...names) => Math.max(...names.map(light)) / Math.min(...names.map(light));
      const ofRow = (row) => [ratio(`row-${row}`, "on-accent"), ratio(`row-${row}-pale`, "ink")];
      return [1, 2, 3, 4, 5].flatMap(ofRow);
    });
    expect(Math.min(...contrasts)).toBeGreaterThan(4.5);
  }
});

test("a win joins imported ones in the averages, in the ending and on Results", async ({
  page,
}) => {
  const earlier = [300, 100, 200, 600].map((seconds, id) => ({
    ...{ date: TODAY, id, at: 1e12 + id, mode: "3 × 3", won: true },
    ...{ score: { moves: 20 + seconds / 50 }, details: { ms: seconds * 1000, par: 20 } },
  }));
  await open(page, "stats/");
  await importBackup(page, backupOf({ fifteen: earlier }));
  await expect(page.locator(".forms")).toContainText("Best game1:40+2Average of 5––");

  await open(page, "fifteen/");
  await page.getByLabel("Size").selectOption("3");
  await expect(shown(page, "par")).toHaveText(/^\d+$/);
  const solution = (await shown(page, "solution-tiles").textContent()).trim().split(" ");
  for (const tile of solution) {
    await cells(page)
      .nth((await tiles(page)).indexOf(Number(tile)))
      .press("Enter");
  }
  await ending(page)
    .getByRole("button", { name: /Time: [\d.]+ s, your best Over par: \+0, your best/ })
    .click();
  const averages = "Average of 53:20+4Best average of 53:20+4Average of 12––";
  await expect(page.getByRole("dialog")).toContainText(averages);
  await open(page, "stats/");
  await expect(page.locator(".forms")).toContainText(averages);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags the gap round a corner", async ({ page }) => {
    await leadTheGap(page, "drag");
    const touch = await fingers(page);
    await touch.down(await centre(cells(page).nth(0)));
    for (const square of [2, 5]) await touch.move(await centre(cells(page).nth(square)));
    await touch.up();
    await expect.poll(() => tiles(page)).toEqual([1, 2, 3, 4, 5, 0, 7, 8, 6]);
    await cells(page).nth(8).tap();
    await expect(ending(page)).toContainText("You took 4 moves");
  });

  test("a swipe anywhere slides a tile, and so does a tap", async ({ page }) => {
    await open(page, NEARLY);
    await swipe(page, await centre(cells(page).nth(2)), -80, 0);
    expect(await tiles(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8]);
    await cells(page).nth(8).tap();
    await expect(ending(page)).toContainText("Solved");
  });
});

test.describe("the explainer", () => {
  test("the switch breaks the board, is in the address, and stores nothing", async ({ page }) => {
    await open(page, "fifteen/why/");
    await expect(proof(page)).toHaveAttribute("data-seal", "kept");
    await page.getByRole("switch").check();
    await expect(proof(page)).toHaveAttribute("data-seal", "broken");
    await open(page, page.url());
    await expect(page.getByRole("switch")).toBeChecked();
    await expect(proof(page)).toHaveAttribute("data-seal", "broken");
    expect(await stored(page)).toEqual({});
  });

  test("a slide keeps the sum even and a swap makes it odd", async ({ page }) => {
    await open(page, "fifteen/why/");
    const parity = await stepper(page, "parity");
    await parity.getByRole("gridcell").nth(11).click();
    await expect(parity).toContainText("3 inversions + 1 gap row = 4");
    await parity.getByLabel("Swap two").check();
    await parity.getByRole("gridcell").nth(0).click();
    await parity.getByRole("gridcell").nth(1).click();
    await expect(parity.getByText("Odd: impossible")).toBeVisible();
  });

  test("the experiments find the known values", async ({ page }) => {
    await open(page, "fifteen/why/");
    const impossible = await experiment(page, "fifteen-impossible");
    expect(Math.abs((await barValue(impossible, "Shuffle the array")) - 50)).toBeLessThan(2);
    expect(await barValue(impossible, "400 legal moves")).toBe(0);
    await impossible.getByRole("button", { name: "Run again" }).click();
    await expect(impossible).toContainText(/10,000 trials, seed (?!1\b)\d+/);

    const finding = (await experiment(page, "fifteen-mixing")).locator(".finding");
    const [walk, swap, ...distances] = (await finding.textContent()).match(/\d+(\.\d+)?/g);
    expect([walk, swap]).toEqual(["8", "16"]);
    expect(distances.map(Math.round)).toEqual([33, 37, 37]);
  });
});

test("another shuffle is dealt behind the options, which stay open", async ({ page }) => {
  await open(page, "fifteen/");
  const before = await labels(page);
  await button(page, "Options").click();
  await page.getByLabel("Shuffle").selectOption("swap");
  await expect.poll(() => labels(page)).not.toEqual(before);
  await expect(page.getByRole("dialog")).toBeVisible();
});
