/* The paper's tooth: pale specks where a crayon does not reach. They belong to the page, so scribbling does not flicker. */
import { seededRandom } from "#app/base";
import { penOf } from "../keys/pictures/canvas";
import { PAPER } from "./colours";

/** In page units. */
const TILE_SIDE = 256;
const SPECKS = 2600;
/** How many sizes are kept: the page's, and those of a few small pictures. */
const MOST_SIZES = 4;

/** Gives a fill of that colour with the specks in it. With "transparent", it has the specks alone. */
export type Grain = (colour: string) => CanvasPattern;

const grains = new Map<number, Grain>();

function drawSpecks(sidePx: number): OffscreenCanvas {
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

function newGrain(scale: number): Grain {
  const specks = drawSpecks(Math.ceil(TILE_SIDE * scale));
  const fills = new Map<string, CanvasPattern>();
  function newFill(colour: string): CanvasPattern {
    const tile = new OffscreenCanvas(specks.width, specks.height);
    const pen = penOf(tile);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, tile.width, tile.height);
    // Specks on white would differ from the paper by a rounding error.
    if (colour !== PAPER) pen.drawImage(specks, 0, 0);
    const fill = pen.createPattern(tile, "repeat");
    if (!fill) throw new Error("There is no pattern to fill with");
    fills.set(colour, fill);
    return fill;
  }
  return (colour) => fills.get(colour) ?? newFill(colour);
}

/** For a page that is drawn at `scale` pixels to its unit. */
export function grainAt(scale: number): Grain {
  const grain = grains.get(scale) ?? newGrain(scale);
  if (grains.size > MOST_SIZES) grains.clear();
  grains.set(scale, grain);
  return grain;
}
