// From pressing New to a proved puzzle on the page, and from pressing Hint to its first words.

import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { linkTo, open, ready } from "../support.js";
import { percentile, report } from "./support.js";

const LEVELS = ["easy", "medium", "hard", "expert", "master"];
const DEALS = 100;
const DEAL_TARGETS_MS = { classic: 300, killer: 500, jigsaw: 500, diagonal: 500, mini: 500 };
const HINT_TARGET_MS = 500;

/** Runs in the page. */
function timeDeal() {
  const seal = document.querySelector(".proof");
  const start = performance.now();
  document.querySelector("[data-act=new]").click();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (seal.dataset.seal !== "kept") return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(seal, { attributes: true });
  });
}

/** Runs in the page: follows hints to the end, and returns the wait for each. */
async function timeHints() {
  const [hint, more, ending] = [".toolbar [data-act=hint]", "[data-when=more-hint]", ".ending"].map(
    (selector) => document.querySelector(selector),
  );
  const waits = [];
  while (ending.hidden) {
    const start = performance.now();
    hint.click();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(more, { attributes: true });
    });
    waits.push(performance.now() - start);
    for (let step = 0; step < 3; step++) hint.click();
  }
  return waits;
}

function reportHints(name, waits) {
  console.log(`${name}: ${waits.length} hints, the slowest ${Math.round(Math.max(...waits))} ms`);
  report(`a hint in ${name}, 99th percentile`, percentile(waits, 0.99), HINT_TARGET_MS);
}

for (const [variant, target] of Object.entries(DEAL_TARGETS_MS)) {
  test(`a new ${variant} sudoku at each level, and hints at Master`, async ({ page }) => {
    await open(page, "sudoku/");
    await page.getByLabel("Kind").selectOption(variant);
    for (const level of LEVELS) {
      await page.getByLabel("Level").selectOption(level);
      await ready(page);
      const times = [];
      while (times.length < DEALS) times.push(await page.evaluate(timeDeal));
      report(`${variant}, ${level}, 99th percentile`, percentile(times, 0.99), target);
    }
    const waits = [];
    while (waits.length < 300) {
      await page.evaluate(timeDeal);
      waits.push(...(await page.evaluate(timeHints)));
    }
    reportHints(`a master ${variant}`, waits);
  });
}

test("hints in the hardest puzzles that are explained", async ({ page }) => {
  const folder = process.env.FAIRGROUND_REFERENCE;
  test.skip(!folder, "needs --reference");
  const rated = readFileSync(`${folder}/sudoku-rated.txt`, "utf8").trim().split("\n");
  const hardest = rated
    .map((line) => line.split(" "))
    .filter(([, rating]) => rating < 9)
    .sort((one, other) => other[1] - one[1]);
  const waits = [];
  for (const [givens] of hardest.slice(0, 20)) {
    await page.goto("about:blank");
    await open(page, linkTo("sudoku", { givens: givens.replaceAll("0", ".") }));
    await expect(page.locator(".place")).toHaveText("Custom board");
    waits.push(...(await page.evaluate(timeHints)));
  }
  reportHints("the 20 hardest rated under 9", waits);
});
