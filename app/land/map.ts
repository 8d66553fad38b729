/*
 * The map of the land, which the toy, Home and the rest screen share. Lengths are in screen heights: `y` runs from 0
 * at the top to 1, and `x` from 0 to the screen's aspect ratio. A picture's place is the middle of its bottom edge.
 */
import { clamp, type Point } from "#app/base";
import type { Box } from "#app/flash";

export interface Oval extends Point {
  readonly radiusX: number;
  readonly radiusY: number;
}

export type Habitat = "sky" | "tree" | "rails" | "grass" | "pond" | "road";

export interface Land {
  /** The screen's width over its height. */
  readonly aspect: number;
  /** Everything on a narrow screen is drawn smaller, by this factor. */
  readonly scale: number;
  readonly horizon: number;
  /** The `y` of wheels and feet on the three ways that cross the whole screen. The path runs behind the pond. */
  readonly lanes: { readonly rails: number; readonly path: number; readonly road: number };
  readonly roadTop: number;
  readonly pond: Oval;
  /** The tree's crown. Its trunk stands on the path. */
  readonly tree: Oval;
  readonly sun: Oval;
  readonly moon: Oval;
  readonly clouds: readonly Oval[];
  /** Where the toy's letter, picture and word stand, in fractions of the screen. */
  readonly card: Box;
  /** The places where a picture may settle by itself. */
  readonly spots: Readonly<Record<Habitat, readonly Point[]>>;
}

/** On a narrower screen there is no sky beside the card, so the card moves up and leaves a strip below it. */
const WIDE_ASPECT = 1.2;

/** As many points as fit between `from` and `to`, at least `gap` apart. Every other one is `wobble` lower. */
function spread(from: number, to: number, gap: number, y: number, wobble = 0): Point[] {
  const count = Math.max(1, Math.floor((to - from) / gap) + 1);
  return Array.from({ length: count }, (_, index) => ({
    x: count === 1 ? (from + to) / 2 : from + ((to - from) * index) / (count - 1),
    y: y + wobble * (index % 2),
  }));
}

const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): Oval => ({ x, y, radiusX, radiusY });

/** `margin` widens the oval all round. */
export function isInside({ x, y, radiusX, radiusY }: Oval, point: Point, margin = 0): boolean {
  return Math.hypot((point.x - x) / (radiusX + margin), (point.y - y) / (radiusY + margin)) < 1;
}

type Sky = Pick<Land, "card" | "sun" | "moon" | "clouds"> & { readonly spots: readonly Point[] };

function skyBesideCard(aspect: number): Sky {
  const room = Math.max(0.24, (aspect - 1.02) / 2);
  const row = (y: number): Point[] => spread(0.08, room - 0.125, 0.07, y, 0.025);
  return {
    card: { left: room / aspect, right: 1 - room / aspect, top: 0.015, bottom: 0.46 },
    sun: oval(aspect - 0.56 * room, 0.16, 0.062),
    moon: oval(0.74 * room, 0.095, 0.045),
    clouds: [oval(0.42 * room, 0.215, 0.085, 0.045), oval(aspect - 0.36 * room, 0.3, 0.078, 0.04)],
    spots: [
      ...[0.25, 0.31].flatMap(row),
      ...[0.33, 0.4, 0.47].flatMap(row).map(({ x, y }) => ({ x: aspect - x, y })),
    ],
  };
}

function skyBelowCard(aspect: number, scale: number): Sky {
  return {
    card: { left: 0.02, right: 0.98, top: 0.05, bottom: 0.39 },
    sun: oval(0.87 * aspect, 0.445, 0.05 * scale),
    moon: oval(0.42 * aspect, 0.43, 0.036 * scale),
    clouds: [oval(0.63 * aspect, 0.46, 0.075 * scale, 0.04 * scale)],
    spots: spread(0.32 * scale, aspect - 0.08 * scale, 0.07 * scale, 0.53, 0.025),
  };
}

export function landFor(aspect: number): Land {
  const isWide = aspect >= WIDE_ASPECT;
  const scale = isWide ? 1 : Math.min(0.85, 0.36 + 0.55 * aspect);
  const horizon = isWide ? 0.5 : 0.56;
  const down = (share: number): number => horizon + share * (1 - horizon);
  const lanes = { rails: down(0.28), path: down(0.42), road: down(0.96) };
  const radiusX = Math.min(0.34, 0.075 + 0.125 * aspect);
  const pond = oval(aspect - radiusX - 0.04 * scale, down(0.625), radiusX, 0.145 * (1 - horizon));
  const tree = oval(0.15 * scale, lanes.path - 0.235 * scale, 0.135 * scale, 0.125 * scale);
  const { spots: sky, ...above } = isWide ? skyBesideCard(aspect) : skyBelowCard(aspect, scale);
  const [edge, gap] = [0.1 * scale, 0.075 * scale];
  const shore = pond.x - radiusX - 0.07 * scale;
  const inPond = (share: number, y: number): Point[] =>
    spread(pond.x - share * radiusX, pond.x + share * radiusX, gap, pond.y + y * pond.radiusY);
  const spots = {
    sky,
    tree: [-0.55, 0.55, 0].map((side) => ({
      x: tree.x + side * tree.radiusX,
      y: tree.y + (side ? 0.62 : -0.3) * tree.radiusY,
    })),
    rails: spread(0.38 * scale, aspect - edge, gap, lanes.rails),
    grass: [
      ...spread(0.28 * scale, aspect - edge, gap, lanes.path, 0.008),
      ...[0.57, 0.73].flatMap((share) => spread(edge, shore, gap, down(share), 0.012)),
    ],
    pond: [...inPond(0.7, -0.1), ...inPond(0.5, 0.68)],
    road: spread(edge, aspect - edge, gap, lanes.road),
  };
  return { aspect, scale, horizon, lanes, roadTop: down(0.815), pond, tree, ...above, spots };
}

/** The sun sinks behind the hills as `dusk` goes from 0 to 1. */
export function sunAt({ sun, horizon }: Land, dusk: number): Oval {
  return { ...sun, y: sun.y + dusk * (horizon - 0.02 - sun.y) };
}

/** How large a thing looks when it stands at `y`: nearer is larger. The sky and the tree are in the middle distance. */
export function depthAt({ horizon, scale, lanes }: Land, y: number): number {
  if (y < lanes.rails - 0.01) return 0.72 * scale;
  return scale * clamp(0.47 + (0.66 * (y - horizon)) / (1 - horizon), 0.6, 1.05);
}

export function habitatAt({ pond, tree, lanes, roadTop }: Land, point: Point): Habitat {
  if (isInside(tree, point)) return "tree";
  if (point.y < lanes.rails - 0.01) return "sky";
  if (point.y < lanes.rails + 0.02) return "rails";
  if (point.y > roadTop) return "road";
  return isInside(pond, point) ? "pond" : "grass";
}
