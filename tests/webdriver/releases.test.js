// What is fetched, and how the offline copy recovers. tests/offline.spec.js has the rest, in Chromium.

import { expect, test } from "./support.js";
import { builtGames, firstGame } from "../tools/site.js";

for (const game of builtGames()) {
  test(`/${game} downloads its wasm once`, async ({ tab, site }) => {
    await tab.open(game);
    const wasm = site.downloads.filter((address) => address.endsWith(".wasm"));
    expect(wasm).not.toEqual([]);
    expect(wasm).toEqual([...new Set(wasm)]);
  });
}

test.describe("with the service worker", () => {
  test.use({ now: null });

  test.beforeEach(async ({ tab }) => {
    await tab.open("");
    const state = () => tab.run(() => navigator.serviceWorker.controller?.state);
    await expect.poll(state, { timeout: 30_000 }).toBe("activated");
  });

  test("an emptied cache is filled again", async ({ tab, site }) => {
    const count = async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    };
    const whole = await tab.run(count);
    expect(await tab.run(async () => caches.delete((await caches.keys())[0]))).toBe(true);
    await tab.reload();
    await expect.poll(() => tab.run(count), { timeout: 30_000 }).toBe(whole);
    site.stop();
    await tab.open(firstGame());
  });

  test("with the server gone, an unknown address gets the 404 page", async ({ tab, site }) => {
    site.stop();
    await tab.driver.get(`${site.url}no/such/page/`);
    expect(await tab.text("h1")).toBe("No such page");
    await expect.poll(() => tab.run(() => document.querySelector("a").href)).toBe(site.url);
  });
});
