// Memory Grid's Sequence and Pattern.

import {
  PHONE,
  button,
  cells,
  ending,
  expect,
  guide,
  labels,
  message,
  moment,
  open,
  press,
  proof,
  reload,
  results,
  saved,
  setHidden,
  settled,
  speech,
  test,
} from "./support.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

async function choose(page, mode) {
  await open(page, "memory/");
  await page.getByLabel("Mode").selectOption(mode);
  await expect(proof(page)).toContainText(`Every ${mode} is as likely as any other.`);
  return (await saved(page, "memory")).setup.layouts;
}

async function tap(page, squares) {
  for (const square of squares) await cells(page).nth(square).tap();
}

/** Runs in the page. Notes each change in which squares the canvas shows as lit. */
function watchLights() {
  const canvas = document.querySelector(".board canvas");
  const context = canvas.getContext("2d");
  window.lights = [""];
  const look = () => {
    const frame = canvas.getBoundingClientRect();
    const scale = canvas.width / frame.width;
    const lit = [...document.querySelectorAll("[role=gridcell]")].flatMap((cell, square) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const isLit = (share) => {
        const at = [x - frame.x + width * share, y - frame.y + height * share];
        const [red, green] = context.getImageData(at[0] * scale, at[1] * scale, 1, 1).data;
        return red - green > 100;
      };
      // The play button has the same colour, but covers no square from corner to corner.
      return isLit(0.2) && isLit(0.8) ? [square] : [];
    });
    if (window.lights.at(-1) !== lit.join()) window.lights.push(lit.join());
    requestAnimationFrame(look);
  };
  look();
}

test("a sequence lights one square at a time, and is never shown twice", async ({ page }) => {
  const layouts = await choose(page, "sequence");
  await page.evaluate(watchLights);
  await button(page, "Start").tap();
  await expect(guide(page)).toContainText("Your turn", { timeout: 15_000 });
  expect((await page.evaluate(() => window.lights)).filter(Boolean)).toEqual(
    layouts[0].map(String),
  );
  expect(new Set(await labels(page))).toEqual(new Set(["dark"]));
  await tap(page, layouts[0]);

  await expect(guide(page)).toContainText("Watch the order of these 4.");
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(message(page)).toContainText("does not count");
  await button(page, "Start").tap();
  await expect.poll(() => labels(page)).toContain("4");
  await reload(page);
  expect(new Set(await labels(page))).toEqual(new Set(["dark"]));
  const { version, moves, progress } = await saved(page, "memory");
  expect([version, moves.slice(-4), !progress.helped]).toEqual([
    2,
    ["show", "void", "show", "void"],
    true,
  ]);

  await button(page, "Start untimed").tap();
  await expect.poll(async () => (await labels(page)).indexOf("4")).toBe(layouts[3][3]);
  await button(page, "I’m ready").tap();
  await tap(page, [layouts[3][1]]);
  await expect(guide(page)).toHaveText("That one was 2nd, not 1st.");
});

test("a pattern is read out, tapped in any order, counted and reviewed", async ({ page }) => {
  const layouts = await choose(page, "pattern");
  await page.evaluate(watchLights);
  await button(page, "Start").tap();
  await expect(guide(page)).toContainText("Your turn", { timeout: 15_000 });
  const inOrder = layouts[0].toSorted((one, other) => one - other);
  await expect.poll(() => page.evaluate(() => window.lights)).toEqual(["", inOrder.join(), ""]);
  await tap(page, layouts[0].slice(1).reverse());
  await reload(page);
  await expect(guide(page)).toHaveText("1 to go.");
  await tap(page, [layouts[0][0]]);

  await expect(guide(page)).toContainText("Your turn", { timeout: 15_000 });
  for (const round of [1, 2, 3]) {
    const lit = layouts[round].slice(0, 5);
    if (round > 1) {
      await button(page, round === 2 ? "Start untimed" : "Next round").tap();
      const first = Math.min(...lit);
      await expect(speech(page)).toContainText(
        `5 are lit: row ${Math.floor(first / 6) + 1}, column ${(first % 6) + 1}.`,
      );
      await settled(page);
      await press(page, "s");
    }
    await tap(page, [[0, 1, 2, 3, 4, 5].find((square) => !lit.includes(square))]);
    await expect(speech(page)).toContainText("That square did not light up.");
  }
  await expect(ending(page)).toContainText("4 squares");
  expect(await results(page, "memory")).toMatchObject([
    { mode: "Pattern", won: false, helped: true, score: { points: 4 } },
  ]);
  await button(page, "Review").tap();
  await expect(moment(page)).toContainText("You tapped a dark square");
});
