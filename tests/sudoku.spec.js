import {
  PHONE,
  button,
  cells,
  closeDialog,
  ending,
  expect,
  guide,
  labels,
  linkTo,
  message,
  moment,
  open,
  press,
  proof,
  reload,
  results,
  shown,
  speech,
  test,
} from "./support.js";
import { FULL, MASTER, RECTANGLE, clues, without } from "./tools/sudoku.js";

const play = (page, givens, moves) => open(page, linkTo("sudoku", { givens }, moves));
const key = (page, digit) => page.getByRole("button", { name: new RegExp(`^${digit} \\d left`) });
/** Plain backtracking, so that the proof line is checked by something other than the engine. */
function solutions(puzzle) {
  const houses = (at) => [(at / 9) | 0, at % 9, ((at / 27) | 0) * 3 + (((at % 9) / 3) | 0)];
  const sees = (a, b) => houses(a).some((house, kind) => house === houses(b)[kind]);
  const fits = (at) =>
    [..."123456789"].filter((digit) => ![...puzzle].some((d, i) => d === digit && sees(at, i)));
  const blanks = [...puzzle.matchAll(/\./g)].map(({ index }) => [index, fits(index)]);
  if (!blanks.length) return [puzzle];
  const [at, digits] = blanks.sort((a, b) => a[1].length - b[1].length)[0];
  return digits.flatMap((digit) => solutions(puzzle.slice(0, at) + digit + puzzle.slice(at + 1)));
}

async function solveByKeys(page, puzzle, solution) {
  await page.getByRole("gridcell").first().focus();
  for (let at = 0; at <= puzzle.lastIndexOf("."); at++) {
    if (puzzle[at] === ".") await page.keyboard.press(solution[at]);
    for (const move of at % 9 < 8 ? ["ArrowRight"] : ["Home", "ArrowDown"]) {
      await page.keyboard.press(move);
    }
  }
}

test("a dealt puzzle has one solution, and is finished by roles, labels and keys", async ({
  page,
}) => {
  await open(page, "sudoku/");
  const puzzle = await clues(page);
  const [solution, ...others] = solutions(puzzle);
  expect(others).toEqual([]);
  await expect(proof(page)).toContainText(
    `One solution, from ${puzzle.match(/\d/g).length} clues.`,
  );

  await solveByKeys(page, puzzle, solution);
  await expect(speech(page)).toContainText("Solved. Easy, in");
  expect(await results(page, "sudoku")).toMatchObject([{ mode: "Easy", won: true }]);
  expect((await results(page, "sudoku"))[0].helped).toBeFalsy();
});

test("erase and undo bring back the marks that a wrong digit hid", async ({ page }) => {
  await play(page, MASTER);
  const firstTwo = async () => (await labels(page)).slice(0, 2);
  await cells(page).nth(1).click();
  await page.keyboard.press("Shift+Digit2");
  await button(page, "Notes").click();
  await cells(page).nth(0).click();
  for (const digit of [2, 4]) await key(page, digit).click();
  await button(page, "Notes").click();

  for (const remedy of ["Erase", "Undo"]) {
    await key(page, 2).click();
    expect(await firstTwo()).toEqual(["2", "empty"]);
    await button(page, remedy).click();
    expect(await firstTwo()).toEqual(["notes 2 and 4", "notes 2"]);
  }
  await button(page, "Auto notes").click();
  await reload(page);
  expect(await firstTwo()).toEqual(["notes 2, 4, 5 and 6", "notes 2 and 6"]);
});

test("Notes stays on across a reload, and a refused mark says why", async ({ page }) => {
  await play(page, MASTER);
  await button(page, "Notes").click();
  await reload(page);
  await cells(page).nth(0).click();
  await key(page, 8).click();
  await expect(message(page)).toContainText("This row, column or box already has its 8.");
  await key(page, 4).click();
  await expect(cells(page).nth(0)).toHaveAccessibleName("notes 4");
  await expect(message(page)).toBeHidden();
});

