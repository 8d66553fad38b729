/* The marks that are still changing, in parts, so that only the tiles near a stroke's tip are drawn again. */
import type { Box } from "#app/flash";
import { isStroke, spineOf, STAMP_SIDE, type Dab, type Mark, type PageSize, type Stamp } from "#app/paint";
import type { Pen } from "../keys/pictures/library";
import type { Drawing } from "../keys/pictures/tiles";
import { drawMarks } from "./draw-painting";
import type { StampArt } from "./stamp-art";

const DABS_IN_PART = 8;
/** In page units: room for a crayon's rough edge. */
const MARGIN = 4;

function boxOf(dabs: readonly Dab[], scale: number): Box {
  const reach = Math.max(...dabs.map(({ radius }) => radius)) + MARGIN;
  const [xs, ys] = [dabs.map(({ x }) => x), dabs.map(({ y }) => y)];
  return {
    left: scale * (Math.min(...xs) - reach),
    right: scale * (Math.max(...xs) + reach),
    top: scale * (Math.min(...ys) - reach),
    bottom: scale * (Math.max(...ys) + reach),
  };
}

/** Each part takes in a neighbour at either end, since the outline at a dab depends on the dabs beside it. */
function partsOf(spine: readonly Dab[]): Dab[][] {
  return Array.from({ length: Math.ceil(spine.length / DABS_IN_PART) }, (_, part) =>
    spine.slice(Math.max(0, part * DABS_IN_PART - 1), (part + 1) * DABS_IN_PART + 2),
  );
}

/** Its lengths are in pixels. `sizeOf` is for stamps that are still arriving. */
export function drawingsOfMark(
  mark: Mark,
  page: PageSize,
  art: StampArt,
  sizeOf: (stamp: Stamp) => number,
): Drawing[] {
  const draw = (pen: Pen): void => drawMarks(pen, { ...page, marks: [mark] }, art, sizeOf);
  if (!isStroke(mark))
    return [
      {
        draw,
        box: boxOf([{ ...mark, radius: STAMP_SIDE / 2 }], art.scale),
        key: JSON.stringify([mark, sizeOf(mark)]),
      },
    ];
  return partsOf(spineOf(mark)).map((dabs) => ({
    draw,
    box: boxOf(dabs, art.scale),
    key: JSON.stringify([mark.paint, dabs[0], dabs.at(-1)]),
  }));
}
