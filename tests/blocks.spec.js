import {
  PHONE,
  TODAY,
  backupOf,
  button,
  centre,
  ending,
  expect,
  exportBackup,
  fingers,
  importBackup,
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
  share,
  shown,
  speech,
  test,
} from "./support.js";
import { picker } from "./tools/players.js";

const veil = (page) => page.locator(".veil");
const board = (page) => page.getByRole("application", { name: "Falling Blocks board" });

async function openMode(page, mode) {
  await open(page, "blocks/");
  await page.getByLabel("Mode").selectOption(mode);
  await board(page).focus();
}

/** The saved actions as letters, without the waits. */
async function actions(page) {
  const { moves } = await saved(page, "blocks");
  return moves
    .map(([, action]) => action)
    .join("")
    .replaceAll("w", "");
}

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

/** A held key must not repeat merely because the machine is slow to release it. */
async function setHandling(page, values) {
  await button(page, "Options").click();
  for (const [label, ms] of Object.entries(values)) await page.getByLabel(label).fill(`${ms}`);
  await button(page, "Close").click();
  await board(page).focus();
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

test("the table's own keys do nothing in play", async ({ page }) => {
  await open(page, "blocks/");
  await press(page, "x", "Space", "n", "u", "y", "h", "Control+z", "z");
  expect(await actions(page)).toBe("cxa");
  await expect(message(page)).toBeHidden();
});

test("Ctrl and Z do not bring back the last game", async ({ page }) => {
  await open(page, "blocks/");
  await press(page, "x", "Space", "F2", "Control+z");
  await expect(veil(page)).toContainText("Ready?");
  expect(await actions(page)).toBe("");
});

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
  await expect(message(page)).toContainText("Too many keys. Try: drop.");
  expect(await actions(page)).toBe("");
  await press(page, "u");
  expect(await actions(page)).toBe("cxlxlrx");
  await press(page, "t");
  await expect(veil(page)).toContainText("Ready?");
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
  await button(page, "Close").click();
  await board(page).focus();
  await press(page, "x", "z", "Space");
  await expect(message(page)).toContainText("Too many keys");
  expect(await actions(page)).toBe("lxx");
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

test("the latest direction wins, the earlier resumes, and a held drop drops once", async ({
  page,
}) => {
  await openMode(page, "practice");
  await setHandling(page, { DAS: 20, ARR: 0 });
  for (const [stroke, key, expected] of [
    ["down", "ArrowLeft", "lL"],
    ["down", "ArrowRight", "lLrR"],
    ["up", "ArrowRight", "lLrRL"],
    ["up", "ArrowLeft", "lLrRL"],
    ["down", "Space", "lLrRLx"],
    ["down", "Space", "lLrRLx"],
  ]) {
    await page.keyboard[stroke](key);
    await expect.poll(() => actions(page)).toBe(expected);
  }
});

test("keys are rebound or exchanged, and handling shows what is used", async ({ page }) => {
  await openMode(page, "practice");
  await button(page, "Options").click();
  await page.getByText("Change the keys").click();
  await button(page, "Hard drop Space").click();
  await press(page, "n");
  await expect(button(page, "Hard drop N")).toBeVisible();
  await button(page, "Half turn A").click();
  await press(page, "z");
  await expect(page.getByRole("dialog")).toContainText("the key for Turn left, which is now A");
  for (const [typed, used] of [
    ["-5", "0"],
    ["5000", "1000"],
  ]) {
    await page.getByLabel("DAS").fill(typed);
    await expect(page.getByLabel("DAS")).toHaveValue(used);
  }
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await reload(page);
  await press(page, "Space", "n", "a", "z");
  expect(await actions(page)).toBe("xaf");
});

test("a standard gamepad turns and drops, and any other is left alone", async ({ page }) => {
  await openMode(page, "practice");
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { mapping: "standard", buttons, axes: [0, 0] };
    // A device that the browser cannot map, whose axes rest at one end.
    const pedals = { mapping: "", buttons: [{ pressed: true }], axes: [-1, -1] };
    navigator.getGamepads = () => [null, pedals, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  for (const [index, expected] of [
    [1, "c"],
    [12, "cx"],
  ]) {
    await page.evaluate((index) => (window.pad.buttons[index].pressed = true), index);
    await expect.poll(() => actions(page)).toBe(expected);
  }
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

test("a link that waits past a lock is refused", async ({ page }) => {
  const setup = { mode: "marathon", dealer: "bag", seed: 1 };
  await open(page, linkTo("blocks", setup, [[65535, "w"]]));
  await expect(notice(page)).toContainText("had locked by then");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag moves, a tap turns, and flicks drop and hold", async ({ page }) => {
    await openMode(page, "practice");
    const { x, y } = await centre(board(page));
    const touch = await fingers(page);
    await touch.down({ x, y });
    await touch.move({ x: x - 48, y });
    await touch.up();
    await page.touchscreen.tap(x + 40, y);
    await page.touchscreen.tap(x - 40, y);
    await expect.poll(() => actions(page)).toBe("llca");

    // A flick is judged by its stamps, so these are given rather than left to the machine.
    const session = await page.context().newCDPSession(page);
    for (const way of [1, -1]) {
      const start = Date.now() / 1000;
      for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
        const touchPoints =
          type === "touchEnd" ? [] : [{ x: x + step * 6, y: y + way * step * 30 }];
        const timestamp = start + step * 0.016;
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
    }
    await expect.poll(() => actions(page)).toMatch(/^llcad*xh$/);
  });

  test("one thumb turns while the other drags", async ({ page }) => {
    await openMode(page, "practice");
    const { x, y } = await centre(board(page));
    const touch = await fingers(page);
    await touch.down({ x: x - 40, y });
    await touch.down({ x: x - 40, y }, { x: x + 60, y });
    await touch.move({ x: x - 64, y }, { x: x + 60, y });
    await touch.up();
    await expect.poll(() => actions(page)).toBe("lc");
  });

  test("the optional buttons fit, act once for a tap, and repeat when held", async ({ page }) => {
    await openMode(page, "practice");
    await button(page, "Options").click();
    await page.getByLabel("On-screen buttons").check();
    await button(page, "Close").click();
    for (const control of await page.locator(".pad, .toolbar").getByRole("button").all()) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
      // A trial fails if anything lies over the button.
      await control.hover({ trial: true });
    }
    await page.setViewportSize({ width: 320, height: 520 });
    const [card, well] = [
      await veil(page).locator("div").boundingBox(),
      await board(page).boundingBox(),
    ];
    expect(card.width).toBeLessThan(well.height / 2.2);
    expect(card.height).toBeLessThan(well.height / 4);
    await button(page, "Turn right").tap();
    await (await fingers(page)).down(await centre(button(page, "Move left")));
    await expect.poll(() => actions(page)).toMatch(/^cl{3,}$/);
  });
});
