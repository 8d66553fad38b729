/*
 * A painting's file has one JSON value on each line: a header, and then what was done to the page. Saving adds lines at
 * the end, so a crash can spoil only the last one. Each mark names its place in the list, so a spoilt line costs no
 * other mark.
 */
import * as z from "zod/mini";
import { isRecord, wholeNumber } from "#app/base";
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
const MOST_MARKS_IN_FILE = LIMITS.marksOnPage + 100;

export type PaintingReading =
  /** `badLines` count from 1. A last line that was cut short is not among them, since a crash leaves one. */
  | { readonly kind: "painting"; readonly painting: Painting; readonly badLines: readonly number[] }
  | { readonly kind: "newer"; readonly version: number }
  | { readonly kind: "damaged" };

export const pageSideSchema = wholeNumber(SHORT_SIDE, LONGEST_SIDE);
export const markCountSchema = wholeNumber(0, MOST_MARKS_IN_FILE);
const STOCK_NAME = /^:[a-z-]{1,40}:$/;
/** A photo's name is joined to a folder's path, so it must not contain a slash. */
const PHOTO_NAME = /^[\w-]{1,100}\.webp$/;
export const photoNameSchema = z.string().check(z.regex(PHOTO_NAME));

const PLACES = { least: -SHORT_SIDE, most: LONGEST_SIDE + SHORT_SIDE };
const RADII = { least: 1, most: 100 };
const MARK_PLACES = { least: 0, most: MOST_MARKS_IN_FILE - 1 };

const isWithin = (value: unknown, { least, most }: typeof PLACES): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const arePoints = (value: unknown): value is number[] =>
  Array.isArray(value) &&
  value.length % 3 === 0 &&
  value.length > 0 &&
  value.length <= 3 * LIMITS.pointsInStroke &&
  value.findIndex((each, at) => !isWithin(each, at % 3 === 2 ? RADII : PLACES)) < 0;

/** Checked in plain code: for the 10,000 marks of a full page, a schema takes three times as long as reading them. */
function markIn({
  paint,
  points,
  picture,
  symbol,
  x,
  y,
}: Readonly<Record<string, unknown>>): Mark | undefined {
  if (points !== undefined) {
    const known = PAINTS.find((each) => each === paint);
    return known && arePoints(points) ? { paint: known, points } : undefined;
  }
  if (!isWithin(x, PLACES) || !isWithin(y, PLACES)) return undefined;
  if (typeof picture === "string" && (STOCK_NAME.test(picture) || PHOTO_NAME.test(picture)))
    return { picture, x, y };
  return typeof symbol === "string" && symbol.length <= LONGEST_SYMBOL ? { symbol, x, y } : undefined;
}

export const markSchema: z.ZodMiniType<Mark> = z.pipe(
  z.transform((value) => (isRecord(value) ? markIn(value) : undefined)),
  z.custom<Mark>(isRecord),
);

const HEADER = z.object({ version: wholeNumber(1, VERSION), width: pageSideSchema, height: pageSideSchema });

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
  const { version } = fieldsOf(header);
  if (typeof version === "number" && version > VERSION) return { kind: "newer", version };
  const page = HEADER.safeParse(fieldsOf(header)).data;
  if (!page) return { kind: "damaged" };

  const places: (Mark | undefined)[] = [];
  const badLines: number[] = [];
  for (const [index, line] of lines.entries()) {
    const fields = fieldsOf(line);
    const mark = markIn(fields);
    if (mark && isWithin(fields.at, MARK_PLACES)) places[fields.at] = mark;
    else if (markCountSchema.safeParse(fields.count).success) places.splice(Number(fields.count));
    else if (line.trim() !== "" && index < lines.length - 1) badLines.push(index + 2);
  }
  const marks = places.filter((mark) => mark !== undefined);
  return { kind: "painting", painting: { width: page.width, height: page.height, marks }, badLines };
}
