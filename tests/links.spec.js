// Boards and replays in addresses. Links are written once, so Fifteen stands in for every game.

import { readFileSync } from "node:fs";

import {
  button,
  cells,
  ending,
  expect,
  labels,
  linkTo,
  notice,
  open,
  press,
  proof,
  ready,
  results,
  saved,
  share,
  shown,
  test,
} from "./support.js";

const SETUP = { board: [1, 2, 3, 4, 5, 6, 0, 7, 8], shuffle: null };

async function begin(page) {
  await open(page, "fifteen/");
  await press(page, "ArrowUp", "ArrowLeft", "ArrowDown");
  return labels(page);
}

test("a shared board opens from its start, beside the game in progress", async ({ page }) => {
  await open(page, "fifteen/");
  const start = await labels(page);
  const mine = await begin(page);
  await page.goto(await share(page, "This board"));
  await expect.poll(() => labels(page)).toEqual(start);
  await page.keyboard.press("ArrowRight");
  await button(page, "New").click();
  expect(await labels(page)).toEqual(mine);
  expect(page.url()).toMatch(/fifteen\/$/);
});

test("a shared replay is played through, and counts as nobody's result", async ({
  page,
  browser,
}) => {
  await open(page, linkTo("fifteen", SETUP));
  for (const square of [7, 8]) await cells(page).nth(square).click();
  const link = await share(page, "A replay");

  const friend = await browser.newPage();
  await open(friend, link);
  await expect(shown(friend, "replay-place")).toHaveText("2 of 2");
  await friend.getByRole("slider").fill("1");
  expect((await labels(friend))[7]).toBe("gap");
  expect(await results(friend, "fifteen")).toEqual([]);
  await button(friend, "Play it").click();
  await cells(friend).nth(8).click();
  await expect(ending(friend)).toContainText("Solved");
  await friend.close();
});

test("the proof is computed, whatever the link claims", async ({ page }) => {
  await open(page, linkTo("fifteen", { board: [2, 1, 3, 4, 5, 6, 7, 8, 0], shuffle: "walk" }));
  await expect(proof(page)).toHaveAttribute("data-seal", "broken");
});

test("a bad link names its cause and leaves the game in progress", async ({ page }) => {
  const mine = await begin(page);
  const { moves } = await saved(page, "fifteen");
  const causes = {
    "part of it is missing": linkTo("fifteen", SETUP).slice(0, -9),
    "its move 2 breaks the rules: 2 is not in line": linkTo("fifteen", SETUP, [4, 2]),
    "8 is there twice": linkTo("fifteen", { ...SETUP, board: [1, 2, 3, 4, 5, 6, 0, 8, 8] }),
    "another game (2048)": linkTo("2048", {}).replace("2048/", "fifteen/"),
    "more than 100000 moves": linkTo("fifteen", SETUP, Array(100_001).fill(4)),
    "newer version": "fifteen/#3.abc",
    "not in this browser": "fifteen/?save=link-123",
  };
  for (const [cause, address] of Object.entries(causes)) {
    await page.goto(address);
    await expect(notice(page)).toContainText(cause);
    await ready(page);
    expect(await labels(page)).toEqual(mine);
  }
  expect((await saved(page, "fifteen")).moves).toEqual(moves);
});

test("the share sheet is used where there is one, and a box where nothing works", async ({
  page,
}) => {
  await open(page, "fifteen/");
  const shareBoard = async () => {
    await button(page, "Share").click();
    await page.getByRole("button", { name: "This board" }).click();
  };
  await page.evaluate(() => void (navigator.share = async ({ url }) => (window.sent = url)));
  await shareBoard();
  const sent = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect(sent).toContain("/fifteen/#1.");

  await page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("no"));
  });
  await shareBoard();
  await expect(page.getByLabel("Text to copy")).toHaveValue(sent);
});

test("New after a link deals the size that the player had chosen", async ({ page }) => {
  await open(page, "fifteen/");
  await page.getByLabel("Size").selectOption("5");
  await page.goto(linkTo("fifteen", SETUP));
  await expect(cells(page)).toHaveCount(9);
  await button(page, "New").click();
  await expect(cells(page)).toHaveCount(25);
});

test("a replay of 30,000 moves opens, and can be scrubbed to its end", async ({ page }) => {
  const fixture = new URL("../crates/games-core/tests/fixtures/v1/long-game.txt", import.meta.url);
  await open(page, readFileSync(fixture, "utf8").trim());
  await page.getByRole("slider").fill("30000");
  await expect(shown(page, "replay-place")).toHaveText("30,000 of 30,000");
  expect(await labels(page)).toContain("65536");
});

test("Back from a link returns to the player's own game", async ({ page }) => {
  await open(page, "fifteen/");
  const own = await labels(page);
  await page.goto(linkTo("fifteen", { board: [1, 2, 3, 4, 5, 6, 0, 7, 8], shuffle: null }));
  await expect(shown(page, "place")).toHaveText("Custom board");
  await page.goBack();
  await expect.poll(() => labels(page)).toEqual(own);
});
