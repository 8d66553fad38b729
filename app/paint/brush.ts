/* How wide the brush is, and how large it is shown. A careful hand draws a fine line, and a sweeping one colours in. */
import { clamp, distance, type Point } from "#app/base";

/** On a page 768 pixels high, a line is from 8 to 50 pixels wide. */
export const RADIUS = { fine: 5, broad: 32, dot: 14 };
/** In page units a millisecond. */
const SPEED = { careful: 0.3, sweeping: 2.6, fullSize: 0.7 };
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

function speedAfter(before: number, step: number, elapsedMs: number): number {
  const tookMs = Math.max(1, elapsedMs);
  return before + (step / tookMs - before) * (1 - Math.exp(-tookMs / SPEED_LAG_MS));
}

/** The brush after it has moved by `step`. A pen's `pressure`, from 0 to 1, takes the place of speed. */
export function brushAfter(before: Brush, step: number, elapsedMs: number, pressure?: number): Brush {
  const speed = speedAfter(before.speed, step, elapsedMs);
  const breadth = clamp((speed - SPEED.careful) / (SPEED.sweeping - SPEED.careful), 0, 1);
  const wanted =
    pressure === undefined ? RADIUS.fine + (RADIUS.broad - RADIUS.fine) * breadth : radiusAt(pressure);
  const most = STEEPEST_TAPER * step;
  return { speed, radius: before.radius + clamp(wanted - before.radius, -most, most) };
}

/** The picture of a brush that stands for the pointer: where it is on the page, and when it last moved. */
export interface ShownBrush extends Point {
  readonly atMs: number;
  readonly speed: number;
}

export function shownBrushAt(before: ShownBrush | undefined, { x, y }: Point, nowMs: number): ShownBrush {
  const speed = before ? speedAfter(before.speed, distance(before, { x, y }), nowMs - before.atMs) : 0;
  return { x, y, atMs: nowMs, speed };
}

/**
 * From 0 to 1. A picture that is scribbled to and fro makes all that it passes over flicker. So it shrinks as it speeds
 * up, and never sweeps more of the page in a second than it does at `SPEED.fullSize`.
 */
export function shownSize({ speed, atMs }: ShownBrush, nowMs: number): number {
  return Math.min(1, SPEED.fullSize / speedAfter(speed, 0, nowMs - atMs));
}
