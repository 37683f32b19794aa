// The built site uses nothing that the browsers in www/oldest-browsers.json lack.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { newInScript, newInSheet, OLDEST } from "./tools/compat.js";
import { DIST } from "./tools/site.js";

/** Names that are used only where the browser is found to have them. */
const ASKED_FOR_FIRST = ["canShare", "detached", "entry", "share", "skipTransition", "vibrate"];

/** Names that a newer feature happens to share with something old, or with something of ours. */
const NAMESAKES = ["capture", "memory"];

function built(suffix) {
  const names = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith(suffix));
  expect(names).not.toEqual([]);
  return names.map((name) => [name, readFileSync(join(DIST, name), "utf8")]);
}

test("no style sheet is too new", () => {
  for (const [name, sheet] of built(".css")) expect.soft(newInSheet(sheet), name).toEqual([]);
});

test("no script is too new, in a file or in a page", () => {
  const inline = built(".html").flatMap(([name, page]) =>
    [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => [name, script]),
  );
  const names = [...built(".js"), ...inline].flatMap(([, script]) => newInScript(script));
  const allowed = [...ASKED_FOR_FIRST, ...NAMESAKES];
  expect([...new Set(names)].filter((name) => !allowed.includes(name))).toEqual([]);
});

test("the README names the same browsers", () => {
  const { safari, chrome, firefox, samsunginternet_android: samsung } = OLDEST;
  expect(readFileSync("README.md", "utf8").replaceAll(/\s+/g, " ")).toContain(
    `Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} or Samsung Internet ${samsung}`,
  );
});

test("what is too new is found", () => {
  for (const [sheet, fault] of [
    [":root { --ink: light-dark(#000, #fff) }", "light-dark()"],
    ["a { & b { top: 0 } }", "nesting"],
    ["a { b { top: 0 } }", "nesting"],
    ["a:has(b) { top: 0 }", ":has"],
    ["a { user-select: none }", "user-select"],
    ["a { text-decoration: underline 2px }", "text-decoration: underline 2px"],
    ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
    ["a { height: 2lh }", "lh"],
    ["@starting-style { a { top: 0 } }", "@starting-style"],
  ]) {
    expect.soft(newInSheet(sheet), sheet).toEqual([fault]);
  }
  expect(newInScript("a.toSorted(); Promise.withResolvers(); b.checkVisibility()")).toEqual([
    "toSorted",
    "withResolvers",
    "checkVisibility",
  ]);
  expect(() => newInScript("/[a--b]/v")).toThrow(SyntaxError);
});
