// Every page starts, and is laid out sensibly on a phone, on its side and on a desktop.

import { expect, test } from "./support.js";
import { builtPages } from "../tools/site.js";

const SIZES = [
  { width: 360, height: 640 },
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 1200, height: 700 },
];

/** Runs in the page: what is wrong with its layout. */
function layoutFaults() {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) =>
        element.getClientRects().length && getComputedStyle(element).visibility === "visible",
    );
  const fault = (what, element) => faults.push(`${what}: ${element.outerHTML.slice(0, 70)}`);
  const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`${scrollWidth - clientWidth} px too wide`);

  // The width that each kind of picture may have.
  const limits = { ".icon, .seal": 32, ".dailies .picture": 64, ".picture": 280 };
  for (const picture of all("svg:not(svg svg)")) {
    const { clientWidth: width, clientHeight: height } = picture;
    const [, limit = 560] = Object.entries(limits).find(([kind]) => picture.matches(kind)) ?? [];
    if (Math.max(width, height) > limit) fault(`${width} × ${height} px`, picture);
  }
  for (const link of all(".dailies a")) {
    if (link.offsetHeight > 120) fault(`${link.offsetHeight} px tall`, link);
  }

  for (const board of all(".table > .board")) {
    if (Math.min(board.offsetWidth, board.offsetHeight) < 140) fault("too small", board);
  }
  for (const part of all(".play :is(.board, .proof, button, select, .button)")) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -1 || top < -1 || right > clientWidth + 1 || bottom > clientHeight + 1) {
      fault("out of view", part);
    } else if (!part.contains(hit)) {
      fault("covered", part);
    }
  }
  return faults;
}

for (const address of builtPages()) {
  test(`/${address} starts, and fits at every size`, async ({ tab }) => {
    await tab.openFramed(address, SIZES[0]);
    await expect.poll(() => tab.text("[data-drill=empty]")).toBeNull();
    for (const size of SIZES) {
      await tab.resize(size);
      // A control that has just appeared takes no press yet.
      const where = `${size.width} × ${size.height}`;
      await expect.poll(() => tab.run(layoutFaults), where).toEqual([]);
    }
  });
}
