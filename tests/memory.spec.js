import {
  PHONE,
  TODAY,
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
  holdGuard,
  labels,
  message,
  moment,
  open,
  press,
  proof,
  reload,
  reloadWithClockStopped,
  results,
  saved,
  setHidden,
  settled,
  shown,
  speech,
  stepper,
  stored,
  test,
} from "./support.js";
import { picker } from "./tools/players.js";

/** The squares of 1, 2, 3 and so on, read from the labels while they are shown. */
async function memorise(page) {
  await expect.poll(() => labels(page)).toContain("1");
  const all = await labels(page);
  return all.filter(Number).map((_, index) => all.indexOf(`${index + 1}`));
}

async function look(page) {
  await button(page, "Start").click();
  const order = await memorise(page);
  await button(page, "I’m ready").click();
  return order;
}

async function tap(page, squares) {
  for (const square of squares) await cells(page).nth(square).click();
}

/** Taps as a screen reader does, all at once. */
function activate(page, squares) {
  return cells(page).evaluateAll(
    (all, squares) => squares.forEach((at) => all[at].click()),
    squares,
  );
}

test("a hint closes in, a moment shows every number, and the round can be finished", async ({
  page,
}) => {
  await open(page, "memory/");
  const order = await look(page);
  await button(page, "Hint").click();
  await expect(message(page)).toContainText(order[0] % 3 === 2 ? "right" : "left");
  await button(page, "More").click();
  await expect(message(page)).toContainText(`1 is in row ${Math.floor(order[0] / 3) + 1}.`);
  await button(page, "More").click();
  await expect(message(page)).toContainText(`column ${(order[0] % 3) + 1}.`);
  await tap(page, [order[0], order[5]]);

  await button(page, "Review").click();
  await expect(moment(page)).toContainText("You tapped 6 when 2 was next.");
  expect((await labels(page)).map(parseFloat)).toEqual(order.map((_, at) => order.indexOf(at) + 1));
  await button(page, "Play from here").click();
  expect((await labels(page)).filter((label) => label === "hidden")).toHaveLength(8);
  await tap(page, order.slice(1));
  await expect(ending(page)).toContainText(/All 9.*counted apart/);
});

test("Play from here during a showing keeps its numbers", async ({ page }) => {
  await open(page, "memory/");
  const order = await look(page);
  await tap(page, [order[1]]);
  await button(page, "Review").click();
  await expect(moment(page)).toContainText("You tapped 2");
  await page.getByLabel("Move", { exact: true }).fill("1");
  await button(page, "Play from here").click();
  expect(await memorise(page)).toEqual(order);
});

test("two rounds are won, and only real taps count, once each", async ({ page }) => {
  await open(page, "memory/");
  await proof(page).click();
  await expect(page.getByRole("dialog")).toContainText("362,880 layouts");
  await closeDialog(page);
  await button(page, "Start").click();
  for (const round of [1, 2]) {
    const order = await memorise(page);
    await tap(page, [order[3]]);
    await button(page, "I’m ready").click();
    expect(new Set(await labels(page))).toEqual(new Set(["hidden"]));
    await expect(speech(page)).toHaveText("Hidden. Find 1.");

    await cells(page)
      .nth(order[5])
      .click({ position: { x: 2, y: 40 } });
    await tap(page, [order[0], ...order]);
    await expect(ending(page)).toContainText(/(Lightning|Swift|Steady|Careful) All 9 in/);
    expect((await saved(page, "memory")).moves).toHaveLength(2 + 9);
    if (round === 1) await button(page, "New game").click();
  }
  expect(await results(page, "memory")).toHaveLength(2);
});

test("the showing lasts ten seconds, and is no part of the time", async ({ page }) => {
  await page.clock.install();
  await open(page, "memory/");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Start").click();
  await page.clock.runFor(50);
  const order = await memorise(page);
  await page.clock.fastForward(9_000);
  await page.clock.runFor(900);
  expect(await labels(page)).not.toContain("hidden");
  await page.clock.runFor(100);
  for (const square of order) {
    await page.clock.runFor(200);
    await cells(page).nth(square).press("Enter");
  }
  await expect(ending(page)).toContainText(/Lightning All 9 in 1\.8\d s/);
});

test("a second press of Start, or of S, does not hide the numbers", async ({ page }) => {
  await open(page, "memory/");
  const { x, y } = await centre(button(page, "Start"));
  await holdGuard(page);
  await page.mouse.dblclick(x, y);
  await expect(button(page, "I’m ready")).toBeVisible();
  expect(await labels(page)).toContain("1");
  await press(page, "n", "s", "s");
  expect(await labels(page)).toContain("1");
});

