import { THUMBNAIL_SIDE } from "#app/family";
import {
  framedPicture,
  peopleOf,
  PICTURE_UNITS,
  pictureNameOf,
  type KeyTable,
  type PictureShapes,
  type Pose,
} from "#app/keys";
import { loadFramedPhoto, type FramedPhoto } from "./load-photo";
import { onEnd } from "../../ui/lifetime";
import { shapesOf } from "./shapes";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** All of a family's photos share this many pixels, at four bytes each. With many, each is a little less sharp. */
const PHOTO_PIXELS = 5_500_000;

type Shapes = readonly (readonly [colour: string, path: Path2D, rule: CanvasFillRule])[];

/** Draws the stock pictures and the family's photos on a canvas. Each is decoded once, and then kept. */
export class PictureLibrary {
  readonly #shapes = new Map<PictureShapes, Shapes>();
  readonly #photos = new Map<string, FramedPhoto | "loading" | "broken">();
  readonly #lifetime: AbortSignal;
  readonly #onLoad: () => void;
  #photoSidePx = Math.sqrt(PHOTO_PIXELS);
  #wanted = new Set<string>();

  /** `onLoad` is called whenever a photo has become ready. */
  constructor(lifetime: AbortSignal, onLoad: () => void) {
    this.#lifetime = lifetime;
    this.#onLoad = onLoad;
    onEnd(lifetime, () => this.keepPhotosOf(new Map()));
  }

  /** Lets go of any photo that is not in this table. Unless `isOnDemand`, it loads them all, one after another. One that failed is tried again. */
  keepPhotosOf(table: KeyTable, isOnDemand = false): void {
    const names = new Set(
      peopleOf(table.values())
        .map(framedPicture)
        .flatMap((picture) => (picture && !pictureNameOf(picture) ? picture : [])),
    );
    this.#wanted = names;
    this.#photoSidePx = Math.floor(Math.sqrt(PHOTO_PIXELS / Math.max(1, names.size)));
    for (const [name, photo] of this.#photos) {
      const fits = typeof photo === "object" ? photo.bitmap.width <= this.#photoSidePx : photo === "loading";
      if (names.has(name) && fits) continue;
      if (typeof photo === "object") photo.bitmap.close();
      this.#photos.delete(name);
    }
    if (isOnDemand) return;
    void (async () => {
      for (const name of names) if (this.#wanted === names) await this.#load(name);
      for (const name of names) if (this.#wanted === names) await this.#sharpen(name);
    })();
  }

  get isLoading(): boolean {
    return [...this.#photos.values()].includes("loading");
  }

  /** False only for a photo that is still loading, which then goes to the front of the queue. */
  isReady(picture: string | undefined): boolean {
    if (picture === undefined || !this.#wanted.has(picture)) return true;
    void this.#load(picture);
    return this.#photos.get(picture) !== "loading";
  }

  /** `picture` is the name that `framedPicture` gives. */
  photo(picture: string | undefined): FramedPhoto | undefined {
    const photo = this.#photos.get(picture ?? "");
    return typeof photo === "object" ? photo : undefined;
  }

  /** Draws a stock picture into the square from (0, 0) to (1, 1). Gives false if `picture` is not one. */
  drawStock(pen: Pen, picture: string | undefined, pose: Pose = "stand"): boolean {
    const name = pictureNameOf(picture ?? "");
    if (!name) return false;
    const source = shapesOf(name, pose);
    const shapes: Shapes =
      this.#shapes.get(source) ??
      source.map(([colour, path, rule]) => [colour, new Path2D(path), rule ?? "nonzero"]);
    this.#shapes.set(source, shapes);
    pen.save();
    pen.scale(1 / PICTURE_UNITS, 1 / PICTURE_UNITS);
    for (const [colour, path, rule] of shapes) {
      pen.fillStyle = colour;
      pen.fill(path, rule);
    }
    pen.restore();
    return true;
  }

  /** Replaces a photo that came from its thumbnail, if there is room for a larger one. */
  async #sharpen(name: string): Promise<void> {
    const small = this.photo(name);
    if (small?.bitmap.width !== THUMBNAIL_SIDE || this.#photoSidePx <= THUMBNAIL_SIDE) return;
    const large = await loadFramedPhoto(name, this.#photoSidePx).catch(() => undefined);
    if (!large || this.photo(name) !== small) return large?.bitmap.close();
    this.#photos.set(name, large);
    small.bitmap.close();
    this.#onLoad();
  }

  /** The thumbnail comes first: under a mash, reading the whole photo could take seconds. */
  async #load(name: string): Promise<void> {
    if (this.#photos.has(name)) return;
    this.#photos.set(name, "loading");
    const photo = await loadFramedPhoto(name, Math.min(THUMBNAIL_SIDE, this.#photoSidePx)).catch(
      () => "broken" as const,
    );
    if (this.#wanted.has(name)) this.#photos.set(name, photo);
    else if (photo !== "broken") photo.bitmap.close();
    if (!this.#lifetime.aborted) this.#onLoad();
  }
}

/** Draws a photo into the square from (0, 0) to (1, 1). Its corners are rounded by `radius`, unless it is a whole cut-out. */
export function drawPhoto(pen: Pen, { bitmap, isWholeCutOut }: FramedPhoto, radius: number): void {
  pen.save();
  pen.beginPath();
  pen.roundRect(0, 0, 1, 1, isWholeCutOut ? 0 : radius);
  pen.clip();
  pen.drawImage(bitmap, 0, 0, 1, 1);
  pen.restore();
}
