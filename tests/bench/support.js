// What the browser benchmarks share. Unlike the tests, they pin neither the date nor the seeds.

import { expect } from "@playwright/test";

export function percentile(values, share) {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

/** Prints a figure as a ratio to its budget, and fails the benchmark at its end if it is over. */
export function report(name, value, budget, unit = "ms") {
  const ratio = budget ? ` (${(value / budget).toFixed(2)})` : "";
  console.log(`| ${name} | ${Number(value.toPrecision(3))} ${unit} | ${budget} ${unit}${ratio} |`);
  expect.soft(value, name).toBeLessThanOrEqual(budget);
}

/** Slows the page's own thread. Chromium cannot slow a worker. */
export async function slowCpu(page, rate = 4) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return session;
}

/** Milliseconds, on the page's clock, from pressing a key to an element showing some text. */
export async function timeKey(page, key, selector, pattern) {
  await page.evaluate(
    ([selector, pattern]) => {
      window.timing = new Promise((resolve) => {
        const element = document.querySelector(selector);
        const watch = ({ timeStamp }) =>
          new MutationObserver((_, observer) => {
            if (!pattern.test(element.textContent)) return;
            observer.disconnect();
            resolve(performance.now() - timeStamp);
          }).observe(element, { subtree: true, childList: true, characterData: true });
        addEventListener("keydown", watch, { once: true, capture: true });
      });
    },
    [selector, pattern],
  );
  await page.keyboard.press(key);
  return page.evaluate(() => window.timing);
}

/** Runs in a page or a worker before its bundle does, and keeps hold of its wasm's memory. */
export function exposeMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await instantiate(...parts);
      // The first is the page's own; an explainer's figures may follow.
      self.wasmMemory ??= (made.instance ?? made).exports.memory;
      return made;
    };
  }
}

/** Call before opening a page. Returns a function that gives its worker's wasm memory in MB. */
export async function watchWorkerMemory(page) {
  await page.context().route(/worker-boot\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${exposeMemory})();\n${await response.text()}` });
  });
  return () => page.workers()[0].evaluate(() => self.wasmMemory.buffer.byteLength / 1e6);
}
