import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/tools/chromium.js";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/tools/setup.js",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    // Known only once the global setup has found a free port. Each worker reads this file again.
    baseURL: process.env.FAIRGROUND_URL,
    launchOptions,
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "browser", testMatch: "*.spec.js" },
    { name: "webkit", testMatch: "webdriver/*.test.js" },
    { name: "firefox", testMatch: "webdriver/*.test.js" },
    { name: "oldest-browsers", testMatch: "oldest-browsers.gate.js" },
    { name: "size", testMatch: "size.gate.js" },
    { name: "bench", testMatch: "bench/*.bench.js", timeout: 600_000 },
  ],
});
