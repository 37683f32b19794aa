// A keyboard and a screen reader follow the focus, so every dialog must take it and give it back.

import { Key, expect, test } from "./support.js";
import { builtGames } from "../tools/site.js";

for (const game of builtGames()) {
  test(`the dialogs of ${game} take the focus, and give it back`, async ({ tab }) => {
    const holder = () =>
      tab.run(() => {
        const around = document.activeElement.closest("dialog, .table");
        return around && (around.id || "table");
      });
    await tab.open(game);
    for (const dialog of ["help", "options", "help"]) {
      await tab.click(`[data-open=${dialog}]`);
      await expect.poll(holder).toBe(dialog);
      await tab.press(Key.ESCAPE);
      await expect.poll(holder).toBe("table");
    }
  });
}
