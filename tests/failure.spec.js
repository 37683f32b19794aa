// What a visitor sees when something cannot be loaded, with no service worker to stand in.

import { expect, test as base } from "@playwright/test";
import { Linter } from "eslint";

import { button, labels, message, open, press, proof, ready, saved, stored } from "./support.js";
import { hostFixture } from "./tools/host.js";
import { builtGames, firstGame } from "./tools/site.js";
import { startWorker } from "./tools/worker.js";

const test = base.extend({ host: hostFixture });

const failure = (page) => page.locator("#failure");
const outdated = (page) => page.locator("#outdated");

const expectRelease = (page, host) =>
  expect(page.locator("html[data-ready]")).toHaveAttribute("data-app", new RegExp(host.app));

/** Runs in the page: the contents of a database of the test's own, after adding any `values`. */
async function inDatabase(values) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("witness");
  opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
  const store = (await done(opening)).transaction("all", "readwrite").objectStore("all");
  values.forEach((value) => store.add(value));
  return done(store.getAll());
}

test.describe("a page that cannot start says so, and Reload mends it,", () => {
  // The browser keeps the last two for a year, so a plain reload would meet them again.
  const faults = {
    "is cut off": (request) => request.socket.destroy(),
    "is missing": (_, response) => response.status(404).send("Not found"),
    "is damaged": (request, response) => response.type(request.path.split(".").pop()).send("} {"),
  };
  const cases = ["boot.js", "fifteen.js", "fifteen_bg.wasm"]
    .flatMap((file) => Object.keys(faults).map((fault) => [file, fault]))
    .concat([["site.css", "is missing"]]);

  for (const [file, fault] of cases) {
    test(`when ${file} ${fault}`, async ({ page, host }) => {
      host.faults.set(host.app + file, faults[fault]);
      await page.goto(`${host.url}fifteen/`);
      await expect(failure(page)).toBeInViewport();
      await expect(page.locator("#failure-cause")).toHaveText(/could not/);

      host.faults.clear();
      await button(page, "Reload").click();
      await expect(failure(page)).toBeHidden();
      await ready(page);
      await expect(failure(page)).toBeHidden();
    });
  }

  test("when it is of a release that has gone, and keeps the saves", async ({ page, host }) => {
    await open(page, `${host.url}2048/`);
    await press(page, "ArrowUp", "ArrowLeft", "ArrowDown");
    const board = await labels(page);
    await page.evaluate(inDatabase, ["a result"]);

    const stale = host.read("2048/").replaceAll(host.app, "app-gone/");
    host.faults.set("2048/", (_, response) =>
      response.set("Cache-Control", "max-age=600").send(stale),
    );
    await page.reload();
    await expect(failure(page)).toBeInViewport();
    const before = await stored(page);
    expect(Object.keys(before)).toContain("fairground:save:2048:free");

    host.faults.clear();
    await button(page, "Reload").click();
    await expectRelease(page, host);
    expect(await labels(page)).toEqual(board);
    expect(Object.keys(await stored(page))).toEqual(expect.arrayContaining(Object.keys(before)));
    expect(await page.evaluate(inDatabase, [])).toEqual(["a result"]);
  });

  for (const file of ["boot.js", "fifteen_bg.wasm"]) {
    test(`when ${file} never comes`, async ({ page, host }) => {
      await page.clock.install();
      host.faults.set(host.app + file, () => host.faults.clear());
      await page.goto(`${host.url}fifteen/`, { waitUntil: "commit" });
      await expect.poll(() => host.faults.size).toBe(0);
      await expect(page.locator("#slow")).toBeHidden();
      await page.clock.fastForward(20_000);
      await expect(page.locator("#slow")).toContainText("slow to start");
      await button(page, "Reload").click();
      await ready(page);
    });
  }
});

test("a page that was only slow takes its warning back", async ({ page, host }) => {
  await page.clock.install();
  const held = new Promise((resolve) => {
    host.faults.set(`${host.app}fifteen_bg.wasm`, (_request, _response, send) => resolve(send));
  });
  await page.goto(`${host.url}fifteen/`, { waitUntil: "domcontentloaded" });
  const send = await held;
  await page.clock.fastForward(20_000);
  await expect(page.locator("#slow")).toBeVisible();
  send();
  await ready(page);
  await expect(page.locator("#slow")).toBeHidden();
});