test("a hint points out a mistake first, and then teaches in three steps", async ({ page }) => {
  await play(page, without(0, 1, 80));
  await cells(page).nth(0).click();
  await page.keyboard.press("3");
  await expect(cells(page).nth(0)).toHaveAccessibleName("3, clashes");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("a digit in box 1 is wrong");
  await button(page, "More").click();
  await expect(message(page)).toContainText("The 3 in row 1, column 1 is wrong.");
  await button(page, "More").click();
  await button(page, "Do it").click();

  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Look at box 9. Only one digit is missing.");
  await press(page, "h");
  await expect(message(page)).toContainText("Only 9 is missing from box 9.");
  await expect(cells(page).nth(80)).toHaveAccessibleName("empty, shaded");
  await expect(button(page, "Do it")).toBeHidden();
  await press(page, "h");
  await expect(message(page)).toContainText("Write 9 in row 9, column 9.");
  await expect(cells(page).nth(80)).toHaveAccessibleName("empty, ticked");
  await button(page, "Do it").click();
  await expect(cells(page).nth(80)).toHaveAccessibleName("9");
});

test("the review draws a wrong digit's clash, and the step that a long wait missed", async ({
  page,
}) => {
  const moves = [
    [0, 3],
    [0, 5],
    [14, 5],
    [40, 5],
    [80, 9],
  ].map((put) => ({ put }));
  const times = [1_000, 1_000, 1_000, 1_000, 90_000];
  const link = linkTo("sudoku", { givens: without(0, 14, 40, 80) }, moves, { times });
  await open(page, link.replace("#", "?review=1#"));
  await expect(moment(page)).toContainText(
    "3 cannot go in row 1, column 1: row 1 had one already.",
  );
  expect((await labels(page)).slice(0, 2)).toEqual(["empty, ticked", "3, clue, shaded"]);
  await button(page, "Next moment").click();
  await expect(moment(page)).toContainText("This digit took 1:30. Only 9 is missing from");
  await expect(cells(page).nth(80)).toHaveAccessibleName("empty, ticked");

  await button(page, "Play from here").click();
  await expect(cells(page).nth(80)).toHaveAccessibleName("empty");
  await cells(page).nth(80).click();
  await press(page, "9");
  await expect(ending(page)).toContainText("Solved");
});

test("the guide follows a newcomer's first moves", async ({ page }) => {
  await play(page, without(0, 1, 80));
  await expect(guide(page)).toContainText("Tap an empty cell");
  await cells(page).nth(0).click();
  await expect(guide(page)).toContainText("Now tap a digit");
  await key(page, 3).click();
  await expect(guide(page)).toContainText("Red digits clash");
  await key(page, 5).click();
  await expect(page.locator("[data-show=completed]")).toHaveText(["7 of 9", "7 of 9", "7 of 9"]);
});

test("the techniques are a spoiler, which shuts again for the next puzzle", async ({ page }) => {
  await play(page, MASTER);
  await expect(proof(page)).toHaveText("One solution, from 28 clues. Why?");
  await proof(page).click();
  await expect(shown(page, "techniques")).toBeHidden();
  await page.getByText("Spoiler").click();
  await expect(shown(page, "techniques")).toContainText(/XY-chain: \d+ step.*Hardest: XY-chain/);
  await closeDialog(page);
  await button(page, "New").click();
  await expect(proof(page)).toContainText(/from 3\d clues/);
  await proof(page).click();
  await expect(page.getByText("Spoiler")).toBeVisible();
  await expect(shown(page, "techniques")).toBeHidden();
});

test("hints alone finish a master puzzle, which counts as helped", async ({ page }) => {
  await play(page, MASTER);
  const told = [];
  while (!(await ending(page).isVisible())) {
    await page.keyboard.press("h");
    await button(page, "More").waitFor();
    told.push(await message(page).textContent());
    await press(page, "h", "h");
    told.push(await message(page).textContent());
    await page.keyboard.press("h");
  }
  expect(told.filter((text) => text.includes("This turns Auto notes on."))).toHaveLength(1);
  expect(told.join()).toContain("Look at the shaded cells. The pattern to find: XY-chain.");
  await expect(ending(page)).toContainText(/Master, in .* With help/);
});

test("a link's claims do not earn the seal, and either solution wins", async ({ page }) => {
  await open(page, linkTo("sudoku", { givens: without(...RECTANGLE), level: "master" }));
  await expect(proof(page)).toHaveAttribute("data-seal", "broken");
  for (const at of RECTANGLE) {
    await cells(page).nth(at).click();
    await page.keyboard.press(FULL[at] === "1" ? "3" : "1");
  }
  await expect(ending(page)).toContainText("One of its several solutions");
});

