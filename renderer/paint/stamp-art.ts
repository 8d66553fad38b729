import { photoOf, STAMP_SIDE, type Design, type Stamp } from "#app/paint";
import { stableHash } from "#app/base";
import { BitmapCache, drawSymbol, inMiddle, penOf } from "../keys/pictures/canvas";
import { PictureLibrary, type Pen } from "../keys/pictures/library";
import { onEnd } from "../ui/lifetime";
import type { PhotoStamps } from "./photo-stamps";

/** In shares of the stamp's side. A white border makes a stamp stand out on paint, and a faint shadow on paper. */
const STICKER = { picture: 0.86, border: 0.028, shadow: 0.012, borderCopies: 10 };
const LEANS = [-0.1, -0.05, 0.05, 0.1];

const nameOf = (design: Design): string => ("picture" in design ? design.picture : `symbol ${design.symbol}`);

/** Every sticker is put together on these. New canvases for each would take longer than the drawing. */
const scratch = { picture: new OffscreenCanvas(1, 1), border: new OffscreenCanvas(1, 1) };

/** A blank canvas in main memory, which is quick to read, in the place of one on the graphics card. */
function scratchPen(canvas: OffscreenCanvas, sidePx: number): Pen {
  canvas.getContext("2d", { willReadFrequently: true })?.reset();
  if (canvas.width !== sidePx) canvas.width = canvas.height = sidePx;
  return penOf(canvas);
}

/** How far from its middle a square canvas is opaque all round, in pixels. */
function solidRadiusIn(pen: Pen): number {
  const { width, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const fromMiddle = (index: number): number => (index + 0.5 - width / 2) ** 2;
  let leastSquare = (width / 2) ** 2;
  for (let row = 0; row < width; row++)
    for (let column = 0; column < width; column++)
      if (data[4 * (row * width + column) + 3] !== 255)
        leastSquare = Math.min(leastSquare, fromMiddle(row) + fromMiddle(column));
  return Math.max(0, Math.sqrt(leastSquare) - 1);
}

/** Gives the radius in pixels within which the sticker hides all that is under it. */
function drawSticker(pen: Pen, lean: number, drawPicture: (pen: Pen) => void): number {
  const sidePx = pen.canvas.width;
  const picture = scratchPen(scratch.picture, sidePx);
  picture.imageSmoothingQuality = "high";
  picture.scale(sidePx, sidePx);
  picture.translate(0.5, 0.5);
  picture.rotate(lean);
  picture.translate(-0.5, -0.5);
  inMiddle(picture, STICKER.picture, () => drawPicture(picture));

  // Copies in a ring make the picture's shape a little larger all round. Whole pixels are the quickest to copy.
  const border = scratchPen(scratch.border, sidePx);
  for (let copy = 0; copy < STICKER.borderCopies; copy++) {
    const [angle, reach] = [(2 * Math.PI * copy) / STICKER.borderCopies, STICKER.border * sidePx];
    border.drawImage(
      picture.canvas,
      Math.round(reach * Math.cos(angle)),
      Math.round(reach * Math.sin(angle)),
    );
  }
  border.globalCompositeOperation = "source-in";
  border.fillStyle = "#fff";
  border.fillRect(0, 0, sidePx, sidePx);
  const solidRadiusPx = solidRadiusIn(border);

  pen.resetTransform();
  pen.drawImage(border.canvas, 0, Math.ceil(STICKER.shadow * sidePx));
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = "#2a255030";
  pen.fillRect(0, 0, sidePx, sidePx);
  pen.globalCompositeOperation = "source-over";
  pen.drawImage(border.canvas, 0, 0);
  pen.drawImage(picture.canvas, 0, 0);
  return solidRadiusPx;
}

/** What stamps look like at one size. Each is drawn once, and then copied. */
export class StampArt {
  /** Pixels to one page unit. */
  readonly scale: number;
  readonly #photos: PhotoStamps;
  readonly #library: PictureLibrary;
  readonly #stickers = new BitmapCache();
  readonly #solidRadii = new Map<string, number>();
  readonly #loading = new Map<string, Promise<void>>();
  readonly #loaded = new Map<string, "ready" | "broken">();

  constructor(scale: number, photos: PhotoStamps, lifetime: AbortSignal) {
    this.scale = scale;
    this.#photos = photos;
    this.#library = new PictureLibrary(lifetime, () => undefined);
    this.#stickers.reset(STAMP_SIDE * scale);
    onEnd(lifetime, () => this.#stickers.reset(1));
  }

  /** Always true for a stock picture. A photo, and a letter's font, need `load` first. */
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
    const sticker = this.#sticker(stamp);
    const side = size * sticker.width;
    const start = (middle: number): number => Math.round(middle * this.scale - side / 2);
    pen.drawImage(sticker, start(stamp.x), start(stamp.y), side, side);
  }

  /** How far from its middle a stamp is opaque all round, in page units. */
  solidRadiusOf(design: Design): number {
    this.#sticker(design);
    return this.#solidRadii.get(nameOf(design)) ?? 0;
  }

  #sticker(design: Design, photo?: ImageBitmap): ImageBitmap {
    const name = nameOf(design);
    return this.#stickers.get(name, (pen) => {
      const lean = LEANS[stableHash(name) % LEANS.length] ?? 0;
      const radiusPx = drawSticker(pen, lean, (picturePen) => {
        if (photo) picturePen.drawImage(photo, 0, 0, 1, 1);
        else if ("symbol" in design) drawSymbol(picturePen, design.symbol);
        // A photo that is not among the stickers by now has been lost.
        else this.#library.drawStock(picturePen, photoOf(design) ? ":smile:" : design.picture);
      });
      this.#solidRadii.set(name, radiusPx / this.scale);
    });
  }

  async #prepare(design: Design): Promise<void> {
    if ("symbol" in design) {
      await document.fonts.load("700 90px Andika", design.symbol);
      return;
    }
    const file = await this.#photos.read(design.picture);
    if (!file) throw new Error(`There is no stamp ${design.picture}`);
    const photo = await createImageBitmap(file);
    this.#sticker(design, photo);
    photo.close();
  }
}
