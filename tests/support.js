// What the browser tests share: opening pages, finding the parts of a table, and real touches.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

import { test as base, expect } from "@playwright/test";

export { expect };

/** A Monday. */
export const TODAY = "2027-01-04";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Every test has a pinned date and pinned seeds, and fails on any error in the page. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await context.addInitScript(pinSeeds);
    await setTime(context, `${TODAY}T12:00:00`);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Runs in the page. The count is kept in the tab's name, so a reload does not repeat a seed. */
function pinSeeds() {
  crypto.getRandomValues = (bytes) => {
    window.name = Number(window.name) + 1;
    new DataView(bytes.buffer, bytes.byteOffset).setFloat64(0, Number(window.name));
    return bytes;
  };
}

/** Pins `Date` for pages opened from now on. Timers and `performance.now` are left running. */
export function setTime(context, localTime) {
  return context.addInitScript((time) => {
    window.RealDate ??= Date;
    window.pinnedTime = time;
    window.Date = class extends window.RealDate {
      constructor(...parts) {
        super(...(parts.length ? parts : [window.pinnedTime]));
      }
    };
  }, localTime);
}

/** Waits until the wasm has started and a board, if there is one, has been dealt. */
export async function ready(page) {
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  await expect(page.locator(".table .board[aria-busy]")).toHaveCount(0, { timeout: 30_000 });
}

export async function open(page, address) {
  await page.goto(address);
  await ready(page);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** A page cannot start while its installed clock stands still. */
export async function reloadWithClockStopped(page) {
  await page.clock.resume();
  await reload(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Tells the page that its tab has been hidden, or shown again. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);
}

/**
 * Waits until no dialog is on its way, and no control is so new that it ignores a press. A
 * locator's click does so by itself.
 */
export function settled(page) {
  return page.waitForFunction(
    () =>
      !document.querySelector("dialog[open]:not(:modal)") &&
      document.getAnimations().every((animation) => animation.animationName !== "guard"),
  );
}

/** Holds the guard, as if the second press always came at once, however slow the machine. */
export async function holdGuard(page) {
  const session = await page.context().newCDPSession(page);
  const setRate = (playbackRate) => session.send("Animation.setPlaybackRate", { playbackRate });
  await settled(page);
  await setRate(0);
  return () => setRate(1);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const proof = (page) => page.locator(".proof");
export const ending = (page) => page.locator(".ending");
export const message = (page) => page.locator(".message");
export const guide = (page) => page.locator(".guide");
export const moment = (page) => page.locator(".moment");
export const notice = (page) => page.locator("#notice");
/** What a screen reader was last told. */
export const speech = (page) => page.locator("#speech");
export const shown = (page, name) => page.locator(`.table [data-show="${name}"]`).first();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cells = (page) => page.locator(".table").getByRole("gridcell");

/** Closes it by its button, and waits until the page takes presses again. */
export async function closeDialog(page) {
  await button(page, "Close").click();
  await settled(page);
}

/** The label of every cell of the table's board, in reading order. */
export function labels(page) {
  return cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));
}

/** The address of a record, made here rather than by the engine. */
export function linkTo(game, setup, moves = [], notes = {}) {
  const json = JSON.stringify({ version: 1, game, setup, moves, ...notes });
  return `${game}/#1.${deflateSync(json).toString("base64url")}`;
}

/** All that the site has in `localStorage`, by key. */
export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

/** The saved head of a game: its progress, its setup and its latest moves. */
export async function saved(page, game, slot = "free") {
  return JSON.parse((await stored(page))[`fairground:save:${game}:${slot}`] ?? "null");
}

/** The entries of the archive, by key. Asking does not create it. */
export function archived(page, prefix = "") {
  return page.evaluate(async (prefix) => {
    if (!(await window.indexedDB?.databases())?.length) return {};
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("fairground"));
    const store = database.transaction("archive").objectStore("archive");
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const asked = [store.getAllKeys(range), store.getAll(range)];
    const [keys, texts] = await Promise.all(asked.map(answer));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  }, prefix);
}

/** A game's results, oldest first, whether or not they have reached the archive. */
export async function results(page, game) {
  // In this order, so that one on its way to the archive is seen twice rather than never.
  const unfiled = Object.entries(await stored(page))
    .filter(([key]) => new RegExp(`^fairground:results?:${game}:`).test(key))
    .map(([, text]) => text);
  const lists = [...Object.values(await archived(page, `result:${game}:`)), ...unfiled];
  const entries = lists
    .map((text) => JSON.parse(text))
    .flatMap(({ results, at }) => results.map((result, index) => [at?.[index] ?? index, result]));
  const latest = new Map(entries.map((entry) => [`${entry[1].date} ${entry[1].id}`, entry]));
  return [...latest.values()]
    .sort(([at, one], [otherAt, other]) => one.date.localeCompare(other.date) || at - otherAt)
    .map(([, result]) => result);
}

/** Waits until the page has moved every result and finished game to the archive. */
export async function filed(page) {
  const due = async () =>
    Object.keys(await stored(page)).filter((key) => /:results?:|:past-/.test(key));
  await expect.poll(due, { timeout: 30_000 }).toEqual([]);
}

/** Makes this a browser that holds only these entries of `localStorage`. */
export async function storeOnly(page, entries) {
  await open(page, "about/");
  await page.evaluate(async (entries) => {
    await new Promise((resolve) => (indexedDB.deleteDatabase("fairground").onsuccess = resolve));
    localStorage.clear();
    for (const [key, text] of Object.entries(entries)) localStorage[`fairground:${key}`] = text;
  }, entries);
}

/** A backup file that holds only these results, by game. */
export function backupOf(results) {
  const backup = { kind: "fairground-backup", version: 1, settings: {}, saves: [], aside: {} };
  return JSON.stringify({ ...backup, results });
}

/** Wins of Fifteen's daily, from today back. */
export function dailyWins(days) {
  return Array.from({ length: days }, (_, ago) => {
    const date = new Date(Date.parse(TODAY) - ago * 86_400_000).toISOString().slice(0, 10);
    return { date, mode: "4 × 4", won: true, score: { moves: 90 } };
  });
}

/** Chooses a file on the Results page. */
export function importBackup(page, contents) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  return page.getByLabel("Import a backup").setInputFiles(file);
}

/** Exports from the Results page, and returns the file's text. */
export async function exportBackup(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export a backup").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** Presses a button of the share dialog, and returns the text that reached the clipboard. */
export async function share(page, what) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await page.getByRole("button", { name: what }).click();
  await expect(page.locator("#flash")).toContainText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Scrolls to an explainer's small case, and returns its figure once that has come to life. */
export async function stepper(page, id) {
  const figure = page.locator(`#${id}`);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).not.toHaveAttribute("data-needs");
  return figure;
}

/** Runs an explainer's experiment to its end, and returns its figure. */
export async function experiment(page, name) {
  const figure = page.locator(`[data-experiment="${name}"]`);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).not.toHaveAttribute("aria-busy", { timeout: 50_000 });
  return figure;
}

/** The number beside the first bar of that name. */
export async function barValue(figure, name) {
  const text = await figure.locator(".bar", { hasText: name }).first().locator("b").textContent();
  return parseFloat(text.replaceAll(",", ""));
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events. Each call is given every finger that is down, as `{ x, y }`. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) => {
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}

export async function swipe(page, from, right, down) {
  const touch = await fingers(page);
  await touch.down(from);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch.move({ x: from.x + right * share, y: from.y + down * share });
  }
  await touch.up();
}
