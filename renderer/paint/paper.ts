import type { Box } from "#app/flash";
import {
  finishedCount,
  isStroke,
  startsWith,
  type Easel,
  type Mark,
  type PageSize,
  type Stamp,
} from "#app/paint";
import { penOf } from "../keys/pictures/canvas";
import type { Pen } from "../keys/pictures/library";
import { Tiles } from "../keys/pictures/tiles";
import { elementOf } from "../ui/dom";
import { onEnd } from "../ui/lifetime";
import { drawMarks, drawPaper, stampsAmong } from "./draw-painting";
import type { PhotoStamps } from "./photo-stamps";
import { StampArt } from "./stamp-art";
import { drawingsOfMark } from "./wet-marks";

/** A stamp grows to its size, and does not overshoot: that would change the pixels at its edge twice more. */
const ARRIVAL = { durationMs: 170, fromSize: 0.75 };
const PAGE_FADE_MS = 350;
/** Undo can take this many marks before the whole page has to be drawn again. */
const QUICK_UNDOS = 30;
const WET_GRID = { unit: 1, columns: 8, rowEdges: [0, 0.2, 0.4, 0.6, 0.8, 1] };

interface Layer {
  readonly pen: Pen;
  /** What it shows, or `undefined` if it must be drawn afresh. */
  marks: readonly Mark[] | undefined;
}

/**
 * The page on the screen, in three layers, so that a frame costs the same however full the page is. `wet` has the marks
 * that are still changing, on tiles that are redrawn as they change. `dry`, under it, has all the others, and is only added to. `fixed`,
 * which is not shown, has all but the latest few: after an Undo, `dry` starts again from a copy of it.
 */
export class Paper {
  readonly #desk: HTMLElement;
  readonly #element: HTMLElement;
  readonly #oldPage: HTMLCanvasElement;
  readonly #fixed: Layer = { pen: penOf(new OffscreenCanvas(1, 1)), marks: undefined };
  readonly #dry: Layer;
  readonly #wet: Tiles;
  readonly #photos: PhotoStamps;
  readonly #arrivals = new WeakMap<Stamp, number>();
  #artLifetime = new AbortController();
  #art: StampArt;

