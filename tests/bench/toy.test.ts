import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, spawnApp } from "../support/app";
import { PALMS, poke, repeat, slap } from "../support/baby";
import { startDesktop } from "../support/desktop";
import { ROOT, sleep } from "../support/processes";
import { startSound } from "../support/sound";
import { plainPng, zipOf } from "../support/tables";
import { median, pageFrameRate, pause, percentile, report } from "./measure";

const TOY = { args: ["--activity", "toy"] };
const BEAT_MS = 250;
const PROBES = Number(process.env.BENCH_PROBES ?? 40);
/** The next probe comes once the last one's picture has left the land, which takes about this many palms. */
const PALMS_A_PROBE = { least: 6, most: 15 };

/** Even half faded in, and like nothing else that these palms show. */
function hasMagenta(rows: Buffer) {
  for (let at = 0; at < rows.length; at += 4 * 12)
    if (Math.min(rows[at], rows[at + 2]) - rows[at + 1] > 60) return true;
  return false;
}

test("under four palms a second", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  const { input, screen, folder } = desktop;
  (await startSound(desktop, { isTimed: true })).listen(() => {});
  // The probe is a key with a magenta picture. It is never a palm's first key, so it never has the card.
  const pack = { "keys.csv": "key,picture\nDigit5,probe.png\n", "probe.png": plainPng("#ff00ff", 200, 200) };
  writeFileSync(join(folder, "pack.zip"), zipOf(pack));
  await spawnApp(desktop, { args: [...TOY.args, "--key-table", "pack.zip"], settings: {} }).untilLock(
    "locked",
  );
  await sleep(4000);

  const look = screen.watchRows(Array.from({ length: 30 }, (_, index) => 60 + 24 * index));
  const latencies: number[] = [];
  let [frames, changedAtMs, before] = [0, 0, look()];
  let probedAtMs: number | undefined;
  function watchUntil(endMs: number) {
    for (; performance.now() < endMs; pause(1.5)) {
      const [rows, nowMs] = [look(), performance.now()];
      // One frame can reach the framebuffer in two parts.
      const isNew = !rows.equals(before) && nowMs - changedAtMs > 7;
      if (isNew) [frames, changedAtMs] = [frames + 1, nowMs];
      before = rows;
      if (probedAtMs === undefined || !(hasMagenta(rows) || nowMs - probedAtMs > 1000)) continue;
      latencies.push(nowMs - probedAtMs);
      probedAtMs = undefined;
    }
  }

  const startMs = performance.now();
  for (let turn = 0, probed = 0; latencies.length < PROBES && turn < PROBES * PALMS_A_PROBE.most; turn++) {
    // The kite has magenta bows.
    const palm = PALMS[turn % 4].map((code) => (code === "KeyK" ? "KeyP" : code));
    const isProbe = turn - probed >= PALMS_A_PROBE.least && !hasMagenta(before);
    if (isProbe) [probed, palm[1 + (latencies.length % 5)]] = [turn, "Digit5"];
    for (const code of palm) {
      if (code === "Digit5") probedAtMs = performance.now();
      input.down(code);
      watchUntil(performance.now() + 3);
    }
    watchUntil(startMs + turn * BEAT_MS + 110);
    input.up(...palm);
    // The uneven step walks the presses across the frame.
    watchUntil(startMs + (turn + 1) * BEAT_MS + ((turn * 7) % 17));
  }
  const perSecond = (1000 * frames) / (performance.now() - startMs);
  const p95 = percentile(latencies, 0.95);
  expect(latencies).toHaveLength(PROBES);
  report("Frames a second under four palms a second", perSecond.toFixed(0), "55 or more", perSecond >= 55);
  report(
    "A press to its own picture under those palms, median and p95",
    `${median(latencies).toFixed(0)} and ${p95.toFixed(0)} ms`,
    "p95 at most 50 ms",
    p95 <= 50,
  );
});

/** A palm four times a second, or a lone key once a second. The page counts its own frames, since reading a 4K screen is slow. */
async function frameRateAt(size: string, isLone = false) {
  const desktop = await startDesktop({ size });
  const app = await launchApp(desktop, TOY);
  await sleep(3000);
  const perSecond = await pageFrameRate(app, () =>
    isLone
      ? repeat(6, 1000, (turn) => poke(desktop, PALMS[1][turn]))
      : repeat(28, BEAT_MS, (turn) => slap(desktop, PALMS[turn % 4])),
  );
  await app.stop();
  return perSecond;
}

test("at 4K", async () => {
  const laptop = await frameRateAt("1366x768");
  for (const [name, isLone, least] of [
    ["a key a second", true, 0.65],
    ["four palms a second", false, 0.25],
  ] as const) {
    const large = await frameRateAt("3840x2160", isLone);
    report(
      `Frames a second at 3840x2160, under ${name}`,
      large.toFixed(0),
      `${(large / laptop).toFixed(2)}x the ${laptop.toFixed(0)} under palms at 1366x768, at least ${least}x`,
      large >= least * laptop,
    );
  }
});

test.for([
  ["Pictures", /^pictures\.json$/, 400],
  ["Sounds", /\.ogg$/, 2000],
] as const)("the size of the %s", ([name, pattern, mostKB]) => {
  const folder = join(ROOT, "dist/page");
  const files = readdirSync(folder).filter((file) => pattern.test(file));
  const kB = files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 1000;
  expect(kB).toBeGreaterThan(0);
  report(name, `${kB.toFixed(0)} kB`, `at most ${mostKB} kB`, kB <= mostKB);
});
