import {
  TODAY,
  backupOf,
  button,
  closeDialog,
  ending,
  expect,
  importBackup,
  linkTo,
  message,
  open,
  press,
  reload,
  results,
  saved,
  share,
  shown,
  speech,
  test,
} from "./support.js";
import { actions, board, openMode, setHandling, veil } from "./tools/blocks.js";

test("a dig is timed to the hundredth, with no layout for it, and R runs it again", async ({
  page,
}) => {
  const keys = { h: "c", c: "x", a: "z", f: "a", l: "ArrowLeft", r: "ArrowRight", x: "Space" };
  const solution =
    "hlllxhllllxfrrrxcxharrrrrxfrrxrrxlxhcrrrrxcrrrxhcrrrrxllllxfxhrrxlxrxflllxhrrrxh" +
    "clllllxfllxclxallxhrxhrrrxfllxxcrrrrxhrrrxhflllxlllxlllxrxhfxhrrrxfrrrrxhcllllxh" +
    "llxlllxrxcrrrrxarrrrxxrrxllllxcrrrrxxcllxrrrxcllllxhclllxcrrxhlxcrrrxhrrxhfxhcrr" +
    "rrxlxhrrxhcrrrxhlxcllllxfrrrrxhrxlxfxclllxflllxrrrrxclllllxcrxlxarrrxfxcllllx";
  await open(page, linkTo("blocks", { mode: "dig", dealer: "bag", seed: 2027 }));
  await setHandling(page, { DAS: 1000 });
  await expect(page.locator(".status")).toContainText(/0\/10\s*Time 0:00\.00/);
  await press(page, "b");
  await expect(speech(page)).toContainText(/^Dig in column \d+\./);

  await press(page, "Enter");
  await expect(veil(page)).toBeHidden();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const layouts = async () =>
    (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "LayoutCount");
  const before = await layouts();
  const pictures = await page.locator(".hundredths canvas").evaluate(async (canvas) => {
    const seen = new Set();
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(canvas.toDataURL());
    }
    return seen.size;
  });
  expect(pictures).toBeGreaterThan(10);
  expect((await layouts()).value - before.value).toBeLessThan(8);

  await press(page, ...[...solution].map((letter) => keys[letter]));
  await expect(ending(page)).toContainText(/\d\.\d\d s 10 lines of rubbish/);
  const time = await shown(page, "ending-title").textContent();
  await expect(shown(page, "hundredths")).toHaveText(time.slice(-5, -2));
  expect(await share(page, "My result")).toContain(time);
  await board(page).press("r");
  await board(page).press("r");
  await expect(page.locator("#flash")).toContainText("restarted once it is over");
  await expect(veil(page)).toContainText("Ready?");
  await expect(shown(page, "lines")).toHaveText("0/10");
});

test("the new modes are believed in a backup, and a long time keeps its hundredths", async ({
  page,
}) => {
  const times = { "Sprint 20": 19_509, "Sprint 100": 123_459, Dig: 100_000 };
  const won = ([mode, millis], id) => ({
    id: id + 1,
    date: TODAY,
    mode,
    won: true,
    score: { millis },
  });
  await open(page, "stats/");
  await importBackup(page, backupOf({ blocks: Object.entries(times).map(won) }));
  for (const time of ["19.50 s", "2:03.45", "1:40.00"]) {
    await expect(page.locator("main")).toContainText(time);
  }
});

test("one key restarts and loses nothing, and so does a finesse fault, if asked to", async ({
  page,
}) => {
  await openMode(page, "sprint20");
  await press(page, "x", "Space");
  const first = await saved(page, "blocks");
  expect(first).toMatchObject({ version: 2, setup: { mode: "sprint20" } });
  await press(page, "r", "r");
  await expect(veil(page)).toContainText("Ready?");
  await reload(page);
  await button(page, "Bring it back").click();
  expect([(await saved(page, "blocks")).setup, await actions(page)]).toEqual([first.setup, "cx"]);

  await button(page, "Options").click();
  await page.getByLabel("Retry on a finesse fault").check();
  await page.getByText("Change the keys").click();
  await button(page, "Restart R").click();
  await press(page, "t", "Escape");
  await board(page).focus();
  await press(page, "r", "ArrowLeft", "Space", "ArrowLeft", "ArrowRight", "Space");
  await expect(message(page)).toContainText("That piece took 2 presses, but needed only a drop.");
  expect(await actions(page)).toBe("");
  await press(page, "u");
  expect(await actions(page)).toBe("cxlxlrx");
  // The controls are ignored for a moment after a fault.
  await page.waitForTimeout(450);
  await press(page, "t");
  await expect(veil(page)).toContainText("Ready?");

  await press(page, "ArrowLeft", "ArrowRight", "Space");
  await expect(message(page)).toContainText("needed only a drop");
  // Only the game that the key restarted was given up.
  expect(await results(page, "blocks")).toMatchObject([{ mode: "Sprint 20", won: false }]);
});

test("Practice takes back a piece at a time, as help, and a fault takes back its own", async ({
  page,
}) => {
  await openMode(page, "practice");
  await setHandling(page, { DAS: 1000 });
  await press(page, "ArrowLeft", "Space", "c", "x", "Space", "ArrowRight");
  for (const [key, left] of [
    ["u", "lxhcx"],
    ["Control+z", "lx"],
    ["y", "lxhcx"],
    ["u", "lx"],
    ["Space", "lxx"],
    ["y", "lxx"],
  ]) {
    await press(page, key);
    expect(await actions(page)).toBe(left);
  }
  expect((await saved(page, "blocks")).progress.helped).toBe(true);
  await button(page, "Options").click();
  await page.getByLabel("Retry on a finesse fault").check();
  await closeDialog(page);
  await board(page).focus();
  await press(page, "x", "z", "Space");
  await expect(message(page)).toContainText("That piece took 2 presses");
  expect(await actions(page)).toBe("lxx");
});

test("opening the list of modes pauses the game", async ({ page }) => {
  await open(page, "blocks/");
  await press(page, "x");
  await page.getByLabel("Mode").click();
  await expect(veil(page)).toContainText("Paused");
  await expect(veil(page)).toBeVisible();
});

test("the daily is two minutes long", async ({ page }) => {
  await open(page, "blocks/daily/");
  await expect(shown(page, "played")).toHaveText("2:00");
  await press(page, "r", "b");
  await expect(page.locator("#flash")).toContainText("cannot be restarted");
  await expect(speech(page)).toContainText(/L piece.*Next J, Z, S, O and T/);
});
