/*
 * The pen's unit is the pixel, so that the grain is copied and not resampled. A crowded page has some 20,000 dabs to draw
 * before the engine has warmed up, so no object is made for each.
 */
import { distance } from "#app/base";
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
export function rainbowOver(pen: Pen, { width, height }: PageSize, scale: number): CanvasGradient {
  const reach = Math.hypot(width / 2, height);
  const [x, y] = [(scale * width) / 2, scale * height];
  const gradient = pen.createRadialGradient(x, y, 0, x, y, scale * reach);
  const inwards = RAINBOW.toReversed();
  const bands = Math.ceil((reach / BOW_WIDTH) * RAINBOW.length);
  for (let band = 0; band <= bands; band++)
    gradient.addColorStop(band / bands, inwards[(band + 4) % inwards.length] ?? COLOURS.red);
  return gradient;
}

/** Whether the line bends more tightly here than the brush is wide, so that its inner edge would cross itself. */
function isTightBend(from: Dab, dab: Dab, to: Dab): boolean {
  const inX = dab.x - from.x;
  const inY = dab.y - from.y;
  const outX = to.x - dab.x;
  const outY = to.y - dab.y;
  const bend = Math.atan2(inX * outY - inY * outX, inX * outX + inY * outY);
  return (bend * dab.radius) ** 2 >= Math.min(inX ** 2 + inY ** 2, outX ** 2 + outY ** 2);
}

function gentleParts(dabs: readonly Dab[]): Dab[][] {
  const parts: Dab[][] = [];
  let start = 0;
  dabs.forEach((dab, index) => {
    const from = dabs[index - 1];
    const to = dabs[index + 1];
    if (!from || !to || !isTightBend(from, dab, to)) return;
    parts.push(dabs.slice(start, index + 1));
    start = index;
  });
  return [...parts, dabs.slice(start)];
}

/** From -1 to 1, and always the same for one place, so that a stroke's edge keeps still while it grows. */
const noiseAt = (x: number, y: number, side: number): number =>
  (Math.imul(Math.imul(x + 7 * side, 73_856_093) ^ Math.imul(y, 19_349_663), 0x9e_37_79_b1) >> 16) / 0x80_00;

/** Along the left edge, and round the end. `side` is -1 on the way up the stroke, and 1 on the way back. */
function halfOutline(pen: Pen, dabs: readonly Dab[], side: number, scale: number): void {
  dabs.forEach((dab, index) => {
    const { x, y, radius } = dab;
    const from = dabs[index - 1] ?? dab;
    const to = dabs[index + 1] ?? dab;
    const length = distance(from, to);
    const dx = length === 0 ? -side : (to.x - from.x) / length;
    const dy = length === 0 ? 0 : (to.y - from.y) / length;
    const reach = radius + ROUGHNESS * noiseAt(x, y, side);
    pen.lineTo(scale * (x + reach * dy), scale * (y - reach * dx));
    if (index < dabs.length - 1) return;
    const angle = Math.atan2(dy, dx);
    pen.arc(scale * x, scale * y, scale * radius, angle - Math.PI / 2, angle + Math.PI / 2);
  });
}

/** What strokes are drawn with. `scale` is the pixels to one page unit. */
export interface Crayon {
  readonly rainbow: CanvasGradient;
  readonly grain: Grain;
  readonly scale: number;
}

/** Draws one stretch of a stroke's spine, as flat colour with the paper's grain over it. A stretch of one dab is a dot. */
export function drawStroke(
  pen: Pen,
  dabs: readonly Dab[],
  paint: Paint,
  { rainbow, grain, scale }: Crayon,
): void {
  const fills = paint === "rainbow" ? [rainbow, grain("transparent")] : [grain(COLOURS[paint])];
  for (const part of gentleParts(dabs)) {
    pen.beginPath();
    halfOutline(pen, part, -1, scale);
    halfOutline(pen, part.reverse(), 1, scale);
    for (const fill of fills) {
      pen.fillStyle = fill;
      pen.fill();
    }
  }
}
