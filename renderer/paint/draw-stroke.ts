/* The pen's unit is the page's. */
import type { Dab, PageSize, Paint } from "#app/paint";
import type { Pen } from "../keys/pictures/library";
import { COLOURS, RAINBOW } from "./colours";
import type { Grain } from "./grain";

/** The width of one bow, from red to red. */
const BOW_WIDTH = 720;
/** A crayon's edge wanders in and out by this much. It must stay within the margin of `visibleMarks`. */
const ROUGHNESS = 1.1;

/**
 * The rainbow's colour belongs to the place on the page, and not to the stroke. So colouring in brings out one great
 * bow, and scribbling over the same spot does not flicker.
 */
export function rainbowOver(pen: Pen, { width, height }: PageSize): CanvasGradient {
  const reach = Math.hypot(width / 2, height);
  const gradient = pen.createRadialGradient(width / 2, height, 0, width / 2, height, reach);
  const inwards = RAINBOW.toReversed();
  const bands = Math.ceil((reach / BOW_WIDTH) * RAINBOW.length);
  for (let band = 0; band <= bands; band++)
    gradient.addColorStop(band / bands, inwards[(band + 4) % inwards.length] ?? COLOURS.red);
  return gradient;
}

/** A dab, with the direction of the stroke there as a vector of length 1. */
interface Heading extends Dab {
  readonly dx: number;
  readonly dy: number;
}

function headingsOf(dabs: readonly Dab[]): Heading[] {
  return dabs.map((dab, index) => {
    const [from, to] = [dabs[index - 1] ?? dab, dabs[index + 1] ?? dab];
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    const [dx, dy] = length === 0 ? [1, 0] : [(to.x - from.x) / length, (to.y - from.y) / length];
    return { x: dab.x, y: dab.y, radius: dab.radius, dx, dy };
  });
}

/** Cuts a line where it bends more tightly than the brush is wide, since there its inner edge would cross itself. */
function gentleParts(dabs: readonly Dab[]): Dab[][] {
  const parts: Dab[][] = [];
  let start = 0;
  dabs.forEach((dab, index) => {
    const [from, to] = [dabs[index - 1], dabs[index + 1]];
    if (!from || !to) return;
    const [inX, inY, outX, outY] = [dab.x - from.x, dab.y - from.y, to.x - dab.x, to.y - dab.y];
    const bend = Math.abs(Math.atan2(inX * outY - inY * outX, inX * outX + inY * outY));
    if ((bend * dab.radius) ** 2 < Math.min(inX ** 2 + inY ** 2, outX ** 2 + outY ** 2)) return;
    parts.push(dabs.slice(start, index + 1));
    start = index;
  });
  return [...parts, dabs.slice(start)];
}

/** From -1 to 1, and always the same for one place, so that a stroke's edge keeps still while it grows. */
const noiseAt = (x: number, y: number, side: number): number =>
  (Math.imul(Math.imul(x + 7 * side, 73_856_093) ^ Math.imul(y, 19_349_663), 0x9e_37_79_b1) >> 16) / 0x80_00;

/** `side` is -1 for one edge of the stroke, and 1 for the other. */
function edgeAlong(pen: Pen, headings: readonly Heading[], side: number): void {
  for (const { x, y, radius, dx, dy } of headings) {
    const reach = side * (radius + ROUGHNESS * noiseAt(x, y, side));
    pen.lineTo(x - reach * dy, y + reach * dx);
  }
}

/** Up one edge, round the end, and back down the other. */
function outline(pen: Pen, headings: readonly Heading[]): void {
  const [first, last] = [headings[0], headings.at(-1)];
  if (!first || !last) return;
  const roundEnd = ({ x, y, radius }: Dab, angle: number): void =>
    pen.arc(x, y, radius, angle - Math.PI / 2, angle + Math.PI / 2);
  pen.moveTo(first.x + first.radius * first.dy, first.y - first.radius * first.dx);
  edgeAlong(pen, headings, -1);
  roundEnd(last, Math.atan2(last.dy, last.dx));
  edgeAlong(pen, headings.toReversed(), 1);
  roundEnd(first, Math.atan2(-first.dy, -first.dx));
}

/** What strokes are filled with. */
export interface Fills {
  readonly rainbow: CanvasGradient;
  readonly grain: Grain;
}

/** Draws one stretch of a stroke's spine, as flat colour with the paper's grain over it. A stretch of one dab is a dot. */
export function drawStroke(pen: Pen, dabs: readonly Dab[], paint: Paint, { rainbow, grain }: Fills): void {
  const fills = paint === "rainbow" ? [rainbow, grain("transparent")] : [grain(COLOURS[paint])];
  for (const part of gentleParts(dabs)) {
    pen.beginPath();
    outline(pen, headingsOf(part));
    for (const fill of fills) {
      pen.fillStyle = fill;
      pen.fill();
    }
  }
}
