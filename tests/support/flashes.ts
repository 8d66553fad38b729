import type { Framebuffer } from "./framebuffer";
import { sleep } from "./processes";

const LINEAR = Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

/** WCAG 2.3.1's two measures, each scaled so that a change of 1 counts. */
const MEASURES = [
  (red: number, green: number, blue: number) => (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 0.1,
  (red: number, green: number, blue: number) =>
    red >= 0.8 * (red + green + blue) ? (Math.max(0, red - green - blue) * 320) / 20 : 0,
];

/** Of all the thirds by thirds of the screen, the largest share whose points have changed at least `level` times. */
function largestShare(counts: Uint8Array, columns: number, level: number) {
  const rows = counts.length / columns;
  const [width, height] = [Math.ceil(columns / 3), Math.ceil(rows / 3)];
  // Sums of everything above and to the left, so that each window costs four look-ups.
  const sums = new Uint32Array((rows + 1) * (columns + 1));
  const at = (row: number, column: number) => row * (columns + 1) + column;
  let most = 0;
  for (let row = 1; row <= rows; row++) {
    for (let column = 1; column <= columns; column++) {
      const own = Number(counts[(row - 1) * columns + column - 1] >= level);
      sums[at(row, column)] =
        own + sums[at(row - 1, column)] + sums[at(row, column - 1)] - sums[at(row - 1, column - 1)];
      if (row < height || column < width) continue;
      const [top, left] = [row - height, column - width];
      most = Math.max(
        most,
        sums[at(row, column)] - sums[at(top, column)] - sums[at(row, left)] + sums[at(top, left)],
      );
    }
  }
  return most / (width * height);
}

export interface Frame {
  atMs: number;
  /** A grid of points, row by row, as `0xrrggbb`. */
  colours: Uint32Array;
}

/**
 * A flash is a pair of opposing changes, of a tenth in luminance or to and from saturated red.
 * `flashes` is the most in any one second over a quarter of a third by third of the screen.
 * `shareAtThree` is how near that came to three a second: 0.25 would be there.
 */
export function flashesIn(frames: Frame[], columns: number) {
  let [changes, shareAtThree] = [0, 0];
  for (const measure of MEASURES) {
    const valueOf = (colour: number) =>
      measure(LINEAR[(colour >> 16) & 255], LINEAR[(colour >> 8) & 255], LINEAR[colour & 255]);
    const extremes = Float32Array.from(frames[0].colours, valueOf);
    const directions = new Int8Array(extremes.length);
    const counts = new Uint8Array(extremes.length);
    const recent: { atMs: number; points: number[] }[] = [];
    frames.forEach(({ atMs, colours }, index) => {
      const points: number[] = [];
      for (let point = 0; index > 0 && point < colours.length; point++) {
        if (colours[point] === frames[index - 1].colours[point]) continue;
        const value = valueOf(colours[point]);
        const change = value - extremes[point];
        const isReversal = Math.sign(change) !== directions[point];
        if (isReversal && Math.abs(change) < 1) continue;
        [extremes[point], directions[point]] = [value, Math.sign(change)];
        if (isReversal) points.push(point);
      }
      if (points.length === 0) return;
      recent.push({ atMs, points });
      for (const point of points) counts[point]++;
      while (recent[0].atMs < atMs - 1000) for (const point of recent.shift()!.points) counts[point]--;
      while (largestShare(counts, columns, changes + 1) > 0.25) changes++;
      shareAtThree = Math.max(shareAtThree, largestShare(counts, columns, 6));
    });
  }
  return { flashes: changes / 2, shareAtThree };
}

const STEP = 10;

/** Watches the screen while `act` runs. The counting waits until afterwards, so that it takes no frames from the app. */
export async function watchFlashes(screen: Framebuffer, act: () => Promise<unknown>) {
  const columns = Math.floor(screen.row(0).length / 4 / STEP);
  const rows = Math.floor(screen.height / STEP);
  const frames: Frame[] = [];
  let isRunning = true;
  const acting = act().finally(() => (isRunning = false));
  for (; isRunning; await sleep(8)) {
    const colours = new Uint32Array(columns * rows);
    for (let row = 0; row < rows; row++) {
      const pixels = screen.row(STEP / 2 + row * STEP);
      for (let column = 0; column < columns; column++)
        colours[row * columns + column] = pixels.readUInt32LE(4 * (STEP / 2 + column * STEP));
    }
    frames.push({ atMs: performance.now(), colours });
  }
  await acting;
  return flashesIn(frames, columns);
}

export const countFlashes = async (screen: Framebuffer, act: () => Promise<unknown>) =>
  (await watchFlashes(screen, act)).flashes;
