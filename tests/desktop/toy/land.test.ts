/* What a child can do on the land, with the real mouse and keys, judged from the pixels on the screen. */
import { expect, test } from "vitest";
import { COATS } from "#app/keys";
import { launchApp } from "../../support/app";
import { poke } from "../../support/baby";
import { startDesktop } from "../../support/desktop";
import { drag, landOf, letOut, pixelOf } from "../../support/land";
import { APPLE_RED, boxOfColour, LAND, untilStill } from "../../support/pixels";
import { until } from "../../support/processes";

const ELEPHANT = COATS.elephant.fur;
const QUICKLY = { interval: 10, timeout: 5000 };

test("an elephant eats an apple, climbs out of the pond, and rides the train across", async () => {
  const desktop = await startDesktop();
  const { screen } = desktop;
  await launchApp(desktop, { args: ["--activity", "toy"] });
  const land = landOf(desktop);
  const [train] = await letOut(desktop, ["KeyT", "KeyE"]);
  const apple = () => boxOfColour(screen, APPLE_RED, LAND);
  const box = () => boxOfColour(screen, ELEPHANT, LAND);
  const middle = () => [box()!.x + box()!.width / 2, box()!.y + box()!.height / 2] as const;

  await poke(desktop, "KeyA");
  await until("the apple", apple);
  await expect.poll(apple, QUICKLY).toBeUndefined();
  await untilStill(desktop);

  const pond = pixelOf(desktop, land.pond);
  await drag(desktop, middle(), pond);
  expect(Math.abs(middle()[0] - pond[0])).toBeLessThan(40);
  await untilStill(desktop);
  expect(Math.hypot(middle()[0] - pond[0], middle()[1] - pond[1])).toBeGreaterThan(60);

  await drag(desktop, middle(), train);
  await untilStill(desktop);
  const seat = box()!;
  expect(seat.y + seat.height).toBeLessThan(land.lanes.rails * screen.height - 20);
  await poke(desktop, "KeyT");
  await expect.poll(() => box()?.x, QUICKLY).toBeGreaterThan(0.7 * screen.width);
  await untilStill(desktop);
  expect(box()).toEqual(seat);
});
