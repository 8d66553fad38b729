/*
 * A painting's file has one JSON value on each line: a header, and then what was done to the page. Saving adds lines at
 * the end, so a crash can spoil only the last one. Each mark names its place in the list, so a spoilt line costs no
 * other mark.
 */
import { isRecord } from "#app/base";
import {
  LIMITS,
  LONGEST_SIDE,
  PAINTS,
  SHORT_SIDE,
  type Mark,
  type Painting,
  type PaintingChange,
} from "./painting";

/** Version 2 added pink, brown and white, which a reader of version 1 would drop. The rest is the same. */
const VERSION = 2;
const LONGEST_SYMBOL = 100;
/** A full page is replaced at once, but strokes that are in progress are still added to it. */
export const MOST_MARKS_IN_FILE = LIMITS.marksOnPage + 100;

export type PaintingReading =
  /** `badLines` count from 1. A last line that was cut short is not among them, since a crash leaves one. */
  | { readonly kind: "painting"; readonly painting: Painting; readonly badLines: readonly number[] }
  | { readonly kind: "newer"; readonly version: number }
  | { readonly kind: "damaged" };

const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

export const isPageSide = (value: unknown): value is number => isWhole(value, SHORT_SIDE, LONGEST_SIDE);
const isPlace = (value: unknown): value is number => isWhole(value, -SHORT_SIDE, LONGEST_SIDE + SHORT_SIDE);
const isRadius = (value: unknown): value is number => isWhole(value, 1, 100);

function arePoints(value: unknown): value is number[] {
  return (
    Array.isArray(value) &&
    isWhole(value.length / 3, 1, LIMITS.pointsInStroke) &&
    value.every((each, at) => (at % 3 === 2 ? isRadius(each) : isPlace(each)))
  );
}

/** A photo's name is joined to a folder's path, so it must not contain a slash. */
export const isPhotoName = (name: string): boolean => /^[\w-]{1,100}\.webp$/.test(name);

/** The mark alone, without any other field that `value` has, or `undefined` if it is not one. */
export function readMark(value: unknown): Mark | undefined {
  if (!isRecord(value)) return undefined;
  const { points, picture, symbol, x, y } = value;
  const paint = PAINTS.find((each) => each === value.paint);
  if (paint) return arePoints(points) ? { paint, points } : undefined;
  if (!isPlace(x) || !isPlace(y)) return undefined;
  if (typeof picture === "string")
    return /^:[a-z-]{1,40}:$/.test(picture) || isPhotoName(picture) ? { picture, x, y } : undefined;
  return typeof symbol === "string" && symbol.length <= LONGEST_SYMBOL ? { symbol, x, y } : undefined;
}

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

/** The lines to add to a file that has `countBefore` marks. */
export function formatChange({ marks, count }: PaintingChange, countBefore: number): string {
  const lines = marks.map(([at, mark]) => lineOf({ at, ...mark }));
  return lines.join("") + (count < countBefore ? lineOf({ count }) : "");
}

export function formatPainting({ width, height, marks }: Painting): string {
  const lines = marks.map((mark, at) => lineOf({ at, ...mark }));
  return lineOf({ version: VERSION, width, height }) + lines.join("");
}

function fieldsOf(line: string): Readonly<Record<string, unknown>> {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

export function readPainting(text: string): PaintingReading {
  const [header = "", ...lines] = text.trimStart().split("\n");
  const { version, width, height } = fieldsOf(header);
  if (typeof version === "number" && version > VERSION) return { kind: "newer", version };
  if (!isWhole(version, 1, VERSION) || !isPageSide(width) || !isPageSide(height)) return { kind: "damaged" };

  const places: (Mark | undefined)[] = [];
  const badLines: number[] = [];
  for (const [index, line] of lines.entries()) {
    const fields = fieldsOf(line);
    const mark = readMark(fields);
    if (mark && isWhole(fields.at, 0, MOST_MARKS_IN_FILE - 1)) places[fields.at] = mark;
    else if (isWhole(fields.count, 0, MOST_MARKS_IN_FILE)) places.splice(fields.count);
    else if (line.trim() !== "" && index < lines.length - 1) badLines.push(index + 2);
  }
  const marks = places.filter((mark) => mark !== undefined);
  return { kind: "painting", painting: { width, height, marks }, badLines };
}
