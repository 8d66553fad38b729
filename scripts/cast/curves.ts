/* Between cubic curves, which are stored, and polygons, which are easy to thicken and to cut. */
import type { Point } from "#app/keys";

/** A start, then two control points and an end for each curve. */
export type Curves = readonly Point[];
export type Polygon = readonly Point[];

export const plus = (a: Point, b: Point, times = 1): Point => [a[0] + times * b[0], a[1] + times * b[1]];
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const between = (a: Point, b: Point, share: number): Point => plus(a, minus(b, a), share);
const ORIGIN: Point = [0, 0];
const unit = (a: Point): Point => plus(ORIGIN, a, 1 / (distance(a, ORIGIN) || 1));

/** Counts round and round, in either direction. */
export const pointAt = (points: readonly Point[], index: number): Point =>
  points[(index + points.length) % points.length] ?? ORIGIN;

/** The angle through which a polygon turns at a corner, in radians. Clockwise is positive. */
export function turnAt(polygon: Polygon, index: number): number {
  const here = pointAt(polygon, index);
  const [from, to] = [minus(here, pointAt(polygon, index - 1)), minus(pointAt(polygon, index + 1), here)];
  return Math.atan2(cross(from, to), dot(from, to));
}

const NUMBERS_TAKEN: Partial<Record<string, number>> = { M: 2, L: 2, H: 1, V: 1, Q: 4, C: 6, S: 4 };

