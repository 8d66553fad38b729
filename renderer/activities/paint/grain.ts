/* The paper's tooth: pale specks where a crayon does not reach. They belong to the page, so scribbling does not flicker. */
import { seededRandom } from "#app/random";
import { penOf } from "../../pictures/canvas";
import type { Pen } from "../../pictures/library";
import { PAPER } from "./colours";

/** In page units. */
const TILE_SIDE = 256;
const SPECKS = 2600;
/** How many sizes of tile are kept: the page's, and those of a few small pictures. */
const MOST_TILES = 6;

const tiles = new Map<number, OffscreenCanvas>();

function drawTile(sidePx: number): OffscreenCanvas {
  const tile = new OffscreenCanvas(sidePx, sidePx);
  const pen = penOf(tile);
  const random = seededRandom(1);
  pen.scale(sidePx / TILE_SIDE, sidePx / TILE_SIDE);
  pen.fillStyle = PAPER;
  for (let speck = 0; speck < SPECKS; speck++) {
    pen.globalAlpha = 0.1 + 0.55 * random() ** 3;
    pen.fillRect(
      TILE_SIDE * random() - 1,
      TILE_SIDE * random() - 1,
      1.2 + 3 * random() ** 2,
      1.2 + 1.6 * random(),
    );
  }
  return tile;
}

/** A fill for a pen that has `scale` pixels to the page's unit. It is copied pixel for pixel, which is quick. */
export function grainFor(pen: Pen, scale: number): CanvasPattern {
  const sidePx = Math.ceil(TILE_SIDE * scale);
  const tile = tiles.get(sidePx) ?? drawTile(sidePx);
  if (tiles.size >= MOST_TILES) tiles.clear();
  tiles.set(sidePx, tile);
  const grain = pen.createPattern(tile, "repeat");
  if (!grain) throw new Error("There is no pattern to fill with");
  grain.setTransform({ a: 1 / scale, d: 1 / scale });
  return grain;
}
