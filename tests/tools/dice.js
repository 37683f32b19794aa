// Playing Dice Lab by the labels of its tiles.

import { expect, message, shown, speech } from "../support.js";

/** `within` is the page, or a dialog with a board of its own. */
export const tile = (within, name) =>
  within.getByRole("gridcell", { name: new RegExp(`^${name},`) });

export async function tap(within, names) {
  for (const name of names.split(" ")) await tile(within, name).click();
}

/** Reaches a tile by the arrow keys and presses Enter, going by the labels alone. */
export async function enter(page, name) {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? "");
  await page.keyboard.press("Home");
  for (let at = await focused(); !at.startsWith(`${name},`); at = await focused()) {
    const vertical = at[0] < name[0] ? "ArrowDown" : "ArrowUp";
    const sideways = at[1] < name[1] ? "ArrowRight" : "ArrowLeft";
    await page.keyboard.press(at[0] === name[0] ? sideways : vertical);
  }
  await page.keyboard.press("Enter");
}

/** Asks the page's solver for a shortest win, behind the game's back, so that it is no help. */
function solution(page) {
  return page.evaluate(async () => {
    const { setup } = JSON.parse(document.querySelector("[data-record]").dataset.record);
    const address = `${document.documentElement.dataset.app}worker-boot.js`;
    const worker = new Worker(address, { type: "module", name: "dice_worker" });
    const report = await new Promise((resolve) => {
      worker.onmessage = ({ data: [id, reply] }) => {
        if (id === 1 && reply) resolve(JSON.parse(reply));
        else worker.postMessage([1, "dice-solve", JSON.stringify(setup.puzzle)]);
      };
    });
    worker.terminate();
    return report.solution;
  });
}

/** Wins the puzzle on the table in par, by clicks. */
export async function win(page) {
  await expect(shown(page, "par")).toHaveText(/\d/);
  const tiles = page.locator(".table > .board").getByRole("gridcell");
  for (const index of (await solution(page)).flat()) await tiles.nth(index).click();
}

/** The attack that the last step of a hint names, as "A1 B2". */
export async function hintedAttack(page) {
  await page.keyboard.press("h");
  await expect(message(page)).toContainText("You can still win");
  for (const step of ["h", "h"]) await page.keyboard.press(step);
  return (await speech(page).textContent())
    .match(/(\w\d) takes (\w\d)/)
    .slice(1)
    .join(" ");
}
