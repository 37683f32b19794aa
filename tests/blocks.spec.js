import {
  button,
  ending,
  expect,
  exportBackup,
  linkTo,
  message,
  moment,
  notice,
  open,
  press,
  proof,
  reload,
  reloadWithClockStopped,
  results,
  saved,
  setHidden,
  shown,
  speech,
  test,
} from "./support.js";
import { actions, board, openMode, setHandling, veil } from "./tools/blocks.js";
import { picker } from "./tools/players.js";

const KEYS = {
  hold: "c",
  "turn right": "x",
  "turn left": "z",
  "half turn": "a",
  left: "ArrowLeft",
  right: "ArrowRight",
  drop: "Space",
};

/** Asks for a hint, and returns the keys that it spells out. */
async function hint(page) {
  await press(page, "h");
  await expect(button(page, "More")).toBeVisible();
  await press(page, "h", "h");
  const said = await page.waitForFunction(() =>
    document
      .querySelector("#speech")
      .textContent.match(/^Try: (.*)\./)
      ?.at(1),
  );
  return (await said.jsonValue()).split(", ").flatMap((step) => {
    const [, name, times] = step.match(/^(\D+?)(?: (\d))?$/);
    return Array(Number(times ?? 1)).fill(KEYS[name]);
  });
}

test("a marathon starts at the first key, ends in a full well, and is the best to replay", async ({
  page,
}) => {
  await open(page, "blocks/");
  await expect(veil(page)).toContainText("Ready?");
  await press(page, "Space");
  await expect(veil(page)).toBeHidden();
  expect(await actions(page)).toBe("");
  while (await ending(page).isHidden()) await press(page, "Space");
  await expect(ending(page)).toContainText("The well is full");
  await expect(proof(page)).toContainText("wait at most 12");
  expect(await results(page, "blocks")).toMatchObject([{ mode: "Marathon", won: false }]);
  const score = await shown(page, "score").textContent();

  await button(page, "Review").click();
  await page.getByLabel("Move", { exact: true }).fill("0");
  await expect(shown(page, "score")).toHaveText("0");
  await button(page, "Play").click();
  await expect(shown(page, "score")).toHaveText(score);
  await button(page, "New").click();
  await expect(veil(page)).toContainText(`Best: ${score}`);
});

test("a hint waits in steps, and a moment can be played on from", async ({ page }) => {
  await open(page, linkTo("blocks", { mode: "sprint", dealer: "bag", seed: 1 }));
  await press(page, "Enter");
  await button(page, "Hint").click();
  for (const step of [/a place (on|near) the/, /There the \w buries no hole/]) {
    await expect(message(page)).toContainText(step);
    await expect(veil(page)).toBeHidden();
    await button(page, "More").click();
  }
  await expect(message(page)).toContainText(/Try: .*drop/);
  await board(page).focus();
  while (await ending(page).isHidden()) await press(page, "Space");

  await button(page, "Review").click();
  await expect(moment(page)).toContainText(/buried \d+ holes?\..* ticked/);
  await expect(veil(page)).toBeHidden();
  await button(page, "Play from here").click();
  const pieces = Number(await shown(page, "pieces").textContent());
  await press(page, "Enter", "Space");
  await expect(shown(page, "pieces")).toHaveText(`${pieces + 1}`);
});

test("a screen reader hears pieces and clears, and can finish a game", async ({ page }) => {
  await openMode(page, "practice");
  await setHandling(page, { DAS: 1000 });
  await press(page, "b");
  await expect(speech(page)).toContainText(/Heights 0, 0.* Holding nothing/);
  await press(page, "ArrowLeft");
  await expect(speech(page)).toContainText(/flat, columns \d to \d, lands on row 1/);
  let heard = "";
  while (!/Single|Double/.test(heard)) {
    await press(page, ...(await hint(page)));
    await expect(speech(page)).toContainText(/piece, flat.* Next [IOTSZJL]/);
    heard = await speech(page).textContent();
  }
  while (await button(page, "New game").isHidden()) await press(page, "Space");
  await expect(speech(page)).toContainText(/The well is full.*With help/);
});

test("it pauses when focus is lost, and comes back paused after a reload", async ({ page }) => {
  await open(page, "blocks/");
  await press(page, "x", "Space");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(veil(page)).toContainText("Paused");
  const before = (await saved(page, "blocks")).moves;
  await reload(page);
  await expect(veil(page)).toContainText("Paused");
  await page.waitForTimeout(400);
  expect((await saved(page, "blocks")).moves).toEqual(before);
  await press(page, "p");
  await expect.poll(async () => (await saved(page, "blocks")).moves).not.toEqual(before);
});

test("hidden or reloaded at any instant, it loses no time and falls on", async ({ page }) => {
  const pick = picker(3);
  const playedMs = async () =>
    (await saved(page, "blocks")).moves.reduce((sum, [ms]) => sum + ms, 0);
  await page.clock.install();
  await open(page, "blocks/");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  let expected = 0;
  for (let turn = 0; turn < 8; turn++) {
    const ms = pick([37, 260, 499, 1_010]);
    await board(page).press("Enter");
    await page.clock.runFor(ms);
    await setHidden(page, true);
    await page.clock.runFor(5_000);
    if (turn === 1 || turn === 4) await reloadWithClockStopped(page);
    await setHidden(page, false);
    await expect(veil(page)).toContainText("Paused");
    expected += ms;
    expect(Math.abs((await playedMs()) - expected)).toBeLessThanOrEqual(turn + 1);
  }
});

test("a page that is left in play comes back paused, with nothing to complain of", async ({
  page,
}) => {
  await open(page, "blocks/");
  await press(page, "x");
  await page.evaluate(() => {
    for (const name of ["pagehide", "blur"]) dispatchEvent(new Event(name));
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await expect(veil(page)).toContainText("Paused");
  await expect(message(page)).toBeHidden();
  await press(page, "z");
  expect(await actions(page)).toBe("ca");
});

test("the picture, redrawn in parts, is the same as one drawn afresh", async ({ page }) => {
  const picture = () => page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openMode(page, "practice");
  for (const key of ["c", "Space", "ArrowLeft", "Space", "c", "x", "Space", "ArrowRight", "x"]) {
    await press(page, key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const inParts = await picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(picture).not.toBe(inParts);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(picture).toBe(inParts);
});

test("the player's own colours reach the canvas, and are kept and backed up", async ({ page }) => {
  const hasGreen = () =>
    page.locator(".board canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff00ff00);
    });
  await open(page, "blocks/daily/");
  await button(page, "Options").click();
  await page.getByLabel("Colours").selectOption("My own");
  expect(await hasGreen()).toBe(false);
  await page.locator("#options").getByLabel("T piece").fill("#00ff00");
  await expect.poll(hasGreen).toBe(true);
  await reload(page);
  await expect.poll(hasGreen).toBe(true);
  await open(page, "stats/");
  const { settings } = JSON.parse(await exportBackup(page));
  expect(settings).toMatchObject({ "blocks:palette": "own", "blocks:colour-t": "#00ff00" });
});

test("a link that waits past a lock is refused", async ({ page }) => {
  const setup = { mode: "marathon", dealer: "bag", seed: 1 };
  await open(page, linkTo("blocks", setup, [[65535, "w"]]));
  await expect(notice(page)).toContainText("had locked by then");
});
