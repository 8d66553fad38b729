import { expect, test } from "vitest";
import { launchPage, startBrowser } from "../../support/browser";
import { countOf, focusOf, untilCued } from "../../support/games";
import { until } from "../../support/processes";
import { lightsOf } from "../../support/puzzle";
import { connectGamepad } from "../../support/stand-in-gamepad";

const ACTIVITIES = ["toy", "lights-out", "tennis"];
const HOUSE = expect.stringMatching(/^Home/);

test("a gamepad alone goes from Home through both games, and Home starts at the tile that was left", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { settings: { activities: ACTIVITIES } });
  await app.button("Tennis").waitFor();
  const pad = await connectGamepad(app);
  await pad.press("right", "A");
  await lightsOf(app);
  await pad.press("A");
  await expect.poll(() => focusOf(app)).toBe("Next house");
  await until("the next house", async () => (await pad.press("B"), (await lightsOf(app)) === "111"));
  await pad.flickStick(1, 0.3);
  await pad.press("A");
  expect(await lightsOf(app)).toBe("100");
  await pad.press("leftShoulder");
  expect(await lightsOf(app)).toBe("111");
  await pad.press("left", "left", "left", "up", "up", "up");
  expect(await focusOf(app)).toEqual(HOUSE);
  await pad.press("A", "A", "A");
  await expect.poll(() => focusOf(app)).toBe("Make It Dark");

  await pad.press("right", "A");
  await app.button("Play").waitFor();
  await pad.press("A");
  await untilCued(app, "a");
  await pad.press("B");
  await expect.poll(() => countOf(app)).toBeGreaterThan(0);
});
