// How soon a review shows its first moment, and how soon it is complete. The clock starts when the
// table has the game, so it includes fetching and starting the site's bundle and the worker.

import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";

import { test } from "@playwright/test";

import { linkTo, open } from "../support.js";
import { builtGames } from "../tools/site.js";
import { percentile, report } from "./support.js";

const FIXTURES = new URL("../../crates/games-core/tests/fixtures/v1/", import.meta.url);
const RUNS = 5;

const lines = (file) => readFileSync(new URL(file, FIXTURES), "utf8").trim().split("\n");
const recordIn = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#1.")[1], "base64url")));

function recordsOf(game) {
  const links = lines(`every-mode/${game}.jsonl`).map((line) => JSON.parse(line).link);
  return links.map(recordIn).sort((one, other) => other.moves.length - one.moves.length);
}

/** An expert board dug in reading order, so that many digs are lucky guesses. */
function luckyExpert() {
  const { setup, moves } = recordsOf("minefield").find(({ setup }) => setup.field[2] === 99);
  const { layout } = setup.board;
  const around = (square) =>
    [-1, 0, 1]
      .flatMap((down) =>
        [-1, 0, 1].map((right) => [(square % 30) + right, square + right + down * 30]),
      )
      .filter(([column, other]) => column >= 0 && column < 30 && layout[other])
      .map(([, other]) => other);
  const opened = new Set();
  const flood = (square) => {
    if (opened.has(square)) return false;
    opened.add(square);
    if (around(square).every((other) => layout[other] === ".")) around(square).forEach(flood);
    return true;
  };
  const safe = [...layout].flatMap((symbol, square) => (symbol === "." ? [square] : []));
  return {
    game: "minefield",
    setup,
    moves: [moves[0].d, ...safe].filter(flood).map((d) => ({ d })),
  };
}

/** Runs in the page. */
function watchReview() {
  window.timing = new Promise((resolve) => {
    const times = { longestTask: 0 };
    new PerformanceObserver((list) => {
      const since = list.getEntries().filter(({ startTime }) => startTime > times.began);
      times.longestTask = Math.max(times.longestTask, ...since.map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    new MutationObserver(() => {
      if (document.querySelector("[data-attempt]")) times.began ??= performance.now();
      const since = performance.now() - times.began;
      if (document.querySelector(".scrubber .mark")) times.first ??= since;
      if (document.querySelector('[data-show="method"]')?.textContent)
        resolve({ ...times, whole: since });
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function measure(page, name, { game, setup, moves }) {
  const runs = [];
  while (runs.length < RUNS) {
    await open(page, "about/");
    await open(page, linkTo(game, setup, moves));
    runs.push(await page.evaluate(() => window.timing));
  }
  const median = (figure) =>
    percentile(
      runs.map((run) => run[figure] ?? run.whole),
      0.5,
    );
  report(`${name}: the first moment`, median("first"), 300);
  report(`${name}: complete`, median("whole"), 3_000);
  report(`${name}: the page's longest task`, median("longestTask"), 50);
}

test("reviews", async ({ page }) => {
  await page.addInitScript(watchReview);
  const long = recordIn(lines("long-game.txt")[0]);
  await measure(page, "2048, 2,000 moves", { ...long, moves: long.moves.slice(0, 2_000) });
  await measure(page, "an expert minefield", luckyExpert());
  for (const game of builtGames().map((address) => address.slice(0, -1))) {
    const [longest] = recordsOf(game);
    await measure(page, `${game}, ${longest.moves.length} moves`, longest);
  }
});
