// A host of a test's own: a copy of the site that can be replaced, damaged or cut off.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { appFolder, DIST, serve } from "./site.js";

const PATH = "/games/";
const HEADER = /^const RELEASE = (\{.*?\n\});/s;

/** For `test.extend`. An untouched copy of the site is beside it, at `/games-too/`. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
export async function hostFixture({}, use, testInfo) {
  const host = new Host(testInfo.outputPath("site"));
  const folders = { [PATH]: host.folder, "/games-too/": DIST };
  const server = await serve(folders, (...exchange) => host.intercept(...exchange));
  host.url = server.url;
  await use(host);
  server.stop();
  rmSync(host.folder, { recursive: true });
}

class Host {
  isReachable = true;
  /** Handlers that answer in place of a file, by its address below the root. */
  faults = new Map();
  /** The address of every request, below the root. */
  requests = [];

  constructor(folder) {
    this.folder = folder;
    this.restore();
  }

  intercept(request, response, next) {
    if (!this.isReachable) return request.socket.destroy();
    const address = request.path.slice(PATH.length);
    this.requests.push(address);
    // As docs/hosting.md advises.
    if (address.startsWith("app-")) response.set("Cache-Control", "max-age=31536000, immutable");
    (this.faults.get(address) ?? (() => next()))(request, response, next);
  }

  path(address) {
    return join(this.folder, address.replace(/(^|\/)$/, "$1index.html"));
  }

  read(address) {
    return readFileSync(this.path(address), "utf8");
  }

  write(address, text) {
    writeFileSync(this.path(address), text);
  }

  /** What the service worker is told about the release. */
  get release() {
    return JSON.parse(this.read("service-worker.js").match(HEADER)[1]);
  }

  /** Publishes the site as it was built. */
  restore() {
    rmSync(this.folder, { recursive: true, force: true });
    cpSync(DIST, this.folder, { recursive: true });
    this.app = `${appFolder()}/`;
  }

  /** Publishes another release, `app-<id>/`, by renaming this one, which needs no compiler. */
  publish(id) {
    const [old, app] = [this.app, `app-${id}/`];
    renameSync(join(this.folder, old), join(this.folder, app));
    for (const file of readdirSync(this.folder, { recursive: true })) {
      if (!/\.html$|^[^/]+\.js$/.test(file)) continue;
      this.write(file, this.read(file).replaceAll(old, app));
    }
    this.app = app;

    const digest = (file) =>
      createHash("sha256")
        .update(readFileSync(this.path(file)))
        .digest("base64");
    const files = Object.keys(this.release.files).map((file) => [file, digest(file)]);
    const header = JSON.stringify({ id, app, files: Object.fromEntries(files) }, null, 2);
    const script = this.read("service-worker.js").replace(HEADER, `const RELEASE = ${header};`);
    this.write("service-worker.js", script);
  }
}
