/* What the animals are drawn with. Everything becomes a filled outline. Y grows downwards, and angles are clockwise degrees. */
import type { Point } from "#app/keys";
import { closed, distance, fit, flatten, pointAt, readPath, type Curves, type Polygon } from "./curves";
import { clipped, grown, isClockwise, isConvex } from "./polygons";

export interface Shape {
  readonly colour: string;
  /** Closed and clockwise, so that shapes of one colour can share a path without making holes in each other. */
  readonly outline: Curves;
}

/** Shapes from back to front, nested in any way. */
export type Art = Shape | readonly Art[];

export const shapesIn = (art: Art): Shape[] => ("outline" in art ? [art] : art.flatMap(shapesIn));

export const INK = "#2a2550";
export const CHARCOAL = "#4a4470";
export const PINK = "#f7a1b0";
export const ROSE = "#e8708a";
export const CREAM = "#fff8ec";
export const WHITE = "#ffffff";
export const ORANGE = "#f2802e";
export const GOLD = "#ffd166";
export const RED = "#e8484f";
export const BARK = "#6b4a3f";

/** A colour with some ink mixed in, which is how every shadow is made. */
export function darker(colour: string, share = 0.16): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(colour, at) * (1 - share) + channel(INK, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

const polygonOf = ({ outline }: Shape): Polygon => flatten(outline).slice(1);

function mapPoints(art: Art, map: (point: Point) => Point): Shape[] {
  return shapesIn(art).map(({ colour, outline }) => ({ colour, outline: outline.map(map) }));
}

export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Scales and turns about the origin, and then moves the origin to (x, y). */
export function place(art: Art, x: number, y: number, degrees = 0, scale = 1): Art {
  const [cos, sin] = turned([scale, 0], degrees);
  return mapPoints(art, (point) => [x + point[0] * cos - point[1] * sin, y + point[0] * sin + point[1] * cos]);
}

export const turn = (art: Art, degrees: number, x = 0, y = 0): Art => place(place(art, -x, -y), x, y, degrees);

export const stretch = (art: Art, across: number, down: number): Art =>
  mapPoints(art, ([x, y]) => [x * across, y * down]);

export const mirror = (art: Art): Art =>
  shapesIn(stretch(art, -1, 1)).map(({ colour, outline }) => ({ colour, outline: [...outline].reverse() }));

/** Something on the right of a face, and its mirror image. */
export const pair = (...art: Art[]): Art => shapesIn(art).flatMap((shape) => [shape, mirror(shape)]);

export function fill(colour: string, path: string): Art {
  return readPath(path)
    .map(closed)
    .map((outline) => ({ colour, outline: isClockwise(flatten(outline)) ? outline : [...outline].reverse() }));
}

const CIRCLE = "M1 0C1 .552 .552 1 0 1S-1 .552-1 0-.552-1 0-1 1-.552 1 0";
/** Two curves are round enough for something small. */
const SMALL_CIRCLE = "M1 0C1 1.32-1 1.32-1 0S1-1.32 1 0";

export function oval(colour: string, x: number, y: number, rx: number, ry = rx, degrees = 0): Art {
  return place(stretch(fill(colour, Math.max(rx, ry) < 5 ? SMALL_CIRCLE : CIRCLE), rx, ry), x, y, degrees);
}

/** Discs, each given as x, y and radius. */
export const dots = (colour: string, ...discs: (readonly [number, number, number])[]): Art =>
  discs.map(([x, y, radius]) => oval(colour, x, y, radius));

/** A brush stroke with round ends, which can taper. */
export function line(colour: string, path: string, width: number, endWidth = width): Art {
  return readPath(path).map((curves) => {
    const points = flatten(curves);
    let length = 0;
    const along = points.map((point, index) => (length += index && distance(point, pointAt(points, index - 1))));
    const radii = along.map((far) => (width + ((endWidth - width) * far) / length) / 2);
    const thereAndBack = <T>(list: T[]): T[] => [...list, ...list.slice(1, -1).reverse()];
    const allRadii = thereAndBack(radii);
    return { colour, outline: fit(grown(thereAndBack(points), (index) => allRadii[index] ?? 0)) };
  });
}

const swell = (shape: Shape, by: number, colour = shape.colour): Shape => ({
  colour,
  outline: fit(grown(polygonOf(shape), () => by)),
});

/** A fill, made larger by `radius` all round, which rounds its corners. */
export const soft = (colour: string, path: string, radius = 2): Art =>
  shapesIn(fill(colour, path)).map((shape) => swell(shape, radius));

/** The rim that shows round a shape when this is drawn under it. */
export const rim = (art: Art): Art => shapesIn(art).map((shape) => swell(shape, 1, darker(shape.colour, 0.22)));

/** With a thin rim, which keeps a pale animal apart from a pale page, and a head apart from its body. */
export const edged = (...art: Art[]): Art => [rim(art), art];

/** For the legs and wings on the far side. */
export const shaded = (art: Art): Art =>
  shapesIn(art).map(({ colour, outline }) => ({ colour: darker(colour), outline }));

/** The parts of the marks that lie on one shape. Of the shape and each mark, at least one must be convex. */
export function within(base: Art, ...marks: Art[]): Art {
  const [shape] = shapesIn(base);
  if (!shape) return [];
  const ground = polygonOf(shape);
  return shapesIn(marks).flatMap((mark) => {
    const patch = polygonOf(mark);
    if (!isConvex(ground) && !isConvex(patch)) throw new Error(`A ${mark.colour} mark and its base are both concave`);
    const shared = isConvex(ground) ? clipped(patch, ground) : clipped(ground, patch);
    if (shared.length < 3) return [];
    const isWhole = shared.every((point) => patch.includes(point));
    return isWhole ? mark : { colour: mark.colour, outline: fit(shared) };
  });
}

export const marked = (base: Art, ...marks: Art[]): Art => [base, within(base, marks)];

/** A stripe that is `width` wide at (x, y), and comes to a point `length` further down. */
export const stripe = (colour: string, x: number, y: number, length: number, width: number, degrees = 0): Art =>
  place(fill(colour, `M${-width / 2} 0H${width / 2}Q${width / 2} ${length * 0.6} 0 ${length}Q${-width / 2} ${length * 0.6} ${-width / 2} 0`), x, y, degrees);

/** A cloud: an oval with `count` round bumps. For wool and manes. */
export function fluffy(colour: string, x: number, y: number, rx: number, ry: number, count: number): Art {
  const at = (step: number, out = 0): string => {
    const [dx, dy] = turned([1, 0], (360 * step) / count - 90);
    return `${(x + dx * (rx + out)).toFixed(2)} ${(y + dy * (ry + out)).toFixed(2)}`;
  };
  const bump = (1.7 * (rx + ry)) / count;
  const bumps = Array.from({ length: count }, (_, step) => `C${at(step - 0.42, bump)} ${at(step + 0.42, bump)} ${at(step + 0.5)}`);
  return fill(colour, `M${at(-0.5)}${bumps.join("")}`);
}

/** An oval with `count` points, swept round by `sweep` of a point. For spines. */
export function spiky(colour: string, rx: number, ry: number, count: number, length: number, sweep = 0): Art {
  const points = Array.from({ length: 2 * count }, (_, step) => {
    const isTip = step % 2 === 0;
    const [dx, dy] = turned([1, 0], (360 * (step / 2 + (isTip ? sweep : 0))) / count - 90);
    const out = isTip ? length : 0;
    return `${(dx * (rx + out)).toFixed(2)} ${(dy * (ry + out)).toFixed(2)}`;
  });
  return fill(colour, `M${points.join(" ")}`);
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf(art: Art): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { outline } of shapesIn(art)) {
    for (const [x, y] of flatten(outline, 6)) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  }
  return { left, top, right, bottom };
}
