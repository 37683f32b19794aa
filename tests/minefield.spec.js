import { inflateSync } from "node:zlib";

import {
  PHONE,
  button,
  cells,
  centre,
  ending,
  expect,
  fingers,
  guide,
  holdGuard,
  labels,
  linkTo,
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
  swipe,
  test,
} from "./support.js";
import { cell } from "./tools/minefield.js";

function board(rows, first = 0) {
  const layout = rows.join("");
  const field = [rows[0].length, rows.length, layout.split("*").length - 1];
  return linkTo("minefield", { field, laying: { fair: "simple" }, board: { first, layout } });
}

/** The first dig opens the top two rows, and 8 and 11 are mines. */
const CORNERS = board(["....", "....", "*..*"]);

const named = (page, name) => page.getByRole("gridcell", { name });

/** Asks for a hint, and goes on to its last step. */
async function wholeHint(page) {
  await press(page, "h");
  await expect(button(page, "More")).toBeVisible();
  await press(page, "h", "h");
}

async function evidence(page) {
  await proof(page).click();
  return page.getByRole("dialog");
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
  await button(page, "Close").click();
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

test("custom boards: an impossible one is refused, and a huge one is proved", async ({ page }) => {
  await open(page, "minefield/");
  await page.getByLabel("Size").selectOption("Custom");
  const fill = (name, value) => page.getByRole("spinbutton", { name }).fill(value);
  await fill("Mines", "500");
  await button(page, "Play it").click();
  await expect(page.getByRole("dialog")).toContainText("has room for 471");
  await fill("Width", "100");
  await fill("Height", "100");
  await fill("Mines", "2000");
  await button(page, "Play it").click();
  await cell(page, 5050).press("Enter");
  await expect(proof(page)).toContainText("No guess needed");
  for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowDown");
  await expect(named(page, "row 71, column 51")).toBeFocused();
  await expect(named(page, "row 71, column 51")).toBeInViewport();
  await expect(cells(page)).toHaveCount(121);
  await expect(await evidence(page)).toContainText("Mines were moved");
  await button(page, "Close").click();

  await button(page, "Options").click();
  await button(page, "Custom board").click();
  await fill("Mines", "7");
  await button(page, "Close").click();
  await button(page, "New").click();
  await expect(shown(page, "mines-left")).toHaveText("2000");
});

test("the daily is the date's board", async ({ page }) => {
  await open(page, "minefield/daily/?date=2027-01-03");
  await expect(proof(page)).toContainText("No guess needed");
  await expect(await evidence(page)).toContainText(/\(Full\)\s*[1-9]/);
  await open(page, "minefield/daily/");
  await expect(cell(page, 78)).toHaveAccessibleName("hidden, start here");
});

/** Sets one of the options. */
async function choose(page, label, value) {
  await button(page, "Options").click();
  const control = page.getByLabel(label);
  await (value ? control.selectOption(value) : control.click());
  if (await page.getByRole("dialog").isVisible()) await button(page, "Close").click();
}

test("a strict game loses to a lucky guess, and shows mines that fit", async ({ page }) => {
  await open(page, "minefield/");
  await choose(page, "Strict");
  await page.getByLabel("Size").selectOption("16 × 16");
  await cell(page, 0).click();
  await expect(proof(page)).toContainText("No guess needed");
  const { version, setup } = await saved(page, "minefield");
  expect([version, setup.strict]).toEqual([2, true]);
  const before = await labels(page);
  const around = (at) =>
    [...before.keys()].filter(
      (it) => Math.abs((it % 16) - (at % 16)) <= 1 && Math.abs((it >> 4) - (at >> 4)) <= 1,
    );
  const isInland = (at) => around(at).every((it) => before[it] === "hidden");
  const lucky = before.findIndex((_, at) => setup.board.layout[at] === "." && isInland(at));
  await cell(page, lucky).click();
  await reload(page);
  await expect(ending(page)).toContainText(/These mines fit every number too.*1 guess, at/);
  const after = await labels(page);
  const isMine = (at) => ["mine", "unproved dig"].includes(after[at]);
  expect([after[lucky], [...after.keys()].filter(isMine).length]).toEqual(["unproved dig", 40]);
  for (const [at, label] of before.entries()) {
    if (label !== "hidden") expect(around(at).filter(isMine).length).toBe(Number(label) || 0);
  }
  expect(await results(page, "minefield")).toMatchObject([
    { mode: "16 × 16, 40 mines, Simple, strict", won: false },
  ]);
  await button(page, "Carry on").click();
  expect(await labels(page)).toEqual(before);
});

test("a win without a flag has a best of its own", async ({ page }) => {
  await open(page, "minefield/");
  await cell(page, 40).click();
  await expect(proof(page)).toContainText("No guess needed");
  const { layout } = (await saved(page, "minefield")).setup.board;
  const next = async () =>
    (await labels(page)).findIndex((l, at) => l === "hidden" && layout[at] === ".");
  for (let square; (square = await next()) >= 0;) await cell(page, square).press("Enter");
  await expect(ending(page)).toContainText(/No flags: [\d.]+ s, your best/);
  const [time] = (await ending(page).textContent()).match(/[\d.]+ s/);
  await open(page, "stats/");
  await expect(page.locator(".mode-results")).toContainText(`Best${time}No flags${time}`);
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
