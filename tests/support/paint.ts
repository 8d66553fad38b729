/* A small child's hand in Paint, and what Paint has stored. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatPainting, LIMITS, PAINTS, readPainting, type Mark, type Painting } from "#app/paint";
import { PICTURE_NAMES } from "#app/keys";
import { randomInteger, seededRandom } from "#app/base";
import type { App } from "./app";
import { repeat } from "./baby";
import type { Desktop } from "./desktop";
import { pressKeys } from "./games";

/** A place on the paper, in shares of its width and height. */
export type Place = readonly [x: number, y: number];

export async function paperOf(app: App) {
  const { x, y, width, height } = (await app.page.locator(".paint-paper").boundingBox())!;
  return {
    x,
    y,
    width,
    height,
    at: ([across, down]: Place): Place => [x + across * width, y + down * height],
  };
}

/** Moves the real pointer along `path`, whose argument runs from 0 to 1, once a frame. */
export async function trace(
  { input }: Desktop,
  app: App,
  path: (along: number) => Place,
  { durationMs = 500, isPressed = false } = {},
) {
  const paper = await paperOf(app);
  const steps = Math.round(durationMs / 16);
  input.move(...paper.at(path(0)));
  if (isPressed) input.button(true);
  await repeat(steps, 16, (step) => input.move(...paper.at(path((step + 1) / steps))));
  if (isPressed) input.button(false);
}

export const line =
  (from: Place, to: Place) =>
  (along: number): Place => [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along];

/** One child's folder of paintings. */
export function paintingsIn(dataFolder: string, child = "1") {
  const folder = join(dataFolder, "paintings", child);
  function read(name: string) {
    const reading = readPainting(
      existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "",
    );
    return reading.kind === "painting" ? reading.painting.marks : [];
  }
  return {
    folder,
    easel: () => read("easel.jsonl"),
    /** Oldest first. */
    wall: () =>
      (existsSync(folder) ? readdirSync(folder) : [])
        .filter((name) => /^\d+\.jsonl$/.test(name))
        .sort()
        .map(read),
    write(name: number | "easel", painting: Painting) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}.jsonl`), formatPainting(painting));
    },
  };
}

/** A page of wandering strokes, from dots to the longest, and of stamps. `stampShare` of the marks are stamps. */
export function crowdedPage(
  count: number,
  { seed = 1, stampShare = 0.5, mostPoints = LIMITS.pointsInStroke / 3 } = {},
): Painting {
  const random = seededRandom(seed);
  const [width, height] = [1500, 1000];
  const between = (least: number, most: number) => randomInteger(random, least, most);
  const marks = Array.from({ length: count }, (): Mark => {
    if (random() < stampShare) {
      const picture = `:${PICTURE_NAMES[between(0, 99)]}:`;
      return { picture, x: between(100, width - 100), y: between(100, height - 100) };
    }
    let [x, y, radius, angle] = [between(0, width), between(0, height), between(12, 24), 7 * random()];
    const points = Array.from({ length: between(1, mostPoints) }, () => {
      const step = between(12, 36);
      angle += 0.9 * (random() - 0.5);
      [x, y] = [x + step * Math.cos(angle), y + step * Math.sin(angle)];
      if (x < 0 || x > width || y < 0 || y > height) angle = Math.atan2(height / 2 - y, width / 2 - x);
      radius = Math.min(24, Math.max(12, radius + between(-1, 1)));
      return [Math.round(x) + 0, Math.round(y) + 0, radius];
    });
    return { paint: PAINTS[between(0, PAINTS.length - 1)], points: points.flat() };
  });
  return { width, height, marks };
}

/** A rainbow, a sun and some grass by a wobbly hand, and then a few keys. `names` are the pots' labels. */
export async function paintMeadow(desktop: Desktop, app: App, names: Record<string, string>) {
  const wobble = (along: number) => 0.012 * Math.sin(23 * along);
  const strokes: [string, (along: number) => Place][] = [
    ["rainbow", (t) => [0.4 - 0.3 * Math.cos(Math.PI * t), 0.7 - 0.5 * Math.sin(Math.PI * t) + wobble(t)]],
    ["yellow", (t) => [0.84 + 0.075 * t * Math.cos(19 * t), 0.2 + 0.11 * t * Math.sin(19 * t)]],
    ["green", (t) => [0.04 + 0.92 * t, 0.88 + 0.045 * Math.sin(44 * t) + wobble(t)]],
  ];
  for (const [pot, path] of strokes) {
    await app.click(names[pot]);
    await trace(desktop, app, path, { durationMs: 1400, isPressed: true });
  }
  const paper = await paperOf(app);
  for (const [code, ...place] of [
    ["KeyE", 0.33, 0.66],
    ["KeyD", 0.5, 0.69],
    ["KeyO", 0.68, 0.24],
    ["KeyH", 0.86, 0.68],
  ] as const) {
    desktop.input.move(...paper.at(place));
    await pressKeys(desktop, app, code);
  }
}
