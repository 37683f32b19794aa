// What phones do in their own way. No test runs on iOS, so its rules are acted out in Chromium.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, button, centre, expect, open, press, swipe, test } from "./support.js";
import { appFolder, builtPages, DIST } from "./tools/site.js";

test.use(PHONE);

/** Runs in the page: what would make iOS zoom in. */
function zoomers() {
  const untyped = ["checkbox", "radio", "range", "file", "color", "hidden"];
  const fields = `select, textarea, input:not(${untyped.map((type) => `[type=${type}]`)})`;
  const small = [...document.querySelectorAll(fields)].filter(
    (field) => parseFloat(getComputedStyle(field).fontSize) < 16,
  );
  const zoomsAtDoubleTap = (element) =>
    !element ||
    (getComputedStyle(element).touchAction === "auto" && zoomsAtDoubleTap(element.parentElement));
  const pads = document.querySelectorAll(".controls, .toolbar, .segments, .editor, .stepper");
  return [...small, ...[...pads].filter(zoomsAtDoubleTap)].map((one) => one.outerHTML.slice(0, 80));
}

/** Runs in the page: the controls that reach under the notch or a rounded corner. */
function outside({ top, left, right }) {
  return [...document.querySelectorAll("a, button, select, h1, .banner")]
    .filter((element) => {
      const box = element.getBoundingClientRect();
      return box.width && (box.top < top || box.left < left || box.right > innerWidth - right);
    })
    .map((element) => element.outerHTML.slice(0, 80));
}

test("no page zooms at a tap, or reaches under a notch", async ({ page, context }) => {
  test.slow();
  const insets = { top: 20, left: 47, right: 47, bottom: 21 };
  await page.setViewportSize({ width: 844, height: 390 });
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  for (const address of builtPages().filter((address) => !address.endsWith("daily/"))) {
    await open(page, address);
    await page.locator("#update").evaluate((banner) => (banner.hidden = false));
    expect.soft(await page.evaluate(zoomers), address).toEqual([]);
    expect.soft(await page.evaluate(outside, insets), address).toEqual([]);
    for (const toolbar of await page.locator(".play .toolbar").all()) {
      const { y, height } = await toolbar.boundingBox();
      expect.soft(y + height, address).toBeLessThanOrEqual(390 - insets.bottom);
    }
  }
});

test("iOS is told, in its own words, to leave the size of text alone", () => {
  const sheet = readFileSync(join(DIST, appFolder(), "site.css"), "utf8");
  expect(sheet).toContain("-webkit-text-size-adjust:100%");
});

const speakerArrives = (page) => page.waitForFunction(() => window.hasSpeaker);

async function switchOn(page, ...names) {
  await button(page, "Options").tap();
  for (const name of names) await page.getByLabel(name).check();
  await speakerArrives(page);
  await button(page, "Close").tap();
}

/** Runs in the page: notes each cue, and like iOS lets only a tap wake the speaker. */
function listenAsIos() {
  window.cues = [];
  navigator.vibrate = () => !!window.cues.push("vibration");
  OscillatorNode.prototype.start = () => window.cues.push("sound");
  OscillatorNode.prototype.stop = () => {};
  let [state, wake] = ["suspended"];
  const waking = new Promise((resolve) => (wake = resolve));
  Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
  AudioContext.prototype.resume = () => {
    window.hasSpeaker = true;
    if (window.event?.type === "click") wake((state = "running"));
    return waking;
  };
}

const cues = (page) => page.evaluate(() => window.cues.splice(0));

test("sound and vibration are off until switched on", async ({ page }) => {
  await page.addInitScript(listenAsIos);
  await open(page, "2048/");
  await press(page, "ArrowUp");
  expect(await cues(page)).toEqual([]);
  await switchOn(page, "Sound", "Vibration");
  await press(page, "ArrowDown");
  const kinds = () => page.evaluate(() => [...new Set(window.cues)].sort());
  await expect.poll(kinds).toEqual(["sound", "vibration"]);
});

test("notes for swipes are not saved up while the speaker sleeps", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(listenAsIos);
  await open(page, "2048/");
  await switchOn(page, "Sound");
  await open(page, "2048/");
  await speakerArrives(page);
  const middle = await centre(page.locator(".board"));
  for (const right of [80, -80]) await swipe(page, middle, right, 0);
  await expect(button(page, "Undo")).toBeEnabled();
  await page.clock.fastForward(1_000);
  await page.getByRole("heading", { name: "2048" }).click();
  expect(await cues(page)).toEqual([]);
  await swipe(page, middle, 0, 80);
  await expect.poll(() => cues(page)).toContain("sound");
});

async function expectNoVibration(page) {
  await open(page, "2048/");
  await button(page, "Options").click();
  await expect(page.getByLabel("Sound")).toBeVisible();
  await expect(page.getByLabel("Vibration")).toBeHidden();
}

test("vibration is not offered by a browser that has none", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await expectNoVibration(page);
});

test.describe("on a desktop", () => {
  test.use({ hasTouch: false, isMobile: false });
  test("vibration is not offered", ({ page }) => expectNoVibration(page));
});
