import { distance, type Point } from "#app/base";
import type { Stroke } from "./painting";

/** The brush at one place along a stroke. */
export interface Dab extends Point {
  readonly radius: number;
}

/** A curve is cut into straight pieces of about this length. */
const PIECE_LENGTH = 11;

export function dabAt({ points }: Stroke, index: number): Dab {
  return { x: points[3 * index] ?? 0, y: points[3 * index + 1] ?? 0, radius: points[3 * index + 2] ?? 0 };
}

/** Points this close together are mostly a hand's tremor. */
const TREMOR_SPAN = 140;

/** Draws a point towards the middle of its neighbours, and the more so the nearer they are. */
function steadied(before: Dab, dab: Dab, after: Dab): Dab {
  const span = distance(before, dab) + distance(dab, after);
  const pull = 0.4 * Math.max(0, 1 - span / TREMOR_SPAN);
  return {
    x: dab.x + pull * (before.x + after.x - 2 * dab.x),
    y: dab.y + pull * (before.y + after.y - 2 * dab.y),
    radius: dab.radius,
  };
}

/**
 * The smooth line along the middle of a stroke, from its first point to its last. It is a cubic B-spline, which passes
 * near the points between rather than through them, and so irons out a shaky hand.
 */
export function spineOf(stroke: Stroke): Dab[] {
  const last = stroke.points.length / 3 - 1;
  // Repeating each end point draws the curve all the way to it.
  const at = (index: number): Dab =>
    index === 0 || index >= last
      ? dabAt(stroke, Math.min(last, index))
      : steadied(dabAt(stroke, index - 1), dabAt(stroke, index), dabAt(stroke, index + 1));
  const spine = [at(0)];
  if (last === 0) return spine;
  let [a, b, c] = [at(0), at(0), at(0)];
  for (let index = 1; index <= last + 2; index++) {
    const d = at(index);
    const length = distance(a, d) / 3;
    const pieces = Math.max(1, Math.round(length / PIECE_LENGTH));
    for (let piece = 1; piece <= pieces; piece++) {
      const t = piece / pieces;
      const ofA = ((1 - t) * (1 - t) * (1 - t)) / 6;
      const ofB = (3 * t * t * t - 6 * t * t + 4) / 6;
      const ofD = (t * t * t) / 6;
      const ofC = 1 - ofA - ofB - ofD;
      spine.push({
        x: ofA * a.x + ofB * b.x + ofC * c.x + ofD * d.x,
        y: ofA * a.y + ofB * b.y + ofC * c.y + ofD * d.y,
        radius: ofA * a.radius + ofB * b.radius + ofC * c.radius + ofD * d.radius,
      });
    }
    a = b;
    b = c;
    c = d;
  }
  return spine;
}
