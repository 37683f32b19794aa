// The grids that the Sudoku specs share, and how to read one off the page.

import { labels } from "../support.js";

export const FULL =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** Two digits can change places in these cells. */
export const RECTANGLE = [32, 35, 41, 44];
export const MASTER =
  ".....8....78.5249.93.....8......19..15.....76..29......4.....52.1786.34....4.....";

export const without = (...blanks) =>
  FULL.replace(/./g, (digit, at) => (blanks.includes(at) ? "." : digit));
export const clues = async (page) =>
  (await labels(page)).map((label) => (label.includes("clue") ? label[0] : ".")).join("");
