// The review is written once, so Fifteen stands in for every game. Each game's spec has its moments.

import {
  PHONE,
  button,
  ending,
  expect,
  exportBackup,
  filed,
  importBackup,
  labels,
  linkTo,
  moment,
  open,
  press,
  proof,
  ready,
  reload,
  results,
  settled,
  share,
  shown,
  storeOnly,
  test,
} from "./support.js";

const SETUP = { board: [1, 2, 3, 4, 5, 6, 0, 7, 8], shuffle: null };
const DETOUR = ["ArrowDown", "ArrowUp"];
const SOLUTION = ["ArrowLeft", "ArrowLeft"];

const seal = (page) => ending(page).getByText("Clean", { exact: true });

test.use(PHONE);

test("a review stops at each moment, and Play from here is counted apart", async ({ page }) => {
  await open(page, linkTo("fifteen", SETUP));
  await press(page, ...DETOUR, "ArrowLeft", ...DETOUR, "ArrowLeft");
  await expect(ending(page)).toContainText("2 detours cost 4 moves.");
  await expect(seal(page)).toBeHidden();

  await button(page, "Review").tap();
  await expect(moment(page)).toContainText("Slip at move 1. Sliding 4 down added 2 moves.");
  await button(page, "Next moment").tap();
  await expect(moment(page)).toContainText("Slip at move 4.");
  await expect(shown(page, "replay-place")).toHaveText("3 of 6");
  await expect(page.locator(".scrubber .mark")).toHaveCount(2);

  await button(page, "Summary").tap();
  const summary = page.getByRole("dialog", { name: "Review" });
  await expect(summary).toContainText("Over par 4");
  await expect(summary).toContainText("Moves a second");
  await summary.getByRole("button", { name: /move 1/ }).tap();
  await expect(shown(page, "replay-place")).toHaveText("0 of 6");
  await button(page, "Next moment").tap();

  const position = await labels(page);
  await button(page, "Play from here").tap();
  await reload(page);
  expect(await labels(page)).toEqual(position);
  await press(page, "ArrowLeft");
  await expect(ending(page)).toContainText("counted apart");
  expect(await results(page, "fifteen")).toMatchObject([
    { mode: "Custom and shared boards", score: { moves: 6 } },
    { mode: "Second chances", score: { moves: 4 } },
  ]);
});

test("a tap opens a dialog once, however many widgets share the table", async ({ page }) => {
  await open(page, linkTo("fifteen", SETUP));
  await press(page, ...SOLUTION);
  await expect(seal(page)).toBeVisible();
  await page.evaluate(() => {
    window.openings = 0;
    const { showModal } = HTMLDialogElement.prototype;
    HTMLDialogElement.prototype.showModal = function () {
      window.openings++;
      showModal.call(this);
    };
  });
  await proof(page).tap();
  await expect(page.getByRole("dialog", { name: "The proof" })).toBeVisible();
  expect(await page.evaluate(() => window.openings)).toBe(1);
});

test("a flawless game is clean in its ending, when shared, and in Results after an import", async ({
  page,
}) => {
  await open(page, linkTo("fifteen", SETUP));
  await press(page, ...SOLUTION);
  await expect(seal(page)).toBeVisible();
  expect(await share(page, "My result")).toContain("★ Clean");
  await filed(page);

  await open(page, "stats/");
  const backup = await exportBackup(page);
  await storeOnly(page, {});
  await open(page, "stats/");
  await importBackup(page, backup);
  const section = page.getByRole("region", { name: "Fifteen" });
  await expect(section.getByText("Clean", { exact: true })).toBeVisible();
  await section.getByRole("button", { name: /^Review/ }).tap();
  await expect(moment(page)).toContainText("Not one move was wasted.");
});

test("a kept game's review opens at its first moment, though its replay is over sooner", async ({
  page,
}) => {
  await open(page, linkTo("fifteen", SETUP, [4], { times: [0] }).replace("#", "?review=1#"));
  await expect(moment(page)).toContainText("Slip at move 1.");
});

