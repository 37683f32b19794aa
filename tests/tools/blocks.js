// What the Falling Blocks specs share.

import { button, closeDialog, open, saved } from "../support.js";

export const veil = (page) => page.locator(".veil");

export const board = (page) => page.getByRole("application", { name: "Falling Blocks board" });

export async function openMode(page, mode) {
  await open(page, "blocks/");
  await page.getByLabel("Mode").selectOption(mode);
  await board(page).focus();
}

/** The saved actions as letters, without the waits. */
export async function actions(page) {
  const { moves } = await saved(page, "blocks");
  return moves
    .map(([, action]) => action)
    .join("")
    .replaceAll("w", "");
}

/** A held key must not repeat merely because the machine is slow to release it. */
export async function setHandling(page, values) {
  await button(page, "Options").click();
  for (const [label, ms] of Object.entries(values)) await page.getByLabel(label).fill(`${ms}`);
  await closeDialog(page);
  await board(page).focus();
}