test.describe("when a release is swapped in under an open page,", () => {
  /** Publishes the next release just as the page asks for this file of the present one. */
  function swapAt(host, file) {
    host.faults.set(host.app + file, (_request, _response, next) => {
      if (host.app !== "app-next/") host.publish("next");
      next();
    });
  }

  // Five Letters fetches no solver until the first hint or guess.
  test("Hint moves to it, with the game kept", async ({ page, host }) => {
    await open(page, `${host.url}words/`);
    host.publish("next");
    await button(page, "Hint").click();
    await expect(outdated(page)).toContainText("Reloading, with your game kept");
    await expect(failure(page)).toBeHidden();
    const { setup } = await saved(page, "words");
    expect(setup).toBeDefined();

    await expectRelease(page, host);
    await button(page, "Hint").click();
    await expect(message(page)).toBeVisible();
    await expect(failure(page)).toBeHidden();
    expect((await saved(page, "words")).setup).toEqual(setup);
  });

  test("a move that needs the solver moves to it, and is kept", async ({ page, host }) => {
    await open(page, `${host.url}words/`);
    host.publish("next");
    await press(page, ..."fjord", "Enter");
    await expectRelease(page, host);
    await ready(page);
    expect((await labels(page)).slice(0, 5).map((label) => label[0])).toEqual([..."FJORD"]);
  });

  test("a game that could not be saved is not reloaded unasked", async ({ page, host }) => {
    await page.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...entry) {
        if (this === localStorage) throw new DOMException("Full", "QuotaExceededError");
        setItem.apply(this, entry);
      };
    });
    await open(page, `${host.url}words/`);
    host.publish("next");
    await button(page, "Hint").click();
    await button(page, "Not now").click();
    await expect(outdated(page)).toBeHidden();
    await expect(failure(page)).toBeHidden();
  });

  test("a host that still sends the old page causes one reload only", async ({ page, host }) => {
    await open(page, `${host.url}words/`);
    const oldPage = host.read("words/");
    host.publish("next");
    host.faults.set("words/", (_, response) => response.send(oldPage));
    const html = page.locator("html");
    // All but the solver is still there, as on a host that is half way through its copying.
    const [oldApp] = (await html.getAttribute("data-app")).match(/app-\w+\//);
    for (const file of Object.keys(host.release.files).filter((file) =>
      /^app-(?!.*words_worker)/.test(file),
    )) {
      host.faults.set(file.replace(host.app, oldApp), (_, response) =>
        response.sendFile(file, { root: host.folder }),
      );
    }
    await Promise.all([page.waitForEvent("load"), button(page, "Hint").click()]);
    await ready(page);
    await button(page, "Hint").click();
    await expect(outdated(page).getByRole("button", { name: "Reload" })).toBeVisible();
  });

  test("a deal that fails offers it", async ({ page, host }) => {
    swapAt(host, "sudoku_dealer_worker_bg.wasm");
    // Held back, or it would find the new release before the deal does.
    host.faults.set(`${host.app}sudoku_extras.js`, () => {});
    await page.goto(`${host.url}sudoku/`);
    await outdated(page).getByRole("button", { name: "Reload" }).click();
    await expectRelease(page, host);
    await ready(page);
    await expect(proof(page)).toContainText("One solution");
  });

  test("the calendar moves to it", async ({ page, host }) => {
    await open(page, `${host.url}2048/daily/`);
    host.publish("next");
    await button(page, "Other days").click();
    await expectRelease(page, host);
    await button(page, "Other days").click();
    await expect(page.locator("#calendar [aria-current=date]")).toBeVisible();
  });

  test("an explainer, whose game is not saved, asks first", async ({ page, host }) => {
    swapAt(host, "explainers.js");
    await open(page, `${host.url}2048/why/`);
    await page.locator(".stepper").first().scrollIntoViewIfNeeded();
    await outdated(page).getByRole("button", { name: "Reload" }).click();
    await expectRelease(page, host);
  });
});

