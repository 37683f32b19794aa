// A careless player for each game, for the tests that hold all eight to one rule.
// `step` gives one input that is likely to be a move. `end` plays some game of that kind to its end.

import { cells, ending, labels, linkTo, open, press, settled } from "../support.js";

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const WORDS = ["fjord", "glyph", "vixen", "waltz", "quick", "nymph", "blitz", "crumb"];
const SUDOKU = ".34678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Draws from lists, the same way in every run. */
export function picker(seed) {
  return (list) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return list[seed % list.length];
  };
}

async function tapOne(page, pick, suits) {
  const fitting = (await labels(page)).flatMap((label, index) => (suits(label) ? [index] : []));
  if (fitting.length) await cells(page).nth(pick(fitting)).press("Enter");
}

async function stepUntilOver(page, player) {
  const pick = picker(7);
  while (!(await ending(page).isVisible())) await player.step(page, pick);
}

/** The squares of Memory's numbers that are still to be tapped. */
const remembered = new WeakMap();

export const PLAYERS = {
  2048: {
    step: (page, pick) => press(page, pick(ARROWS)),
    async end(page) {
      const board = [0, 8, 16, 32, 1024, 128, 256, 512, 4096, 8, 16, 32, 64, 128, 256, 512];
      await open(page, linkTo("2048", { board, seed: 1, goal: 2048, merge: "once" }));
      await stepUntilOver(page, this);
    },
  },

  blocks: {
    step: (page) => press(page, "ArrowDown", "Space"),
    async end(page) {
      await stepUntilOver(page, this);
    },
  },

  dice: {
    async step(page, pick) {
      await tapOne(page, pick, (label) => /yours, \d+ dice/.test(label));
      await tapOne(page, pick, (label) => /wins$/.test(label));
    },
    async end(page) {
      await open(page, "dice/daily/");
      await stepUntilOver(page, this);
    },
  },

  fifteen: {
    step: (page, pick) => press(page, pick(ARROWS)),
    async end(page) {
      await open(page, linkTo("fifteen", { board: [1, 2, 3, 4, 5, 6, 7, 0, 8], shuffle: null }));
      await press(page, "ArrowLeft");
    },
  },

  memory: {
    async step(page) {
      const go = page.locator(".controls .primary:visible");
      // Asked first, since a round may begin between the two questions.
      const canGo = await go.count();
      const all = await labels(page);
      if (all.includes("1") && all.includes("2")) {
        remembered.set(
          page,
          all.filter(Number).map((_, index) => all.indexOf(`${index + 1}`)),
        );
      }
      if (canGo) return go.click({ timeout: 2_000 }).catch(() => {});
      const square = remembered.get(page)?.shift() ?? all.indexOf("hidden");
      if (square >= 0) await cells(page).nth(square).press("Enter");
    },
    async end(page) {
      await stepUntilOver(page, this);
    },
  },

  minefield: {
    async step(page, pick) {
      await tapOne(page, pick, (label) => label.includes("hidden"));
      // Digs made while the mines are being laid would all be played at once.
      await page.locator(".table [aria-busy]").waitFor({ state: "detached" });
    },
    async end(page) {
      await stepUntilOver(page, this);
    },
  },

  sudoku: {
    async step(page, pick) {
      await tapOne(page, pick, (label) => !label.includes("clue"));
      await press(page, pick([..."123456789"]));
    },
    async end(page) {
      await open(page, linkTo("sudoku", { givens: SUDOKU }));
      await cells(page).first().click();
      await press(page, "5");
    },
  },

  words: {
    step: (page, pick) => press(page, ...Array(5).fill("Backspace"), ...pick(WORDS), "Enter"),
    async end(page) {
      await open(page, "words/daily/");
      await stepUntilOver(page, this);
    },
  },
};

/** Steps until `hasMoved`, going on to another game if this one is over. */
export async function move(page, game, pick, hasMoved) {
  while (!(await hasMoved())) {
    if (await ending(page).isVisible()) {
      await settled(page);
      await press(page, "Enter");
    }
    await PLAYERS[game].step(page, pick);
  }
}
