// What must hold for every page and every game, whichever were built.

import AxeBuilder from "@axe-core/playwright";

import { PHONE, button, expect, open, test } from "./support.js";
import { builtGames, builtPages } from "./tools/site.js";

const games = builtGames();

async function violations(page, rules) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Runs in the page. Ten letter keys cannot each be 44 px wide on a phone. */
function smallControls() {
  const controls = document.querySelectorAll("button, .button, select, input, textarea, summary");
  return [...controls]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return height < 43.5 || (width < 43.5 && !control.closest("[data-narrow-keys]"));
    })
    .map((control) => control.outerHTML.slice(0, 100));
}

/** Runs in the page. */
function overflow() {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  for (const address of builtPages().filter((address) => !/(?<!dice)\/daily/.test(address))) {
    test(`/${address} is accessible in both themes, and private`, async ({
      page,
      context,
      baseURL,
    }) => {
      const strangers = [];
      context.on("request", (sent) => sent.url().startsWith(baseURL) || strangers.push(sent.url()));
      await open(page, address);
      const figure = page.locator("[data-experiment]").first();
      if (await figure.count()) {
        await figure.scrollIntoViewIfNeeded();
        await figure.locator(".chart").first().waitFor({ timeout: 30_000 });
      }
      expect(await violations(page)).toEqual([]);
      await page.emulateMedia({ colorScheme: "dark" });
      expect(await violations(page, ["color-contrast", "link-in-text-block"])).toEqual([]);
      expect(await page.evaluate(smallControls)).toEqual([]);
      expect((await page.evaluate(overflow)).across).toBe(0);

      const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
      await expect(policy).toHaveAttribute("content", /default-src 'self'/);
      expect(strangers).toEqual([]);
    });
  }

  for (const game of games) {
    test(`/${game} fits upright and on its side, and its dialogs work by keyboard`, async ({
      page,
    }) => {
      await open(page, game);
      // On its side is also what a desktop looks like at 200% zoom.
      for (const size of [{ width: 640, height: 360 }, PHONE.viewport]) {
        await page.setViewportSize(size);
        expect(await page.evaluate(overflow)).toEqual({ across: 0, down: 0 });
        for (const part of [".board", ".proof", ".tray", ".toolbar"]) {
          await expect(page.locator(`.table > ${part}`)).toBeInViewport({ ratio: 0.99 });
        }
      }
      for (const name of ["How to play", "Options", "Share"]) {
        await button(page, name).press("Enter");
        await expect(page.getByRole("dialog", { name })).toBeVisible();
        expect(await violations(page)).toEqual([]);
        expect(await page.evaluate(smallControls)).toEqual([]);
        await page.keyboard.press("Escape");
        await expect(button(page, name)).toBeFocused();
      }
    });
  }
});

test("the canvas follows its container and the pixel ratio, and is idle at rest", async ({
  browser,
}) => {
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  await open(page, "2048/");
  const sizes = (canvas) => [
    canvas.width / canvas.clientWidth,
    canvas.height / canvas.clientHeight,
  ];
  await page.setViewportSize({ width: 500, height: 900 });
  await expect.poll(() => page.locator(".board canvas").evaluate(sizes)).toEqual([2, 2]);

  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  const framesInASecond = () =>
    new Promise((resolve) => {
      let frames = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (frames++, request(callback));
      setTimeout(() => resolve(frames), 1_000);
    });
  await expect.poll(() => page.evaluate(framesInASecond)).toBe(0);
  await page.close();
});

test("the home page and an explainer's prose need no wasm", async ({ page }) => {
  await page.route(/\.wasm$/, () => {});
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.locator(".card")).toHaveCount(games.length);
  await page.goto("2048/why/", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { name: "Why undo is free" })).toBeVisible();
  await expect(page.locator(".code").last()).toContainText("fn merge_once");
});
