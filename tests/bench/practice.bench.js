// How soon the worker has a drill of each topic ready, and whether a thousand in a row repeat.

import { test } from "@playwright/test";

import { open } from "../support.js";
import { percentile, report } from "./support.js";

const DRILLS = 1_000;
/** These have so few that chance repeats some. The docs give their true numbers. */
const COUNTED = ["finish", "last-rows"];

/** Runs in the page: the milliseconds that each drill took, and how many were different. */
async function dealMany([topic, count]) {
  const { app, worker: name } = document.documentElement.dataset;
  const worker = new Worker(`${app}worker-boot.js`, { type: "module", name });
  const reply = (id) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => data[0] === id && (data[1] || id === 0) && resolve(data[1]);
    });
  await reply(0);
  const [times, drills] = [[], new Set()];
  for (let seed = 1; seed <= count; seed++) {
    const began = performance.now();
    worker.postMessage([seed, "drill", JSON.stringify({ Deal: { topic, seed } })]);
    drills.add(JSON.parse(await reply(seed)).Posed.drill.replace(/"seed":\d+,"goal"/, ""));
    times.push(performance.now() - began);
  }
  worker.terminate();
  return { times, different: drills.size };
}

test("drills", async ({ page }) => {
  test.setTimeout(3_600_000);
  await open(page, "practice/");
  const links = await page
    .locator(".topic-map a")
    .evaluateAll((all) => all.map(({ href }) => href));
  for (const address of links.map((link) => new URL(link))) {
    const [game, topic] = [address.pathname.split("/").at(-3), address.searchParams.get("topic")];
    await open(page, `${game}/`);
    const { times, different } = await page.evaluate(dealMany, [topic, DRILLS]);
    report(`${game} ${topic}: 99th percentile`, percentile(times, 0.99), 300);
    if (!COUNTED.includes(topic))
      report(`${game} ${topic}: repeats`, DRILLS - different, 0, "drills");
  }
});
