// The review runs in the worker, and leads the table from another bundle.

import { Key, expect, test } from "./support.js";
import { linkTo } from "../support.js";

test("a finished game is reviewed, and played on from its mistake", async ({ tab }) => {
  await tab.open(linkTo("fifteen", { board: [1, 2, 3, 4, 5, 6, 7, 0, 8], shuffle: null }));
  const start = await tab.labels();
  await tab.press(Key.DOWN, Key.UP, Key.LEFT);
  await expect.poll(() => tab.text(".ending")).toContain("1 detour cost 2 moves.");
  await tab.clickButton("Review");
  await expect.poll(() => tab.text(".moment")).toContain("Slip at move 1.");
  await tab.clickButton("Play from here");
  await expect.poll(() => tab.text(".place")).toBe("Second chance");
  expect(await tab.labels()).toEqual(start);
});
