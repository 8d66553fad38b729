import { figuresAt, type ToyState } from "#app/toy";
import type { AppState } from "../state/app-state";
import type { PictureLibrary } from "../keys/pictures/library";
import { onEnd } from "../ui/lifetime";
import { drawingsOfDoodles } from "./draw-doodles";
import { drawingOfEffect } from "./draw-effects";
import { drawingOfFigure } from "./draw-figure";
import { SpriteArt } from "./sprite-art";
import { Tiles } from "../keys/pictures/tiles";

/** The first row is the sky, in which little moves. */
const GRID = { columns: 7, rowEdges: [0, 0.45, 0.72, 1] };

/** Draws everything that is on the land, over the scenery and behind the card. */
export class Painter {
  readonly #tiles: Tiles;
  readonly #art: SpriteArt;

  constructor(parent: HTMLElement, library: PictureLibrary, lifetime: AbortSignal) {
    this.#tiles = new Tiles(parent);
    this.#art = new SpriteArt(library);
    onEnd(lifetime, () => {
      this.#tiles.release();
      this.#art.reset(0);
    });
  }

  /** Forgets what it has drawn, because the window's size or a font has changed. */
  reset(): void {
    const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
    this.#tiles.fit({ ...GRID, width, height, unit: height });
    this.#art.reset(height);
  }

  paint(toy: ToyState, state: AppState, nowMs: number): void {
    this.#tiles.show([
      ...figuresAt(toy, nowMs).map((figure) => drawingOfFigure(figure, this.#art, toy.setup, state)),
      ...toy.effects.map((effect) => drawingOfEffect(effect, toy.setup, nowMs)),
      ...drawingsOfDoodles(toy, nowMs),
    ]);
  }
}
