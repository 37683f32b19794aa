import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";

import {
  PHONE,
  barValue,
  button,
  ending,
  expect,
  experiment,
  guide,
  labels,
  linkTo,
  message,
  moment,
  open,
  proof,
  reload,
  results,
  settled,
  share,
  speech,
  stepper,
  stored,
  test,
} from "./support.js";

const list = (name) => readFileSync(`crates/games-core/data/words/${name}.txt`, "utf8");
const ANSWERS = list("answers").trim().split("\n");

/** A link to a game whose answer is OTHER. */
const other = (mode = "normal") =>
  linkTo("words", { secret: 2149137, mode, scoring: "two-passes" });

async function guess(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

const row = async (page, index) => (await labels(page)).slice(5 * index, 5 * index + 5);
const keys = (page) => page.getByRole("group", { name: "Keyboard" }).getByRole("button");

test("a guess sent in one tab leaves no letters in another's next row", async ({ page }) => {
  await open(page, other());
  await guess(page, "crane");
  const second = await page.context().newPage();
  await open(second, other());
  const empty = await row(second, 2);
  await guess(second, "tiger");
  await expect.poll(() => row(page, 1)).toEqual(await row(second, 1));
  expect(await row(page, 2)).toEqual(empty);
});

test("following hints by keys and speech alone finishes a dealt game", async ({ page }) => {
  await open(page, "words/");
  const said = () => speech(page).textContent();
  for (let turn = 0; turn < 6 && !(await said()).includes("Found it"); turn++) {
    await page.keyboard.press("!");
    await expect(speech(page)).toContainText(/words? fit|one of [\d,]+ words/, { timeout: 30_000 });
    await page.keyboard.press("!");
    await expect(speech(page)).toContainText(/worth testing|letter/);
    expect(await message(page).innerText()).not.toMatch(/[A-Z]{5}/);
    await page.keyboard.press("!");
    await expect(speech(page)).toContainText(/Try \w{5}/);
    const [, word] = (await said()).match(/Try (\w+)/);
    await guess(page, word);
    await expect(speech(page)).toContainText(new RegExp(`${word}: ${word[0]}, (in|else|abs)`));
    await expect(page.getByRole("gridcell").nth(5 * turn)).toHaveAccessibleName(/^\w, /);
  }
  await expect(speech(page)).toContainText("Found it");
  expect(await results(page, "words")).toMatchObject([{ mode: "Normal", won: true, helped: true }]);
});

test("a grey repeat is explained, and its key stays green", async ({ page }) => {
  await open(page, other());
  await guess(page, "error");
  expect((await row(page, 0)).join(" ")).toBe(
    "E, elsewhere R, absent R, absent O, elsewhere R, in place",
  );
  await expect(message(page)).toContainText("R is in the word only once");
  await expect(message(page).getByRole("link")).toHaveAttribute("href", /words\/why\/#passes$/);
  await guess(page, "roast");
  await expect(button(page, "R, in place")).toBeVisible();

  const shape = (key) => key.evaluate((element) => getComputedStyle(element).borderRadius);
  const round = parseFloat(await shape(button(page, "O, elsewhere")));
  expect(round).toBeGreaterThan(3 * parseFloat(await shape(button(page, "R, in place"))));
  await proof(page).click();
  await expect(page.getByRole("dialog")).toContainText("Tiles checked in this game: 10.");
});

test("the guide teaches the colours, and the panel counts the letters", async ({ page }) => {
  await open(page, other());
  await expect(guide(page)).toContainText("Type any five-letter word");
  await page.keyboard.type("tiger");
  await expect(guide(page)).toContainText("press Enter");
  await page.keyboard.press("Enter");
  await expect(guide(page)).toContainText("Green is in the right place");
  await expect(page.locator("[data-show=letters]")).toHaveText(["2", "1", "2"]);
});

test("a refused guess names its cause and costs no turn", async ({ page }) => {
  await open(page, other());
  await page.getByLabel("Mode").selectOption("strict");
  await guess(page, "error");
  for (const [word, cause] of [
    ["tow", "A guess needs five letters."],
    ["zzzzz", "ZZZZZ is not in the word list."],
    ["tiger", "The guess must use O."],
    ["decor", "The fourth letter cannot be O."],
  ]) {
    await guess(page, word);
    await expect(message(page)).toContainText(cause);
    for (let left = word.length; left > 0; left--) await page.keyboard.press("Backspace");
    await expect(message(page)).toBeHidden();
  }
  await page.getByLabel("Mode").selectOption("normal");
  await expect(page.getByLabel("Mode")).toHaveValue("strict");
  await guess(page, "other");
  await expect(ending(page)).toContainText("OTHER in 2 guesses");
});

test("typed letters and a game under way outlast a change of mode and a reload", async ({
  page,
}) => {
  await open(page, "words/");
  await page.keyboard.type("fuz");
  await page.getByLabel("Mode").selectOption("hard");
  await reload(page);
  await guess(page, "zy");
  await page.getByLabel("Mode").selectOption("strict");
  await expect(message(page)).toContainText("keeps the mode of its first guess");
  await reload(page);
  expect((await row(page, 0)).map((label) => label[0]).join("")).toBe("FUZZY");
  expect(await row(page, 1)).toEqual(Array(5).fill("empty"));
  expect(await results(page, "words")).toEqual([]);
  await button(page, "New").click();
  await expect(page.getByLabel("Mode")).toHaveValue("hard");
});

test("a friend's mode does not become the player's own", async ({ page }) => {
  await open(page, other("strict"));
  await expect(page.getByLabel("Mode")).toHaveValue("strict");
  await button(page, "New").click();
  await expect(page.getByLabel("Mode")).toHaveValue("normal");
});

test("N, U and H are only letters, and a lost game shows its word", async ({ page }) => {
  await open(page, other());
  await button(page, "Hint").focus();
  await guess(page, "hunch", "funny");
  await page.keyboard.press("Control+z");
  await reload(page);
  await guess(page, "quick", "jumbo", "vivid", "glass");
  await expect(ending(page)).toContainText("The word was OTHER.");
  await page.keyboard.type("nuh");
  await expect(ending(page)).toContainText("The word was OTHER.");
  await expect(ending(page)).not.toContainText("With help");
  expect(await results(page, "words")).toMatchObject([{ won: false }]);
});

test("the daily is the day's word, and its grid is shared without it", async ({ page }) => {
  await open(page, "words/daily/");
  await page.getByLabel("Mode").selectOption("hard");
  await guess(page, "flock");
  await expect(ending(page).locator(".clean")).toBeVisible();
  const text = await share(page, "My result");
  expect(text).toContain("4 Jan 2027 ★ Clean\n1 of 6, hard mode\n🟩🟩🟩🟩🟩\n");
  expect(text).not.toMatch(/flock/i);
});

test("a challenge carries its word without showing it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "words/");
  await button(page, "Share").click();
  await page.getByRole("button", { name: "A word of my own" }).click();
  const field = page.getByLabel("The word for them to find");
  await field.fill("qqqqq");
  await field.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("QQQQQ is not in the word list");
  await field.fill("Fjeld");
  await field.press("Enter");
  await expect(page.locator("#flash")).toContainText("Copied");
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);

  const friend = await context.newPage();
  await open(friend, link);
  await expect(guide(friend)).toContainText("It may be rare");
  await guess(friend, "field");
  const record = inflateSync(Buffer.from(link.split("#1.")[1], "base64url")).toString();
  for (const text of [link, record, await friend.content(), JSON.stringify(await stored(friend))]) {
    expect(text).not.toMatch(/fjeld/i);
  }
  await guess(friend, "fjeld");
  await expect(ending(friend)).toContainText("FJELD in 2 guesses");
});

