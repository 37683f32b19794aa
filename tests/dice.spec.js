import {
  PHONE,
  TODAY,
  button,
  cells,
  centre,
  ending,
  expect,
  guide,
  labels,
  linkTo,
  message,
  moment,
  notice,
  open,
  proof,
  reload,
  results,
  saved,
  settled,
  share,
  shown,
  speech,
  swipe,
  test,
} from "./support.js";
import { coveredParts } from "./tools/covered.js";
import { enter, tap, tile, win } from "./tools/dice.js";

const SNOWBALL = "dice/?puzzle=snowball";

/** Stands in for a search that runs short of steps: it finds another date's map, or none. */
function starveDaily(page, easierDate) {
  return page.addInitScript((date) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function ([id, ...job]) {
      if (job[0] !== "search") return post.call(this, [id, ...job]);
      if (date) return post.call(this, [id, job[0], job[1].replace(/\d{4}-\d\d-\d\d/, date)]);
      for (const data of [[id, "null"], [id]]) {
        setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
      }
    };
  }, easierDate);
}

test("a newcomer starts at the first lesson, and comes back to the next", async ({ page }) => {
  await open(page, "dice/");
  await expect(shown(page, "name")).toHaveText("First step");
  await expect(guide(page)).toHaveText("Tap a stack of your white dice.");
  await tap(page, "A1");
  await expect(guide(page)).toContainText("Now tap an outlined tile");
  await tap(page, "A2 B2");
  await expect(ending(page)).toContainText("Solved, first try 2 attacks, the fewest possible.");
  await button(page, "Next puzzle").click();
  await tap(page, "A1 A2");

  await open(page, "dice/");
  await expect(shown(page, "name")).toHaveText("Strongest first");
  await expect(shown(page, "attacks")).toHaveText("1");
  await page.getByRole("button", { name: "The labs" }).click();
  await expect(page.getByRole("heading", { name: "Lessons 1 of 3" })).toBeVisible();
  await expect(button(page, "First step Level 1, solved, first try, in par")).toBeVisible();
  await button(page, "Snowball Level 4").click();
  await expect(proof(page)).toContainText("This can be won, in 6 attacks.");

  await open(page, "dice/?puzzle=no-such-thing");
  await expect(notice(page)).toContainText("names a puzzle");
  await expect(shown(page, "name")).toHaveText("Snowball");
});

test("the daily offers the lessons, until one has been won", async ({ page }) => {
  const offer = page.getByRole("link", { name: "Try the lessons first" });
  await open(page, "dice/daily/");
  await offer.click();
  await tap(page, "A1 A2 B2");
  await expect(ending(page)).toBeVisible();
  await open(page, "dice/daily/");
  await expect(shown(page, "goal")).toBeVisible();
  await expect(offer).toBeHidden();
});

test("a mechanic is acted out until it has been played with", async ({ page }) => {
  await page.addInitScript(() => {
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.add(text);
      fillText.call(this, text, ...place);
    };
  });
  const drawn = () => page.evaluate(() => [...window.drawn]);
  await open(page, "dice/?puzzle=sharpshooter");
  await expect.poll(drawn).toEqual(expect.arrayContaining(["New rule: Tower", "3 v 2"]));
  // The map has no stack of one. This is the die that the example's attack leaves behind.
  await expect.poll(drawn).toContain("1");
  await tap(page, "B1 B3");
  await open(page, "dice/?puzzle=high-ground");
  await expect.poll(drawn).not.toEqual([]);
  expect(await drawn()).not.toContain("New rule: Tower");
});

test("the map of the labs is fetched when opened, and is current each time", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "dice/");
  await expect(proof(page)).toContainText("This can be won");
  expect(fetched.join()).not.toContain("dice_dialogs_bg.wasm");
  await page.keyboard.press("n");
  await expect(button(page, "First step Level 1")).toBeFocused();
  await page.keyboard.press("Escape");

  await tap(page, "A1 A2 B2");
  await button(page, "Next puzzle").click();
  await page.keyboard.press("n");
  await expect(button(page, "First step Level 1, solved, first try, in par")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Strongest first/ })).toBeFocused();
});

test("Snowball shows its totals, refuses a tie, and is solved without help", async ({ page }) => {
  await open(page, SNOWBALL);
  await tap(page, "B2");
  await expect(tile(page, "A2")).toHaveAccessibleName(/3 \+ 2 against 2 wins/);
  await tap(page, "C2");
  await expect(guide(page)).toContainText("3 + 2 against 5 is not enough");
  await tap(page, "A2");
  await button(page, "Restart").click();
  await tap(page, "B1 C2 C3 C3 B3 B4 C4 B2 A2");
  await expect(ending(page)).toContainText(
    "Solved, 2nd try 6 attacks, the fewest possible. You avoided 6 traps on the first move.",
  );
  await proof(page).click();
  await expect(shown(page, "blind-odds")).toBeHidden();
  await page.getByText("What makes it hard").click();
  await expect(page.getByRole("dialog")).toContainText(
    /First moves7\s*Those that lose6\s*Routes that win1\s*Random play wins1 time in 134/,
  );
  expect(await results(page, "dice")).toEqual([
    expect.objectContaining({ puzzle: "snowball", mode: "Mastery", score: { moves: 6 } }),
  ]);
  expect((await results(page, "dice"))[0].helped).toBeUndefined();
});

