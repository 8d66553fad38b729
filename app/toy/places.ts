/* Where on the land a picture may be, and how it gets there. */
import { clamp, stableHash, type Point } from "#app/base";
import { placeOf, type KeyPlace } from "#app/input";
import { depthAt, isInside, type Land } from "#app/land";
import type { Kind } from "./kinds";

/** A picture's place and size. */
export interface Footing extends Point {
  readonly size: number;
}

/** Keys outside the main block lie differently on every keyboard. The top row is spread out, and the rest go right. */
function keyPlaceOf(code: string): KeyPlace {
  const functionKey = code === "Escape" ? "0" : /^F(\d+)$/.exec(code)?.[1];
  if (functionKey !== undefined) return { x: Math.min(1, Number(functionKey) / 13), y: 0 };
  const hash = stableHash(code);
  return placeOf(code) ?? { x: 0.8 + (hash % 20) / 100, y: ((hash >>> 8) % 100) / 100 };
}

/** A key's position on the land, as if the keyboard were laid over it. */
export function pointOfKey({ aspect, lanes }: Land, code: string): Point {
  const { x, y } = keyPlaceOf(code);
  return { x: x * aspect, y: lanes.path + y * (lanes.road - lanes.path) };
}

/** The nearest footing at which the whole picture is on the screen. Its size is that of its depth, unless given. */
export function footingAt(
  land: Land,
  kind: Kind,
  { x, y }: Point,
  size = kind.size * depthAt(land, y),
): Footing {
  return { x: clamp(x, 0.5 * size, land.aspect - 0.5 * size), y: clamp(y, size, 0.99), size };
}

/** The rails or the road, for what has wheels. */
export function ownLaneOf({ lanes }: Land, { habitats: [home] }: Kind): number | undefined {
  return home === "rails" || home === "road" ? lanes[home] : undefined;
}

/** The ground nearest to `point` on which this kind can stand. */
export function groundNear(land: Land, kind: Kind, point: Point): Footing {
  const { x, y } = footingAt(land, kind, { x: point.x, y: Math.max(point.y, land.lanes.path) });
  const isWet = isInside(land.pond, { x, y }, 0.015) && !kind.habitats.includes("pond");
  return footingAt(land, kind, { x, y: ownLaneOf(land, kind) ?? (isWet ? land.lanes.path : y) });
}

const POND_SAMPLES = 24;

function crossesPond({ pond }: Land, from: Point, to: Point): boolean {
  return Array.from({ length: POND_SAMPLES }, (_, step) => step / POND_SAMPLES).some((share) =>
    isInside(pond, { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }),
  );
}

/** The corners at which a walker turns to keep out of the pond. None, if the walk starts or ends in it. */
export function wayRoundPond(land: Land, from: Point, to: Point): readonly Point[] {
  const { pond, lanes } = land;
  if (!crossesPond(land, from, to) || isInside(pond, from) || isInside(pond, to)) return [];
  // Each end goes straight to the dry lane on its own side of the pond. The lanes join at the pond's left.
  const laneOf = ({ y }: Point): number => (y < pond.y ? lanes.path : lanes.road);
  const left = pond.x - pond.radiusX - 0.02;
  const [first, last] = [from, to].map((end) => ({ x: left, y: laneOf(end) })) as [Point, Point];
  const whole = [{ x: from.x, y: first.y }, first, last, { x: to.x, y: last.y }];
  const isDry = (corners: readonly Point[]): boolean =>
    [...corners, to].every((corner, index) => !crossesPond(land, corners[index - 1] ?? from, corner));
  return [[first], [last], [first, last]].find(isDry) ?? whole;
}
