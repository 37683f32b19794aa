// What the WebKit and Firefox tests share. Playwright runs them, and Selenium drives the browser.

import { writeFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

import { ENGINES } from "./tools/engines.js";
import { host } from "./tools/host.js";
import { Tab } from "./tools/tab.js";

export { Key } from "selenium-webdriver";
export { expect };

/** Every test has empty storage, a pinned date and pinned seeds, and fails on any error in the page. */
export const test = base.extend({
  /** With `null`, pages are served untouched: nothing is pinned, and the service worker runs. */
  now: ["2027-01-04T12:00:00", { option: true }],

  driver: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use, { project }) => {
      const driver = await ENGINES[project.name]();
      try {
        await driver.manage().window().setRect({ width: 1280, height: 900 });
        await use(driver);
      } finally {
        await driver.quit();
      }
    },
    { scope: "worker" },
  ],

  site: async ({ now }, use) => {
    const site = await host(now);
    await use(site);
    site.stop();
    expect(site.errors).toEqual([]);
  },

  tab: async ({ driver, site }, use, testInfo) => {
    await use(new Tab(driver, site.url));
    await driver.switchTo().defaultContent();
    if (testInfo.status !== testInfo.expectedStatus) {
      const path = testInfo.outputPath("failure.png");
      writeFileSync(path, await driver.takeScreenshot(), "base64");
      await testInfo.attach("screenshot", { path });
    }
    await driver.get("about:blank");
  },
});
