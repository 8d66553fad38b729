import { expect, test } from "vitest";
import { isStroke, PAINTS } from "#app/paint";
import { type App } from "../../support/app";
import { launchPage, startBrowser } from "../../support/browser";
import { repeat } from "../../support/baby";
import { pressKeys, watchAnimations } from "../../support/games";
import { paintingsIn } from "../../support/paint";
import { connectGamepad } from "../../support/stand-in-gamepad";

const PAINT = ["--activity", "paint"];

async function centreOf(app: App, button: string) {
  const { x, y, width, height } = (await app.button(button).boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

test.for(["1024x600", "600x1024"])(
  "at %s a double click opens a clean page, with large pots and no button under the reminder",
  async (size) => {
    const tab = await startBrowser({ size });
    const app = await launchPage(tab, { settings: {} });
    const reminder = (await app.page.locator(".status-line .pill").boundingBox())!;
    const [x, y] = await centreOf(app, "Paint");
    await app.doublePress(() => tab.input.click(x, y), ".paint");
    await repeat(8, 16, (step) => tab.input.move(x + 5 * step, y + 3 * step));
    await app.settle();
    expect(await app.button("Undo").getAttribute("aria-disabled")).toBe("true");

    const buttons = await Promise.all(
      (await app.page.locator(".paint button").all()).map((each) => each.boundingBox()),
    );
    expect(buttons).toHaveLength(PAINTS.length + 3);
    for (const box of buttons) {
      expect(Math.min(box!.width, box!.height)).toBeGreaterThanOrEqual(56);
      expect(box!.y).toBeGreaterThan(reminder.y + reminder.height);
    }
  },
);

test("a switch and a gamepad paint, stamp and choose, and in calm mode nothing is animated", async () => {
  const tab = await startBrowser();
  const settings = { switches: 2, ignoreRepeatsMs: 0, calm: "on" };
  let app = await launchPage(tab, { args: PAINT, settings });
  const disk = paintingsIn(app.dataFolder);
  const kinds = () => disk.easel().map((mark) => (isStroke(mark) ? mark.paint : "stamp"));
  const animations = await watchAnimations(app);
  await pressKeys(tab, app, "Enter", "Space", "Enter");
  await expect.poll(kinds).toEqual(["rainbow", "stamp"]);
  // On to the tools, and among them past Undo to the fresh page.
  await pressKeys(tab, app, "Space", "Space", "Enter", "Space", "Enter");
  await app.page.locator(".just-hung").waitFor();
  expect([disk.wall().length, await animations()]).toEqual([1, []]);
  await app.stop();

  app = await launchPage(tab, { args: PAINT, settings: {} });
  const gamepad = await connectGamepad(app);
  await gamepad.press("A", "down", "A");
  await gamepad.flickStick(1, 0);
  await gamepad.press("B");
  await expect.poll(kinds).toEqual(["stamp", "orange", "stamp"]);
});
