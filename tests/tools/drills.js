// Answers drills as a player would: by reading the worked answer, and then making its moves.

import { button, cells, expect, labels, press } from "../support.js";

const ARROWS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const times = (count, key) => Array(count).fill(key);
const BLOCK_KEYS = {
  l: ["ArrowLeft"],
  r: ["ArrowRight"],
  d: ["ArrowDown"],
  L: times(6, "ArrowLeft"),
  R: times(6, "ArrowRight"),
  D: times(21, "ArrowDown"),
  x: ["Space"],
  c: ["x"],
  a: ["z"],
  f: ["a"],
  h: ["c"],
};

/** For each game, how one move of a record is made. */
const MOVES = {
  2048: (page, way) => press(page, ARROWS[way]),
  blocks: (page, [, action]) => press(page, ...BLOCK_KEYS[action]),
  words: (page, word) => press(page, ...word, "Enter"),
  minefield: (page, { d: square }) => cells(page).nth(square).tap(),
  async dice(page, attack) {
    for (const tile of attack) await cells(page).nth(tile).tap();
  },
  async fifteen(page, tile) {
    const square = (await labels(page)).findIndex((label) => parseInt(label) === tile);
    await cells(page).nth(square).tap();
  },
  async sudoku(page, { put, strike }) {
    const [cell, digit] = put ?? strike[0];
    await cells(page).nth(cell).tap();
    await page.locator(`.keypad [data-value="${digit}"][data-act]`).tap();
  },
};

export const table = (page) => page.locator(".table");
export const scene = (page) => page.locator(".scene");
export const task = (page) => page.locator(".drill-task");

export async function stage(page, name) {
  await expect(table(page)).toHaveAttribute("data-drill", name, { timeout: 30_000 });
}

export async function openDrill(page, address, name = "answering") {
  await page.goto(address);
  await stage(page, name);
}

export async function record(page) {
  return JSON.parse(await table(page).getAttribute("data-attempt"));
}

export async function play(page, moves) {
  const { game } = await record(page);
  for (const move of moves) await MOVES[game](page, move);
}

/** The moves that do the drill on the table. They are read in a browser with storage of its own. */
export async function solution(page) {
  const context = await page.context().browser().newContext({ serviceWorkers: "block" });
  const [spy, before] = [await context.newPage(), await record(page)];
  await spy.goto(new URL("../../about/", page.url()).href);
  await spy.evaluate(
    (all) => Object.assign(localStorage, all),
    await page.evaluate(() => ({ ...localStorage })),
  );
  await openDrill(spy, page.url());
  await button(spy, "Show me").click();
  await expect(table(spy)).toHaveAttribute("data-review");
  const next = button(spy, "Next step");
  while (await next.isEnabled()) await next.click();
  const [after, moment] = [await record(spy), await spy.locator("[name=moment]").inputValue()];
  await context.close();
  if (before.game === "minefield") return [{ d: JSON.parse(moment.replace(/^\d+ /, "")).safe[0] }];
  return after.moves.slice(
    before.moves.length,
    before.game === "dice" ? before.moves.length + 1 : undefined,
  );
}
