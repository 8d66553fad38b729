/* A painting is a list of marks on a page, and not pixels, so it can be drawn again at any size. */
import { clamp, type Point } from "#app/base";

/** The paint pots, in the order in which they stand. */
export const PAINTS = [
  "red",
  "orange",
  "yellow",
  "green",
  "blue",
  "purple",
  "pink",
  "brown",
  "black",
  "white",
  "rainbow",
] as const;
export type Paint = (typeof PAINTS)[number];

/** Places and lengths are in page units, of which the shorter side of every page has this many. */
export const SHORT_SIDE = 1000;
export const LONGEST_SIDE = 4 * SHORT_SIDE;
export const STAMP_SIDE = 200;

export const LIMITS = {
  pointsInStroke: 300,
  marksOnPage: 10_000,
  pointsOnPage: 400_000,
  picturesOnWall: 5000,
  bytesOnWall: 500_000_000,
} as const;

export interface Stroke {
  readonly paint: Paint;
  /** Three whole numbers for each point: x, y and the brush's radius. */
  readonly points: readonly number[];
}

/** What a stamp shows: a picture, as `:bear:` or the file name of a photo, or else a letter that has no picture. */
export type Design = { readonly picture: string } | { readonly symbol: string };
export type Stamp = Design & Point;
export type Mark = Stroke | Stamp;

export interface PageSize {
  readonly width: number;
  readonly height: number;
}

export interface Painting extends PageSize {
  /** From the bottom up. */
  readonly marks: readonly Mark[];
}

/** What turns one state of a painting into a later one. */
export interface PaintingChange extends PageSize {
  /** The marks that are new or have grown, each with its place in the list. */
  readonly marks: readonly (readonly [at: number, mark: Mark])[];
  /** How many marks there are afterwards. */
  readonly count: number;
}

export const isStroke = (mark: Mark): mark is Stroke => "points" in mark;

export function isOnPage({ width, height }: PageSize, { x, y }: Point): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

/** A blank page that is `aspect` times as wide as it is high. */
export function blankPage(aspect: number): Painting {
  const side = (ratio: number): number => Math.round(clamp(SHORT_SIDE * ratio, SHORT_SIDE, LONGEST_SIDE));
  return { width: side(aspect), height: side(1 / aspect), marks: [] };
}

export function isPageFull({ marks }: Painting): boolean {
  const numbers = marks.reduce((sum, mark) => sum + (isStroke(mark) ? mark.points.length : 0), 0);
  return marks.length >= LIMITS.marksOnPage || numbers / 3 >= LIMITS.pointsOnPage;
}

/** The file name of the photo that a mark shows, if it shows one. */
export function photoOf(mark: Mark | Design): string | undefined {
  return "picture" in mark && !mark.picture.startsWith(":") ? mark.picture : undefined;
}

/** A mark is never altered in place, so one that is the same object has not changed. */
export const startsWith = (marks: readonly Mark[], start: readonly Mark[]): boolean =>
  start.length <= marks.length && start.every((mark, at) => mark === marks[at]);

export function changeBetween(before: Painting, after: Painting): PaintingChange {
  const marks: [number, Mark][] = [];
  for (const [at, mark] of after.marks.entries()) if (mark !== before.marks[at]) marks.push([at, mark]);
  return { width: after.width, height: after.height, marks, count: after.marks.length };
}

/** Only a blank page can change its size. Throws if the change was made for another painting. */
export function applyChange(painting: Painting, change: PaintingChange): Painting {
  const marks = painting.marks.slice(0, change.count);
  for (const [at, mark] of change.marks) {
    if (at > marks.length) throw new RangeError(`Mark ${at} would leave a gap after ${marks.length} marks`);
    marks[at] = mark;
  }
  if (marks.length !== change.count)
    throw new RangeError(`The change gives ${marks.length} marks, and not ${change.count}`);
  const { width, height } = painting.marks.length === 0 ? change : painting;
  return { width, height, marks };
}
