import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../support/app";
import { repeat } from "../support/baby";
import { startDesktop, type Desktop } from "../support/desktop";
import { crowdedPage, paintingsIn, paperOf } from "../support/paint";
import { APPLE_RED } from "../support/pixels";
import { sleep } from "../support/processes";
import { startSound } from "../support/sound";
import { median, pageFrameRate, pause, report, timeUntil } from "./measure";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const STROKE_MS = 5000;
/** As often as an ordinary mouse reports. */
const MOVE_GAP_MS = 8;

/** Long strokes hide most of what is under them. Short ones hide little, and stamps nothing. */
const PAGES = [
  { name: "2,500 strokes of up to 100 points and 2,500 stamps", options: {} },
  { name: "2,500 strokes of up to 8 points and 2,500 stamps", options: { mostPoints: 8 } },
  { name: "5,000 stamps", options: { stampShare: 1 } },
];

/** Moves the pressed pointer round a spiral, and counts the frames in which the picture changed. */
function framesPerSecond({ input, screen }: Desktop, [centreX, centreY]: readonly [number, number]) {
  const look = screen.watchRows(
    Array.from({ length: 60 }, (_, index) => Math.round(centreY) - 300 + 10 * index),
  );
  let [frames, changedAtMs, movedAtMs, before] = [0, 0, 0, look()];
  const startMs = performance.now();
  input.move(centreX + 280, centreY);
  input.button(true);
  for (let nowMs = startMs; nowMs - startMs < STROKE_MS; pause(1.5), nowMs = performance.now()) {
    if (nowMs - movedAtMs >= MOVE_GAP_MS) {
      const [angle, radius] = [(nowMs - startMs) / 200, 280 - (180 * (nowMs - startMs)) / STROKE_MS];
      input.move(centreX + radius * Math.cos(angle), centreY + radius * Math.sin(angle));
      movedAtMs = nowMs;
    }
    const rows = look();
    // One frame can reach the framebuffer in two parts.
    if (!rows.equals(before) && nowMs - changedAtMs > 7) [frames, changedAtMs] = [frames + 1, nowMs];
    before = rows;
  }
  input.button(false);
  return (1000 * frames) / STROKE_MS;
}

test.for(process.env.BENCH_LONG ? PAGES : PAGES.slice(0, 1))("a page of $name", async ({ name, options }) => {
  const desktop = await startDesktop({ size: "1366x768" });
  const { input, screen } = desktop;
  (await startSound(desktop, { isTimed: true })).listen(() => {});
  const disk = paintingsIn(join(desktop.folder, "data"));
  const page = crowdedPage(4999, options);
  // The last mark is an apple in the middle, so the page is whole once that shows.
  const painting = { ...page, marks: [...page.marks, { picture: ":apple:", x: 750, y: 500 }] };
  const hasApple = () => screen.pixel(screen.width / 2, screen.height / 2) === APPLE_RED;
  const [openings, rates]: number[][] = [[], []];

  for (let round = 0; round < ROUNDS; round++) {
    disk.write("easel", painting);
    const app = await launchApp(desktop, { settings: {} });
    const tile = (await app.button("Paint").boundingBox())!;
    input.move(tile.x + tile.width / 2, tile.y + tile.height / 2);
    await sleep(2000);
    expect(hasApple()).toBe(false);
    openings.push(
      timeUntil(() => [true, false].forEach((isDown) => input.button(isDown)), hasApple, 20_000) ?? Infinity,
    );

    await sleep(1000);
    rates.push(framesPerSecond(desktop, (await paperOf(app)).at([0.5, 0.5])));
    await expect.poll(() => disk.easel().length).toBeGreaterThan(5000);
    await app.stop();
  }
  const [opening, rate] = [median(openings), median(rates)];
  report(
    `A click at Home to a page of ${name}, median and worst of ${ROUNDS}`,
    `${opening.toFixed(0)} and ${Math.max(...openings).toFixed(0)} ms`,
    "median at most 500 ms",
    opening <= 500,
  );
  report("Frames a second of a stroke on that page", rate.toFixed(0), "50 or more", rate >= 50);
});

/** Paints a spiral on an empty page. The page counts its own frames, since reading a 4K screen is slow. */
async function frameRateAt(size: string) {
  const desktop = await startDesktop({ size });
  const { input, screen } = desktop;
  const app = await launchApp(desktop, { args: ["--activity", "paint"] });
  await sleep(2000);
  input.move(screen.width / 2, screen.height / 2);
  input.button(true);
  const perSecond = await pageFrameRate(app, () =>
    repeat(STROKE_MS / MOVE_GAP_MS, MOVE_GAP_MS, (step) => {
      const [angle, radius] = [step / 25, (screen.height * step) / 1700];
      input.move(screen.width / 2 + radius * Math.cos(angle), screen.height / 2 + radius * Math.sin(angle));
    }),
  );
  input.button(false);
  await app.stop();
  return perSecond;
}

test("a stroke at 4K", async () => {
  const [laptop, large] = [await frameRateAt("1366x768"), await frameRateAt("3840x2160")];
  report(
    "Frames a second of a stroke at 3840x2160, and at 1366x768",
    `${large.toFixed(0)} and ${laptop.toFixed(0)}`,
    "at least three quarters as many",
    large >= 0.75 * laptop,
  );
});
