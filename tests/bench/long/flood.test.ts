import { join } from "node:path";
import { expect, test } from "vitest";
import { backgroundOf, EN } from "../../support/answers";
import { spawnApp } from "../../support/app";
import { repeat } from "../../support/baby";
import { startDesktop } from "../../support/desktop";
import { ROOT, sleep, UNPRIVILEGED } from "../../support/processes";
import { peakOf, RATE, startSound } from "../../support/sound";
import { copyElectron, median, newHome, pause, report, timeUntil } from "../measure";

const TOY = { args: ["--activity", "toy"] };
const LETTERS = Array.from("QWERTYUIOPASDFGHJKLZXCVBNM", (letter) => `Key${letter}`);

test("the last of 5,000 keys in 8 s", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  const tap = (code: string) => [desktop.input.down(code), desktop.input.up(code)];
  (await startSound(desktop, { isTimed: true })).listen(() => {});
  await spawnApp(desktop, { ...TOY, settings: {} }).untilLock("locked");
  const others = LETTERS.filter((code) => EN[code].colour !== EN.KeyM.colour);
  const waits: number[] = [];
  for (let round = 0; round < 7; round++) {
    await sleep(3000);
    const startMs = performance.now();
    for (let index = 1; index < 5000; index++) {
      tap(others[index % others.length]);
      pause(Math.max(0, startMs + 1.6 * index - performance.now()));
    }
    const isShown = () => backgroundOf(desktop) === EN.KeyM.colour;
    expect(isShown()).toBe(false);
    waits.push(timeUntil(() => tap("KeyM"), isShown, 60_000) ?? Infinity);
  }
  report(
    "The last of 5,000 keys in 8 s shows after, median and worst of 7",
    `${median(waits).toFixed(0)} and ${Math.max(...waits).toFixed(0)} ms`,
    "at most 300 ms",
    Math.max(...waits) <= 300,
  );
});

/** The notes overlap throughout, so a millisecond of silence between the first and the last is a dropout. */
function dropoutsIn(heard: Float32Array) {
  const isLoud = (sample: number) => Math.abs(sample) > 0.1;
  const playing = heard.subarray(heard.findIndex(isLoud), heard.findLastIndex(isLoud));
  let [dropouts, wasSilent] = [0, false];
  for (let at = 0; at + RATE / 1000 < playing.length; at += RATE / 2000) {
    const isSilent = peakOf(playing.subarray(at, at + RATE / 1000)) < 1e-4;
    dropouts += Number(isSilent && !wasSilent);
    wasSilent = isSilent;
  }
  return { dropouts, seconds: playing.length / RATE };
}

test("dropouts under a palm, beside the bare page", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  const sound = await startSound(desktop, { isTimed: true });
  const electron = copyElectron();
  const commands = { playpen: [electron, ROOT], bare: [electron, join(ROOT, "tests/bench/bare/main.cjs")] };
  const totals = { playpen: 0, bare: 0 };
  for (let round = 0; round < 3; round++) {
    for (const [name, command] of Object.entries(commands)) {
      // Not as root, whose audio threads would run at real-time priority.
      const env = newHome();
      const asParent = { command, user: UNPRIVILEGED, env, dataFolder: env.HOME };
      const app = spawnApp(desktop, { ...TOY, ...asParent, settings: { volume: 100 } });
      await sleep(4000);
      const heard = await sound.record(() =>
        repeat(150, 120, (turn) => desktop.input.hold(LETTERS.slice(turn % 18, (turn % 18) + 8), 60)),
      );
      await app.stop();
      const { dropouts, seconds } = dropoutsIn(heard);
      expect(seconds).toBeGreaterThan(15);
      totals[name] += dropouts;
    }
  }
  report(
    "Dropouts in 450 slaps of eight keys",
    `playpen ${totals.playpen}, bare ${totals.bare}`,
    "no more than the bare page",
    totals.playpen <= totals.bare,
  );
});