test("Hint with no connection says that, and works once there is one", async ({ page, host }) => {
  await open(page, `${host.url}words/`);
  host.isReachable = false;
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await expect(failure(page)).toBeHidden();

  host.isReachable = true;
  await button(page, "Hint").click();
  await expect(message(page)).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("Reload replaces a damaged solver that the browser has kept", async ({ page, host }) => {
  host.faults.set(`${host.app}words_worker_bg.wasm`, (_, response) => response.send("nonsense"));
  await open(page, `${host.url}words/`);
  await button(page, "Hint").click();
  await expect(failure(page)).toBeVisible();

  host.faults.clear();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  expect(await page.evaluate(startWorker)).toBe("ready");
});

test.describe("a browser that cannot play", () => {
  const lacks = {
    WebAssembly: [() => delete window.WebAssembly, "need WebAssembly"],
    "compression, as in Safari 16.3": [() => delete window.CompressionStream, "too old"],
    "color-mix(), as in Chrome 110": [() => (CSS.supports = () => false), "too old"],
  };

  for (const [feature, [remove, words]] of Object.entries(lacks)) {
    test(`for lack of ${feature} gets a message and no board`, async ({ page, host }) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.addInitScript(remove);
      for (const address of ["", "today/", ...builtGames()]) {
        await page.goto(host.url + address);
        await expect(page.getByRole("main")).toContainText(words);
        await expect(page.locator("canvas, button")).toHaveCount(0);
      }
      expect(host.requests.filter((address) => address.endsWith(".wasm"))).toEqual([]);
      expect(errors).toEqual([]);
    });
  }

  test("can parse the check, as built", async ({ page }) => {
    await page.goto(firstGame());
    const [check, modern] = await page.locator("script:not([src])").allTextContents();
    const languageOptions = { ecmaVersion: 5, sourceType: "script" };
    const errorsIn = (script) => new Linter().verify(script, { languageOptions });
    expect(check).toContain("too old");
    expect(errorsIn(check)).toEqual([]);
    expect(errorsIn(modern)).not.toEqual([]);
  });
});

test("a server that does not know wasm's media type still works", async ({ page }) => {
  await page.route(/\.wasm$/, async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  });
  await page.goto(firstGame());
  await expect(page.locator("html")).toHaveAttribute("data-ready");
});

test("a worker whose wasm cannot load reports an error", async ({ page, context }) => {
  await page.goto(firstGame());
  expect(await page.evaluate(startWorker)).toBe("ready");
  await context.route(/worker_bg\.wasm$/, (route) => route.abort());
  await expect(page.evaluate(startWorker)).rejects.toThrow("the worker did not start");
});

test("a missing page, at any depth, leads home", async ({ page, baseURL }) => {
  for (const address of ["nothing", "no/such/page/"]) {
    const response = await page.goto(address);
    expect(response.status()).toBe(404);
    await expect(page.getByRole("link")).toHaveAttribute("href", baseURL);
  }
});

for (const file of ["site.js", "site_bg.wasm"]) {
  test(`without ${file} the calendar says so, and opens at the next try`, async ({ page }) => {
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto(`${firstGame()}daily/`);
    await expect(page.locator("html")).toHaveAttribute("data-ready");
    const calendar = page.locator("#calendar");
    await page.getByRole("button", { name: "Other days" }).click();
    await expect(calendar).toHaveAttribute("data-unavailable");
    await expect(page.locator("#failure")).toBeHidden();

    await calendar.getByRole("button", { name: "Close" }).click();
    await page.unrouteAll();
    // The closed dialog must be seen to be so, as it is between any two taps.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await page.getByRole("button", { name: "Other days" }).click();
    await expect(calendar.locator("[aria-current=date]")).toBeVisible();
  });
}

test("a page whose code traps says that it has stopped", async ({ page }) => {
  await open(page, "fifteen/");
  await page.evaluate(() => {
    setTimeout(() => {
      throw new WebAssembly.RuntimeError("unreachable");
    });
  });
  await expect(failure(page)).toContainText("This page has stopped working");
});
