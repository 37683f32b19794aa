// What a frame costs over a tall stack, and whether each key is drawn by the frame after it.

import { test } from "@playwright/test";

import { button, ending, open } from "../support.js";
import { percentile, report, slowCpu } from "./support.js";

const PIECES = 60;
const SCRIPT_MS = 8;
const FRAME_MS = 16;

/** Runs in the page. Times every frame, and counts frames from each move to the next drawing. */
function watchFrames() {
  Object.assign(window, { scripts: [], delays: [] });
  const before = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...parts) {
      note();
      return original.apply(this, parts);
    };
  };
  let frame = 0;
  const request = requestAnimationFrame;
  const count = () => (frame++, request(count));
  count();

  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.scripts.push(performance.now() - start);
    });

  // A key that moves nothing, as against a wall, is not saved and has nothing to draw.
  const movedAt = [];
  before(Storage.prototype, "setItem", () => {
    if (window.event?.type === "keydown" && movedAt.at(-1) !== frame) movedAt.push(frame);
  });
  before(CanvasRenderingContext2D.prototype, "clearRect", () => {
    window.delays.push(...movedAt.splice(0).map((moved) => frame - moved));
  });
}

async function play(page) {
  await slowCpu(page);
  for (let piece = 0; piece < PIECES; piece++) {
    if (await ending(page).isVisible()) await button(page, "New game").click();
    const slide = Array(piece % 3 && 3).fill(piece % 3 === 1 ? "ArrowLeft" : "ArrowRight");
    for (const key of ["x", ...slide, "Space"]) await page.keyboard.press(key, { delay: 40 });
  }
}

function reportFrames(name, costs, budget) {
  report(`${name}, median of ${costs.length}, CPU slowed 4×`, percentile(costs, 0.5), budget);
  report(`${name}, 99th percentile`, percentile(costs, 0.99), budget);
}

test("the game's own work in a frame", async ({ page }) => {
  await open(page, "blocks/");
  await page.evaluate(watchFrames);
  await play(page);
  const [scripts, delays] = await page.evaluate(() => [window.scripts, window.delays]);
  reportFrames("a frame's script", scripts, SCRIPT_MS);
  report(`slowest of ${delays.length} moves to be drawn`, Math.max(...delays), 1, "frames");
});

test("a whole frame, with the browser's layout and painting", async ({ page, browser }) => {
  await open(page, "blocks/");
  await browser.startTracing(page, { categories: ["benchmark"] });
  await play(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name, dur }) => name === "ProxyMain::BeginMainFrame" && dur);
  const costs = frames.map(({ dur }) => dur / 1_000);
  reportFrames("a whole frame", costs, FRAME_MS);
});
