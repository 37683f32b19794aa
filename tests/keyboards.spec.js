// Keyboards other than an American one, and number pads.

import { button, cells, expect, labels, linkTo, message, open, reload, test } from "./support.js";

const CTRL = 2;
const SHIFT = 8;

/** Presses the key at `code`, on a layout where it types `key`. */
async function strike(page, code, key, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await session.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  }
}

const LAYOUTS = {
  Russian: { Q: "й", U: "г", I: "ш", C: "с", K: "л", H: "р", N: "т", Z: "я", F: "а" },
  Greek: { Q: ";", U: "θ", I: "ι", C: "ψ", K: "κ", H: "η", N: "ν", Z: "ζ", F: "φ" },
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  const type = (page, letter, modifiers) => strike(page, `Key${letter}`, layout[letter], modifiers);

  test(`on a ${name} layout, Five Letters takes the Latin letter on each key`, async ({ page }) => {
    await open(page, "words/");
    for (const letter of "QUICK") await type(page, letter);
    expect((await labels(page)).slice(0, 5).map((label) => label[0])).toEqual([..."QUICK"]);
  });

  test(`on a ${name} layout, U, Ctrl+Z, H, N and F work`, async ({ page }) => {
    await open(page, "2048/");
    const start = await labels(page);
    for (const undo of [["U"], ["Z", CTRL]]) {
      for (const arrow of ["ArrowLeft", "ArrowRight"]) {
        if (await button(page, "Undo").isDisabled()) await page.keyboard.press(arrow);
      }
      expect(await labels(page)).not.toEqual(start);
      await type(page, ...undo);
      expect(await labels(page)).toEqual(start);
    }
    await type(page, "H");
    await expect(message(page).getByRole("button", { name: "More" })).toBeVisible();
    await type(page, "N");
    await expect.poll(() => labels(page)).not.toEqual(start);

    await open(page, "minefield/daily/");
    await cells(page).nth(78).click();
    const hidden = cells(page).nth((await labels(page)).indexOf("hidden"));
    await hidden.focus();
    await type(page, "F");
    await expect(hidden).toHaveAccessibleName("flag");
  });
}

test.describe("on AZERTY, Falling Blocks names the keys", () => {
  const keyOf = (page, control) => page.locator(".crib div", { hasText: control }).locator("dt");

  test("as the browser says they are", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () =>
        new Map(Object.entries({ KeyZ: "w", KeyA: "q" }));
    });
    await open(page, "blocks/");
    await expect(keyOf(page, "Turn left")).toHaveText("W");
    await expect(keyOf(page, "Half turn")).toHaveText("Q");
    await expect(keyOf(page, "Hard drop")).toHaveText("Space");
  });

  test("once they are pressed, where it will not say", async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.keyboard);
    await open(page, "blocks/");
    await strike(page, "KeyZ", "w");
    await button(page, "Options").click();
    await page.getByText("Change the keys").click();
    await button(page, "Hard drop Space").click();
    await strike(page, "Semicolon", "m");
    await expect(button(page, "Hard drop M")).toBeVisible();
    await reload(page);
    await expect(keyOf(page, "Turn left")).toHaveText("W");
    await expect(keyOf(page, "Hard drop")).toHaveText("M");
  });
});

test.describe("in Sudoku, 4 on the number pad", () => {
  const givens =
    ".....8....78.5249.93.....8......19..15.....76..29......4.....52.1786.34....4.....";

  test.beforeEach(async ({ page }) => {
    await open(page, linkTo("sudoku", { givens }));
    await cells(page).nth(1).click();
  });

  /** The browser's own input has no way to say that Num Lock is on. */
  const strikeAsWindows = (page) =>
    page.evaluate(() => {
      const send = (type, code, key) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent(type, { code, key, modifierNumLock: true, bubbles: true }),
        );
      send("keyup", "ShiftLeft", "Shift");
      send("keydown", "Numpad4", "ArrowLeft");
    });

  for (const [system, withShift] of Object.entries({
    Windows: strikeAsWindows,
    Linux: (page) => strike(page, "Numpad4", "ArrowLeft", SHIFT),
    macOS: (page) => strike(page, "Numpad4", "4", SHIFT),
  })) {
    test(`writes a pencil mark with Shift, on ${system}`, async ({ page }) => {
      await cells(page).nth(0).click();
      await withShift(page);
      await expect(cells(page).nth(0)).toHaveAccessibleName("notes 4");
    });
  }

  test("is an arrow with Num Lock off, and a digit with it on", async ({ page }) => {
    await strike(page, "Numpad4", "ArrowLeft");
    await strike(page, "Numpad4", "4");
    await expect(cells(page).nth(0)).toHaveAccessibleName("4");
  });
});
