import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backgroundOf, EN } from "../support/answers";
import { startDesktop, type Desktop } from "../support/desktop";
import { ROOT, sleep, start, UNPRIVILEGED } from "../support/processes";
import { peakOf, startSound } from "../support/sound";
import {
  copyElectron,
  glance,
  median,
  memoryMiB,
  newHome,
  pause,
  percentile,
  report,
  timeUntil,
} from "./measure";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);
const KEYS = ["KeyS", "KeyD", "KeyF", "KeyA"];
const KEYS_A_ROUND = 12;
const SOUNDS_A_ROUND = 6;
const LAUNCHES = 21;
/** Long enough for a note to end and a picture to arrive. The uneven step walks the presses across the frame. */
const gapMs = (index: number) => 1000 + ((index * 7) % 17);

function prepareContenders() {
  const electron = copyElectron();
  const commands = {
    playpen: [electron, ROOT, "--activity", "toy"],
    bare: [electron, join(ROOT, "tests/bench/bare/main.cjs")],
    bambam: ["/usr/games/bambam"],
  };
  return Object.entries(commands).map(([name, [program, ...args]]) => {
    const own = newHome();
    return {
      name,
      launch: ({ env }: Desktop) => start(program, args, { env: { ...env, ...own }, ...UNPRIVILEGED }),
    };
  });
}

function tap({ input }: Desktop, code: string) {
  input.down(code);
  input.up(code);
}

async function tapUntilAnswered(desktop: Desktop, { child, output }: ReturnType<typeof start>) {
  const isAnswered = () => backgroundOf(desktop) === EN.KeyA.colour;
  const endMs = performance.now() + 30_000;
  while (!timeUntil(() => tap(desktop, "KeyA"), isAnswered, 10)) {
    if (performance.now() > endMs)
      throw new Error(`${child.spawnargs.join(" ")} did not answer:\n${output()}`);
    await sleep(0);
  }
}

/** 3,000 keys in 12 s, then the time until the last one shows. bambam has no known last picture, so for it, until the screen rests. */
function catchUpMs(desktop: Desktop, isBambam: boolean) {
  const startMs = performance.now();
  for (let index = 0; index < 2999; index++) {
    tap(desktop, KEYS[index % KEYS.length]);
    pause(Math.max(0, startMs + 4 * (index + 1) - performance.now()));
  }
  if (!isBambam)
    return timeUntil(
      () => tap(desktop, "KeyM"),
      () => backgroundOf(desktop) === EN.KeyM.colour,
      120_000,
    )!;
  tap(desktop, "KeyM");
  for (let totalMs = 0, endMs = performance.now(); ; totalMs = performance.now() - endMs) {
    const before = glance(desktop.screen);
    if (
      !timeUntil(
        () => pause(20),
        () => !glance(desktop.screen).equals(before),
        1500,
      )
    )
      return totalMs;
  }
}

test("beside the bare page and bambam", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  const sound = await startSound(desktop);
  const contenders = prepareContenders();
  const figures = Object.fromEntries(
    contenders.map(({ name }) => [name, { pixels: [], sound: [], memory: [], catchUp: [] }]),
  );

  // Round 0 warms the disk cache and makes the profiles, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { name, launch } of contenders) {
      const own = figures[name];
      const app = launch(desktop);
      if (name === "bambam") await sleep(2500).then(() => desktop.input.press("KeyA"));
      else await tapUntilAnswered(desktop, app);
      expect(name !== "playpen" || !desktop.input.isKeyboardFree()).toBe(true);
      await sleep(2000);

      for (let index = 0; round > 0 && index < KEYS_A_ROUND; index++) {
        const before = glance(desktop.screen);
        const latencyMs = timeUntil(
          () => tap(desktop, KEYS[index % KEYS.length]),
          () => !glance(desktop.screen).equals(before),
          2000,
        );
        expect(latencyMs ?? name).not.toBe("playpen");
        if (latencyMs) own.pixels.push(latencyMs);
        await sleep(gapMs(index));
      }
      for (let index = 0; round > 0 && name !== "bambam" && index < SOUNDS_A_ROUND; index++) {
        const heard = new Promise<number>((resolve) =>
          sound.listen((samples) => peakOf(samples) > 0.001 && resolve(performance.now())),
        );
        const pressedAtMs = performance.now();
        tap(desktop, KEYS[index % KEYS.length]);
        own.sound.push((await heard) - pressedAtMs);
        await sleep(gapMs(index));
      }
      if (round > 0) own.memory.push(memoryMiB(app.pid));
      if (round === ROUNDS) own.catchUp.push(catchUpMs(desktop, name === "bambam"));
      await app.stop();
      await sleep(500);
    }
  }

  const of = (measure: string, share = 0.5) =>
    Object.values(figures).map((own) => percentile(own[measure], share));
  const listed = (values: number[], unit: string) =>
    Object.keys(figures)
      .flatMap((name, at) => (values[at] === undefined ? [] : `${name} ${values[at].toFixed(1)} ${unit}`))
      .join(", ");
  function compare(measure: string, title: string, unit: string, against: "bare" | "bambam", limit: number) {
    const ratio = median(figures.playpen[measure]) / median(figures[against][measure]);
    report(
      title,
      listed(of(measure), unit),
      `${ratio.toFixed(2)}x ${against}, at most ${limit}x`,
      ratio <= limit,
    );
  }
  report(
    "Machine",
    `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB; ${ROUNDS} rounds`,
  );
  compare("pixels", "Key to pixels, median", "ms", "bare", 1);
  compare("pixels", "Key to pixels, median", "ms", "bambam", 0.5);
  report("Key to pixels, p99", listed(of("pixels", 0.99), "ms"));
  compare("sound", "Key to sound, median", "ms", "bare", 0.7);
  compare("memory", "Memory at rest (PSS)", "MiB", "bare", 1.1);
  report(
    "Catching up after 3,000 keys",
    listed(of("catchUp"), "ms"),
    "at most 300 ms",
    of("catchUp")[0] <= 300,
  );
});

/** In close turns, and without bambam: whichever came after it would find less of Electron in the caches. */
test("launch, beside the bare page", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  (await startSound(desktop)).listen(() => {});
  const contenders = prepareContenders().filter(({ name }) => name !== "bambam");
  const times: Record<string, number[]> = { playpen: [], bare: [] };
  for (let round = 0; round <= LAUNCHES; round++) {
    for (const { name, launch } of contenders) {
      const launchedAtMs = performance.now();
      const app = launch(desktop);
      await tapUntilAnswered(desktop, app);
      if (round > 0) times[name].push(performance.now() - launchedAtMs);
      expect(desktop.input.isKeyboardFree()).toBe(name === "bare");
      await sleep(500).then(() => app.stop());
      await sleep(500);
    }
  }
  const [playpen, bare] = [median(times.playpen), median(times.bare)];
  report(
    "Launch to first answered key",
    `playpen ${playpen.toFixed(0)} ms, bare ${bare.toFixed(0)} ms`,
    `${(playpen / bare).toFixed(2)}x bare, at most 1.1x`,
    playpen <= 1.1 * bare,
  );
});
