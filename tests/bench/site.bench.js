// Every game on a slow phone: loading, layout shift, long tasks, and memory over many games.

import { test } from "@playwright/test";

import { PHONE, linkTo, open, ready } from "../support.js";
import { builtGames } from "../tools/site.js";
import { serveSlowly } from "./slow-link.js";
import { exposeMemory, percentile, report, slowCpu } from "./support.js";

test.use(PHONE);

/** Runs in the page. */
function observe() {
  window.seen = { shift: 0, tasks: [] };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  watch("layout-shift", (shift) => (window.seen.shift += shift.hadRecentInput ? 0 : shift.value));
  watch("longtask", (task) => window.seen.tasks.push(task.duration));
  window.playable = new Promise((resolve) => {
    new MutationObserver(() => {
      const dealt = document.querySelector("[data-ready] .table .board:not([aria-busy])");
      if (dealt) requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { subtree: true, attributeFilter: ["data-ready", "aria-busy"] });
  });
}

/** Taps and keys that mean something in every game. Playwright's own queries are kept out of it. */
async function playAtRandom(page) {
  const board = await page.locator(".table .board").boundingBox();
  await page.evaluate(() => (window.seen.tasks = []));
  const keys = ["ArrowLeft", "ArrowDown", "5", "ArrowRight", "e", "ArrowUp", "Space", "h", "u"];
  for (let turn = 0; turn < 60; turn++) {
    const [across, down] = [(0.5 + turn * 0.618) % 1, (0.5 + turn * 0.414) % 1];
    await page.touchscreen.tap(board.x + across * board.width, board.y + down * board.height);
    await page.keyboard.press(keys[turn % keys.length]);
    await page.waitForTimeout(40);
  }
}

for (const game of builtGames()) {
  test(`${game} loads and plays`, async ({ browser }) => {
    const link = await serveSlowly();
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "allow" });
    await page.addInitScript(observe);
    await slowCpu(page);
    const visit = async () => {
      await page.goto(link.url + game, { waitUntil: "commit" });
      return page.evaluate(() => window.playable);
    };
    report(`${game} cold`, await visit(), 1_500);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
      timeout: 120_000,
    });
    report(`${game} layout shift`, await page.evaluate(() => window.seen.shift), 0.001, "");
    report(`${game} warm`, percentile([await visit(), await visit(), await visit()], 0.5), 400);
    await playAtRandom(page);
    report(
      `${game} longest task over 50 ms`,
      Math.max(0, ...(await page.evaluate(() => window.seen.tasks))),
      50,
    );
    await page.close();
    link.stop();
  });

  test(`${game} keeps its memory level`, async ({ page }) => {
    await page.addInitScript(exposeMemory);
    // The explainer's board deals a new game in every one of the eight.
    await open(page, `${game}why/`);
    const session = await slowCpu(page, 1);
    const megabytesAfter = async (games) => {
      for (let dealt = 0; dealt < games; dealt++) {
        await page.locator(".toolbar [data-act=new]").dispatchEvent("click");
        await ready(page);
      }
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      return (usedSize + (await page.evaluate(() => self.wasmMemory.buffer.byteLength))) / 1e6;
    };
    const settled = await megabytesAfter(20);
    report(`${game} growth over 200 games`, (await megabytesAfter(200)) - settled, 1, "MB");
  });
}

test("a move costs no more late in a long game", async ({ page }) => {
  const timeMoves = async (played) => {
    const setup = { board: [2, 1, 3, 4, 5, 6, 7, 8, 0], shuffle: null };
    const progress = {
      id: 1,
      date: "2027-01-04",
      daily: false,
      helped: false,
      elapsed_ms: 0,
      begun: true,
      finished: false,
    };
    const save = { version: 1, progress, runs: 0, setup, moves: Array(played).fill(8) };
    await open(page, linkTo("fifteen", setup));
    await page.evaluate(
      (save) => localStorage.setItem("fairground:save:fifteen:free", save),
      JSON.stringify(save),
    );
    await open(page, "fifteen/");
    return page.evaluate(() => {
      const start = performance.now();
      for (let move = 0; move < 1_000; move++) {
        const key = move % 2 ? "ArrowLeft" : "ArrowRight";
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
      return (performance.now() - start) / 1_000;
    });
  };
  await timeMoves(0);
  const early = await timeMoves(0);
  report(
    "a move and its save, after 90,000",
    await timeMoves(90_000),
    Number((early * 1.5).toFixed(2)),
  );
});
