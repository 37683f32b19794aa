// A drill is dealt and marked in the worker, and put on the table from another bundle.

import { Key, expect, test } from "./support.js";

test("a drill is dealt, marked and followed by another", async ({ tab }) => {
  await tab.open("2048/practice/?topic=survive&seed=1");
  await expect.poll(() => tab.text(".drill-task")).toContain("Only one move");
  const start = await tab.labels();
  await tab.press(Key.LEFT, Key.UP);
  await expect.poll(() => tab.text(".scene")).toMatch(/Right!|Not this time/);
  await tab.clickButton("Next drill");
  await expect.poll(() => tab.text(".toolbar")).toContain("Show me");
  expect(await tab.labels()).not.toEqual(start);
});
