// What the Minefield specs share.

import { button, closeDialog, expect, linkTo, proof } from "../support.js";

export const cell = (page, square) => page.locator(`.table [data-cell="${square}"]`);

export function board(rows, first = 0) {
  const layout = rows.join("");
  const field = [rows[0].length, rows.length, layout.split("*").length - 1];
  return linkTo("minefield", { field, laying: { fair: "simple" }, board: { first, layout } });
}

/** The first dig opens the top two rows, and 8 and 11 are mines. */
export const CORNERS = board(["....", "....", "*..*"]);

export const named = (page, name) => page.getByRole("gridcell", { name });

export async function evidence(page) {
  await proof(page).click();
  return page.getByRole("dialog");
}

/** Sets one of the options. */
export async function choose(page, label, value) {
  await button(page, "Options").click();
  const control = page.getByLabel(label);
  await (value ? control.selectOption(value) : control.click());
  await expect(page.getByRole("dialog")).toBeVisible();
  await closeDialog(page);
}
