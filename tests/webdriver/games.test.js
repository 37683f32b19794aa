// Each game is played by real keys and clicks, and is as it was left after a reload.

import { Key, expect, test } from "./support.js";
import { builtGames } from "../tools/site.js";

const SCORE = '.table [data-show="score"]';

/** Makes a few moves, and checks what they did. */
const PLAYS = {
  async 2048(tab) {
    const sum = async () => (await tab.labels()).reduce((all, one) => all + (Number(one) || 0), 0);
    const before = await sum();
    await tab.press(Key.LEFT, Key.DOWN, Key.RIGHT, Key.UP);
    await expect.poll(sum).toBeGreaterThanOrEqual(before + 6);
  },

  async blocks(tab) {
    await tab.press(Key.LEFT, "x", Key.SPACE, Key.SPACE, "p");
    await expect.poll(() => tab.text(".veil")).toContain("Paused");
    expect(Number(await tab.text(SCORE))).toBeGreaterThan(40);
  },

  async dice(tab) {
    for (const name of ["A1", "A2"]) await tab.click(`.table [aria-label^="${name},"]`);
    await expect.poll(() => tab.text('.table [data-act="undo"]:not([aria-disabled])')).toBe("Undo");
    // What is selected is not saved.
    await tab.press(Key.ESCAPE);
  },

  async fifteen(tab) {
    const tiles = async () => (await tab.labels()).map((label) => parseInt(label) || 0);
    const neighbour = (await tiles()).indexOf(0) ^ 1;
    await tab.clickCell(neighbour);
    await expect.poll(async () => (await tiles()).indexOf(0)).toBe(neighbour);
  },

  async memory(tab) {
    await tab.clickButton("Start untimed");
    await expect.poll(() => tab.labels()).toContain("1");
    const shown = await tab.labels();
    // S is ignored for a moment after the numbers appear.
    await expect.poll(() => tab.press("s").then(() => tab.labels())).not.toContain("1");
    for (const number of "123") await tab.clickCell(shown.indexOf(number));
    await expect.poll(async () => (await tab.labels())[shown.indexOf("3")]).toContain("3");
  },

  async minefield(tab) {
    await tab.clickCell(40);
    await expect.poll(() => tab.text(".proof")).toContain("No guess needed");
    await tab.click('[name="tool"][value="flag"]');
    await tab.clickCell((await tab.labels()).findIndex((label) => label.includes("hidden")));
    await expect.poll(() => tab.text('[data-show="mines-left"]')).toBe("9");
  },

  async sudoku(tab) {
    const blank = (await tab.labels()).findIndex((label) => !label.includes("clue"));
    await tab.clickCell(blank);
    await tab.press("5");
    await expect.poll(async () => (await tab.labels())[blank]).toMatch(/^5/);
  },

  async words(tab) {
    await tab.press("crane");
    await tab.click('.keyboard [data-act="enter"]');
    await expect.poll(async () => (await tab.labels())[4]).toMatch(/^E, (in place|else|absent)/);
  },
};

/** Falling Blocks has no cells, so its score stands for its board. */
const position = async (tab) => [await tab.labels(), await tab.text(SCORE)];

for (const address of builtGames()) {
  test(`/${address} is played, saved and resumed`, async ({ tab }) => {
    await tab.open(address);
    const start = await position(tab);
    await PLAYS[address.replace("/", "")](tab);
    const played = await position(tab);
    expect(played).not.toEqual(start);
    await tab.reload();
    await expect.poll(() => position(tab)).toEqual(played);
  });
}
