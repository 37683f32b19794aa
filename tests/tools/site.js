// The built site, and a plain static server for it.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

import express from "express";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** The name of the hashed folder that holds the code and styles. */
export function appFolder() {
  return readdirSync(DIST).find((name) => name.startsWith("app-"));
}

/** The address of every built page, relative to the site's root: "", "fifteen/" and so on. */
export function builtPages() {
  return readdirSync(DIST, { recursive: true })
    .filter((file) => file.endsWith("index.html"))
    .map((file) => file.replace(/index\.html$/, ""))
    .sort();
}

/** The address of every built game: "2048/", "fifteen/" and so on. */
export function builtGames() {
  return builtPages()
    .filter((address) => address.endsWith("/why/"))
    .map((address) => address.replace(/why\/$/, ""));
}

/** The address of some game, for tests that must pass whichever games were built. */
export const firstGame = () => builtGames()[0];

/**
 * Serves folders on a free port, each under its own sub-path. `url` is the first one's address.
 * @param {Record<string, string>} folders
 * @param {import("express").RequestHandler} [first] Sees every request, and may answer it.
 */
export async function serve(folders = { "/some/sub-path/": DIST }, first) {
  const app = express();
  if (first) app.use(first);
  for (const [subPath, folder] of Object.entries(folders)) {
    app.use(subPath, express.static(folder), (_request, response) => {
      response.status(404).sendFile("404.html", { root: folder });
    });
  }
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${Object.keys(folders)[0]}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