test("a moment shows the better word on the board, and a tap names the words left", async ({
  page,
}) => {
  await open(page, other());
  await guess(page, "mummy", "error", "other");
  await expect(ending(page)).toContainText(/Skill \d+ and luck \d+/, { timeout: 30_000 });
  await button(page, "Review").click();
  const first = ANSWERS.filter((word) => !/[muy]/.test(word));
  const second = first.filter(
    (word) => /^[^er][^r][^r][^or]r$/.test(word) && /e.*o|o.*e/.test(word),
  );
  const [all, left] = [ANSWERS, first].map((words) => words.length.toLocaleString("en"));
  await expect(moment(page)).toContainText(
    `MUMMY was a weak guess: it left ${left} of ${all} words.`,
  );
  expect(await row(page, 0)).toEqual([..."MUMMY"].map((letter) => `${letter}, absent`));
  expect(await row(page, 1)).toEqual([..."SLATE"].map((letter) => `${letter}, better guess`));

  await button(page, "Next moment").click();
  await moment(page).getByText(`left ${second.length} of ${left}`).click();
  const named = page.getByRole("dialog").getByRole("button", { name: /ERROR/ }).locator("small");
  expect((await named.innerText()).match(/[A-Z]{5}/g).join()).toBe(second.join().toUpperCase());
  await page.keyboard.press("Escape");
  await button(page, "Play from here").click();
  await guess(page, "other");
  await expect(ending(page)).toContainText("OTHER in 2 guesses");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keys span the screen, grow with it, and leave no gap that misses a tap", async ({
    page,
  }) => {
    await open(page, other());
    await page.setViewportSize({ width: 412, height: 850 });
    await settled(page);
    const [q, p] = await Promise.all([..."QP"].map((name) => button(page, name).boundingBox()));
    expect(p.x + p.width - q.x).toBeGreaterThan(400);
    expect(q.height).toBeGreaterThan(60);
    await page.touchscreen.tap(q.x + q.width + 0.5, q.y + 20);
    expect((await row(page, 0))[0]).toMatch(/^[QW]$/);
  });

  test("each layout has every letter, and taps play a game", async ({ page }) => {
    await open(page, other());
    for (const layout of ["QWERTZ", "AZERTY"]) {
      await button(page, "Options").tap();
      await page.getByLabel("Keyboard layout").selectOption(layout.toLowerCase());
      await button(page, "Close").tap();
      const letters = (await keys(page).allTextContents()).filter((text) => text.length === 1);
      expect(letters.join("")).toMatch(new RegExp(`^${layout}`));
      expect(new Set(letters).size).toBe(26);
    }
    for (const name of [..."OTT", "Delete", ..."HER", "Enter"]) await button(page, name).tap();
    await expect(ending(page)).toContainText("OTHER in 1 guess");
  });
});