test("help comes in steps, and leads back to the attack that lost", async ({ page }) => {
  await open(page, SNOWBALL);
  await tap(page, "B1 C2 B2 B3");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("can no longer be won");
  await button(page, "More").click();
  await expect(message(page)).toContainText("Your 2nd attack lost it: ");
  await button(page, "More").click();
  await button(page, "Go back").click();
  await expect(message(page)).toContainText("You can still win, in 5 attacks");
  await expect(shown(page, "attacks")).toHaveText("1");
  await button(page, "More").click();
  await expect(message(page)).toContainText(/\d of your \d+ attacks would lose/);
  await button(page, "More").click();
  await expect(speech(page)).toContainText("B2 takes A2");
});

test("the review of a dead end shows the attack that lost, and counts as help", async ({
  page,
}) => {
  await open(page, "dice/?puzzle=sharpshooter");
  await tap(page, "B1 A3");
  await expect(ending(page)).toContainText("One attack put the goal out of reach.");
  expect((await saved(page, "dice", "puzzle-sharpshooter")).progress.helped).toBe(false);
  await button(page, "Review").click();
  await expect(moment(page)).toContainText("Blunder at move 1. This attack lost it: ");
  expect((await saved(page, "dice", "puzzle-sharpshooter")).progress.helped).toBe(true);
});

test("asking what went wrong at a dead end counts as help", async ({ page }) => {
  await open(page, "dice/?puzzle=sharpshooter");
  await tap(page, "B1 A3");
  await expect(ending(page)).toContainText("No attacks left");
  await button(page, "What went wrong?").click();
  await expect(message(page)).toContainText("Your 1st attack lost it");
  await button(page, "Start again").click();
  await tap(page, "B1 B3 A3");
  await expect(ending(page)).toContainText("With help");
  expect(await results(page, "dice")).toMatchObject([{ won: true, helped: true }]);
});

test("Monday's puzzle can be finished by keys and speech alone", async ({ page }) => {
  await open(page, "dice/daily/");
  await expect(shown(page, "level")).toHaveText("2");
  await expect(proof(page)).toContainText("This can be won, in");
  const map = await labels(page);
  const par = Number(await shown(page, "par").textContent());
  for (let left = par; left > 0; left--) {
    await page.keyboard.press("h");
    await expect(speech(page)).toContainText(`You can still win, in ${left} attack`);
    for (const step of ["h", "h"]) await page.keyboard.press(step);
    const [, from, to] = (await speech(page).textContent()).match(/(\w\d) takes (\w\d)/);
    await enter(page, from);
    await expect(speech(page)).toContainText(new RegExp(`${from} chosen.*${to}, \\d+ against`));
    await enter(page, to);
  }
  await expect(speech(page)).toContainText(`Solved. ${par} attacks, the fewest possible.`);
  const shared = await share(page, "My result");
  expect(shared).toMatch(
    /4 Jan 2027 \(with help\)\nLevel 2\. Solved: \d attacks, the fewest possible\n/,
  );
  await button(page, "Restart").click();
  expect(await labels(page)).toEqual(map);
});

test("a daily that was softened says so, even after a reload", async ({ page }) => {
  await starveDaily(page, TODAY);
  await open(page, "dice/daily/?date=2027-01-03");
  await expect(proof(page)).toContainText("This can be won, but is easy for a Sunday.");
  await reload(page);
  await expect(proof(page)).toContainText("easy for a Sunday");
});

test("a daily that could not be found says so", async ({ page }) => {
  await starveDaily(page, null);
  await open(page, "dice/daily/");
  await expect(ending(page)).toContainText("No board could be dealt.");
  await expect(proof(page)).toHaveAttribute("data-seal", "broken");
  await expect(cells(page)).toHaveCount(0);
});

test("the day's map follows the date when its page is shown after midnight", async ({ page }) => {
  await open(page, "today/");
  const feature = page.locator("#daily-dice");
  await expect(feature).toContainText(/Monday 4 January[^]*Level 2/);
  await page.evaluate(() => {
    window.pinnedTime = "2027-01-06T00:01:00";
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(feature).toContainText(/Wednesday 6 January[^]*Level 3/);
});

test("a link's proof comes from the solver, not from what its file claims", async ({ page }) => {
  await open(page, linkTo("dice", { puzzle: "level: 5\ngoal: eliminate\n03 11 14" }));
  await expect(proof(page)).toContainText("This cannot be won");
  await expect(shown(page, "level")).toHaveText("–");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("could never be won");
});

test("a daily's replay, whose puzzle has no name, is headed as a replay", async ({ page }) => {
  await open(page, "dice/daily/");
  await win(page);
  await open(page, await share(page, "A replay"));
  await expect(shown(page, "name")).toHaveText("Replay");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag attacks, so does a tap, and the board stays still", async ({ page }) => {
    await open(page, "dice/?puzzle=long-shot");
    const board = await page.locator(".board").boundingBox();
    const [from, to] = [await centre(tile(page, "C1")), await centre(tile(page, "C3"))];
    await swipe(page, from, to.x - from.x, 0);
    await tile(page, "B3").tap();
    await expect(tile(page, "B3")).toHaveAccessibleName(/yours, 6 dice/);
    expect(await page.locator(".board").boundingBox()).toEqual(board);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  });
});

