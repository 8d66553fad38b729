/* How wide the brush is. A careful hand draws a fine line, and a sweeping one colours in. */
import { clamp } from "#app/base";

/** On a page 768 pixels high, a line is from 8 to 50 pixels wide. */
export const RADIUS = { fine: 5, broad: 32, dot: 14 };
/** In page units a millisecond. */
const SPEED = { careful: 0.3, sweeping: 2.6 };
/** Speed is averaged over about this long, since a pointer's events come unevenly. */
const SPEED_LAG_MS = 90;
/** The radius changes by at most this share of the way travelled. */
const STEEPEST_TAPER = 0.15;

export interface Brush {
  readonly radius: number;
  readonly speed: number;
}

export const RESTING_BRUSH: Brush = { radius: RADIUS.fine, speed: 0 };

/** A pen's `pressure` goes from 0 to 1. It is squared, so that an ordinary hand, which presses about half way, draws fairly fine. */
export const radiusAt = (pressure: number): number =>
  RADIUS.fine + (RADIUS.broad - RADIUS.fine) * pressure ** 2;

/** The brush after it has moved by `step`. A pen's `pressure`, from 0 to 1, takes the place of speed. */
export function brushAfter(before: Brush, step: number, elapsedMs: number, pressure?: number): Brush {
  const tookMs = Math.max(1, elapsedMs);
  const speed = before.speed + (step / tookMs - before.speed) * (1 - Math.exp(-tookMs / SPEED_LAG_MS));
  const breadth = clamp((speed - SPEED.careful) / (SPEED.sweeping - SPEED.careful), 0, 1);
  const wanted =
    pressure === undefined ? RADIUS.fine + (RADIUS.broad - RADIUS.fine) * breadth : radiusAt(pressure);
  const most = STEEPEST_TAPER * step;
  return { speed, radius: before.radius + clamp(wanted - before.radius, -most, most) };
}
