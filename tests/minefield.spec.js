import { inflateSync } from "node:zlib";

import {
  button,
  closeDialog,
  ending,
  expect,
  labels,
  message,
  moment,
  open,
  press,
  proof,
  reload,
  results,
  saved,
  setHidden,
  share,
  shown,
  speech,
  test,
} from "./support.js";
import { CORNERS, board, cell, evidence, named } from "./tools/minefield.js";

/** Asks for a hint, and goes on to its last step. */
async function wholeHint(page) {
  await press(page, "h");
  await expect(button(page, "More")).toBeVisible();
  await press(page, "h", "h");
}

/** Keeps the worker from loading until the function that this returns is called. */
async function holdWorker(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route("**/worker-boot.js*", (route) => held.then(() => route.continue()));
  return release;
}

test("a screen reader can clear a dealt board with keys and hints", async ({ page }) => {
  await open(page, "minefield/");
  await page.getByLabel("Logic").selectOption("Pairs");
  await page.getByRole("gridcell").nth(40).press("Enter");
  await expect(page.getByRole("button", { name: /No guess needed/ })).toBeVisible();
  while (!(await speech(page).textContent()).includes("Cleared")) {
    await wholeHint(page);
    await expect(speech(page)).toContainText(/(Dig|Flag) row \d, column \d/);
    const isSafe = (await speech(page).textContent()).includes("Dig row");
    await expect(named(page, isSafe ? /, safe/ : /, a mine/).first()).toBeFocused();
    await page.keyboard.press(isSafe ? "Enter" : "f");
    await expect(speech(page)).not.toContainText("column");
  }
  expect(await results(page, "minefield")).toMatchObject([
    { mode: "9 × 9, 10 mines, Pairs", won: true, helped: true },
  ]);
});

test("input made while the mines are being laid is kept, and so is the proof", async ({ page }) => {
  const release = await holdWorker(page);
  await open(page, "minefield/");
  await page.getByLabel("Size").selectOption("30 × 16");
  await cell(page, 0).dblclick();
  await cell(page, 479).click({ button: "right" });
  await expect(proof(page)).toContainText("Laying the mines");
  release();
  await expect(proof(page)).toContainText("No guess needed");
  await expect(await evidence(page)).toContainText(/This is the [\d,]+\w\w layout/);
  await closeDialog(page);
  await expect(cell(page, 0)).toHaveAccessibleName("blank");
  await expect(cell(page, 479)).toHaveAccessibleName("flag");
  await reload(page);
  await expect(proof(page)).toContainText("No guess needed");
  await expect(await evidence(page)).toContainText(/\(Simple\)\s*380/);
  await expect(shown(page, "mines-left")).toHaveText("98");
});

test("mines laid while the page is hidden get their digs when it is shown", async ({ page }) => {
  const release = await holdWorker(page);
  await open(page, "minefield/");
  await page.getByLabel("Size").selectOption("30 × 16");
  await cell(page, 0).click();
  await cell(page, 479).click({ button: "right" });
  await setHidden(page, true);
  release();
  await expect(proof(page)).toContainText("No guess needed");
  await expect(cell(page, 0)).toHaveAccessibleName("hidden");
  await setHidden(page, false);
  await expect(cell(page, 0)).toHaveAccessibleName("blank");
  await expect(cell(page, 479)).toHaveAccessibleName("flag");
});

test("mines that could not be laid can be tried again, from the same dig", async ({ page }) => {
  await page.context().route("**/worker-boot.js*", (route) => route.abort());
  await open(page, "minefield/");
  await cell(page, 0).click();
  await expect(ending(page)).toContainText("No board could be dealt");
  await page.context().unroute("**/worker-boot.js*");
  await button(page, "Try again").click();
  await expect(cell(page, 0)).toHaveAccessibleName("blank");
});

