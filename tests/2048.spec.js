import {
  PHONE,
  button,
  cells,
  centre,
  closeDialog,
  ending,
  expect,
  experiment,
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
  saved,
  setHidden,
  share,
  shown,
  speech,
  stepper,
  stored,
  swipe,
  test,
} from "./support.js";

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

function board(...tiles) {
  const padded = [...tiles, ...Array(16 - tiles.length).fill(0)];
  return linkTo("2048", { board: padded, seed: 1, goal: 2048, merge: "once" });
}

const tiles = async (page) => (await labels(page)).map((label) => Number(label) || 0);

async function playOut(page) {
  while (!(await ending(page).isVisible())) {
    for (const arrow of [...ARROWS, ...ARROWS]) await page.keyboard.press(arrow);
  }
}

test("a game is played to its end by keys, and counted once", async ({ page }) => {
  await open(page, "2048/");
  await playOut(page);
  await expect(proof(page)).toContainText("No tile merges twice in one move.");
  const points = Number((await shown(page, "score").textContent()).replace(",", ""));
  await reload(page);
  expect(await results(page, "2048")).toMatchObject([{ won: false, score: { points } }]);

  await expect(ending(page)).toContainText("No moves left");
});

test("a moment names the move that lost the game, and the better one", async ({ page }) => {
  await open(page, board(64, 64, 8, 2, 4, 16, 2, 4, 2, 8, 4, 2, 4, 2, 8, 4));
  await page.keyboard.press("ArrowRight");
  await playOut(page);
  await button(page, "Review").click();
  await expect(moment(page)).toContainText(
    "Going right lets the next tile end the game. Left was better.",
  );
  await expect(shown(page, "replay-place")).toContainText("0 of");
  await button(page, "Play from here").click();
  await page.keyboard.press("ArrowLeft");
  expect((await tiles(page))[0]).toBe(128);
});

test("a tile merges once, and a move that changes nothing adds none", async ({ page }) => {
  await open(page, board(2, 2, 4));
  await page.keyboard.press("ArrowUp");
  await expect(speech(page)).toContainText("Nothing can move up");
  expect((await tiles(page)).filter(Boolean)).toHaveLength(3);
  await page.keyboard.press("ArrowLeft");
  expect((await tiles(page)).slice(0, 2)).toEqual([4, 4]);
  await expect(speech(page)).toContainText(/Moved left, made 4. New [24], row \d, column \d/);
});

test("the guide teaches by the first moves, and the evidence counts the merges", async ({
  page,
}) => {
  await open(page, board(2, 2, 4));
  await expect(guide(page)).toContainText("Swipe");
  await page.keyboard.press("ArrowDown");
  await expect(guide(page)).toContainText("two equal tiles");
  await page.keyboard.press("ArrowLeft");
  await expect(guide(page)).toContainText("Merging doubles a tile");
  await expect(shown(page, "moves")).toHaveText("2");
  await proof(page).click();
  await expect(page.getByRole("dialog").getByRole("cell")).toHaveText(["1", "0"]);
});

test("undo goes back past forty moves and rolls no tile again", async ({ page }) => {
  await open(page, "2048/");
  const play = async () => {
    for (let move = 0; move < 48; move++) await page.keyboard.press(ARROWS[move % 4]);
    return tiles(page);
  };
  const [start, end] = [await tiles(page), await play()];
  for (let move = 0; move < 48; move++) await page.keyboard.press("Control+z");
  expect(await tiles(page)).toEqual(start);
  expect(await play()).toEqual(end);
});

test("movement goes by the key's place, and browser shortcuts are left alone", async ({ page }) => {
  await open(page, board(0, 0, 0, 0, 0, 8));
  const keyboard = await page.context().newCDPSession(page);
  const press = (key) => keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
  await press({ code: "KeyD", key: "d", modifiers: 2 });
  expect((await tiles(page))[5]).toBe(8);
  // On AZERTY, the key at W types Z, which would otherwise be undo.
  await press({ code: "KeyW", key: "z" });
  expect((await tiles(page))[1]).toBe(8);
});

test("making 2048 is a win at once, and play goes on", async ({ page }) => {
  await open(page, board(1024, 1024, 65536, 65536));
  await page.keyboard.press("ArrowLeft");
  expect((await tiles(page)).slice(0, 2)).toEqual([2048, 131072]);
  await open(page, "about/");
  await open(page, board(1024, 1024));
  await page.keyboard.press("ArrowLeft");
  await expect(message(page)).toContainText("You made 2048");
  expect(await results(page, "2048")).toMatchObject([{ won: true, score: { points: 2048 } }]);
  await page.keyboard.press("ArrowRight");
  await expect(speech(page)).toContainText("Moved right");
});

test("a win by the last possible move is called a win", async ({ page }) => {
  await open(page, board(1024, 1024, 8, 16, 16, 32, 64, 128, 8, 16, 32, 64, 16, 32, 64, 128));
  await page.keyboard.press("ArrowLeft");
  await expect(ending(page)).toContainText("You made 2048");
});

test("the greatest tiles merge, and still get a hint, which leaves Best alone", async ({
  page,
}) => {
  await open(page, board(131072, 131072));
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("h");
  await expect(button(page, "More")).toBeVisible();
  await reload(page);
  await expect(shown(page, "best")).toHaveText("262,144");
});

