import { button, expect, labels, linkTo, open, press, reload, saved, test } from "./support.js";
import { FULL, MASTER, RECTANGLE, clues, without } from "./tools/sudoku.js";

const paste = (page) => page.getByLabel("Pasted puzzle");
const field = (page, row, column) =>
  page.getByLabel(`Row ${row}, column ${column}`, { exact: true });
const openImport = async (page) => {
  await open(page, "sudoku/");
  await button(page, "Options").click();
  await button(page, "Type in or paste a puzzle").click();
  await field(page, 1, 1).waitFor();
};

test("typing in the grid and in the text box lose nothing of each other", async ({ page }) => {
  await openImport(page);
  const short = MASTER.replace(/.{9}/g, "$&\n").replace("5249.", "5249");
  await paste(page).fill(short);
  await expect(page.getByRole("dialog")).toContainText("Line 2 has 8 cells");
  await field(page, 1, 1).pressSequentially("4");
  await expect(page.getByRole("dialog")).toContainText("1 clue.");
  await expect(paste(page)).toHaveValue(short);
  await paste(page).fill(`${short}.`);
  await expect(page.getByRole("dialog")).toContainText("Line 2 has 8 cells");
  await expect(field(page, 1, 1)).toHaveValue("4");
});

test("arrows and Backspace move, and typing gives no digit away", async ({ page }) => {
  await openImport(page);
  await field(page, 1, 1).focus();
  await press(page, "5", "3", "Backspace");
  await expect(field(page, 1, 2)).toBeFocused();
  await press(page, "ArrowDown", "ArrowRight", "7", "ArrowUp", "ArrowLeft");
  await expect(field(page, 1, 3)).toBeFocused();
  await expect(paste(page)).toHaveValue("5..........7".padEnd(81, "."));
  await expect(page.getByRole("dialog")).toContainText("Several solutions so far, from 2 clues.");
  await expect(page.locator("#import input:is([placeholder], [aria-invalid])")).toHaveCount(0);
  await openImport(page);
  await expect(field(page, 2, 3)).toHaveValue("7");

  await paste(page).fill(without(...RECTANGLE, 0));
  await expect(page.locator("#import input[placeholder]")).toHaveCount(RECTANGLE.length);
  await paste(page).fill(FULL);
  await expect(page.getByRole("dialog")).toContainText("finished grid, with no blank to fill");
  await expect(button(page, "Play it")).toBeDisabled();
});

test("play starts from pasted digits and marks, from a daily too", async ({ page }) => {
  await open(page, "sudoku/daily/");
  await button(page, "Options").click();
  await page.getByRole("link", { name: "Type in or paste a puzzle" }).click();
  await paste(page).fill(`:0000:x:+4${MASTER.slice(1)}:113::`);
  await expect(page.getByRole("dialog")).toContainText("starts from the pasted digits");
  await button(page, "Play it").click();
  await expect.poll(() => clues(page)).toBe(MASTER);
  const begun = ["4", "notes 2 and 6", "notes 5 and 6"];
  expect((await labels(page)).slice(0, 3)).toEqual(begun);
  await reload(page);
  await expect.poll(async () => (await labels(page)).slice(0, 3)).toEqual(begun);
});

test("the site's own link is read", async ({ page }) => {
  await openImport(page);
  await paste(page).fill(`Try https://example.org/${linkTo("sudoku", { givens: MASTER })}.`);
  await expect(page.getByRole("dialog")).toContainText("One solution, from");
  await button(page, "Play it").click();
  await expect.poll(() => clues(page)).toBe(MASTER);
});

test("a puzzle from elsewhere is judged, and played apart from the game in progress", async ({
  page,
}) => {
  await open(page, "sudoku/");
  await button(page, "Auto notes").click();
  const mine = (await saved(page, "sudoku")).setup;
  await button(page, "Options").click();
  await button(page, "Type in or paste a puzzle").click();
  const [dialog, paste] = [page.getByRole("dialog"), page.getByLabel("Pasted puzzle")];

  await page.getByLabel("Row 1, column 1").click();
  await page.keyboard.type("505");
  await expect(dialog).toContainText("No solution: 2 clues cannot all be right.");
  await expect(page.getByLabel("Row 1, column 3")).toHaveAttribute("aria-invalid", "true");
  await expect(button(page, "Play it")).toBeDisabled();
  await paste.fill(MASTER.slice(1));
  await expect(dialog).toContainText("Line 1 has 80 cells");
  await paste.fill(without(...RECTANGLE));
  await expect(dialog).toContainText("two differ in the 4 marked cells.");
  await expect(page.getByLabel("Row 4, column 6")).toHaveAttribute("placeholder", /1\/3|3\/1/);
  await paste.fill(`Puzzle 7\n${MASTER.replace(/.{9}/g, "$&\n")}`);
  await expect(dialog).toContainText("One solution, from");
  await button(page, "Play it").click();
  await expect.poll(() => clues(page)).toBe(MASTER);
  expect((await saved(page, "sudoku")).setup).toEqual(mine);
});
