import { photoOf, STAMP_SIDE, type Design, type Stamp } from "#app/paint";
import { stableHash } from "#app/random";
import { BitmapCache, drawSymbol, inMiddle, penOf } from "../../pictures/canvas";
import { PictureLibrary, type Pen } from "../../pictures/library";
import { onEnd } from "../../ui/lifetime";
import type { PhotoStamps } from "./photo-stamps";

/** In shares of the stamp's side. A white border makes a stamp stand out on paint, and a faint shadow on paper. */
const STICKER = { picture: 0.86, border: 0.028, shadow: 0.012, borderCopies: 12 };
const LEANS = [-0.1, -0.05, 0.05, 0.1];

const nameOf = (design: Design): string => ("picture" in design ? design.picture : `symbol ${design.symbol}`);

function drawSticker(pen: Pen, lean: number, drawPicture: (pen: Pen) => void): void {
  const sidePx = pen.canvas.width;
  const picture = new OffscreenCanvas(sidePx, sidePx);
  const picturePen = penOf(picture);
  picturePen.imageSmoothingQuality = "high";
  picturePen.scale(sidePx, sidePx);
  picturePen.translate(0.5, 0.5);
  picturePen.rotate(lean);
  picturePen.translate(-0.5, -0.5);
  inMiddle(picturePen, STICKER.picture, () => drawPicture(picturePen));

  // Copies in a ring make the picture's shape a little larger all round. Whole pixels are the quickest to copy.
  const border = new OffscreenCanvas(sidePx, sidePx);
  const borderPen = penOf(border);
  for (let copy = 0; copy < STICKER.borderCopies; copy++) {
    const [angle, reach] = [(2 * Math.PI * copy) / STICKER.borderCopies, STICKER.border * sidePx];
    borderPen.drawImage(picture, Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle)));
  }
  borderPen.globalCompositeOperation = "source-in";
  borderPen.fillStyle = "#fff";
  borderPen.fillRect(0, 0, sidePx, sidePx);

  pen.resetTransform();
  pen.drawImage(border, 0, Math.ceil(STICKER.shadow * sidePx));
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = "#2a255030";
  pen.fillRect(0, 0, sidePx, sidePx);
  pen.globalCompositeOperation = "source-over";
  pen.drawImage(border, 0, 0);
  pen.drawImage(picture, 0, 0);
}

/** What stamps look like at one size. Each is drawn once, and then copied. */
export class StampArt {
  /** Pixels to one page unit. */
  readonly scale: number;
  readonly #photos: PhotoStamps;
  readonly #library: PictureLibrary;
  readonly #stickers = new BitmapCache();
  readonly #loading = new Map<string, Promise<void>>();
  readonly #loaded = new Map<string, "ready" | "broken">();

  constructor(scale: number, photos: PhotoStamps, lifetime: AbortSignal) {
    this.scale = scale;
    this.#photos = photos;
    this.#library = new PictureLibrary(lifetime, () => undefined);
    this.#stickers.reset(STAMP_SIDE * scale);
    onEnd(lifetime, () => this.#stickers.reset(1));
  }

  /** A stock picture always is. A photo, and a letter's font, need `load` first. */
  isReady(design: Design): boolean {
    return ("picture" in design && !photoOf(design)) || this.#loaded.has(nameOf(design));
  }

  isBroken(design: Design): boolean {
    return this.#loaded.get(nameOf(design)) === "broken";
  }

  /** Never rejects. */
  load(design: Design): Promise<void> {
    if (this.isReady(design)) return Promise.resolve();
    const name = nameOf(design);
    const loading =
      this.#loading.get(name) ??
      this.#prepare(design).then(
        () => void this.#loaded.set(name, "ready"),
        () => void this.#loaded.set(name, "broken"),
      );
    this.#loading.set(name, loading);
    return loading;
  }

  /** The pen's unit is the pixel. `size` is less than 1 for a stamp that is still arriving. */
  draw(pen: Pen, stamp: Stamp, size = 1): void {
    const sticker = this.#sticker(stamp, (stickerPen) => {
      if ("symbol" in stamp) drawSymbol(stickerPen, stamp.symbol);
      // A photo that is not among the stickers by now has been lost.
      else this.#library.drawStock(stickerPen, photoOf(stamp) ? ":smile:" : stamp.picture);
    });
    const side = size * sticker.width;
    const start = (middle: number): number => Math.round(middle * this.scale - side / 2);
    pen.drawImage(sticker, start(stamp.x), start(stamp.y), side, side);
  }

  #sticker(design: Design, drawPicture: (pen: Pen) => void): ImageBitmap {
    const name = nameOf(design);
    return this.#stickers.get(name, (pen) =>
      drawSticker(pen, LEANS[stableHash(name) % LEANS.length] ?? 0, drawPicture),
    );
  }

  async #prepare(design: Design): Promise<void> {
    if ("symbol" in design) {
      await document.fonts.load("700 90px Andika", design.symbol);
      return;
    }
    const file = await this.#photos.read(design.picture);
    if (!file) throw new Error(`There is no stamp ${design.picture}`);
    const photo = await createImageBitmap(file);
    this.#sticker(design, (pen) => pen.drawImage(photo, 0, 0, 1, 1));
    photo.close();
  }
}
