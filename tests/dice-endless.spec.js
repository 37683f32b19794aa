// Dice Lab's puzzles without end, and the climb.

import {
  PHONE,
  button,
  ending,
  expect,
  labels,
  open,
  proof,
  ready,
  reload,
  results,
  shown,
  test,
} from "./support.js";
import { tap, win } from "./tools/dice.js";

test.use(PHONE);

const climb = (page) => ending(page).locator(".climb");
const prepared = (page) => page.locator("[name=prepared]");

async function order(page, choices = {}, mechanics = []) {
  await page.getByRole("button", { name: /^The labs\./ }).tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  if (await page.locator("#labs").isVisible()) await button(page, "Without end").tap();
  for (const [label, choice] of Object.entries(choices)) {
    await page.getByLabel(label, { exact: true }).selectOption(choice);
  }
  for (const name of mechanics) await page.getByLabel(name, { exact: true }).check();
  await button(page, "New puzzle").tap();
  await ready(page);
}

/** Lists the name of every job that a worker is given. */
function noteJobs() {
  const post = Worker.prototype.postMessage;
  window.jobs = [];
  Worker.prototype.postMessage = function (parts) {
    window.jobs.push(parts[1]);
    post.call(this, parts);
  };
}

test("a puzzle is made to order, and the next is ready without a search", async ({ page }) => {
  await page.addInitScript(noteJobs);
  await open(page, "dice/");
  const choices = { Dice: "With faces", Level: "3", Mechanics: "Only these" };
  await order(page, choices, ["Plunder", "Tower"]);
  for (let puzzle = 0; puzzle < 2; puzzle++) {
    await expect(shown(page, "level")).toHaveText("3");
    await expect(page.locator(".mechanics b")).toHaveText(["Plunder", "Tower"]);
    const map = await labels(page);
    expect(map[0]).toContain("total");
    await expect(prepared(page)).toHaveValue(/dice: faces/, { timeout: 30_000 });
    await win(page);
    await button(page, "Next puzzle").tap();
    await expect(ending(page)).toBeHidden();
    expect(await labels(page)).not.toEqual(map);
  }
  expect(await page.evaluate(() => window.jobs.filter((it) => it === "search"))).toHaveLength(1);
  expect((await results(page, "dice")).map((it) => it.mode)).toEqual(
    Array(2).fill("Faces endless, level 3"),
  );
});

test("three first tries climb a level, which outlasts a reload", async ({ page }) => {
  await open(page, "dice/");
  await order(page);
  for (const standing of ["1. 2 first tries", "1. 1 first try", "2. 3 first tries"]) {
    await expect(shown(page, "level")).toHaveText("1");
    await win(page);
    await expect(climb(page)).toHaveText(`Level ${standing} to go up.`);
    await reload(page);
    await expect(climb(page)).toContainText(standing);
    await button(page, "Next puzzle").tap();
    await expect(ending(page)).toBeHidden();
  }
  await expect(shown(page, "level")).toHaveText("2");

  await page.keyboard.press("n");
  await page.getByLabel("Level", { exact: true }).selectOption("5");
  await page.keyboard.press("Escape");
  await expect(page.locator(".task .climb")).toHaveText("Next: level 5, with lab dice.");
});

test("one under way is kept through a visit to the labs", async ({ page }) => {
  await open(page, "dice/");
  await order(page, { Level: "4" });
  await expect(proof(page)).toContainText("This can be won");
  for (const label of await labels(page)) {
    if (!/yours/.test(label)) continue;
    await tap(page, label.slice(0, 2));
    const prey = (await labels(page)).find((other) => other.endsWith("wins"));
    if (prey) await tap(page, prey.slice(0, 2));
    if (prey) break;
  }
  await open(page, "dice/?puzzle=snowball");
  await open(page, "./");
  await page.getByRole("link", { name: /Dice Lab Continue/ }).tap();
  await expect(shown(page, "lab")).toHaveText("Endless");
  await expect(shown(page, "attacks")).toHaveText("1");
});

test("a search that gives up says so, and offers the nearest", async ({ page }) => {
  test.slow();
  await open(page, "dice/");
  const all = ["Vanguard", "Plunder", "Absorber", "Fortress", "Tower", "Portal"];
  await order(page, { Dice: "With faces", Level: "5", Mechanics: "Only these" }, all);
  // About every other search for this fails.
  for (let tries = 0; tries < 12; tries++) {
    if ((await shown(page, "name").textContent()) === "Nearest found") break;
    await order(page);
  }
  await expect(proof(page)).toContainText("This can be won, but is not quite what you asked for.");
  await expect(shown(page, "intro")).toContainText("The search gave up. The nearest that it found");
});
