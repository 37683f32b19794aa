// What release 1 really stored and shared, in every mode of every game.

import { readFileSync } from "node:fs";

export const FOLDER = new URL(
  "../../crates/games-core/tests/fixtures/v1/every-mode/",
  import.meta.url,
);

export function casesOf(game) {
  const lines = readFileSync(new URL(`${game}.jsonl`, FOLDER), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}
