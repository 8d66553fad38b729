import { isStroke, readPainting, visibleMarks, type Mark, type Painting, type Stamp } from "#app/paint";
import { penOf } from "../keys/pictures/canvas";
import type { Pen } from "../keys/pictures/library";
import { PAPER } from "./colours";
import { drawStroke, rainbowOver } from "./draw-stroke";
import { grainAt } from "./grain";
import type { PhotoStamps } from "./photo-stamps";
import { StampArt } from "./stamp-art";

/** `undefined` for a file that is missing or cannot be used. */
export function paintingIn(text: string | undefined): Painting | undefined {
  const reading = readPainting(text ?? "");
  return reading.kind === "painting" ? reading.painting : undefined;
}

export const stampsAmong = (marks: readonly Mark[]): Stamp[] =>
  marks.filter((mark): mark is Stamp => !isStroke(mark));

export function drawPaper(pen: Pen): void {
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Draws the marks over whatever is on the canvas. Their stamps must be loaded. `sizeOf` is for stamps that are still arriving. */
export function drawMarks(
  pen: Pen,
  painting: Painting,
  art: StampArt,
  sizeOf?: (stamp: Stamp) => number,
): void {
  if (painting.marks.length === 0) return;
  const { scale } = art;
  const crayon = { rainbow: rainbowOver(pen, painting, scale), grain: grainAt(scale), scale };
  for (const mark of visibleMarks(painting, (stamp) => art.solidOf(stamp))) {
    if ("runs" in mark) for (const run of mark.runs) drawStroke(pen, run, mark.paint, crayon);
    else art.draw(pen, mark, sizeOf?.(mark));
  }
}

/** The whole painting on its paper, with its longer side `longSidePx` long. */
export async function pictureOf(
  painting: Painting,
  longSidePx: number,
  photos: PhotoStamps,
): Promise<OffscreenCanvas> {
  const scale = longSidePx / Math.max(painting.width, painting.height);
  const drawing = new AbortController();
  const art = new StampArt(scale, photos, drawing.signal);
  await Promise.all(stampsAmong(painting.marks).map((stamp) => art.load(stamp)));
  const canvas = new OffscreenCanvas(Math.round(painting.width * scale), Math.round(painting.height * scale));
  const pen = penOf(canvas);
  drawPaper(pen);
  drawMarks(pen, painting, art);
  drawing.abort();
  return canvas;
}
