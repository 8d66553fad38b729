/* The picture in Paint's manual. It is drawn as on a touchpad: with no button down, and with a tremor. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { MISFITS } from "../support/misfits";
import { paperOf, trace, type Place } from "../support/paint";
import { ROOT, sleep } from "../support/processes";

/** From the middle of the page, in shares of its height. */
type Path = (along: number) => Place;

const arc =
  (x: number, y: number, width: number, height: number, from: number, turns: number): Path =>
  (t) => [
    x + width * Math.cos(2 * Math.PI * (from + turns * t)),
    y + height * Math.sin(2 * Math.PI * (from + turns * t)),
  ];
const spiral =
  (x: number, y: number, radius: number, turns: number): Path =>
  (t) =>
    arc(x, y, radius * (1 - 0.9 * t), radius * (1 - 0.9 * t), 0, turns)(t);
const hair: Path = (t) => {
  const reach = 0.335 + 0.065 * Math.sin(95 * t);
  return arc(0, 0.04, reach, 1.05 * reach, 0.48, 0.54)(t);
};

const STROKES: [pot: string, durationMs: number, path: Path][] = [
  ["Orange", 2600, arc(0, 0.06, 0.31, 0.35, 0.75, 1.02)],
  ["Brown", 2300, hair],
  ["Black", 1700, arc(-0.115, -0.02, 0.058, 0.046, 0, 1.08)],
  ["Black", 1700, arc(0.115, -0.025, 0.058, 0.048, 0.5, 1.08)],
  ["Blue", 1200, spiral(-0.11, -0.018, 0.024, 2.5)],
  ["Blue", 1200, spiral(0.118, -0.022, 0.024, 2.5)],
  ["Brown", 1200, arc(0, 0.09, 0.036, 0.042, -0.08, 0.66)],
  ["Pink", 800, spiral(-0.205, 0.12, 0.046, 4)],
  ["Pink", 800, spiral(0.205, 0.115, 0.046, 4)],
  ["Red", 900, arc(0, 0.17, 0.15, 0.12, 0.05, 0.4)],
  ["Yellow", 700, spiral(0.53, -0.35, 0.085, 3)],
  ["Green", 1000, (t) => [-0.64 + 1.28 * t, 0.455 + 0.018 * Math.sin(40 * t)]],
];

test("a face is drawn with a touchpad's movements", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {} });
  await app.click("Paint");
  await app.button("Undo").waitFor();
  const paper = await paperOf(app);
  for (const [pot, durationMs, path] of STROKES) {
    const shaky: Path = (t) => {
      const [x, y] = path(t);
      const tremor = (periodMs: number) => 0.002 * Math.sin((2 * Math.PI * t * durationMs) / periodMs);
      return [0.5 + ((x + tremor(310)) * paper.height) / paper.width, 0.5 + y + tremor(430)];
    };
    // A trip to a pot and back is how a child who cannot drag lifts the brush.
    await app.click(pot);
    desktop.input.move(...paper.at(shaky(0)));
    await sleep(450);
    await trace(desktop, app, shaky, { durationMs });
    await sleep(450);
  }
  await app.click("Pink");
  desktop.input.move(1023, 599);
  await sleep(800);
  desktop.screen.save(join(ROOT, "docs/images/paint.png"));
  expect(await app.page.evaluate(MISFITS)).toEqual([]);
});
