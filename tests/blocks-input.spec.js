import {
  PHONE,
  button,
  centre,
  closeDialog,
  expect,
  fingers,
  message,
  open,
  press,
  reload,
  test,
} from "./support.js";
import { actions, board, openMode, setHandling, veil } from "./tools/blocks.js";

test("the table's own keys do nothing in play", async ({ page }) => {
  await open(page, "blocks/");
  await press(page, "x", "Space", "n", "u", "y", "h", "Control+z", "z");
  expect(await actions(page)).toBe("cxa");
  await expect(message(page)).toBeHidden();
});

test("Ctrl and Z do not bring back the last game", async ({ page }) => {
  await open(page, "blocks/");
  await press(page, "x", "Space", "F2", "Control+z");
  await expect(veil(page)).toContainText("Ready?");
  expect(await actions(page)).toBe("");
});

test("the latest direction wins, the earlier resumes, and a held drop drops once", async ({
  page,
}) => {
  await openMode(page, "practice");
  await setHandling(page, { DAS: 20, ARR: 0 });
  for (const [stroke, key, expected] of [
    ["down", "ArrowLeft", "lL"],
    ["down", "ArrowRight", "lLrR"],
    ["up", "ArrowRight", "lLrRL"],
    ["up", "ArrowLeft", "lLrRL"],
    ["down", "Space", "lLrRLx"],
    ["down", "Space", "lLrRLx"],
  ]) {
    await page.keyboard[stroke](key);
    await expect.poll(() => actions(page)).toBe(expected);
  }
});

test("keys are rebound or exchanged, and handling shows what is used", async ({ page }) => {
  await openMode(page, "practice");
  await button(page, "Options").click();
  await page.getByText("Change the keys").click();
  await button(page, "Hard drop Space").click();
  await press(page, "n");
  await expect(button(page, "Hard drop N")).toBeVisible();
  await button(page, "Half turn A").click();
  await press(page, "z");
  await expect(page.getByRole("dialog")).toContainText("the key for Turn left, which is now A");
  for (const [typed, used] of [
    ["-5", "0"],
    ["5000", "1000"],
  ]) {
    await page.getByLabel("DAS").fill(typed);
    await expect(page.getByLabel("DAS")).toHaveValue(used);
  }
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await reload(page);
  await press(page, "Space", "n", "a", "z");
  expect(await actions(page)).toBe("xaf");
});

test("a standard gamepad turns and drops, and any other is left alone", async ({ page }) => {
  await openMode(page, "practice");
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { mapping: "standard", buttons, axes: [0, 0] };
    // A device that the browser cannot map, whose axes rest at one end.
    const pedals = { mapping: "", buttons: [{ pressed: true }], axes: [-1, -1] };
    navigator.getGamepads = () => [null, pedals, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  for (const [index, expected] of [
    [1, "c"],
    [12, "cx"],
  ]) {
    await page.evaluate((index) => (window.pad.buttons[index].pressed = true), index);
    await expect.poll(() => actions(page)).toBe(expected);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag moves, a tap turns, and flicks drop and hold", async ({ page }) => {
    await openMode(page, "practice");
    const { x, y } = await centre(board(page));
    const touch = await fingers(page);
    await touch.down({ x, y });
    await touch.move({ x: x - 48, y });
    await touch.up();
    await page.touchscreen.tap(x + 40, y);
    await page.touchscreen.tap(x - 40, y);
    await expect.poll(() => actions(page)).toBe("llca");

    // A flick is judged by its stamps, so these are given rather than left to the machine.
    const session = await page.context().newCDPSession(page);
    for (const way of [1, -1]) {
      const start = Date.now() / 1000;
      for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
        const touchPoints =
          type === "touchEnd" ? [] : [{ x: x + step * 6, y: y + way * step * 30 }];
        const timestamp = start + step * 0.016;
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
    }
    await expect.poll(() => actions(page)).toMatch(/^llcad*xh$/);
  });

  test("one thumb turns while the other drags", async ({ page }) => {
    await openMode(page, "practice");
    const { x, y } = await centre(board(page));
    const touch = await fingers(page);
    await touch.down({ x: x - 40, y });
    await touch.down({ x: x - 40, y }, { x: x + 60, y });
    await touch.move({ x: x - 64, y }, { x: x + 60, y });
    await touch.up();
    await expect.poll(() => actions(page)).toBe("lc");
  });

  test("the optional buttons fit, act once for a tap, and repeat when held", async ({ page }) => {
    await openMode(page, "practice");
    await button(page, "Options").click();
    await page.getByLabel("On-screen buttons").check();
    await closeDialog(page);
    for (const control of await page.locator(".pad, .toolbar").getByRole("button").all()) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
      // A trial fails if anything lies over the button.
      await control.hover({ trial: true });
    }
    await page.setViewportSize({ width: 320, height: 520 });
    const [card, well] = [
      await veil(page).locator("div").boundingBox(),
      await board(page).boundingBox(),
    ];
    expect(card.width).toBeLessThan(well.height / 2.2);
    expect(card.height).toBeLessThan(well.height / 4);
    await button(page, "Turn right").tap();
    await (await fingers(page)).down(await centre(button(page, "Move left")));
    await expect.poll(() => actions(page)).toMatch(/^cl{3,}$/);
  });
});
