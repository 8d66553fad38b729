/*
 * The cast's paths are stored packed, in about a third of the room that SVG's own notation takes, because the launch
 * reads them. An outline is a closed run of cubic curves, a point is three characters, and a space ends an outline.
 */
import { PICTURE_UNITS } from "./pictures";

export type Point = readonly [x: number, y: number];

const FIRST_DIGIT = "#".charCodeAt(0);
const BASE = 92;
/** Control points may lie this far outside the picture. */
const MARGIN = 1;
/** The finest grid whose points can all be numbered with three digits. */
const STEPS_PER_UNIT = 25;
const GRID = (PICTURE_UNITS + 2 * MARGIN) * STEPS_PER_UNIT + 1;

function packPoint(point: Point): string {
  const [x = NaN, y = NaN] = point.map((value) => Math.round((value + MARGIN) * STEPS_PER_UNIT));
  if (!(x >= 0 && x < GRID && y >= 0 && y < GRID))
    throw new RangeError(`The point ${point.join(", ")} is outside the picture`);
  const number = y * GRID + x;
  const digit = (place: number): number => FIRST_DIGIT + (Math.floor(number / place) % BASE);
  return String.fromCharCode(digit(BASE ** 2), digit(BASE), digit(1));
}

function unpackPoint(text: string): string {
  const digit = (index: number): number => text.charCodeAt(index) - FIRST_DIGIT;
  const number = (digit(0) * BASE + digit(1)) * BASE + digit(2);
  return [number % GRID, Math.floor(number / GRID)].map((steps) => (steps / STEPS_PER_UNIT - MARGIN).toFixed(2)).join(" ");
}

/** Each curve of an outline is its start and two control points. It ends where the next one starts. */
export function packPath(outlines: readonly (readonly Point[])[]): string {
  return outlines.map((outline) => outline.map(packPoint).join("")).join(" ");
}

/** Gives an SVG path. */
export function unpackPath(packed: string): string {
  return packed
    .split(" ")
    .map((outline) => {
      const [start, ...rest] = (outline.match(/.../g) ?? []).map(unpackPoint);
      return `M${start}C${rest.join(" ")} ${start}Z`;
    })
    .join("");
}
