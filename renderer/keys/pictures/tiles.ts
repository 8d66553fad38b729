/*
 * The land's pictures are drawn on a grid of canvases. With no graphics card, Chromium copies and blends the whole of
 * a canvas that has changed, so a small one is redrawn only when something on it differs, and an empty one has no pixels.
 */
import type { Box } from "#app/flash";
import { penOf } from "../keys/pictures/canvas";
import type { Pen } from "../keys/pictures/library";

/** One thing on the screen. Lengths are in screen heights. */
export interface Drawing {
  /** It draws nothing outside this. */
  readonly box: Box;
  /** Two drawings with the same key look the same. */
  readonly key: string;
  readonly draw: (pen: Pen) => void;
}

const COLUMNS = 5;
/** Where the rows meet. The first is the sky, in which little moves. */
const ROW_EDGES = [0, 0.4, 1];

interface Tile {
  readonly canvas: HTMLCanvasElement;
  /** In the screen's own pixels. */
  readonly box: Box;
  /** The keys of what is drawn on it. */
  shown: string;
}

export class Tiles {
  readonly #parent: HTMLElement;
  #tiles: readonly Tile[] = [];
  #heightPx = 0;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  /** How many of the screen's own pixels go to its height. */
  get heightPx(): number {
    return this.#heightPx;
  }

  /** Lays the grid over the window as it is now. Everything is drawn afresh by the next `show`. */
  fit(): void {
    this.release();
    const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
    this.#heightPx = height;
    this.#tiles = ROW_EDGES.slice(1).flatMap((lower, row) =>
      Array.from({ length: COLUMNS }, (_, column) => {
        const [left, right] = [
          Math.round((width * column) / COLUMNS),
          Math.round((width * (column + 1)) / COLUMNS),
        ];
        const [top, bottom] = [Math.round(height * (ROW_EDGES[row] ?? 0)), Math.round(height * lower)];
        const canvas = Object.assign(document.createElement("canvas"), { width: 0, height: 0 });
        for (const [name, px] of Object.entries({ left, top, width: right - left, height: bottom - top }))
          canvas.style.setProperty(name, `${px / devicePixelRatio}px`);
        return { canvas, box: { left, top, right, bottom }, shown: "" };
      }),
    );
    this.#parent.replaceChildren(...this.#tiles.map(({ canvas }) => canvas));
  }

  release(): void {
    for (const { canvas } of this.#tiles) canvas.width = 0;
    this.#tiles = [];
  }

  /** `drawings` go from back to front. */
  show(drawings: readonly Drawing[]): void {
    const scale = this.#heightPx;
    for (const tile of this.#tiles) {
      const { left, top, right, bottom } = tile.box;
      const own = drawings.filter(
        ({ box }) =>
          box.right * scale > left &&
          box.left * scale < right &&
          box.bottom * scale > top &&
          box.top * scale < bottom,
      );
      const shown = own.map(({ key }) => key).join("\n");
      if (shown === tile.shown) continue;
      tile.shown = shown;
      tile.canvas.hidden = own.length === 0;
      if (tile.canvas.width === 0) Object.assign(tile.canvas, { width: right - left, height: bottom - top });
      const pen = penOf(tile.canvas);
      pen.resetTransform();
      pen.clearRect(0, 0, right - left, bottom - top);
      pen.setTransform(scale, 0, 0, scale, -left, -top);
      for (const { draw } of own) {
        pen.save();
        draw(pen);
        pen.restore();
      }
    }
  }
}
