// Lessons, drills, mistakes that come back, and the daily round.

import AxeBuilder from "@axe-core/playwright";

import {
  PHONE,
  TODAY,
  button,
  cells,
  ending,
  expect,
  exportBackup,
  importBackup,
  labels,
  linkTo,
  message,
  open,
  press,
  setTime,
  settled,
  storeOnly,
  stored,
  test,
} from "./support.js";
import { coveredParts } from "./tools/covered.js";
import { openDrill, play, record, scene, solution, stage, table, task } from "./tools/drills.js";

test.use(PHONE);

const drill = (game, topic, seed = 1) => `${game}/practice/?topic=${topic}&seed=${seed}`;
const link = (page, name) => page.getByRole("link", { name });
const marks = (within) =>
  within.locator(".dot").evaluateAll((dots) => dots.map((dot) => dot.ariaLabel));

const SIZES = [
  [320, 480],
  [375, 553],
  [568, 280],
  [844, 390],
  [1280, 600],
  [360, 640],
];

async function faults(page) {
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await settled(page);
    found.push(
      ...(await page.evaluate(coveredParts)).map((fault) => `${fault} at ${width}×${height}`),
    );
  }
  return found;
}

for (const [game, topic] of [
  ["minefield", "1-2-1"],
  ["2048", "make-in-3"],
  ["words", "tell-apart"],
  ["blocks", "t-spin"],
  ["sudoku", "x-wing"],
  ["fifteen", "row-end"],
  ["dice", "portal"],
  ["dice", "faces"],
]) {
  test(`${topic}, a drill of ${game}, is answered on its own board, and nothing is covered`, async ({
    page,
  }) => {
    await openDrill(page, drill(game, topic));
    expect.soft(await faults(page)).toEqual([]);
    await play(page, await solution(page));
    await expect(scene(page)).toContainText("Right!");
    await expect(table(page)).toHaveAttribute("data-review");
    expect.soft(await faults(page)).toEqual([]);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    const kept = Object.keys(await stored(page)).filter((key) => !/:(device|setting):/.test(key));
    expect(kept).toEqual([`fairground:practice:topic:${game}:${topic}`]);
  });
}

test("a newcomer goes from the map through a lesson to a drill, and the map follows", async ({
  page,
}) => {
  await open(page, "practice/");
  expect(await page.locator(".topic-map a").count()).toBeGreaterThanOrEqual(45);
  await link(page, "Take the lesson").tap();
  await stage(page, "lesson");
  await expect(scene(page)).toContainText("1 of 3. A number counts the mines");
  await settled(page);
  await press(page, "ArrowRight");
  await expect(scene(page)).toContainText("2 of 3. Look at the boxed");
  await press(page, "Enter");
  await stage(page, "answering");

  await button(page, "Show me").tap();
  await stage(page, "wrong");
  const missed = await record(page);
  await button(page, "Next drill").tap();
  await stage(page, "answering");
  expect((await record(page)).setup).not.toEqual(missed.setup);
  await page.goBack();
  await expect(link(page, /A number with all its mines/)).toContainText("0 of 1 right");
});

test("a lucky dig is refuted, and there is no undo, hint or new game", async ({ page }) => {
  await openDrill(page, drill("minefield", "1-2"));
  const [start, { setup }] = [await labels(page), await record(page)];
  await press(page, "u", "h", "n", "p");
  expect(await labels(page)).toEqual(start);
  await expect(message(page)).toBeHidden();

  const isHidden = (square) => !start[square] || /hidden/i.test(start[square]);
  const isInland = (square) =>
    [-10, -9, -8, -1, 0, 1, 8, 9, 10].every((step) => isHidden(square + step));
  await cells(page)
    .nth([...setup.board.layout].findIndex((symbol, square) => symbol === "." && isInland(square)))
    .tap();
  await expect(scene(page)).toContainText(/Not this time. A lucky guess, at \d+% risk. By the 1-2/);
  await expect(table(page)).toHaveAttribute("data-review");
  expect(await marks(page)).toEqual(["missed", ...Array(4).fill("to come")]);
});

test("a reload or a lesson half way loses no move", async ({ page }) => {
  await openDrill(page, drill("fifteen", "finish"));
  const moves = await solution(page);
  await play(page, moves.slice(0, 3));
  const halfWay = await labels(page);
  await page.reload();
  await stage(page, "answering");
  expect(await labels(page)).toEqual(halfWay);

  await button(page, "Lesson").tap();
  await button(page, "Back to the drill").tap();
  await play(page, moves.slice(3));
  await stage(page, "right");
});

