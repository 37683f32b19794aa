// Starts WebKit or Firefox under WebDriver. Playwright can drive only its own patched builds.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** WebKitGTK has no headless mode. Each has a screen of its own, so that it keeps the focus. */
async function startScreen() {
  const options = ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"];
  const server = spawn(process.env.FAIRGROUND_XVFB ?? "Xvfb", options, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(server, "spawn");
  const [number] = await once(server.stdout, "data");
  return { display: `:${parseInt(number)}`, stop: () => server.kill() };
}

async function startWebKit() {
  const screen = await startScreen();
  const port = await findFreePort();
  const service = new DriverService(process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", {
    port,
    hostname: "127.0.0.1",
    args: [`--port=${port}`, "--host=127.0.0.1"],
    env: { ...process.env, DISPLAY: screen.display, GDK_BACKEND: "x11" },
  });
  const executor = new Executor(service.start().then((url) => new HttpClient(url)));
  return WebDriver.createSession(executor, new Capabilities(), () =>
    service.kill().finally(screen.stop),
  );
}

async function startFirefox() {
  const options = new firefox.Options()
    .addArguments("--headless")
    // The site is at a numeric address, so this keeps the browser off the network.
    .setPreference("network.dns.disabled", true);
  if (process.env.FAIRGROUND_FIREFOX) options.setBinary(process.env.FAIRGROUND_FIREFOX);
  const service = new firefox.ServiceBuilder(process.env.GECKODRIVER ?? "geckodriver");
  return firefox.Driver.createSession(options, service.build());
}

/** How to start each browser, by the name of its project in `playwright.config.js`. */
export const ENGINES = { webkit: startWebKit, firefox: startFirefox };