test("a link cannot claim the seal, and help takes it away", async ({ page }) => {
  const isClean = async (moves, notes) => {
    await open(page, "about/");
    await open(page, linkTo("fifteen", SETUP, moves, notes));
    await button(page, "Summary").tap();
    const summary = page.getByRole("dialog", { name: "Review" });
    await expect(summary).toContainText("Par 2");
    return summary.getByText("Clean", { exact: true }).isVisible();
  };
  expect(await isClean([7, 8], {})).toBe(true);
  expect(await isClean([4, 4, 7, 8], { clean: true })).toBe(false);
  expect(await isClean([7, 8], { helped: true })).toBe(false);
});

test("a replay waits as long as the player did, and can be hurried", async ({ page }) => {
  await page.clock.install();
  await open(page, linkTo("fifteen", SETUP, [7, 8], { times: [0, 600_000] }));
  await expect(shown(page, "replay-place")).toHaveText("1 of 2");
  await page.clock.runFor(5_000);
  await expect(shown(page, "replay-place")).toHaveText("1 of 2");
  await page.getByLabel("Speed").selectOption("64");
  await page.clock.fastForward(10_000);
  await expect(shown(page, "replay-place")).toHaveText("2 of 2");
  await expect(shown(page, "time")).toHaveText("10:00");
});

test.describe("a race", () => {
  const race = (page) => page.getByRole("region", { name: "Race" });
  const linkIn = (text) => text.match(/http\S+/)[0];

  async function asSomeoneElse(page, link) {
    await storeOnly(page, {});
    await page.goto(link);
    await ready(page);
  }

  test("runs beside the player, compares both, and is answered in one tap", async ({ page }) => {
    await open(page, linkTo("fifteen", SETUP));
    const start = await labels(page);
    await press(page, ...DETOUR, ...SOLUTION);
    await asSomeoneElse(page, linkIn(await share(page, "My result")));
    await expect(race(page)).toContainText("To beat: 4 moves.");
    expect(await labels(page)).toEqual(start);
    await press(page, "ArrowLeft");
    await expect(race(page).locator("dd")).toHaveText(["7 tiles home", "5 tiles home"]);

    await open(page, "./");
    await page.getByRole("link", { name: /Fifteen Continue/ }).tap();
    await expect(race(page)).toContainText("To beat: 4 moves.");
    await press(page, "ArrowLeft");
    await expect(race(page)).toContainText("You win: 2 moves against 4 moves.");
    await button(page, "Reply").tap();
    await expect(page.locator("#flash")).toContainText("Copied");
    const reply = await page.evaluate(() => navigator.clipboard.readText());
    expect(reply).toContain("I win: 2 moves for me, 4 moves for you.");

    await asSomeoneElse(page, linkIn(reply));
    await expect(race(page)).toContainText("They beat your 4 moves: 2 moves, clean.");
    await button(page, "New").tap();
    await expect(race(page)).toBeHidden();
  });

  test("against the clock says that times cannot be verified", async ({ page }) => {
    const givens =
      ".34678912672195348198342567859761423426853791713924856961537284287419635345286179";
    const rival = {
      version: 1,
      game: "sudoku",
      setup: { givens },
      moves: [{ put: [0, 5] }],
      times: [7_250],
    };
    await open(page, linkTo("sudoku", { givens }, [], { rival }).replace("#", "?race=friend#"));
    await expect(race(page)).toContainText("To beat: 7.25 s, clean. Times can’t be verified.");
  });

  test("with an illegal move is refused by that move, and the board can be played", async ({
    page,
  }) => {
    const rival = { version: 1, game: "fifteen", setup: SETUP, moves: [7, 1] };
    await open(page, linkTo("fifteen", SETUP, [], { rival }).replace("#", "?race=friend#"));
    await expect(race(page)).toContainText("its move 2 breaks the rules");
    await press(page, ...SOLUTION);
    await expect(ending(page)).toContainText("Solved");
  });

  test("against one's own game can be run again", async ({ page }) => {
    await open(page, linkTo("fifteen", SETUP));
    await press(page, ...DETOUR, ...SOLUTION);
    await button(page, "Review").tap();
    await button(page, "Summary").tap();
    await button(page, "Race this game").tap();
    await button(page, "Again").tap();
    await expect(race(page)).toContainText("To beat: 4 moves.");
    await settled(page);
    await press(page, ...SOLUTION);
    await expect(race(page)).toContainText("You win");
    await expect(button(page, "Reply")).toBeHidden();
  });
});
