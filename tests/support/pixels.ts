/* Finding things on the real screen. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpackShapes } from "#app/keys";
import type { Desktop } from "./desktop";
import type { Framebuffer } from "./framebuffer";
import { ROOT, sleep, until } from "./processes";

/** A band of the screen, as shares of its height. */
type Band = readonly [top: number, bottom: number];
export const LAND: Band = [0.57, 1];
export const APPLE_RED = "#f8312f";

const numberOf = (colour: string) => parseInt(colour.slice(1), 16);

/** The box around every pixel of exactly this colour, and how many there are. */
export function boxOfColour(screen: Framebuffer, colour: string, [from, to]: Band = [0, 1]) {
  const frame = screen.frame();
  const wanted = numberOf(colour);
  let [left, top, right, bottom, count] = [Infinity, Infinity, 0, 0, 0];
  const columns = new Set<number>();
  for (let y = Math.floor(from * screen.height); y < to * screen.height; y++) {
    for (let x = 0; x < screen.width; x++) {
      if (frame.readUIntLE(4 * (y * screen.width + x), 3) !== wanted) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      columns.add(x);
      count++;
    }
  }
  /** How many separate things stand side by side. */
  const runs = [...columns].filter((x) => !columns.has(x - 1)).length;
  return count ? { x: left, y: top, width: right - left, height: bottom - top, count, runs } : undefined;
}

let shapes: Record<string, string[][] | string> | undefined;

/** The colours that a stock picture is drawn in. */
export function coloursOfPicture(name: string) {
  shapes ??= JSON.parse(readFileSync(join(ROOT, "dist/page/pictures.json"), "utf8")).pictures;
  const stored = shapes![name];
  const layers = typeof stored === "string" ? unpackShapes(stored) : stored;
  return new Set(layers.map(([colour]) => numberOf(colour === "#fff" ? "#ffffff" : colour)));
}

/** Which of these pictures has the most of its colours in the box. `undefined` if none is there. */
export function likeliestPicture(
  screen: Framebuffer,
  box: { x: number; y: number; width: number; height: number },
  names: readonly string[],
  frame = screen.frame(),
) {
  const scores = names.map((name) => {
    const colours = coloursOfPicture(name);
    let score = 0;
    for (let y = Math.round(box.y); y < box.y + box.height; y += 3) {
      for (let x = Math.round(box.x); x < box.x + box.width; x += 3)
        score += Number(colours.has(frame.readUIntLE(4 * (y * screen.width + x), 3)));
    }
    return score;
  });
  const best = Math.max(...scores);
  return best > (box.width * box.height) / 9 / 8 ? names[scores.indexOf(best)] : undefined;
}

/** Waits until the screen has not changed for longer than any pause within the toy's movements. */
export async function untilStill({ screen }: Desktop, quietMs = 700) {
  await until("the screen to come to rest", async () => {
    const before = screen.frame();
    for (let waitedMs = 0; waitedMs < quietMs; waitedMs += 50) {
      await sleep(50);
      if (!screen.frame().equals(before)) return false;
    }
    return true;
  });
}
