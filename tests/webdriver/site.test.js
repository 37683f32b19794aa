// What leans on a part of the browser: compression, the service worker and the theme.

import { Key, expect, test } from "./support.js";
import { linkTo } from "../support.js";
import { builtGames, firstGame } from "../tools/site.js";

test("a link is unpacked, and its game played to the end", async ({ tab }) => {
  await tab.open(linkTo("fifteen", { board: [1, 2, 3, 4, 5, 6, 0, 7, 8], shuffle: null }));
  await tab.press(Key.LEFT, Key.LEFT);
  await expect.poll(() => tab.text(".ending")).toContain("You took 2 moves");
  const controls = () => getComputedStyle(document.querySelector(".controls")).visibility;
  expect(await tab.run(controls)).toBe("hidden");
});

test("Falling Blocks' buttons appear when switched on, and stay", async ({ tab }) => {
  await tab.open("blocks/");
  expect(await tab.text(".pad")).toBeNull();
  await tab.clickButton("Options");
  await tab.click('[name="buttons"]');
  await tab.reload();
  await tab.clickButton("Move left");
  await tab.clickButton("Hard drop");
  await expect.poll(() => tab.text('[data-show="score"]')).not.toBe("0");
});

/** Runs in the page: the colours that the board is mostly painted in, commonest first. */
function boardColours() {
  const canvas = document.querySelector(".board canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4 * 7) {
    const colour = data.slice(at, at + 3).join(" ");
    if (data[at + 3] === 255) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one)).slice(0, 2);
}

for (const game of builtGames()) {
  test(`/${game} is painted in the colours of each theme`, async ({ tab }) => {
    await tab.open(game);
    await tab.clickButton("Options");
    const seen = [];
    for (const [theme, paper] of [
      ["light", "rgb(247, 242, 232)"],
      ["dark", "rgb(23, 28, 38)"],
    ]) {
      await tab.choose("theme", theme);
      const background = () => getComputedStyle(document.documentElement).backgroundColor;
      expect(await tab.run(background)).toBe(paper);
      await expect.poll(() => tab.run(boardColours)).not.toEqual(seen.at(-1) ?? []);
      seen.push(await tab.run(boardColours));
    }
    // A colour that the canvas cannot read leaves it black.
    expect(seen.flat()).not.toContain("0 0 0");
  });
}

test.describe("with the service worker", () => {
  test.use({ now: null });

  test("after one visit, a game starts with the server gone", async ({ tab, site }) => {
    await tab.open("");
    const state = () => tab.run(() => navigator.serviceWorker.controller?.state);
    await expect.poll(state, { timeout: 30_000 }).toBe("activated");
    site.stop();
    await tab.open(`${firstGame()}daily/`);
    expect(await tab.text(".proof")).not.toContain("Loading");
  });
});