test("a mistake comes back the next day, travels in a backup, and goes once it is answered", async ({
  page,
  context,
}) => {
  await open(page, linkTo("fifteen", { board: [1, 2, 3, 0, 5, 6, 4, 7, 8], shuffle: null }));
  await press(page, "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowLeft");
  await expect(ending(page)).toContainText("1 detour");
  await expect
    .poll(async () => Object.keys(await stored(page)).join())
    .toContain("practice:mistake");
  await open(page, "practice/");
  await expect(page.locator("#mistakes")).toContainText("The next comes back tomorrow.");

  await open(page, "stats/");
  const backup = await exportBackup(page);
  await storeOnly(page, {});
  await setTime(context, "2027-01-05T09:00:00");
  await open(page, "stats/");
  await importBackup(page, backup);
  await expect(page.locator("#backup-outcome")).toContainText("1 practice record");

  await open(page, "today/");
  await link(page, "1 mistake due").tap();
  await page.getByText("All of them").tap();
  await page.getByRole("button", { name: /^Dismiss Fifteen/ }).tap();
  await expect(link(page, "Try them again")).toBeHidden();
  await page.getByRole("button", { name: /^Bring back/ }).tap();
  await link(page, "Try them again").tap();
  await expect(task(page)).toHaveText("Finish the tray in 3 moves.");
  await play(page, await solution(page));
  await button(page, "Next drill").tap();
  await expect(page.locator("#mistakes")).toContainText("When a review finds a mistake");
});

test("the daily round has one try at each of five games, and ends in a line to share", async ({
  page,
  context,
}) => {
  await open(page, "./");
  await link(page, "Play the round").tap();
  await stage(page, "answering");
  const [first, games] = [page.url(), new Set()];
  await play(page, await solution(page));
  for (let place = 0; place < 5; place++) {
    if (place > 0) await button(page, "Show me").tap();
    await stage(page, place === 0 ? "right" : "wrong");
    games.add((await record(page)).game);
    // Coming back to a drill that has been answered leads on to the next.
    if (place === 1) await page.goto(first);
    else await button(page, place < 4 ? "Next drill" : "See my score").tap();
  }
  expect(games.size).toBe(5);
  await expect(page.locator("#round")).toContainText("1 of 5 right on Monday 4 January.");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share my score").tap();
  await expect(page.locator("#flash")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(
      `^Fairground round, Monday 4 January: 1 of 5 ✓✗✗✗✗\\s+\\S+/practice/\\?round=${TODAY}$`,
    ),
  );
  await page.goBack();
  await expect(button(page, "Share my score")).toBeVisible();
});

test("a round goes on in a browser that will store nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "today/");
  await link(page, "Play the round").tap();
  await button(page, "Show me").tap();
  await expect(page.locator("#notice")).toContainText("cannot save");
  await button(page, "Next drill").tap();
  await stage(page, "answering");
  expect((await marks(page)).slice(0, 2)).toEqual(["missed", "to come"]);
});

test("a hint that names a technique leads to its lesson", async ({ page }) => {
  await openDrill(page, drill("minefield", "1-2"));
  const { setup, moves } = await record(page);
  await open(page, linkTo("minefield", setup, moves));
  await page.getByRole("slider", { name: "Move" }).press("End");
  await button(page, "Play from here").tap();
  for (let step = 0; step < 3; step++) {
    await button(page, step ? "More" : "Hint").tap();
    await expect(message(page)).not.toContainText("Play on");
  }
  await link(page, "Practise").tap();
  await stage(page, "lesson");
});

for (const [query, cause] of [
  ["topic=octopus", "a topic that this game does not have"],
  ["topic=finish&seed=x", "not a whole number"],
  ["mistake=12ab", "not kept in this browser"],
  ["round=2027-02-30", "That round cannot be opened"],
]) {
  test(`?${query} is refused with its cause, and a way on`, async ({ page }) => {
    await page.goto(`fifteen/practice/?${query}`);
    await expect(task(page)).toContainText(cause);
    await button(page, "All topics").tap();
    await expect(page).toHaveTitle(/^Practice/);
  });
}

test("a Sudoku drill keeps the notes that it asks about", async ({ page }) => {
  await openDrill(page, drill("sudoku", "x-wing"));
  const start = await labels(page);
  await expect(button(page, "Auto notes")).toBeDisabled();
  await press(page, "a");
  expect(await labels(page)).toEqual(start);
});

test("the first tap in a drill of Falling Blocks turns the piece", async ({ page }) => {
  await openDrill(page, drill("blocks", "t-spin"));
  const before = (await record(page)).moves.length;
  await page.locator(".board").tap();
  await expect.poll(async () => (await record(page)).moves.length).toBeGreaterThan(before);
  expect((await record(page)).moves.at(-1)[1]).toMatch(/^[ca]$/);
});

test("a round of another year says which", async ({ page }) => {
  await open(page, "practice/?round=2020-01-01");
  await expect(page.locator("#round")).toContainText("The five drills of 1 Jan 2020.");
});