test("Monday's daily is the engine's, and it prints alone", async ({ page }) => {
  await open(page, "sudoku/daily/");
  const monday =
    "5..3..9..42.8......7...1...734.861.2..29746..9.621.457...7...6......8.31..5..9..8";
  expect(await clues(page)).toBe(monday);
  await expect(page.locator(".printed > *")).toHaveCount(0);
  // This prints as the browser's own menu does.
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed")).toBeVisible();
  await expect(page.locator(".printed")).toHaveText(monday.replaceAll(".", ""));
  await expect(page.getByRole("button")).toHaveText([/One solution/]);
});

test("the Print button prints the grid as it stands, or the clues alone", async ({ page }) => {
  await play(page, MASTER);
  await page.evaluate(() => {
    window.print = () => (window.printed = document.querySelector(".printed").textContent);
  });
  await cells(page).nth(0).click();
  await page.keyboard.press("4");
  await button(page, "Options").click();
  await button(page, "Print").click();
  expect(await page.evaluate(() => window.printed)).toBe(`4${MASTER.replaceAll(".", "")}`);
  await button(page, "Options").click();
  await page.getByLabel("Print my digits").uncheck();
  await button(page, "Print").click();
  expect(await page.evaluate(() => window.printed)).toBe(MASTER.replaceAll(".", ""));
});

test("the digits and notes that Start again cleared can be brought back", async ({ page }) => {
  await play(page, MASTER);
  const start = await labels(page);
  await cells(page).nth(0).click();
  await press(page, "4", "ArrowRight", "Shift+Digit2");
  const played = await labels(page);
  expect(played.slice(0, 2)).toEqual(["4", "notes 2"]);

  await button(page, "Options").click();
  await button(page, "Start again").click();
  expect(await labels(page)).toEqual(start);
  await button(page, "Bring it back").click();
  expect(await labels(page)).toEqual(played);
  await reload(page);
  expect(await labels(page)).toEqual(played);
});

test("a dealer that cannot be loaded is reported, and can be tried again", async ({
  page,
  context,
}) => {
  const dealer = /sudoku_dealer_worker_bg\.wasm$/;
  context.removeAllListeners("weberror");
  await context.route(dealer, (route) => route.abort());
  await open(page, "sudoku/");
  await expect(ending(page)).toContainText("No board could be dealt.");
  await expect(page.locator("#failure")).toBeHidden();

  await context.unroute(dealer);
  await button(page, "Try again").click();
  await expect(proof(page)).toContainText("One solution, from");
  await expect(message(page)).toBeHidden();
  expect(solutions(await clues(page))).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("digit first: one key fills several cells, and counts down", async ({ page }) => {
    await play(page, without(0, 14, 80));
    await button(page, "Options").tap();
    await page.getByLabel("Tap first").selectOption("digit");
    await button(page, "Close").tap();
    await expect(key(page, 5)).toHaveAccessibleName("5 2 left");
    await key(page, 5).tap();
    for (const at of [0, 14]) await cells(page).nth(at).tap();
    await expect(key(page, 5)).toHaveAccessibleName("5 0 left");
    await key(page, 9).tap();
    await cells(page).nth(80).tap();
    await expect(ending(page)).toContainText("Solved");
  });

  // A newcomer's guide takes a row from the board.
  for (const [player, upright] of Object.entries({ newcomer: 310, regular: 344 })) {
    test(`a ${player}'s board and full-size keys fit, upright and on its side`, async ({
      page,
    }) => {
      await open(page, "sudoku/");
      if (player === "regular") {
        const puzzle = await clues(page);
        const [solution] = solutions(puzzle);
        await solveByKeys(page, puzzle, solution);
        await button(page, "New").tap();
        await expect(page.locator(".table")).not.toHaveAttribute("data-newcomer");
      }
      for (const [width, height, least] of [
        [360, 640, upright],
        [640, 360, 300],
      ]) {
        await page.setViewportSize({ width, height });
        const board = await page.locator(".board").boundingBox();
        expect(Math.min(board.width, board.height)).toBeGreaterThanOrEqual(least);
        for (const control of await page.locator(":is(.keypad, .toolbar) button:visible").all()) {
          const box = await control.boundingBox();
          expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
          expect(box.x + box.width <= width && box.y + box.height <= height).toBe(true);
        }
      }
    });
  }
});
