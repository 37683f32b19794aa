// What release 1 really stored and shared, opened by today's pages. The native fixtures check each
// case's figures; here they go through the browser's own storage and zlib.

import { readFileSync } from "node:fs";

import {
  ending,
  expect,
  exportBackup,
  notice,
  open,
  ready,
  results,
  saved,
  shown,
  storeOnly,
  test,
} from "./support.js";
import { FOLDER, casesOf } from "./tools/release-1.js";
import { builtGames } from "./tools/site.js";

/** One finished and one unfinished game from each kind of slot. */
function sampleOf(game) {
  const kind = ({ slot, outcome }) => `${slot.split("-")[0]} ${outcome === "playing"}`;
  return [...new Map(casesOf(game).map((sample) => [kind(sample), sample])).values()];
}

function addressOf(game, { slot, board_link: boardLink }) {
  if (slot.startsWith("daily-")) return `${game}/daily/?date=${slot.slice("daily-".length)}`;
  if (slot.startsWith("puzzle-")) return `${game}/?puzzle=${slot.slice("puzzle-".length)}`;
  return boardLink ?? `${game}/`;
}

for (const game of builtGames().map((address) => address.replace("/", ""))) {
  test(`${game}: release 1's saves open as they were left`, async ({ page }) => {
    for (const sample of sampleOf(game)) {
      await storeOnly(page, sample.storage);
      const before = { save: await saved(page, game, sample.slot), all: await results(page, game) };
      await open(page, addressOf(game, sample));
      await expect(notice(page), sample.name).toBeHidden();
      await expect(ending(page), sample.name).toBeVisible({
        visible: sample.outcome !== "playing",
      });

      const { setup, moves, progress } = await saved(page, game, sample.slot);
      expect(progress.origin, "this page has saved it again").toBeDefined();
      expect([setup, progress.id], sample.name).toEqual([
        before.save.setup,
        before.save.progress.id,
      ]);
      // Memory Grid goes on by itself between rounds.
      expect(moves.slice(0, before.save.moves.length), sample.name).toEqual(before.save.moves);
      expect(await results(page, game)).toEqual(expect.arrayContaining(before.all));
    }
  });

  test(`${game}: release 1's link is replayed whole`, async ({ page }) => {
    const { link, moves } = casesOf(game).find((sample) => sample.outcome === "won");
    await page.goto(link);
    await ready(page);
    await expect(shown(page, "replay-place")).toContainText(`of ${moves.toLocaleString("en")}`);
  });
}

test("release 1's backup imports whole", async ({ page }) => {
  const buffer = readFileSync(new URL("backup.json", FOLDER));
  const backup = JSON.parse(buffer);
  await open(page, "stats/");
  await page
    .getByLabel("Import a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  const count = Object.values(backup.results).flat().length;
  await expect(page.locator("#backup-outcome")).toContainText(
    `Added ${count} results, ${backup.saves.length} saved games`,
    { timeout: 30_000 },
  );
  const again = JSON.parse(await exportBackup(page));
  for (const part of ["settings", "results", "saves", "aside"]) {
    expect(again[part], part).toEqual(backup[part]);
  }
});
