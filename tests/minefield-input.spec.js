import {
  PHONE,
  button,
  centre,
  ending,
  expect,
  fingers,
  guide,
  holdGuard,
  labels,
  message,
  open,
  press,
  proof,
  reload,
  shown,
  swipe,
  test,
} from "./support.js";
import { CORNERS, board, cell, choose, named } from "./tools/minefield.js";

test("a shared board starts from its mark, and both buttons chord", async ({ page }) => {
  await open(page, CORNERS);
  await cell(page, 8).click();
  await expect(message(page)).toContainText("Start at the marked square: row 1, column 1");
  await named(page, "start here").click();
  await cell(page, 8).click({ button: "right" });
  await cell(page, 5).hover();
  await page.mouse.down({ button: "right" });
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  await expect(ending(page)).toContainText("Cleared");
  await expect(ending(page)).not.toContainText("With help");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slower hold, and a number that flags its sure mines", async ({ page }) => {
    await page.clock.install();
    await open(page, board(["....", "....", "**.*", "...."]));
    await choose(page, "Hold to flag", "0.8 s");
    await choose(page, "flags its sure mines");
    await cell(page, 0).tap();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    const touch = await fingers(page);
    for (const [square, ms, label] of [
      [10, 750, "2"],
      [12, 850, "flag"],
    ]) {
      await touch.down(await centre(cell(page, square)));
      await page.clock.runFor(ms);
      await touch.up();
      await expect(cell(page, square)).toHaveAccessibleName(label);
    }
    await cell(page, 4).tap();
    expect((await labels(page)).slice(8, 10)).toEqual(["flag", "flag"]);
  });

  test("the whole board leads to any part of it, by touch or by keys", async ({ page }) => {
    await open(page, board(`${".".repeat(9_999)}*`.match(/.{100}/g)));
    await button(page, "Whole board").tap();
    const { x, y, width, height } = await page.locator(".table .board").boundingBox();
    const side = Math.min(width, height);
    const at = { x: x + width / 2 + side * 0.305, y: y + height / 2 + side * 0.205 };
    // A double tap, by the events' own times. Its second half must not dig.
    const session = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    for (const [step, touchPoints] of [[at], [], [at], []].entries()) {
      const type = touchPoints.length ? "touchStart" : "touchEnd";
      const timestamp = now + step * 0.05;
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
    await expect(message(page)).toBeHidden();
    await expect(button(page, "Whole board")).toHaveAttribute("aria-pressed", "false");
    await expect(named(page, "hidden, row 71, column 81")).toBeInViewport();
    await press(page, "m", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter");
    await expect(named(page, "hidden, row 61, column 76")).toBeFocused();
    await expect(named(page, "hidden, row 61, column 76")).toBeInViewport();
    await expect(shown(page, "moves")).toHaveText("0");
  });

  test("a hold flags and never digs, the toggle flags, and a tap chords", async ({ page }) => {
    await open(page, CORNERS);
    await cell(page, 0).tap();
    const touch = await fingers(page);
    await touch.down(await centre(cell(page, 8)));
    await expect(cell(page, 8)).toHaveAccessibleName("flag");
    await touch.up();
    await touch.down(await centre(cell(page, 8)));
    await expect(cell(page, 8)).toHaveAccessibleName("hidden");
    await touch.up();
    await page.getByRole("radio", { name: "Flag" }).check();
    await reload(page);
    await cell(page, 8).tap();
    await cell(page, 5).tap();
    await expect(ending(page)).toContainText("Cleared");
  });

  test("the board stays still under the first dig, for a regular too", async ({ page }) => {
    await open(page, CORNERS);
    for (const square of [0, 9, 10]) await cell(page, square).tap();
    await button(page, "New game").tap();
    await expect(page.locator(".table")).not.toHaveAttribute("data-newcomer");
    const before = await cell(page, 40).boundingBox();
    await cell(page, 40).tap();
    await expect(guide(page)).toContainText("safe squares to go");
    expect(await cell(page, 40).boundingBox()).toEqual(before);
  });

  test("a double tap on Carry on does not reach the controls that come back", async ({ page }) => {
    await open(page, CORNERS);
    await cell(page, 0).tap();
    await cell(page, 8).tap();
    const [first, second] = [
      await centre(button(page, "Carry on")),
      await centre(page.locator("[data-act=chances]")),
    ];
    await holdGuard(page);
    for (const { x, y } of [first, second]) await page.touchscreen.tap(x, y);
    await expect(button(page, "Chances")).toHaveAttribute("aria-pressed", "false");
  });

  test("the daily suits a finger, a rest before a pan flags nothing, and the view is kept", async ({
    page,
  }) => {
    await open(page, "minefield/daily/");
    expect((await cell(page, 78).boundingBox()).width).toBeGreaterThanOrEqual(30);
    await cell(page, 78).tap();
    const place = async () => (await cell(page, 0).boundingBox()).x;
    const [before, touch] = [await place(), await fingers(page)];
    const near = (await labels(page)).findIndex(
      (l, at) => l === "hidden" && at > 64 && at % 16 > 8,
    );
    const { x, y } = await centre(cell(page, near));
    await touch.down({ x, y });
    await expect(cell(page, near)).toHaveAccessibleName("flag");
    for (const right of [30, 60, 90]) await touch.move({ x: x + right, y });
    await touch.up();
    await expect.poll(place).toBeGreaterThan(before + 40);
    expect(await labels(page)).not.toContain("flag");
    const panned = await place();
    await reload(page);
    expect(Math.abs((await place()) - panned)).toBeLessThanOrEqual(1);
  });

  test("the wide board stands upright, and a pan or a pinch never digs", async ({ page }) => {
    await open(page, "minefield/");
    await page.getByLabel("Size").selectOption("30 × 16");
    await expect(page.locator(".table").getByRole("row")).toHaveCount(30);
    const box = () => cell(page, 255).boundingBox();
    const [before, { x, y }] = [await box(), await centre(cell(page, 255))];
    await swipe(page, { x, y }, 0, -80);
    await expect.poll(async () => (await box()).y).toBeLessThan(before.y - 40);
    const touch = await fingers(page);
    await touch.down({ x: x - 30, y }, { x: x + 30, y });
    await touch.move({ x: x - 60, y }, { x: x + 60, y });
    await touch.up();
    await expect.poll(async () => (await box()).width).toBeGreaterThan(before.width * 1.8);
    await expect(proof(page)).toContainText("Wherever you start");
    expect(new Set(await labels(page))).toEqual(new Set(["hidden"]));
  });
});

test("zooming by keyboard keeps the cursor in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "minefield/");
  await cell(page, 80).focus();
  await press(page, "End", "+", "+");
  const view = await page.locator(".table .board").boundingBox();
  expect((await cell(page, 80).boundingBox()).width).toBeGreaterThan(view.width / 9);
  const { x, y } = await centre(cell(page, 80));
  expect(x).toBeLessThan(view.x + view.width);
  expect(y).toBeLessThan(view.y + view.height);
});