test("a wait in recall is counted through a reload", async ({ page }) => {
  await open(page, "memory/");
  const order = await look(page);
  await page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 8_000;
  });
  await reload(page);
  await tap(page, order.slice(0, 1));
  expect((await saved(page, "memory")).moves[2].tap[1]).toBeGreaterThan(8_000);
});

test("a dialog voids a timed showing, but neither it nor the time to look harms a ladder", async ({
  page,
}) => {
  await open(page, "memory/");
  await press(page, "s", "?", "Escape");
  expect((await saved(page, "memory")).moves).toEqual(["show", "void"]);
  await page.getByLabel("Mode").selectOption("Ladder");
  await button(page, "Start").click();
  const order = await memorise(page);
  await button(page, "Options").click();
  await page.getByLabel("Time to look").selectOption("Half");
  await closeDialog(page);
  expect(await memorise(page)).toEqual(order);
});

test("a wrong tile ends the round and shows the answer", async ({ page }) => {
  await open(page, "memory/");
  const order = await look(page);
  await tap(page, [order[0], order[2]]);
  await expect(ending(page)).toContainText("You had 1 of 9");
  expect(await labels(page)).not.toContain("hidden");
});

test("a showing that was missed is void, and its layout is not shown again", async ({ page }) => {
  await open(page, "memory/");
  await button(page, "Start").click();
  const first = await memorise(page);
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(message(page)).toContainText("does not count");
  expect(await results(page, "memory")).toEqual([]);
  await button(page, "Start").click();
  expect(await memorise(page)).not.toEqual(first);
  await press(page, "n", "u");
  await expect(message(page)).toContainText("does not count");
  await button(page, "Start").click();
  await reload(page);
  expect(new Set(await labels(page))).toEqual(new Set(["empty"]));
  expect((await saved(page, "memory")).moves).toEqual(Array(3).fill(["show", "void"]).flat());
});

test("the daily ladder grows, and ends at three strikes", async ({ page }) => {
  await open(page, "memory/daily/");
  await button(page, "Start").click();
  await tap(page, await memorise(page));
  for (let strike = 0; strike < 3; strike++) {
    if (strike) await button(page, "Next round").click();
    const order = await memorise(page);
    expect(order).toHaveLength(5);
    await tap(page, [order[0]]);
    expect((await labels(page)).filter((label) => label === "hidden")).toHaveLength(4);
    await tap(page, [order[4]]);
  }
  await expect(ending(page)).toContainText("4 numbers");
});

test("a ladder that is hidden just after a round goes on when it is shown", async ({ page }) => {
  await page.clock.install();
  await open(page, "memory/daily/");
  await button(page, "Start").click();
  const order = await memorise(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const square of order) await cells(page).nth(square).press("Enter");
  await setHidden(page, true);
  await page.clock.runFor(2_000);
  expect(await labels(page)).toContain("4, found");
  await setHidden(page, false);
  await page.clock.runFor(700);
  expect(await memorise(page)).toHaveLength(5);
});

test("a ladder is won at eight, and its evidence follows the round", async ({ page }) => {
  await open(page, "memory/daily/");
  await button(page, "Start").click();
  const { setup } = await saved(page, "memory", `daily-${TODAY}`);
  for (const [round, layout] of setup.layouts.slice(0, 5).entries()) {
    await expect(guide(page)).toContainText("Learn them all");
    await activate(page, layout.slice(0, 4 + round));
  }
  await expect(message(page)).toContainText("That’s a win");
  expect(await results(page, "memory")).toMatchObject([{ won: true, score: { points: 8 } }]);
  await proof(page).click();
  await expect(page.getByRole("dialog")).toContainText("235,989,936,000 layouts");
});

test("Flash, hidden or reloaded at random instants, goes on while it has layouts", async ({
  page,
}) => {
  const pick = picker(5);
  const progress = async () => (await saved(page, "memory")).moves;
  await page.clock.install();
  await open(page, "memory/");
  await page.getByLabel("Mode").selectOption("Flash 650 ms");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (let turn = 0; await ending(page).isHidden(); turn++) {
    expect(turn).toBeLessThan(40);
    await page.locator(".board [tabindex='0']").press("s");
    await page.clock.runFor(pick([200, 900, 900, 1_400, 1_400]));
    await setHidden(page, true);
    const before = await progress();
    await page.clock.runFor(1_500);
    expect(await progress()).toEqual(before);
    if (turn === 1 || turn === 4) await reloadWithClockStopped(page);
    await setHidden(page, false);
    const { setup, moves } = await saved(page, "memory");
    expect(moves.at(-1)).not.toBe("show");
    if (moves.at(-1) !== "hide") continue;
    const layout = setup.layouts[moves.filter((move) => move === "show").length - 1];
    await activate(page, layout);
  }
  await expect(ending(page)).toContainText(/(\d+) of \1 Right .* Too many showings were missed/);
});

