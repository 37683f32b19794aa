// Each game's Web Worker runs, and deals the dailies that the engine deals natively.

import { expect, test } from "./support.js";
import { builtGames } from "../tools/site.js";
import { startWorker } from "../tools/worker.js";

/** The pinned date's boards, from `crates/games-core/tests/golden`. */
const DAILIES = {
  "dice/": {
    read: (labels) => labels.map((label) => label.match(/\b\d+/)[0]).join(" "),
    board: "4 7 4 3 1 7 2 4 3 5 8",
  },
  "minefield/": { read: (labels) => labels.indexOf("hidden, start here"), board: 78 },
  "sudoku/": {
    read: (labels) => labels.map((label) => (label.includes("clue") ? label[0] : ".")).join(""),
    board: "5..3..9..42.8......7...1...734.861.2..29746..9.621.457...7...6......8.31..5..9..8",
  },
};

for (const game of builtGames()) {
  const daily = DAILIES[game];
  test(`/${game}daily/ ${daily ? "is dealt by" : "starts"} its worker`, async ({ tab, site }) => {
    await tab.open(`${game}daily/`);
    if (daily) {
      expect(daily.read(await tab.labels())).toBe(daily.board);
      expect(site.requests).toContainEqual(expect.stringMatching(/_worker_bg\.wasm$/));
    }
    expect(await tab.run(startWorker)).toBe("ready");
  });
}
