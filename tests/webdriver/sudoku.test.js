// Browsers differ in which keys with Ctrl they let a page have.

import { Key, expect, test } from "./support.js";

test("a killer takes SudokuPad's keys, and lists a cage's combinations", async ({ tab }) => {
  await tab.open("sudoku/");
  await tab.run(() => {
    for (const [name, value] of Object.entries({
      variant: "killer",
      level: "hard",
      notation: "on",
    })) {
      localStorage.setItem(`fairground:setting:sudoku:${name}`, value);
    }
    localStorage.removeItem("fairground:save:sudoku:free");
  });
  await tab.reload();
  await expect.poll(() => tab.text(".proof")).toMatch(/One solution, from \d+ cages/);
  await tab.clickCell(0);
  await expect.poll(() => tab.text(".combinations")).toMatch(/^Cage of \d+: \d/);

  const hold = (modifier, key) =>
    tab.driver.actions({ async: true }).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  await hold(Key.SHIFT, Key.RIGHT);
  await hold(Key.CONTROL, "2");
  await tab.press("x7v1");
  await expect
    .poll(async () => (await tab.labels())[1])
    .toMatch(/^notes 2, corner 7, red, selected/);
});