test("a hint comes in steps, and autoplay runs until the player moves", async ({ page }) => {
  await open(page, board(64, 64, 8, 2, 4, 16, 2, 4, 2, 8, 4, 2, 4, 2, 8, 4));
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("a wrong move here could end the game.");
  await button(page, "More").click();
  await expect(message(page)).toContainText("Going right lets the next tile end the game.");
  await page.keyboard.press("h");
  await expect(message(page)).toContainText("Go left.");

  await button(page, "New").click();
  await page.getByLabel("Autoplay speed").selectOption("Flat out");
  await button(page, "Autoplay").click();
  await expect.poll(async () => Math.max(...(await tiles(page)))).toBeGreaterThan(32);
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "Autoplay")).toHaveAttribute("aria-pressed", "false");
  await expect(shown(page, "best")).toHaveText("0");
});

test("autoplay waits while the page is hidden, and then goes on", async ({ page }) => {
  await open(page, "2048/");
  await page.getByLabel("Autoplay speed").selectOption("Flat out");
  await button(page, "Autoplay").click();
  await expect(shown(page, "score")).not.toHaveText("0");
  await setHidden(page, true);
  const before = await tiles(page);
  await page.waitForTimeout(500);
  expect(await tiles(page)).toEqual(before);
  await setHidden(page, false);
  await expect.poll(() => tiles(page)).not.toEqual(before);
});

test("Best does not fall after a hint, an undo or a replay of a record game", async ({ page }) => {
  await open(page, "2048/");
  await playOut(page);
  const record = await shown(page, "score").textContent();
  await button(page, "Review").click();
  await expect(shown(page, "best")).toHaveText(record);
  await closeDialog(page);
  await button(page, "Undo").click();
  await expect(shown(page, "best")).toHaveText(record);
  await button(page, "Hint").click();
  await expect(button(page, "More")).toBeVisible();
  await expect(shown(page, "best")).toHaveText(record);
  await reload(page);
  await expect(shown(page, "best")).toHaveText(record);
});

test("3 × 3 has its own goal, hints, result and review, and the daily stays 4 × 4", async ({
  page,
}) => {
  await open(page, "2048/");
  await page.getByLabel("Size").selectOption("3 × 3");
  await expect(shown(page, "goal")).toHaveText("Make 256");
  await press(page, "ArrowLeft", "ArrowDown", "h");
  await button(page, "More").click();
  await press(page, "h");
  await expect(message(page)).toContainText(/Go (up|right|down|left)\./);
  const before = await tiles(page);
  await reload(page);
  expect([before.length, await tiles(page)]).toEqual([9, before]);
  expect((await saved(page, "2048")).version).toBe(2);
  await playOut(page);
  expect(await results(page, "2048")).toMatchObject([{ mode: "3 × 3" }]);
  await button(page, "Review").click();
  await expect(moment(page)).toContainText("was better.");
  await open(page, "2048/daily/");
  await expect(cells(page)).toHaveCount(16);
});

test("a 6 × 6 that is won and goes on is reviewed, and sent as a race", async ({ page }) => {
  const squares = [...Array(34).fill(0), 4096, 4096];
  await open(page, linkTo("2048", { board: squares, seed: 1, goal: 8192, merge: "once" }));
  await press(page, "ArrowRight");
  await expect(message(page)).toContainText("You made 8192");
  await button(page, "Options").click();
  await button(page, "Review so far").click();
  await expect(moment(page)).toContainText("No move gave much away.");
  const text = await share(page, "My result so far");
  expect(text).toMatch(/8,192 points so far\s.*#2\./s);
  await page.evaluate(() => localStorage.clear());
  await open(page, text.match(/http\S+/)[0]);
  await expect(page.locator(".race")).toContainText("8,192");
  expect(await tiles(page)).toEqual(squares);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one swipe is one move, and does not scroll the page", async ({ page }) => {
    await open(page, board(8));
    await swipe(page, await centre(cells(page).nth(1)), 0, 200);
    expect((await tiles(page))[12]).toBe(8);
    expect((await tiles(page)).filter(Boolean)).toHaveLength(2);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test.describe("the explainer", () => {
  test("with the switch on, a tile merges twice and nothing is stored", async ({ page }) => {
    await open(page, "2048/why/");
    await page.getByRole("switch").check();
    await playOut(page);
    await expect(proof(page)).toContainText(/merged twice in one move: \d+ times? so far/);
    expect(await stored(page)).toEqual({});
  });

  test("the row can be edited", async ({ page }) => {
    await open(page, "2048/why/");
    const row = await stepper(page, "row");
    await expect(row.locator("[data-show=again] li")).toHaveText(["8", "empty", "empty", "empty"]);
    await row.getByRole("button", { name: "4" }).click();
    await expect(row.locator("[data-show=again] li")).toHaveText(["4", "8", "empty", "empty"]);
    await expect(row.getByText("The two agree")).toBeVisible();
  });

  test("the experiments show how seldom the fault appears", async ({ page }) => {
    await open(page, "2048/why/");
    await expect(await experiment(page, "2048-rows")).toContainText(
      `${wrongRows()} of 20,736 rows`,
    );
    const finding = await (await experiment(page, "2048-games")).locator(".finding").textContent();
    const [moves, points, fair, broken] = finding
      .replaceAll(",", "")
      .match(/[\d.]*\d/g)
      .map(Number);
    for (const percent of [moves, points]) expect(percent).toBeCloseTo(1, 0);
    expect(broken / fair).toBeCloseTo(1, 1);
  });
});

/** Counted apart from the engine: rows where a first pair is followed by its double. */
function wrongRows() {
  let wrong = 0;
  for (let digits = 0; digits < 12 ** 4; digits++) {
    const row = [1, 12, 144, 1728].map((place) => Math.floor(digits / place) % 12).filter(Boolean);
    const chain = (at) => row[at] === row[at + 1] && row[at + 2] === row[at] + 1;
    if (chain(0) || (row[0] !== row[1] && chain(1))) wrong++;
  }
  return wrong;
}
