/*
 * The map of the Pictures look. Lengths are in screen heights: `y` runs from 0 at the top to 1, and `x` from 0 to the
 * screen's aspect ratio. A picture's place is the middle of its bottom edge.
 */
import type { Box } from "#app/flash";
import { placeOf, type KeyPlace } from "#app/input";
import { clamp, stableHash } from "#app/base";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Habitat = "sky" | "grass" | "pond" | "road";

/** A place where one picture can live. */
export interface Spot extends Point {
  readonly habitat: Habitat;
}

export interface Land {
  /** The screen's width over its height. */
  readonly aspect: number;
  readonly spriteSize: number;
  readonly horizon: number;
  readonly roadTop: number;
  readonly pond: Point & { readonly radiusX: number; readonly radiusY: number };
  /** Where the letter, picture and word stand. */
  readonly card: Box;
  readonly spots: readonly Spot[];
}

const HORIZON = 0.6;
const ROAD = { top: 0.895, feet: 0.975 };
const GRASS_ROWS = [0.7, 0.785, 0.87];
/** On a narrower screen there is no sky beside the card, so flying pictures go above it. */
const WIDE_ASPECT = 1.2;

/** As many points as fit between `from` and `to`, at least `gap` apart. */
function spread(from: number, to: number, gap: number, y: number): Point[] {
  const count = Math.max(1, Math.floor((to - from) / gap) + 1);
  return Array.from({ length: count }, (_, index) => ({
    x: count === 1 ? (from + to) / 2 : from + ((to - from) * index) / (count - 1),
    y,
  }));
}

function skySpots(aspect: number, size: number, card: Box): Point[] {
  if (aspect < WIDE_ASPECT) {
    const row = spread(0.6 * size, aspect - 0.6 * size, 0.8 * size, 0.215);
    return row.map(({ x, y }, index) => ({ x, y: y - 0.07 * (index % 2) }));
  }
  const room = card.left * aspect;
  return [0.235, 0.385, 0.535]
    .flatMap((y, row) => spread(0.75 * size + 0.02 * (row % 2), room - 0.5 * size, size, y))
    .flatMap(({ x, y }, index) => [
      { x, y: y - 0.025 * (index % 2) },
      { x: aspect - x, y: y - 0.025 * (1 - (index % 2)) },
    ]);
}

export function landFor(aspect: number): Land {
  const isWide = aspect >= WIDE_ASPECT;
  // A drawing fills seven eighths of its square, and should be an eighth of the screen high.
  const size = isWide ? 1 / 7 : 1 / 8;
  const margin = isWide ? (1 - Math.min(1, aspect - 0.42) / aspect) / 2 : 0.02;
  const card = {
    left: margin,
    right: 1 - margin,
    top: isWide ? 0.02 : 0.19,
    bottom: 0.57,
  };
  const radiusX = Math.max(0.17 * aspect, 0.155);
  const pond = { x: aspect - radiusX - 0.025 * aspect, y: 0.79, radiusX, radiusY: 0.082 };
  const edge = 0.55 * size;
  const shore = pond.x - radiusX - 0.3 * size;
  const gap = (isWide ? 1.15 : 0.95) * size;
  const points: Record<Habitat, readonly Point[]> = {
    sky: skySpots(aspect, size, card),
    grass: GRASS_ROWS.flatMap((y, row) => {
      if (row === 0)
        return spread(edge, aspect - edge, gap, y).map(({ x }) => ({ x, y: x > shore ? 0.675 : y }));
      return row === 1 ? spread(edge + gap / 2, shore - gap / 2, 1.4 * gap, y) : spread(edge, shore, gap, y);
    }),
    pond: [
      ...spread(pond.x - 0.68 * radiusX, pond.x + 0.68 * radiusX, 1.1 * size, 0.79),
      ...spread(pond.x - 0.36 * radiusX, pond.x + 0.36 * radiusX, 1.1 * size, 0.862),
    ],
    road: spread(edge, aspect - edge, 1.1 * size, ROAD.feet),
  };
  const spots = (Object.keys(points) as Habitat[]).flatMap((habitat) =>
    points[habitat].map((point) => ({ ...point, habitat })),
  );
  return { aspect, spriteSize: size, horizon: HORIZON, roadTop: ROAD.top, pond, card, spots };
}

/** Keys outside the main block lie differently on every keyboard. The top row is spread out, and the rest go right. */
function keyPlaceOf(code: string): KeyPlace {
  const functionKey = code === "Escape" ? "0" : /^F(\d+)$/.exec(code)?.[1];
  if (functionKey !== undefined) return { x: Math.min(1, Number(functionKey) / 13), y: 0 };
  const hash = stableHash(code);
  return placeOf(code) ?? { x: 0.8 + (hash % 20) / 100, y: ((hash >>> 8) % 100) / 100 };
}

/** The nearest point at which a whole picture is on the screen. */
export function onScreen({ aspect, spriteSize }: Land, { x, y }: Point, size = spriteSize): Point {
  return { x: clamp(x, 0.55 * size, aspect - 0.55 * size), y: clamp(y, size, 0.99) };
}

/** A key's position on the land, as if the keyboard were laid over it. */
export function pointOfKey(land: Land, code: string): Point {
  const { x, y } = keyPlaceOf(code);
  return onScreen(land, { x: x * land.aspect, y: 0.71 + 0.28 * y });
}

export function habitatAt({ pond, horizon, roadTop }: Land, { x, y }: Point): Habitat {
  if (y < horizon) return "sky";
  if (y > roadTop) return "road";
  return Math.hypot((x - pond.x) / pond.radiusX, (y - pond.y) / pond.radiusY) < 1 ? "pond" : "grass";
}
