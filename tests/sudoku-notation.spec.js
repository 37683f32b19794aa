// Sudoku's full notation, its check and its pause.

import AxeBuilder from "@axe-core/playwright";

import {
  PHONE,
  button,
  cells,
  centre,
  closeDialog,
  ending,
  expect,
  fingers,
  labels,
  linkTo,
  message,
  moment,
  open,
  press,
  reload,
  setHidden,
  settled,
  share,
  shown,
  test,
} from "./support.js";
import { MASTER, without } from "./tools/sudoku.js";

const key = (page, digit) => page.locator(`[data-act=digit][data-value="${digit}"]`);
const firstThree = async (page) => (await labels(page)).slice(0, 3);

async function playWith(page, option, givens = MASTER) {
  await open(page, linkTo("sudoku", { givens }));
  await button(page, "Options").click();
  await page.getByLabel(option).click();
  await closeDialog(page);
}

test("a beginner's drag, Ctrl and letters do nothing new", async ({ page }) => {
  await open(page, linkTo("sudoku", { givens: MASTER }));
  await cells(page).nth(0).dragTo(cells(page).nth(2));
  await press(page, "x", "v", "Control+Digit2", "4");
  expect(await firstThree(page)).toEqual(["4", "empty", "empty"]);
  await expect(button(page, "Corner")).toBeHidden();
  await press(page, "z");
  expect(await firstThree(page)).toEqual(["empty", "empty", "empty"]);
});

test("SudokuPad's keys write in several cells, and each press is one undo", async ({ page }) => {
  await playWith(page, "Full notation");
  await cells(page).nth(0).click();
  await press(page, "Shift+ArrowRight", "Control+ArrowRight");
  await press(page, "Shift+Digit6", "Control+Digit2", "Control+Shift+Digit4");
  const written = [
    "notes 2, corner 6, green",
    "notes 2, corner 6, green",
    "empty, corner 6, green",
  ];
  // The third cell sees a 2.
  expect(await firstThree(page)).toEqual(written.map((label) => `${label}, selected`));
  await press(page, "x", "Delete");
  expect((await labels(page))[0]).toBe("notes 2, green, selected");
  await press(page, "Control+z", "Space");
  await expect(button(page, "Centre")).toHaveAttribute("aria-pressed", "true");

  await reload(page);
  expect(await firstThree(page)).toEqual(written);
  await expect(button(page, "Centre")).toHaveAttribute("aria-pressed", "true");
  expect(await share(page, "A replay")).toContain("#2.");
  await cells(page).nth(0).click();
  await cells(page)
    .nth(2)
    .click({ modifiers: ["Shift"] });
  await press(page, "z", "5");
  expect((await labels(page)).filter((label) => label.startsWith("5, green"))).toHaveLength(2);
  await press(page, "u", "u", "u", "u", "Control+Shift+a");
  expect(await firstThree(page)).toEqual(["empty", "empty", "empty"]);

  // With nothing selected, the cell in focus takes no digit.
  await press(page, "5", "ArrowLeft", "Shift+ArrowLeft", "Escape", "5");
  expect(await firstThree(page)).toEqual(["empty", "empty", "empty"]);
  await press(page, "ArrowRight", "2");
  expect(await firstThree(page)).toEqual(["empty", "2", "empty"]);
});

test("the review's arrows stop at each wrong digit of one move", async ({ page }) => {
  const moves = [{ write: ["digit", 1, [0, 40]] }, { put: [0, 5] }, { put: [40, 5] }];
  const link = linkTo("sudoku", { givens: without(0, 40) }, moves);
  await open(page, link.replace("#", "?review=1#"));
  await expect(moment(page)).toContainText("row 1, column 1");
  await button(page, "Next moment").click();
  await expect(moment(page)).toContainText("row 5, column 5");
  await expect(cells(page).nth(40)).toHaveAccessibleName("empty, ticked");
  await expect(button(page, "Next moment")).toBeDisabled();
  await button(page, "Earlier moment").click();
  await expect(moment(page)).toContainText("row 1, column 1");
  await expect(button(page, "Earlier moment")).toBeDisabled();
});

test("a double tap on Pause only pauses", async ({ page }) => {
  await page.clock.install();
  await playWith(page, "Full notation");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await button(page, "Pause").dblclick();
  await expect(button(page, "Pause")).toHaveAttribute("aria-pressed", "true");
  await page.clock.runFor(500);
  await button(page, "Pause").click();
  await expect(button(page, "Pause")).toHaveAttribute("aria-pressed", "false");
});

test("Check shades the wrong digits, and counts as help", async ({ page }) => {
  await open(page, linkTo("sudoku", { givens: without(0, 80) }));
  await cells(page).nth(0).click();
  await press(page, "3", "k");
  await expect(message(page)).toContainText("One digit is wrong.");
  await expect(cells(page).nth(0)).toHaveAccessibleName("3, clashes, shaded");
  await press(page, "5", "k");
  await expect(message(page)).toContainText("Every digit is right so far.");
  await cells(page).nth(80).click();
  await press(page, "9");
  await expect(ending(page)).toContainText("With help");
});

test("a pause hides the grid and stops the clock, through a hidden tab and a reload", async ({
  page,
}) => {
  await page.clock.install();
  await playWith(page, "Show the timer");
  await expect(shown(page, "time")).toBeHidden();
  await cells(page).nth(0).click();
  await press(page, "4");
  await page.clock.fastForward(120_000);
  await press(page, "b");
  for (const interrupt of [() => setHidden(page, true), () => setHidden(page, false)]) {
    await interrupt();
    await page.clock.fastForward(600_000);
  }
  await reload(page);
  await page.clock.fastForward(600_000);
  expect(await labels(page)).toEqual(["Paused. Tap the board to go on."]);
  await press(page, "u");
  expect(await firstThree(page)).toEqual(["4", "empty", "empty"]);
  await expect(shown(page, "time")).toHaveText(/^2:\d\d$/);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("cells are dragged or tapped together, and cells and notes coloured", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await playWith(page, "Full notation");
    const touch = await fingers(page);
    await touch.down(await centre(cells(page).nth(0)));
    await touch.move(await centre(cells(page).nth(2)));
    await touch.up();
    await button(page, "Centre").tap();
    await key(page, 6).tap();
    await button(page, "Select").tap();
    await cells(page).nth(1).tap();
    await button(page, "Colour").tap();
    await button(page, "red").tap();
    await button(page, "Find").tap();
    await key(page, 6).tap();
    await button(page, "blue").tap();
    const coloured = "notes 6, blue 6, red, selected";
    expect(await firstThree(page)).toEqual([coloured, "notes 6", coloured]);

    await settled(page);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    for (const [width, height] of [
      [320, 568],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const control of await page.locator(".keypad button, .toolbar button:visible").all()) {
        const box = await control.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        expect(box.x + box.width <= width && box.y + box.height <= height).toBe(true);
      }
    }
  });
});