/** Reads an SVG path that uses M, L, H, V, Q, C, S and Z. A Z does nothing, since fills are always closed. */
export function readPath(path: string): Curves[] {
  const runs: Point[][] = [];
  let here = ORIGIN;
  for (const [, letter = "", text = ""] of path.replace(/z/gi, "").matchAll(/([a-z])([^a-z]*)/gi)) {
    const command = letter.toUpperCase();
    const numbers = (text.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    const count = NUMBERS_TAKEN[command];
    if (!count || numbers.length % count) throw new Error(`Cannot read "${letter}${text}" in ${path}`);
    for (let index = 0; index < numbers.length; index += count) {
      const base = letter === command ? ORIGIN : here;
      const number = (offset: number): number => numbers[index + offset] ?? 0;
      const point = (offset: number): Point => plus(base, [number(offset), number(offset + 1)]);
      const run = runs.at(-1) ?? [];
      let end = point(count - 2);
      if (command === "H") end = [base[0] + number(0), here[1]];
      if (command === "V") end = [here[0], base[1] + number(0)];
      if (command === "M" && index === 0) runs.push([end]);
      else if (command === "C") run.push(point(0), point(2), end);
      else if (command === "S") run.push(between(pointAt(run, -2), here, 2), point(0), end);
      else if (command === "Q") run.push(between(here, point(0), 2 / 3), between(end, point(0), 2 / 3), end);
      else run.push(between(here, end, 1 / 3), between(here, end, 2 / 3), end);
      here = end;
    }
  }
  return runs;
}

/** Adds a straight line back to the start, if one is needed. */
export function closed(curves: Curves): Curves {
  const [start, end] = [pointAt(curves, 0), pointAt(curves, -1)];
  if (distance(start, end) < 0.01) return curves;
  return [...curves, between(end, start, 1 / 3), between(end, start, 2 / 3), start];
}

function onCurve(a: Point, b: Point, c: Point, d: Point, t: number): Point {
  const s = 1 - t;
  const [wa, wb, wc, wd] = [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t];
  return [wa * a[0] + wb * b[0] + wc * c[0] + wd * d[0], wa * a[1] + wb * b[1] + wc * c[1] + wd * d[1]];
}

/** Points along the curves, from the very start to the very end. */
export function flatten(curves: Curves, steps = 14): Point[] {
  const points = [pointAt(curves, 0)];
  for (let index = 0; index + 3 < curves.length; index += 3) {
    const at = (offset: number): Point => pointAt(curves, index + offset);
    for (let step = 1; step <= steps; step++) points.push(onCurve(at(0), at(1), at(2), at(3), step / steps));
  }
  return points;
}

/** The same outline, with any curve halved whose control points stray from where they are allowed. */
export function tamed(curves: Curves, isAllowed: (point: Point) => boolean, halvings = 3): Curves {
  const result = [pointAt(curves, 0)];
  for (let index = 0; index + 3 < curves.length; index += 3) {
    const at = (offset: number): Point => pointAt(curves, index + offset);
    if (halvings === 0 || (isAllowed(at(1)) && isAllowed(at(2)))) result.push(at(1), at(2), at(3));
    else {
      const [ab, bc, cd] = [
        between(at(0), at(1), 0.5),
        between(at(1), at(2), 0.5),
        between(at(2), at(3), 0.5),
      ];
      const [abc, bcd] = [between(ab, bc, 0.5), between(bc, cd, 0.5)];
      result.push(
        ...tamed([at(0), ab, abc, between(abc, bcd, 0.5), bcd, cd, at(3)], isAllowed, halvings - 1).slice(1),
      );
    }
  }
  return result;
}

/** How far a fitted curve may stray, in drawing units: half a pixel on an animal 400 pixels wide. */
const TOLERANCE = 0.17;
/** A polygon that turns more sharply than this, in radians, is meant to have a corner there. */
const CORNER = 0.6;

/** The control points of one curve through all the points, by least squares, or nothing if no curve is near enough. */
function fitCurve(points: Polygon, leaving: Point, arriving: Point): readonly [Point, Point] | undefined {
  const [start, end] = [pointAt(points, 0), pointAt(points, -1)];
  let length = 0;
  let times = points
    .map((point, index) => (length += index && distance(point, pointAt(points, index - 1))))
    .map((along) => along / length);
  for (let attempt = 0; attempt < 6; attempt++) {
    let [aa, ab, bb, ax, bx] = [0, 0, 0, 0, 0];
    for (const [index, t] of times.entries()) {
      const [a, b] = [3 * t * (1 - t) ** 2, -3 * t * t * (1 - t)];
      const gap = minus(pointAt(points, index), onCurve(start, start, end, end, t));
      aa += a * a;
      ab += a * b * dot(leaving, arriving);
      bb += b * b;
      ax += a * dot(leaving, gap);
      bx += b * dot(arriving, gap);
    }
    const handle = (size: number): number => (size > 0 && size < 0.6 * length ? size : length / 3);
    const determinant = aa * bb - ab * ab;
    const first = plus(start, leaving, handle((ax * bb - bx * ab) / determinant));
    const second = plus(end, arriving, -handle((bx * aa - ax * ab) / determinant));
    let worst = 0;
    // Each point's time slides towards the nearest place on the curve, for the next attempt.
    times = times.map((t, index) => {
      const near = onCurve(start, first, second, end, t);
      const speed = minus(onCurve(start, first, second, end, t + 0.001), near);
      worst = Math.max(worst, distance(near, pointAt(points, index)));
      return t + (0.001 * dot(minus(pointAt(points, index), near), speed)) / (dot(speed, speed) || 1);
    });
    if (worst < TOLERANCE || points.length === 2) return [first, second];
    if (worst > 12 * TOLERANCE) break;
  }
  return undefined;
}

/** Without repeated points, and with extra ones along any long side, so that a curve cannot bulge between two. */
function evened(polygon: Polygon): Polygon {
  return polygon.flatMap((point, index) => {
    const next = pointAt(polygon, index + 1);
    const count = Math.ceil((distance(point, next) - 0.02) / 2.5);
    return Array.from({ length: count }, (_, step) => between(point, next, step / count));
  });
}

/** Closed curves that follow a polygon, each as long as it can be. */
export function fit(rough: Polygon): Curves {
  const polygon = evened(rough);
  const isCorner = polygon.map((_, index) => Math.abs(turnAt(polygon, index)) > CORNER);
  const direction = (index: number, side: 1 | -1): Point => {
    const [before, here, after] = [
      pointAt(polygon, index - 1),
      pointAt(polygon, index),
      pointAt(polygon, index + 1),
    ];
    const [from, to] = [unit(minus(here, before)), unit(minus(after, here))];
    if (isCorner[index % polygon.length]) return side > 0 ? to : from;
    return unit(between(from, to, distance(before, here) / (distance(before, here) + distance(here, after))));
  };
  const first = Math.max(0, isCorner.indexOf(true));
  const last = first + polygon.length;
  const twice = [...polygon, ...polygon];
  const curves = [pointAt(polygon, first)];
  for (let from = first; from < last;) {
    const curveTo = (to: number): readonly Point[] | undefined =>
      fitCurve(twice.slice(from, to + 1), direction(from, 1), direction(to, -1));
    let [near, far] = [from + 1, from + 1];
    while (far < last && !isCorner[far % polygon.length]) far++;
    for (let to = far; near < far; to = Math.ceil((near + far) / 2)) {
      if (curveTo(to)) near = to;
      else far = to - 1;
    }
    curves.push(...(curveTo(near) ?? []), pointAt(polygon, near));
    from = near;
  }
  return curves;
}
