/* The land when it is busy, a strip of frames for each thing that a child can do there, Home and the sunset. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seededRandom } from "#app/base";
import { MAIN_BLOCK_CODES } from "#app/input";
import { launchApp } from "../support/app";
import { poke, repeat } from "../support/baby";
import { THREE_CHILDREN } from "../support/children";
import { startDesktop, type Desktop } from "../support/desktop";
import { convert, film } from "../support/film";
import { drag, landOf, letOut, pixelOf } from "../support/land";
import { MISFITS } from "../support/misfits";
import { untilStill } from "../support/pixels";
import { ROOT, sleep } from "../support/processes";

const FOLDER = join(ROOT, "screenshots");
mkdirSync(FOLDER, { recursive: true });
const shoot = ({ screen }: Desktop, name: string) => screen.save(join(FOLDER, `land-${name}.png`));

test.for(["1366x768", "600x1024"])("a day on the land at %s", async (size) => {
  const desktop = await startDesktop({ size });
  const children = THREE_CHILDREN.map((child, index) => ({
    ...child,
    name: index === 1 ? "Anna-Lena Marie" : child.name,
    settings: { timerMinutes: 5 },
  }));
  const app = await launchApp(desktop, { settings: { children } });
  await sleep(800);
  shoot(desktop, `${size}-who`);
  await app.click("Ada");
  await sleep(600);
  const sign = (await app.page.getByRole("button", { name: "Paint" }).boundingBox())!;
  desktop.input.move(sign.x + 30, sign.y + 30);
  await sleep(700);
  shoot(desktop, `${size}-home`);
  expect(await app.page.evaluate(MISFITS)).toEqual([]);
  await app.click("Key toy");
  await sleep(800);
  shoot(desktop, `${size}-0`);

  const random = seededRandom(3);
  const keys = MAIN_BLOCK_CODES.filter((code) => /^(Key|Digit)/.test(code));
  const press = () => desktop.input.hold([keys[Math.floor(random() * keys.length)]], 30);
  await repeat(30, 350, press);
  await untilStill(desktop);
  shoot(desktop, `${size}-30`);
  await repeat(270, 60, press);
  await untilStill(desktop);
  shoot(desktop, `${size}-300`);

  await app.skipTime(3.4 * 60_000);
  await sleep(1500);
  shoot(desktop, `${size}-sunset`);
  await app.skipTime(2 * 60_000);
  await app.page.locator(".goodnight").waitFor();
  await sleep(3500);
  shoot(desktop, `${size}-rest`);
});

const FRAMES_IN_STRIP = 8;

test.for(["off", "on"])("what a child can do on the land, with calm mode %s", async (calm) => {
  const desktop = await startDesktop({ size: "1024x600" });
  await launchApp(desktop, { args: ["--activity", "toy"], settings: { calm } });
  const { input } = desktop;
  const land = landOf(desktop);
  const [train, dog, pig] = await letOut(desktop, ["KeyT", "KeyD", "KeyP", "KeyE"]);
  const touch = (point: { x: number; y: number }) => input.click(...pixelOf(desktop, point));
  const acts: [durationMs: number, act: () => Promise<unknown>][] = [
    [1900, () => drag(desktop, dog, train)],
    [3800, () => poke(desktop, "KeyT")],
    [3200, () => drag(desktop, pig, pixelOf(desktop, land.pond))],
    [4000, () => poke(desktop, "KeyA")],
    [4000, () => touch(land.tree)],
    [1600, () => repeat(4, 60, (turn) => touch([land.sun, land.moon, land.clouds[0], land.pond][turn]))],
  ];
  const strips: string[] = [];
  for (const [durationMs, act] of acts) {
    const frames = await film(desktop, durationMs / FRAMES_IN_STRIP, () =>
      Promise.all([act(), sleep(durationMs + 60)]),
    );
    const strip = frames.slice(0, FRAMES_IN_STRIP);
    expect(strip.some((frame) => !frame.equals(strip[0]))).toBe(true);
    strips.push(join(desktop.folder, `${strips.length}.png`));
    const sheet = [
      "-resize",
      "480x",
      "-bordercolor",
      "white",
      "-border",
      "2",
      "+append",
      "+repage",
      "-crop",
      "50%x100%",
      "+repage",
    ];
    convert(desktop, strip, [], ...sheet, "-append", strips.at(-1)!);
    await untilStill(desktop);
  }
  execFileSync("convert", [...strips, "-append", join(FOLDER, `land-acts-calm-${calm}.png`)]);
});