test("a showing cut off by a reload is void, even if the page opens hidden", async ({ page }) => {
  await open(page, "memory/");
  await button(page, "Start untimed").click();
  await memorise(page);
  await page.addInitScript(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
  });
  await reload(page);
  await setHidden(page, false);
  await expect(message(page)).toContainText("does not count");
  expect((await saved(page, "memory")).moves).toEqual(["show", "void"]);
});

test("a flash hides itself, labels and all", async ({ page }) => {
  await open(page, "memory/");
  await page.getByLabel("Mode").selectOption("Flash 210 ms");
  await button(page, "Start").click();
  await expect.poll(async () => (await labels(page)).filter((l) => l === "hidden")).toHaveLength(5);
  await tap(page, (await saved(page, "memory")).setup.layouts[0]);
  await expect(shown(page, "figure")).toHaveText("1/1");
});

test("a screen reader gets an untimed showing, and finishes by keys", async ({ page }) => {
  await open(page, "memory/");
  await button(page, "Start untimed").press("Enter");
  const places = [...(await speech(page).textContent()).matchAll(/row (\d), column (\d)/g)];
  await expect(speech(page)).toContainText("Press S to hide them");
  await settled(page);
  await page.keyboard.press("s");
  let at = [1, 1];
  for (const [, ...next] of places) {
    for (const [axis, keys] of [
      ["ArrowUp", "ArrowDown"],
      ["ArrowLeft", "ArrowRight"],
    ].entries()) {
      const distance = next[axis] - at[axis];
      for (let step = 0; step < Math.abs(distance); step++)
        await page.keyboard.press(keys[+(distance > 0)]);
    }
    await page.keyboard.press("Enter");
    at = next;
  }
  await expect(speech(page)).toContainText(/All 9 in .* With help/);
  await button(page, "New game").click();
  await expect(button(page, "Start untimed")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps count on press, and a second finger counts too", async ({ page }) => {
    await open(page, "memory/");
    const order = await look(page);
    const [first, second] = await Promise.all([0, 1].map((n) => centre(cells(page).nth(order[n]))));
    const touch = await fingers(page);
    await touch.down(first);
    await touch.down(first, second);
    await expect(cells(page).nth(order[1])).toHaveAccessibleName("2, found");
  });
});

test.describe("the explainer", () => {
  test("with the switch on, no number is in its own place", async ({ page }) => {
    await open(page, "memory/why/");
    await page.getByRole("switch").check();
    await expect(proof(page)).toContainText("in 4 layouts, 0 numbers stayed in place");
    const order = await look(page);
    expect(order.filter((square, index) => square === index)).toEqual([]);
    await tap(page, order);
    await expect(ending(page)).toContainText("All 9");
    expect(await stored(page)).toEqual({});
  });

  test("the loop does nothing at step 0 and has no choice at step 1", async ({ page }) => {
    await open(page, "memory/why/");
    const loop = await stepper(page, "loop");
    const said = [
      "nothing to swap with",
      "not random",
      "2 choices",
      "3 choices",
      "4 choices",
      "own place: 0",
    ];
    for (const words of said) {
      await button(page, "Step").click();
      await expect(loop).toContainText(words);
    }
  });

  test("the experiments find the known values", async ({ page }) => {
    await open(page, "memory/why/");
    const reach = await experiment(page, "memory-reach");
    expect(await barValue(reach, "Fisher-Yates")).toBe(362_880);
    await expect(reach).toContainText("reached 40,320, and 0 of them");
    const finding = await (
      await experiment(page, "memory-places")
    )
      .locator(".finding")
      .textContent();
    const [least, most, offLeast, offMost] = finding.match(/[\d.]+(?=%)/g).map(Number);
    for (const fair of [least, most]) expect(fair).toBeCloseTo(100 / 9, 0);
    expect(offLeast).toBe(0);
    expect(offMost).toBeCloseTo(100 / 8, 0);
  });
});
