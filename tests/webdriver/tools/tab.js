// A browser tab, as the tests use it. For anything else there is `driver`, which is Selenium's.

import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";

/** Runs in the page: true, or what the page is waiting for. */
function readiness() {
  const failure = document.querySelector("#failure:not([hidden])");
  if (failure) return failure.textContent;
  if (!document.documentElement.hasAttribute("data-ready")) return "not started";
  return document.querySelector(".table .board[aria-busy]") ? "not dealt" : true;
}

/** Runs in the page. */
function findButton(name) {
  const nameOf = (button) => button.getAttribute("aria-label") ?? button.innerText.trim();
  const isShown = (button) =>
    button.getClientRects().length && getComputedStyle(button).visibility === "visible";
  const buttons = [...document.querySelectorAll("button, .button")];
  return buttons.find((button) => isShown(button) && nameOf(button) === name);
}

export class Tab {
  /**
   * @param {import("selenium-webdriver").WebDriver} driver
   * @param {string} url The site's root.
   */
  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  /** Runs a function in the page, and waits for its promise if it gives one. */
  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Waits until the wasm has started and a board, if there is one, has been dealt. */
  ready() {
    const patience = { timeout: 30_000, intervals: [50] };
    return expect.poll(() => this.run(readiness), patience).toBe(true);
  }

  async open(address) {
    await this.driver.get(this.url + address);
    await this.ready();
  }

  /** Opens a page in a frame, which `resize` can make narrower than these browsers' windows go. */
  async openFramed(address, size) {
    await this.driver.get(new URL("/frame", this.url).href);
    const load = (src, { width, height }) =>
      new Promise((onload) => {
        Object.assign(document.querySelector("iframe"), { width, height, src, onload });
      }).then(() => true);
    await this.run(load, this.url + address, size);
    await this.driver.switchTo().frame(0);
    await this.ready();
  }

  async resize(size) {
    await this.run((size) => void Object.assign(frameElement, size), size);
    await expect
      .poll(() => this.run(() => ({ width: innerWidth, height: innerHeight })))
      .toEqual(size);
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.ready();
  }

  /** Presses and releases each key: a character, a string of them or one of Selenium's `Key`. */
  press(...keys) {
    return this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
  }

  /** Clicks with the mouse, on whatever is at the middle of the element. */
  async click(selector) {
    await this.#clickOn(await this.driver.findElement(By.css(selector)));
  }

  async clickButton(name) {
    const find = () => this.run(findButton, name);
    await this.#clickOn(await this.driver.wait(find, 10_000, `no button is named ${name}`, 50));
  }

  clickCell(index) {
    return this.click(`.table [data-cell="${index}"]`);
  }

  /** Chooses from the list of that name. */
  async choose(name, value) {
    await this.settled();
    await this.driver.findElement(By.css(`[name="${name}"] > [value="${value}"]`)).click();
  }

  /** Waits until no dialog is on its way, and no control is so new that it ignores a press. */
  settled() {
    const isSettled = () =>
      !document.querySelector("dialog[open]:not(:modal)") &&
      document.getAnimations().every((one) => one.animationName !== "guard");
    return this.driver.wait(() => this.run(isSettled), 10_000, "a control stays guarded", 50);
  }

  async #clickOn(element) {
    await this.settled();
    await this.run((element) => element.scrollIntoView({ block: "nearest" }), element);
    const mouse = this.driver.actions({ async: true });
    await mouse.move({ origin: element, duration: 0 }).press().release().perform();
  }

  /** The text of the first match, or null if there is none or it is hidden. */
  text(selector) {
    return this.run((selector) => {
      const element = document.querySelector(selector);
      return element?.getClientRects().length ? element.textContent : null;
    }, selector);
  }

  /** The label of every cell of the table's board, in reading order. */
  labels() {
    return this.run(() =>
      [...document.querySelectorAll(".table [role=gridcell]")].map((cell) =>
        cell.getAttribute("aria-label"),
      ),
    );
  }
}
