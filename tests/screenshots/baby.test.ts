/* A strip of frames for each thing that a baby does, into screenshots/, and the README's animation. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../support/app";
import { PALMS, poke, repeat, slap, swipe } from "../support/baby";
import { startDesktop, type Desktop } from "../support/desktop";
import { convert, film } from "../support/film";
import { ROOT, sleep, start } from "../support/processes";

const FRAMES_IN_STRIP = 8;
/** Each with the time that its strip covers. */
const ACTS: Record<string, [durationMs: number, act: (desktop: Desktop) => Promise<unknown>]> = {
  poke: [1800, (desktop) => poke(desktop, "KeyD")],
  palm: [900, (desktop) => slap(desktop, PALMS[0])],
  hold: [3600, ({ input }) => input.hold(["KeyH"], 2200)],
  again: [5200, (desktop) => repeat(5, 400, () => poke(desktop, "KeyE"))],
  palms: [2400, (desktop) => repeat(9, 250, (turn) => slap(desktop, PALMS[(turn * 2) % 5]))],
  space: [640, (desktop) => poke(desktop, "Space")],
  swipe: [1300, (desktop) => swipe(desktop)],
  touch: [640, ({ input, screen }) => input.click(screen.width * 0.75, screen.height * 0.78)],
};

test.for([
  ["english", "1366x768", "en"],
  ["arabic", "1366x768", "ar"],
  ["portrait", "600x1024", "en"],
  ["bambam", "1366x768", undefined],
] as const)("a baby's hands: %s", async ([name, size, locale]) => {
  const desktop = await startDesktop({ size });
  if (locale) await launchApp(desktop, { args: ["--activity", "toy", "--locale", locale] });
  else start("/usr/games/bambam", ["--mute"], { env: { ...desktop.env, SDL_AUDIODRIVER: "dummy" } });
  await sleep(3000);
  await desktop.input.press("KeyC");
  const strips: string[] = [];
  for (const [durationMs, act] of Object.values(ACTS)) {
    await sleep(2500);
    const frames = await film(desktop, durationMs / FRAMES_IN_STRIP, () =>
      Promise.all([act(desktop), sleep(durationMs + 60)]),
    );
    const strip = frames.slice(0, FRAMES_IN_STRIP);
    expect(strip.some((frame) => !frame.equals(strip[0])) || !locale).toBe(true);
    strips.push(join(desktop.folder, `${strips.length}.png`));
    convert(
      desktop,
      strip,
      [],
      "-resize",
      "340x340",
      "-bordercolor",
      "white",
      "-border",
      "2",
      "+append",
      strips.at(-1)!,
    );
  }
  mkdirSync(join(ROOT, "screenshots"), { recursive: true });
  execFileSync("convert", [...strips, "-append", join(ROOT, "screenshots", `baby-${name}.png`)]);
});

test("the README's animation", async () => {
  const desktop = await startDesktop({ size: "896x504" });
  await launchApp(desktop, { args: ["--activity", "toy"] });
  desktop.input.move(895, 503);
  await sleep(8000);

  const FRAME_MS = 60;
  const frames = await film(desktop, FRAME_MS, async () => {
    await sleep(600);
    await repeat(3, 750, (turn) => slap(desktop, PALMS[[1, 4, 0][turn]]));
    await desktop.input.hold(["KeyW"], 1500);
    await sleep(300);
  });
  expect(new Set(frames.map((frame) => frame.toString("latin1"))).size).toBeGreaterThan(40);
  const shrink = ["+dither", "-colors", "255", "-layers", "Optimize"];
  convert(desktop, frames, ["-delay", String(FRAME_MS / 10)], ...shrink, join(ROOT, "docs/images/toy.gif"));
});
