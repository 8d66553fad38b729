/*
 * Whatever moves is drawn on a grid of canvases. With no graphics card, Chromium copies and blends the whole of a
 * canvas that has changed, so a small one is redrawn only when something on it differs, and an empty one has no pixels.
 */
import type { Box } from "#app/flash";
import { penOf } from "./canvas";
import type { Pen } from "./library";

/** One thing on the screen, or one part of it. Lengths are in the grid's unit. */
export interface Drawing {
  readonly box: Box;
  /** Two drawings with the same key look the same inside their box. */
  readonly key: string;
  /** The parts of one thing share this function, which draws nothing outside their boxes. */
  readonly draw: (pen: Pen) => void;
}

/** Lengths are in the screen's own pixels. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The length that is 1 in a drawing. */
  readonly unit: number;
  readonly columns: number;
  /** Where the rows meet, from 0 to 1. */
  readonly rowEdges: readonly number[];
}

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
  #unit = 0;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  /** Lays the grid over its parent. Everything is drawn afresh by the next `show`. */
  fit({ width, height, unit, columns, rowEdges }: Grid): void {
    this.release();
    this.#unit = unit;
    this.#tiles = rowEdges.slice(1).flatMap((lower, row) =>
      Array.from({ length: columns }, (_, column) => {
        const left = Math.round((width * column) / columns);
        const right = Math.round((width * (column + 1)) / columns);
        const [top, bottom] = [Math.round(height * (rowEdges[row] ?? 0)), Math.round(height * lower)];
        const canvas = Object.assign(document.createElement("canvas"), { width: 0, height: 0, hidden: true });
        canvas.style.position = "absolute";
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
    const unit = this.#unit;
    for (const tile of this.#tiles) {
      const { left, top, right, bottom } = tile.box;
      const own = drawings.filter(
        ({ box }) =>
          box.right * unit > left &&
          box.left * unit < right &&
          box.bottom * unit > top &&
          box.top * unit < bottom,
      );
      const shown = own.map(({ key }) => key).join("\n");
      if (shown === tile.shown) continue;
      tile.shown = shown;
      tile.canvas.hidden = own.length === 0;
      if (tile.canvas.width === 0) Object.assign(tile.canvas, { width: right - left, height: bottom - top });
      const pen = penOf(tile.canvas);
      pen.resetTransform();
      pen.clearRect(0, 0, right - left, bottom - top);
      pen.setTransform(unit, 0, 0, unit, -left, -top);
      for (const draw of new Set(own.map((drawing) => drawing.draw))) {
        pen.save();
        draw(pen);
        pen.restore();
      }
    }
  }
}
