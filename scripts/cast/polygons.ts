import type { Point } from "#app/keys";
import { between, cross, minus, plus, pointAt, turnAt, type Polygon } from "./curves";

export const isClockwise = (polygon: Polygon): boolean =>
  polygon.reduce((area, point, index) => area + cross(point, pointAt(polygon, index + 1)), 0) >= 0;

/** Of a clockwise polygon. The slack allows for the ripple that fitting leaves in a straight side. */
export const isConvex = (polygon: Polygon): boolean =>
  polygon.reduce((inward, _, index) => inward - Math.min(0, turnAt(polygon, index)), 0) < 0.1;

/** Moves a clockwise polygon's sides outwards, and rounds its corners. */
export function grown(polygon: Polygon, radiusAt: (index: number) => number): Polygon {
  return polygon.flatMap((point, index): Point[] => {
    const [dx, dy] = minus(point, pointAt(polygon, index - 1));
    const outwards = Math.atan2(-dx, dy);
    const turning = turnAt(polygon, index);
    // Where a line doubles back at its end, the turn could be read either way.
    const turn = turning < -3.1 ? Math.PI : turning;
    const towards = (angle: number, times = 1): Point =>
      plus(point, [Math.cos(angle), Math.sin(angle)], radiusAt(index) * times);
    if (turn < 0.3) return [towards(outwards + turn / 2, 1 / Math.max(0.5, Math.cos(turn / 2)))];
    const steps = Math.ceil(turn / 0.3);
    return Array.from({ length: steps + 1 }, (_, step) => towards(outwards + (turn * step) / steps));
  });
}

/** The part of a polygon inside a convex, clockwise one (Sutherland and Hodgman's method). */
export function clipped(polygon: Polygon, convex: Polygon): Polygon {
  return convex.reduce((left: Polygon, corner, side) => {
    const along = minus(pointAt(convex, side + 1), corner);
    const depth = (point: Point): number => cross(along, minus(point, corner));
    const kept: Point[] = [];
    for (const [index, point] of left.entries()) {
      const next = pointAt(left, index + 1);
      const [here, there] = [depth(point), depth(next)];
      if (here >= 0) kept.push(point);
      if (here * there < 0) kept.push(between(point, next, here / (here - there)));
    }
    return kept;
  }, polygon);
}