test("the longest introduction covers nothing on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const puzzle = `intro: ${"Many words. ".repeat(16)}\ngoal: eliminate\n03 12`;
  await open(page, linkTo("dice", { puzzle }));
  await settled(page);
  await expect(page.locator(".intro")).toBeVisible();
  expect(await page.evaluate(coveredParts)).toEqual([]);
});

test.describe("the editor", () => {
  const figure = (page, name) => page.locator(".figures div", { hasText: name }).locator("dd");

  test("a painted map is judged as it changes, and kept", async ({ page }) => {
    await open(page, "dice/editor/");
    await button(page, "Clear").click();
    await page.getByLabel("Goal", { exact: true }).selectOption("eliminate");
    await expect(proof(page)).toContainText("There is no rival to beat yet");
    await page.getByLabel("Rival", { exact: true }).check();
    await tap(page, "C4 C4 C5");
    await expect(figure(page, "Par")).toHaveText("2");
    await page.getByLabel("Vanguard").check();
    await expect(figure(page, "Decorative")).toHaveText("vanguard");
    await tile(page, "C4").press("5");
    await expect(figure(page, "Decorative")).toHaveText("none");
    await button(page, "Undo").click();
    await reload(page);
    await expect(page.getByLabel("As text")).toHaveValue(/vanguard[^]*04 12 11/);
  });

  test("a half-made map is explained to a painter, and outlasts a reload", async ({ page }) => {
    await open(page, "dice/editor/");
    await page.getByLabel("Portal", { exact: true }).check();
    await tap(page, "C2");
    const map = await page.getByLabel("As text").inputValue();
    await reload(page);
    await expect(proof(page)).toHaveText("The portal on C2 needs a second one to lead to.");
    await expect(tile(page, "C2")).toHaveAccessibleName(/portal/);
    await expect(page.getByLabel("As text")).toHaveValue(map);
  });

  test("a typo is named beside the text, and outlasts a bonus", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await open(page, "dice/editor/");
    await page.getByLabel("As text").fill("goal: own 3\n04 12 1x");
    await page.getByLabel("As text").scrollIntoViewIfNeeded();
    await expect(page.locator("#text-error")).toBeInViewport();
    await page.getByLabel("Vanguard").check();
    await expect(page.getByLabel("As text")).toHaveValue(/vanguard[^]*04 12 1x/);
  });

  test("reading a puzzle's solution here makes its win a helped one", async ({ page }) => {
    await open(page, "dice/editor/");
    await page.getByLabel("As text").fill("goal: eliminate\n03 12\n.. 11");
    await button(page, "Show a solution").click();
    await expect(page.locator(".figures")).toContainText("A1 takes A2, A2 takes B2");
    await open(page, "dice/");
    await tap(page, "A1 A2 B2");
    await expect(ending(page)).toContainText("With help");
  });

  test("Ctrl+Z brings back the draft that a link replaced", async ({ page }) => {
    await open(page, "dice/editor/");
    await page.getByLabel("Name").fill("Mine");
    await open(page, SNOWBALL);
    await button(page, "Options").click();
    await button(page, "Open in the editor").click();
    await expect(page.getByLabel("Name")).toHaveValue("Snowball");
    await tile(page, "A1").press("Control+z");
    await expect(page.getByLabel("Name")).toHaveValue("Mine");
  });

  test("pasted text is read, and a name with markup stays text", async ({ page }) => {
    const name = "<img src=x onerror=alert(1)>";
    await open(page, "dice/editor/");
    await page.getByLabel("As text").fill("goal: own 3\n04 12 1x");
    await expect(page.locator("#text-error")).toContainText(
      "Line 2, column 8: “1x” needs its dice",
    );
    await expect(button(page, "Play it")).toBeDisabled();
    await page.getByLabel("As text").fill(`name: ${name}\ngoal: own 2\n11 04 12 11`);
    await expect(figure(page, "Cooks")).toHaveText("1");

    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Share").click();
    await expect(page.locator("#flash")).toContainText("Copied");
    await button(page, "Play it").click();
    await expect(shown(page, "name")).toHaveText(name);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
    await expect(page.locator("img")).toHaveCount(0);

    await button(page, "Options").click();
    await button(page, "Open in the editor").click();
    await expect(page.getByLabel("Name")).toHaveValue(name);
  });
});