test("the switch colours all three Rs, breaks the seal and saves nothing", async ({ page }) => {
  await open(page, "words/why/");
  await page.getByRole("switch").click();
  await expect(page).toHaveURL(/broken=1/);
  await guess(page, "error");
  expect((await row(page, 0)).filter((label) => label.includes("absent"))).toEqual([]);
  await expect(proof(page)).toHaveAttribute("data-seal", "broken");
  await expect(proof(page)).toContainText("ERROR colours R 3 times. The word has it once.");
  await guess(page, "other");
  await expect(ending(page)).toBeVisible();
  expect(await stored(page)).toEqual({});
});

test("the stepper runs the counts down for any two words", async ({ page }) => {
  await open(page, "words/why/");
  const figure = await stepper(page, "passes");
  await figure.getByLabel("Guess", { exact: true }).fill("speed");
  await figure.getByLabel("Answer", { exact: true }).fill("abide");
  for (let step = 0; step < 7; step++) await button(page, "Step").click();
  await expect(figure).toContainText("E×1");
  await button(page, "Step").click();
  await expect(figure).toContainText("E×0");
  await button(page, "Step").click();
  await expect(figure.getByRole("status")).toHaveText(
    "Pass 2: there is no spare E, so it is grey.",
  );
  await figure.getByLabel("Guess", { exact: true }).fill("spee");
  await expect(figure.getByRole("status")).toContainText("five letters, but this has 4");
});

test("one pass is wrong as often as a count of every pair says", async ({ page }) => {
  // It errs when the answer has a letter, but less often than the guess does.
  const count = (word, letter) => word.split(letter).length - 1;
  let wrong = 0;
  for (const word of ANSWERS) {
    const repeats = [...new Set(word)].filter((letter) => count(word, letter) > 1);
    const errs = (answer) => (letter) =>
      answer.includes(letter) && count(answer, letter) < count(word, letter);
    if (repeats.length) wrong += ANSWERS.filter((answer) => repeats.some(errs(answer))).length;
  }
  await open(page, "words/why/");
  const rows = await experiment(page, "words-wrong-rows");
  expect(await barValue(rows, "One pass")).toBeCloseTo((100 * wrong) / ANSWERS.length ** 2, 0);
  expect(await barValue(rows, "Two passes")).toBe(0);
});

test("only the keyboard of latest marks takes anything back", async ({ page }) => {
  await open(page, "words/why/");
  const finding = (await experiment(page, "words-forgetful-keys")).locator(".finding");
  await expect(finding).toContainText("the best, in 0 games");
  // A separate simulation of 200,000 games gave 58.0%.
  const share = parseFloat((await finding.textContent()).match(/[\d.]+%/));
  expect(Math.abs(share - 58.0)).toBeLessThan(1.5);
});
