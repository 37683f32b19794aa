// A slip of the finger, a hidden tab or a reload costs nothing, in any game.

import {
  PHONE,
  button,
  cells,
  centre,
  ending,
  expect,
  holdGuard,
  labels,
  linkTo,
  message,
  moment,
  open,
  press,
  proof,
  reload,
  saved,
  setHidden,
  settled,
  test,
} from "./support.js";
import { PLAYERS, move, picker } from "./tools/players.js";
import { builtGames } from "./tools/site.js";

const games = builtGames().map((address) => address.slice(0, -1));
const TWO_FROM_HOME = { board: [1, 2, 3, 4, 5, 6, 0, 7, 8], shuffle: null };

/** The game in its slot, as text that grows with each move. */
async function played(page, game) {
  const { progress, moves } = await saved(page, game, game === "dice" ? "puzzle-snowball" : "free");
  return `${progress.id} ${JSON.stringify(moves).slice(1, -1)}`;
}

async function openGame(page, game) {
  await open(page, game === "dice" ? "dice/?puzzle=snowball" : `${game}/`);
  // Its rounds follow one another by timers, which hiding must not lose.
  if (game === "memory") await page.getByLabel("Mode").selectOption("ladder");
  await page.locator(".board").focus();
}

for (const game of games) {
  test(`${game} carries on after being hidden or reloaded at any instant`, async ({ page }) => {
    test.slow();
    const pick = picker(11);
    await openGame(page, game);
    for (let round = 0; round < 8; round++) {
      const before = await played(page, game);
      await move(page, game, pick, async () => (await played(page, game)) !== before);
      await page.waitForTimeout(pick([0, 0, 30, 120, 300]));
      await setHidden(page, true);
      const hidden = await played(page, game);
      if (round % 4 === 1) await reload(page);
      else await page.waitForTimeout(pick([0, 100, 700]));
      expect(await played(page, game)).toBe(hidden);
      await setHidden(page, false);
    }
  });

  test(`${game} brings back what was discarded, even after a reload`, async ({ page }) => {
    await openGame(page, game);
    await move(page, game, picker(1), async () => !(await played(page, game)).endsWith(" "));
    await setHidden(page, true);
    await setHidden(page, false);
    const before = await played(page, game);
    await button(page, game === "dice" ? "Restart" : "New").dblclick();
    await expect.poll(() => played(page, game)).toMatch(/ $/);
    await reload(page);
    await message(page).getByRole("button", { name: "Bring it back" }).click();
    expect(await played(page, game)).toBe(before);
  });
}

test.describe("a control that has just appeared", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("ignores a late tap and a second Enter, and then takes them", async ({ page }) => {
    await open(page, "blocks/");
    const release = await holdGuard(page);
    await PLAYERS.blocks.end(page);
    const { x, y } = await centre(button(page, "New game"));
    await page.touchscreen.tap(x, y);
    await press(page, "Enter");
    await expect(ending(page)).toBeVisible();
    await release();
    await settled(page);
    await page.touchscreen.tap(x, y);
    await expect(ending(page)).toBeHidden();
  });

  test("in the place of one that has gone ignores the second half of a double tap", async ({
    page,
  }) => {
    await open(page, linkTo("fifteen", TWO_FROM_HOME));
    await press(page, "ArrowLeft", "ArrowDown", "ArrowUp", "ArrowLeft");
    await button(page, "Review").tap();
    await expect(moment(page)).toContainText("Slip at move 2");
    await holdGuard(page);
    await button(page, "Play from here").tap();
    const position = await labels(page);
    for (const control of [button(page, "Undo"), proof(page)]) {
      const { x, y } = await centre(control);
      await page.touchscreen.tap(x, y);
    }
    expect(await labels(page)).toEqual(position);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("under the finger that made the last move is not pressed by it", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await open(page, linkTo("fifteen", TWO_FROM_HOME));
    await press(page, "ArrowLeft", "ArrowDown", "ArrowUp", "ArrowLeft");
    await button(page, "Review").tap();
    await button(page, "Play from here").tap();
    await reload(page);
    await settled(page);
    const { x, y } = await centre(cells(page).last());
    await page.touchscreen.tap(x, y);
    await expect(ending(page)).toBeVisible();
    await settled(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  for (const closer of ["Close", "This board"]) {
    test(`from behind a dialog ignores the rest of a double tap on ${closer}`, async ({ page }) => {
      await page.context().grantPermissions(["clipboard-write"]);
      await open(page, linkTo("fifteen", TWO_FROM_HOME));
      const before = await labels(page);
      const { x, y } = await centre(cells(page).nth(3));
      await button(page, "Share").tap();
      await expect(page.getByRole("dialog")).toBeVisible();
      const release = await holdGuard(page);
      await page.getByRole("button", { name: closer }).tap();
      await expect(page.getByRole("dialog")).toBeHidden();
      await page.touchscreen.tap(x, y);
      expect(await labels(page)).toEqual(before);
      await release();
      await settled(page);
      await page.touchscreen.tap(x, y);
      expect(await labels(page)).not.toEqual(before);
    });
  }

  test("in a dialog ignores the second half of a double tap", async ({ page }) => {
    await open(page, "sudoku/");
    await move(
      page,
      "sudoku",
      picker(1),
      async () => !(await played(page, "sudoku")).endsWith(" "),
    );
    const before = await played(page, "sudoku");
    await holdGuard(page);
    await button(page, "Options").tap();
    const { x, y } = await centre(button(page, "Start again"));
    await page.touchscreen.tap(x, y);
    expect(await played(page, "sudoku")).toBe(before);
  });
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap straight after a quick swipe is not lost, in any game", async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    for (const game of games) {
      await open(page, `${game}/`);
      await settled(page);
      const { x, y } = await centre(page.locator(".table .board"));
      // Stamped, so that it is quick however slow the machine.
      const began = Date.now() / 1_000;
      const types = ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"];
      for (const [step, type] of types.entries()) {
        const touchPoints = type === "touchEnd" ? [] : [{ x: x + step * 40, y }];
        const timestamp = began + step * 0.01;
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
      await button(page, "How to play").tap();
      await expect(page.getByRole("dialog"), game).toBeVisible();
    }
  });
});

test("a key that overtakes a dialog goes to the dialog, and not to the game", async ({ page }) => {
  await page.clock.install();
  await open(page, "2048/");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const before = await labels(page);
  await press(page, "?", "ArrowLeft", "ArrowUp", "ArrowRight");
  await expect(page.getByRole("dialog")).toBeVisible();
  await press(page, "Escape", "?", "Escape");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  expect(await labels(page)).toEqual(before);
});
