// Each game is played to its end and counted, from an empty browser and from release 1's storage.

import { Key, expect, test } from "./support.js";
import { casesOf } from "../tools/release-1.js";
import { builtGames } from "../tools/site.js";

const ARROWS = { left: Key.LEFT, down: Key.DOWN, right: Key.RIGHT, up: Key.UP };
const WORDS = ["fjord", "glyph", "vixen", "waltz", "quick", "nymph"];

/** The 81 digits that complete these, in which 0 is a blank. */
function solveSudoku(digits, cell = digits.indexOf(0)) {
  if (cell < 0) return digits;
  const houses = (at) => [at % 9, (at / 9) | 0, ((at / 27) | 0) * 3 + (((at % 9) / 3) | 0)];
  const seen = digits.filter((_, at) => houses(at).some((one, kind) => one === houses(cell)[kind]));
  for (let digit = 1; digit <= 9; digit++) {
    const solved = !seen.includes(digit) && solveSudoku(digits.with(cell, digit));
    if (solved) return solved;
  }
  return null;
}

/** Clicks one of the cells whose labels match, if there are any. */
async function clickOne(tab, pattern, turn) {
  const labels = (await tab.labels()).filter((label) => pattern.test(label));
  if (labels.length) await tab.click(`.table [aria-label="${labels[turn % labels.length]}"]`);
}

/** Brings the end nearer. */
const STEPS = {
  2048: (tab) => tab.press(...Array(10).fill(Object.values(ARROWS)).flat()),

  blocks: (tab) => tab.press(Key.DOWN, Key.SPACE),

  async dice(tab, turn) {
    await clickOne(tab, /yours, \d+ dice/, turn);
    await clickOne(tab, /wins$/, turn);
  },

  async fifteen(tab) {
    const advice = async () => (await tab.text(".message p"))?.match(/Slide \d+ (\w+)/)?.[1];
    await expect.poll(() => tab.press("h").then(advice), { intervals: [20] }).toBeDefined();
    await tab.press(ARROWS[await advice()]);
  },

  async memory(tab, turn) {
    await tab.settled();
    const go = await tab.run(
      () =>
        [...document.querySelectorAll(".controls .primary")].find((it) => it.offsetParent)
          ?.innerText,
    );
    await (go ? tab.clickButton(go.trim()) : tab.clickCell(turn % 16));
  },

  async minefield(tab) {
    await clickOne(tab, /hidden/, 0);
    await tab.ready();
  },

  async sudoku(tab) {
    const labels = await tab.labels();
    const solution = solveSudoku(labels.map((it) => (it.includes("clue") ? parseInt(it) : 0)));
    await tab.clickCell(0);
    const keys = solution.flatMap((digit, cell) => [
      ...(parseInt(labels[cell]) === digit ? [] : [`${digit}`]),
      ...(cell % 9 < 8 ? [Key.RIGHT] : [Key.HOME, Key.DOWN]),
    ]);
    await tab.press(...keys);
  },

  words: (tab, turn) => tab.press(...Array(5).fill(Key.BACK_SPACE), WORDS[turn % 6], Key.ENTER),
};

async function playToTheEnd(tab, game) {
  for (let turn = 0; !(await tab.text(".ending")); turn++) await STEPS[game](tab, turn);
  const title = await tab.text('[data-show="ending-title"]');
  expect(await tab.text("#notice")).toBeNull();
  await tab.reload();
  await expect.poll(() => tab.text('[data-show="ending-title"]')).toBe(title);
  await tab.open("stats/");
  await expect.poll(() => tab.text('[data-show="holdings"]')).toMatch(/holds 1 result\b/);
}

for (const game of builtGames().map((address) => address.replace("/", ""))) {
  test(`${game} is played to its end in an empty browser`, async ({ tab }) => {
    await tab.open(`${game}/`);
    if (game === "fifteen") {
      await tab.choose("size", "3");
      // A driver's choice may send no input event, and leaves the keys with the list.
      await tab.clickButton("New");
    }
    await playToTheEnd(tab, game);
  });

  test(`${game} is played on to its end from release 1's storage`, async ({ tab }) => {
    await tab.open("about/");
    await tab.run(
      (entries) =>
        Object.entries(entries).forEach(
          ([key, text]) => (localStorage[`fairground:${key}`] = text),
        ),
      casesOf(game).find(({ outcome }) => outcome === "playing").storage,
    );
    await tab.open(`${game}/`);
    const hasMoves = () => !document.querySelector('[data-when="begun"]').hidden;
    expect(await tab.run(hasMoves)).toBe(true);
    await playToTheEnd(tab, game);
  });
}