test("a link cannot call a fifty-fifty fair, and the overlay gives its odds", async ({ page }) => {
  await open(page, board(["..*", "..."]));
  await expect(proof(page)).toContainText("this one needs a guess");
  await expect(proof(page)).toHaveAttribute("data-seal", "broken");
  await cell(page, 0).click();
  await button(page, "Chances").click();
  await expect(named(page, "hidden, 50%")).toHaveCount(2);
  await cell(page, 5).click();
  await expect(ending(page)).toContainText("With help");
});

test("a hint gives the count of mines when that is the reason", async ({ page }) => {
  await open(page, board(["..*."]));
  await cell(page, 0).click();
  await cell(page, 2).click({ button: "right" });
  await button(page, "Hint").click();
  await button(page, "More").click();
  await expect(message(page)).toContainText("The counter says 0: no mine is left");
});

test("the Hint button takes the focus to the square that it names", async ({ page }) => {
  await open(page, board(["..*."]));
  await cell(page, 0).click();
  await cell(page, 2).click({ button: "right" });
  await button(page, "Hint").press("Enter");
  await expect(button(page, "More")).toBeVisible();
  await press(page, "Enter", "Enter");
  await expect(speech(page)).toContainText("Dig row");
  await expect(cell(page, 3)).toBeFocused();
});

test("a hint comes in steps, and a moment draws the same pattern beside the guess", async ({
  page,
}) => {
  await open(page, board([".....", ".....", ".*.*.", "..*.."]));
  await cell(page, 0).click();
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Compare the boxed 1 with the circled 1.");
  await button(page, "More").click();
  await expect(message(page)).toContainText("the 1-1 pattern");
  await expect(named(page, /boxed|circled/)).toHaveCount(2);
  await expect(named(page, /safe/)).toHaveCount(0);
  await button(page, "More").click();
  await expect(cell(page, 12)).toHaveAccessibleName("hidden, safe");

  const hinted = await labels(page);
  await cell(page, 17).click();
  await button(page, "Review").click();
  await expect(moment(page)).toContainText("A guess, at 20% risk. By the 1-1 pattern");
  expect(await labels(page)).toEqual(hinted.with(17, "hidden, crossed"));
  await button(page, "Play from here").click();
  await expect(named(page, /,/)).toHaveCount(0);
  await cell(page, 12).click();
  await expect(cell(page, 12)).toHaveAccessibleName("3");
});

test("a loss says what was risked, and can be carried on", async ({ page }) => {
  await open(page, CORNERS);
  await cell(page, 0).click();
  await cell(page, 8).click();
  await expect(ending(page)).toContainText("The numbers showed that mine.");
  await button(page, "Carry on").click();
  await cell(page, 5).click();
  await expect(ending(page)).toContainText(/Cleared.*With help/);
});

test("a loss by a wrong flag says so, and carrying on takes it away", async ({ page }) => {
  await open(page, CORNERS);
  await cell(page, 0).click();
  await cell(page, 9).click({ button: "right" });
  await cell(page, 5).click();
  await expect(ending(page)).toContainText("A wrong flag led to the mine.");
  await button(page, "Carry on").click();
  expect((await labels(page)).slice(8, 10)).toEqual(["flag", "hidden"]);
});

test("hints lead a player who plants no flags to the end", async ({ page }) => {
  await open(page, board(["....", "....", "..*.", "...."]));
  await cell(page, 0).click();
  for (let hints = 0; await ending(page).isHidden(); hints++) {
    expect(hints).toBeLessThan(8);
    await wholeHint(page);
    await expect(speech(page)).toContainText(/(Dig|Flag) row/);
    if (await named(page, /, safe/).count()) await page.keyboard.press("Enter");
  }
  await expect(ending(page)).toContainText("Cleared");
});

test("a board that is shared before its first dig is the same for everyone", async ({ page }) => {
  await open(page, "minefield/");
  const link = await share(page, "This board");
  const { setup } = await saved(page, "minefield");
  expect(setup.board.first).toBe(40);
  const sent = inflateSync(Buffer.from(link.split("#1.")[1], "base64url"));
  expect(JSON.parse(sent).setup).toEqual(setup);
});
