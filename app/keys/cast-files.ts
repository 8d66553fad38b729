/*
 * The cast is stored packed, because the launch reads it. A drawing is one string: "!" separates its shapes, and
 * spaces separate a shape's colour and its outlines. An outline is a closed run of cubic curves, at three characters
 * a point.
 */
import type { AnimalName, Pose } from "./cast";
import type { HeadName } from "./cast-heads";
import { PICTURE_UNITS, type PictureName, type PictureShapes } from "./pictures";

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
  const inUnits = (steps: number): number => (steps - MARGIN * STEPS_PER_UNIT) / STEPS_PER_UNIT;
  return `${inUnits(number % GRID)} ${inUnits(Math.floor(number / GRID))}`;
}

/** Each curve of an outline is its start and two control points. It ends where the next one starts. */
export interface Layer {
  readonly colour: string;
  readonly outlines: readonly (readonly Point[])[];
}

export type PackedShapes = string;

export function packShapes(layers: readonly Layer[]): PackedShapes {
  return layers
    .map(({ colour, outlines }) =>
      [colour.slice(1), ...outlines.map((outline) => outline.map(packPoint).join(""))].join(" "),
    )
    .join("!");
}

function unpackOutline(outline: string): string {
  const [start, ...rest] = (outline.match(/.../g) ?? []).map(unpackPoint);
  return `M${start}C${rest.join(" ")} ${start}Z`;
}

export function unpackShapes(packed: PackedShapes): PictureShapes {
  return (packed.match(/[^!]+/g) ?? []).map((layer) => {
    const [colour, ...outlines] = layer.split(" ");
    return [`#${colour}`, outlines.map(unpackOutline).join("")];
  });
}

/** A head without its eyes, and the two pairs of eyes that go on it. All three are drawn in one picture's square. */
export type HeadShapes = Readonly<Record<"face" | "awake" | "asleep", PackedShapes>>;

/** `pictures.json`, which the launch reads: things, standing animals and heads. */
export interface PictureFile {
  readonly pictures: Readonly<Record<PictureName, PictureShapes | PackedShapes>>;
  readonly heads: Readonly<Record<HeadName, HeadShapes>>;
}

/** `poses.json`, which is read just after the launch. */
export type PoseFile = Readonly<Record<AnimalName, Readonly<Record<Exclude<Pose, "stand">, PackedShapes>>>>;
