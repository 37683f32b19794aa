// Five Letters' page for a game from another site.

import AxeBuilder from "@axe-core/playwright";

import { PHONE, button, expect, open, press, reload, saved, test } from "./support.js";

const guesses = (page) => page.getByLabel("Your guesses");
const grid = (page) => page.getByLabel("Or paste");
const tiles = (page) => page.locator(".entered button");
const said = (page) => page.locator(".said");
const reply = (page) => page.locator(".reply");
const SLOW = { timeout: 30_000 };

test.use(PHONE);

test("a game is typed and coloured, a clash is pointed at, and advice follows", async ({
  page,
}) => {
  await open(page, "words/");
  await button(page, "Options").tap();
  await page.getByRole("link", { name: "Bring your own game" }).tap();
  await expect(said(page)).toContainText("Type your guesses");
  await guesses(page).pressSequentially("error tower");
  await press(page, "Tab", "y", "x", "1", "a", "g", "y", "y", "ArrowRight", "g");
  await expect(said(page)).toContainText("R is green as the 5th letter in row 1");
  const suspects = page.getByRole("button", { name: "check this" });
  await expect(suspects).toHaveText(["R", "R"]);
  await expect(button(page, "Hint")).toBeDisabled();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await tiles(page).last().tap();
  await tiles(page).last().tap();
  await reload(page);
  await expect(said(page)).toHaveText("These colours agree.");
  await button(page, "Words left").tap();
  await expect(reply(page)).toContainText("3 everyday words fit.OTHER OTTER OUTER");
  await button(page, "Hint").tap();
  await expect(reply(page)).toHaveText("3 words fit.", SLOW);
  await button(page, "More").tap();
  await button(page, "More").tap();
  await expect(reply(page)).toContainText(/Try [A-Z]{5}\.$/);

  await button(page, "Clear").tap();
  await reload(page);
  await expect(tiles(page)).toHaveCount(0);
  await button(page, "Bring it back").tap();
  await expect(guesses(page)).toHaveValue("error tower");
  await expect(said(page)).toHaveText("These colours agree.");
});

test("a pasted grid is read, and words beyond our lists are reviewed", async ({ page }) => {
  await open(page, "words/your-game/");
  await grid(page).fill("⬛⬛🟩⬛\n🟩🟩🟩🟩🟩");
  await expect(page.locator("#paste-fault")).toContainText("Row 1 of that grid has 4 squares");
  await guesses(page).fill("Daily 1,204 2/6\n\n🟦🟦⬛⬛⬛\n🟧🟧🟧🟧🟧");
  await expect(said(page)).toHaveText("Row 1 is waiting for its five letters.");
  await guesses(page).fill("aeiou cakes");
  await expect(said(page)).toContainText(/does not have AEIOU.*CAKES is not one of our everyday/);
  await button(page, "Review").tap();
  await expect(reply(page).getByRole("listitem")).toHaveText(
    [/^AEIOU was a/, /^CAKES was right/],
    SLOW,
  );
  await page.getByLabel("The answer").fill("caked");
  await expect(said(page)).toContainText("If the answer is CAKED, the 5th letter of row 2");
  await expect(reply(page)).toBeHidden();
});

test("advice on a copy of a game in progress here marks it as helped", async ({ page }) => {
  await open(page, "words/");
  await press(page, ..."slate", "Enter");
  const marks = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  const squares = { "in place": "🟩", elsewhere: "🟨", absent: "⬜" };
  await open(page, "words/your-game/");
  await grid(page).fill(
    `${marks
      .slice(0, 5)
      .map((it) => squares[it.slice(3)])
      .join("")} slate`,
  );
  await expect(page.getByText("Asking marks it as helped")).toBeVisible();
  expect((await saved(page, "words")).progress.helped).toBeFalsy();
  await button(page, "Words left").tap();
  expect((await saved(page, "words")).progress.helped).toBe(true);
});