  constructor(desk: HTMLElement, photos: PhotoStamps, lifetime: AbortSignal) {
    const canvas = (name: string): HTMLCanvasElement => elementOf(desk, name) as HTMLCanvasElement;
    this.#desk = desk;
    this.#element = elementOf(desk, ".paint-paper");
    this.#oldPage = canvas(".old-page");
    this.#dry = { pen: penOf(canvas(".dry")), marks: undefined };
    this.#wet = new Tiles(elementOf(desk, ".wet"));
    this.#photos = photos;
    this.#art = new StampArt(1, photos, this.#artLifetime.signal);
    onEnd(lifetime, () => {
      this.#artLifetime.abort();
      for (const { pen } of [this.#fixed, this.#dry]) pen.canvas.width = 0;
      this.#wet.release();
    });
  }

  get art(): StampArt {
    return this.#art;
  }

  /** The shape of the room that there is for a page. */
  get aspect(): number {
    return this.#desk.clientWidth / this.#desk.clientHeight || 1;
  }

  /** Makes the page as large as fits, and says where on the screen it then is. */
  layOut({ width, height }: PageSize): Box {
    const desk = this.#desk.getBoundingClientRect();
    const unitPx = Math.min(desk.width / width, desk.height / height);
    // Whole pixels keep the canvas from being resampled.
    const [widthPx, heightPx] = [Math.round(width * unitPx), Math.round(height * unitPx)];
    const left = Math.round(desk.x + (desk.width - widthPx) / 2);
    const top = Math.round(desk.y + (desk.height - heightPx) / 2);
    const place = { left: `${left}px`, top: `${top}px`, width: `${widthPx}px`, height: `${heightPx}px` };
    Object.assign(this.#element.style, place);

    const size = {
      width: Math.round(widthPx * devicePixelRatio),
      height: Math.round(heightPx * devicePixelRatio),
    };
    const scale = unitPx * devicePixelRatio;
    const { canvas } = this.#dry.pen;
    if (
      scale > 0 &&
      (scale !== this.#art.scale || size.width !== canvas.width || size.height !== canvas.height)
    ) {
      this.#artLifetime.abort();
      this.#artLifetime = new AbortController();
      this.#art = new StampArt(scale, this.#photos, this.#artLifetime.signal);
      this.#wet.fit({ ...WET_GRID, ...size });
      for (const layer of [this.#fixed, this.#dry]) {
        Object.assign(layer.pen.canvas, size);
        layer.marks = undefined;
      }
    }
    return {
      left: left / innerWidth,
      right: (left + widthPx) / innerWidth,
      top: top / innerHeight,
      bottom: (top + heightPx) / innerHeight,
    };
  }

  /** Lays what is shown now over the page, and lets it fade. */
  fadeOldPage(): void {
    const { canvas } = this.#dry.pen;
    const copy = Object.assign(this.#oldPage, { width: canvas.width, height: canvas.height });
    penOf(copy).drawImage(canvas, 0, 0);
    copy.animate({ opacity: [1, 0] }, PAGE_FADE_MS).onfinish = () => (copy.width = 0);
  }

  /** Says whether it needs another frame, because a stamp is still loading or arriving. */
  show(easel: Easel, nowMs: number): boolean {
    const { painting, oldCount, setup } = easel;
    const { marks } = painting;
    const missing = stampsAmong(marks).filter((stamp) => !this.#art.isReady(stamp));
    for (const stamp of missing) void this.#art.load(stamp);
    if (missing.length > 0) return true;

    for (const stamp of stampsAmong(marks.slice(oldCount)))
      if (!this.#arrivals.has(stamp)) this.#arrivals.set(stamp, setup.isCalm ? -Infinity : nowMs);
    const toGo = (stamp: Stamp): number =>
      Math.max(0, 1 - (nowMs - (this.#arrivals.get(stamp) ?? -Infinity)) / ARRIVAL.durationMs);
    const arriving = marks.slice(oldCount).findIndex((mark) => !isStroke(mark) && toGo(mark) > 0);
    const dryCount = Math.min(finishedCount(easel), arriving < 0 ? Infinity : oldCount + arriving);

    const [fixed, dry] = [this.#fixed, this.#dry];
    const add = (layer: Layer, wanted: readonly Mark[]): void => {
      drawMarks(layer.pen, { ...painting, marks: wanted.slice(layer.marks?.length) }, this.#art);
      layer.marks = wanted;
    };
    const dryMarks = marks.slice(0, dryCount);
    // A page opens sooner when it is drawn in one go, since more of its marks are then known to be hidden.
    const fixedCount = fixed.marks ? dryCount - QUICK_UNDOS : dryCount;
    if (!fixed.marks || !startsWith(dryMarks, fixed.marks)) {
      drawPaper(fixed.pen);
      fixed.marks = [];
    }
    const fixedMarks = dryMarks.slice(0, Math.max(fixed.marks.length, fixedCount));
    add(fixed, fixedMarks);
    if (!dry.marks || !startsWith(dryMarks, dry.marks) || dry.marks.length < fixedMarks.length) {
      dry.pen.drawImage(fixed.pen.canvas, 0, 0);
      dry.marks = fixedMarks;
    }
    add(dry, dryMarks);

    const sizeOf = (stamp: Stamp): number => 1 - (1 - ARRIVAL.fromSize) * toGo(stamp) ** 2;
    this.#wet.show(
      marks.slice(dryCount).flatMap((mark) => drawingsOfMark(mark, painting, this.#art, sizeOf)),
    );
    return arriving >= 0;
  }
}
