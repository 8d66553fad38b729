import type { Framebuffer } from "./framebuffer";
import { sleep } from "./processes";

const STEP = 12;
/** WCAG 2.3.1: a quarter of a ten-degree field, which is 341 by 256 pixels of a 1024 by 768 screen. */
const AREA_SHARE = (0.25 * 341 * 256) / (1024 * 768);
const LINEAR = Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

/**
 * Watches the screen while `act` runs, and gives the most flashes in any one second. A flash is a
 * pair of opposing changes of a tenth in luminance; the figure is the highest that a large enough
 * area reached together, wherever on the screen its parts lie.
 */
export async function countFlashes(screen: Framebuffer, act: () => Promise<unknown>) {
  const points: { extreme: number; direction: number; changes: number[] }[] = [];
  let isRunning = true;
  const acting = act().finally(() => (isRunning = false));
  let worst = 0;
  for (; isRunning; await sleep(8)) {
    const nowMs = performance.now();
    let index = 0;
    for (let y = STEP / 2; y < screen.height; y += STEP) {
      const row = screen.row(y);
      for (let at = STEP * 2; at < row.length; at += STEP * 4) {
        const luminance =
          0.2126 * LINEAR[row[at + 2]] + 0.7152 * LINEAR[row[at + 1]] + 0.0722 * LINEAR[row[at]];
        const point = (points[index++] ??= { extreme: luminance, direction: 0, changes: [] });
        const change = luminance - point.extreme;
        if (Math.sign(change) === point.direction) {
          point.extreme = luminance;
        } else if (Math.abs(change) >= 0.1) {
          Object.assign(point, { extreme: luminance, direction: Math.sign(change) });
          point.changes.push(nowMs);
        }
        while (point.changes[0] < nowMs - 1000) point.changes.shift();
      }
    }
    const counts = Uint8Array.from(points, ({ changes }) => changes.length).sort();
    worst = Math.max(worst, counts.at(-Math.ceil(counts.length * AREA_SHARE))! / 2);
  }
  await acting;
  return worst;
}
