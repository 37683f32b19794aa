// Dice Lab's dialogs are another bundle, which learns that one has opened from the focus.

import { expect, test } from "./support.js";

test("a line with faces is planned, then played for both medals", async ({ tab }) => {
  await tab.open("dice/?puzzle=lowest-stays");
  for (const names of [
    ["A1", "B1"],
    ["B1", "A2"],
  ]) {
    await tab.clickButton("Plan");
    await expect.poll(() => tab.text("#plan")).toContain("Trace attacks");
    for (const name of names) await tab.click(`#plan [aria-label^="${name},"]`);
    await expect.poll(() => tab.text("#plan ol")).toContain("12");
    await tab.clickButton("Play these");
  }
  await expect.poll(() => tab.text(".ending .medal.first-try")).toBe("First try");
  await expect.poll(() => tab.text(".ending .medal.par")).toBe("Par");
});

test("the daily with faces is the one that its date fixes", async ({ tab }) => {
  await tab.open("dice/second-daily/");
  expect((await tab.labels())[3]).toBe("A4, yours, 4 dice, total 14: 1 3 4 6");
});
