import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectToyAnswers } from "../support/answers";
import { launchApp, spawnApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { ROOT, sleep, UNPRIVILEGED } from "../support/processes";
import { peakOf, RATE, startSound } from "../support/sound";
import { copyElectron, median, newHome, pause, percentile, report, timeUntil } from "./measure";

const TOY = { args: ["--activity", "toy"] };
const LETTERS = Array.from("QWERTYUIOPASDFGHJKLZXCVBNM", (letter) => `Key${letter}`);

test("the first sign of a key, at ten keys a second with pictures moving", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  const { input, screen } = desktop;
  await startSound(desktop);
  const app = await launchApp(desktop, TOY);

  // Each key's first sign is a flower with a yellow heart. One slow round finds where each plot has it.
  const HEART = "#fff3b0";
  const hearts: { x: number; y: number }[] = [];
  for (const code of LETTERS.slice(0, 12)) {
    await expectToyAnswers(desktop, code);
    await sleep(200);
    const { x, y, width, height } = (await app.page.locator(".flower:not([hidden])").boundingBox())!;
    hearts.push({ x: x + width / 2, y: y + height / 2 });
  }
  await sleep(2000);

  const latencies: number[] = [];
  const startMs = performance.now();
  for (let index = 0; index < 600; index++) {
    const { x, y } = hearts[index % hearts.length];
    const code = LETTERS[index % LETTERS.length];
    expect(screen.pixel(x, y)).not.toBe(HEART);
    latencies.push(
      timeUntil(
        () => (input.down(code), input.up(code)),
        () => screen.pixel(x, y) === HEART,
        500,
      ) ?? 500,
    );
    pause(Math.max(0, startMs + 100 * (index + 1) - performance.now()));
  }
  const p99 = percentile(latencies, 0.99);
  report(
    "First sign at 10 keys a second, median and p99",
    `${median(latencies).toFixed(1)} and ${p99.toFixed(1)} ms`,
    "p99 at most 50 ms",
    p99 <= 50,
  );
});

test("no dropout under a palm", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  const sound = await startSound(desktop);
  // Not as root, whose audio threads would run at real-time priority.
  const env = newHome();
  const asParent = { command: [copyElectron(), ROOT], user: UNPRIVILEGED, env, dataFolder: env.HOME };
  await spawnApp(desktop, { ...TOY, ...asParent, settings: { volume: 100 } }).untilLock("locked");
  await sleep(3000);
  const heard = await sound.record(async () => {
    for (let slap = 0; slap < 150; slap++)
      await desktop.input.hold(LETTERS.slice(slap % 18, (slap % 18) + 8), 60).then(() => sleep(60));
  });
  // The notes overlap throughout, so a millisecond of silence between the first and the last is a dropout.
  const isLoud = (sample: number) => Math.abs(sample) > 0.1;
  const playing = heard.subarray(heard.findIndex(isLoud), heard.findLastIndex(isLoud));
  let [dropouts, wasSilent] = [0, false];
  for (let at = 0; at + RATE / 1000 < playing.length; at += RATE / 2000) {
    const isSilent = peakOf(playing.subarray(at, at + RATE / 1000)) < 1e-4;
    dropouts += Number(isSilent && !wasSilent);
    wasSilent = isSilent;
  }
  expect(playing.length / RATE).toBeGreaterThan(15);
  report("Dropouts in 150 slaps of eight keys", String(dropouts), "none", dropouts === 0);
});

test("the size of the pictures", () => {
  const folder = join(ROOT, "dist/page");
  const sizes = readdirSync(folder)
    .filter((name) => name.startsWith("picture-"))
    .map((name) => statSync(join(folder, name)).size);
  const kB = sizes.reduce((sum, size) => sum + size, 0) / 1000;
  expect(sizes.length).toBeGreaterThan(100);
  report("Pictures", `${sizes.length}, ${kB.toFixed(0)} kB`, "at most 400 kB", kB <= 400);
});
