// Serves dist/ to one test. WebDriver cannot run a script before a page's own, so the server puts
// one into each page. Its port is new, so the test also starts with nothing stored.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import express from "express";

import { DIST } from "../../tools/site.js";

const SUB_PATH = "/some/sub-path/";

/** Runs in the page: pins the date and the seeds, and reports errors to the server. */
function prepare(now) {
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length ? parts : [now]));
    }
  };
  crypto.getRandomValues = (bytes) => {
    sessionStorage.seeds = Number(sessionStorage.seeds ?? 0) + 1;
    new DataView(bytes.buffer, bytes.byteOffset).setFloat64(0, Number(sessionStorage.seeds));
    return bytes;
  };
  // A service worker would cache pages that are not the release's own.
  delete Navigator.prototype.serviceWorker;

  // Leaving a page cuts off its worker's download, which both browsers report.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  const report = (error) =>
    isLeaving || navigator.sendBeacon("/errors", `${location.pathname}: ${error}`);
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective));
}

/**
 * @param {string | null} now The local time that pages see. With none, they are served untouched.
 */
export async function host(now) {
  /** @type {string[]} */
  const errors = [];
  /** @type {string[]} */
  const requests = [];
  /** @type {string[]} Those that were sent in full, rather than found to be unchanged. */
  const downloads = [];
  const app = express();
  app.post("/errors", express.text(), (request, response) => {
    errors.push(request.body);
    response.end();
  });
  app.get("/prepare.js", (_request, response) => {
    response.type("js").send(`(${prepare})(${JSON.stringify(now)})`);
  });
  app.get("/frame", (_request, response) => {
    response.send(`<!doctype html><body style="margin: 0"><iframe style="border: 0"></iframe>`);
  });
  app.use(SUB_PATH, (request, response, next) => {
    const address = request.path.slice(1);
    requests.push(address);
    response.on("finish", () => response.statusCode === 200 && downloads.push(address));
    const page = join(DIST, request.path, "index.html");
    if (!now || !existsSync(page)) return next();
    const script = `<script src="/prepare.js"></script>`;
    response.send(readFileSync(page, "utf8").replace("<script", `${script}$&`));
  });
  app.use(SUB_PATH, express.static(DIST));

  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    errors,
    requests,
    downloads,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
