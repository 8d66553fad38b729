import { photoOf, STAMP_SIDE, type Design, type Solid, type Stamp } from "#app/paint";
import { stableHash } from "#app/base";
import { drawSymbol, inMiddle, penOf } from "../keys/pictures/canvas";
import { PictureLibrary, type Pen } from "../keys/pictures/library";
import { onEnd } from "../ui/lifetime";
import type { PhotoStamps } from "./photo-stamps";

/** In shares of the stamp's side. A white border makes a stamp stand out on paint, and a faint shadow on paper. */
const STICKER = { picture: 0.86, border: 0.028, shadow: 0.012, borderCopies: 10 };
const LEANS = [-0.1, -0.05, 0.05, 0.1];

const nameOf = (design: Design): string => ("picture" in design ? design.picture : `symbol ${design.symbol}`);

/** Every sticker is put together on these. New canvases for each would take longer than the drawing. */
const scratch = {
  picture: new OffscreenCanvas(1, 1),
  border: new OffscreenCanvas(1, 1),
  half: new OffscreenCanvas(1, 1),
  sticker: new OffscreenCanvas(1, 1),
};

interface Sticker {
  readonly bitmap: ImageBitmap;
  readonly solid: Solid;
}

/** A blank canvas in main memory, which is quick to read, in the place of one on the graphics card. */
function scratchPen(canvas: OffscreenCanvas, sidePx: number): Pen {
  canvas.getContext("2d", { willReadFrequently: true })?.reset();
  if (canvas.width !== sidePx) canvas.width = canvas.height = sidePx;
  return penOf(canvas);
}

/** The longest opaque stretch in each row of a sticker. Reading pixels is slow, so it reads a copy of half the size. */
function solidIn(sticker: OffscreenCanvas): Solid {
  const sidePx = Math.ceil(sticker.width / 2);
  const half = scratchPen(scratch.half, sidePx);
  half.drawImage(sticker, 0, 0, sidePx, sidePx);
  const { data } = half.getImageData(0, 0, sidePx, sidePx);
  return Array.from({ length: sidePx }, (_, row) => {
    let end = 0;
    let longest = 0;
    for (let column = 0, length = 0; column < sidePx; column++) {
      length = data[4 * (row * sidePx + column) + 3] === 255 ? length + 1 : 0;
      if (length <= longest) continue;
      longest = length;
      end = column + 1;
    }
    return { left: STAMP_SIDE * ((end - longest) / sidePx - 0.5), right: STAMP_SIDE * (end / sidePx - 0.5) };
  });
}

function drawSticker(sidePx: number, lean: number, drawPicture: (pen: Pen) => void): Sticker {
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

  const pen = scratchPen(scratch.sticker, sidePx);
  pen.drawImage(border.canvas, 0, Math.ceil(STICKER.shadow * sidePx));
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = "#2a255030";
  pen.fillRect(0, 0, sidePx, sidePx);
  pen.globalCompositeOperation = "source-over";
  pen.drawImage(border.canvas, 0, 0);
  pen.drawImage(picture.canvas, 0, 0);
  return { bitmap: scratch.sticker.transferToImageBitmap(), solid: solidIn(scratch.border) };
}

/** What stamps look like at one size. Each is drawn once, and then copied. */
export class StampArt {
  /** Pixels to one page unit. */
  readonly scale: number;
  readonly #photos: PhotoStamps;
  readonly #library: PictureLibrary;
  readonly #stickers = new Map<string, Sticker>();
  readonly #loading = new Map<string, Promise<void>>();
  readonly #loaded = new Map<string, "ready" | "broken">();

  constructor(scale: number, photos: PhotoStamps, lifetime: AbortSignal) {
    this.scale = scale;
    this.#photos = photos;
    this.#library = new PictureLibrary(lifetime, () => undefined);
    onEnd(lifetime, () => {
      for (const { bitmap } of this.#stickers.values()) bitmap.close();
      this.#stickers.clear();
    });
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
    const { bitmap } = this.#sticker(stamp);
    const side = size * bitmap.width;
    const start = (middle: number): number => Math.round(middle * this.scale - side / 2);
    pen.drawImage(bitmap, start(stamp.x), start(stamp.y), side, side);
  }

  solidOf(design: Design): Solid {
    return this.#sticker(design).solid;
  }

  #sticker(design: Design, photo?: ImageBitmap): Sticker {
    const name = nameOf(design);
    const kept = this.#stickers.get(name);
    if (kept) return kept;
    const lean = LEANS[stableHash(name) % LEANS.length] ?? 0;
    const sticker = drawSticker(Math.ceil(STAMP_SIDE * this.scale), lean, (pen) => {
      if (photo) pen.drawImage(photo, 0, 0, 1, 1);
      else if ("symbol" in design) drawSymbol(pen, design.symbol);
      // A photo that is not among the stickers by now has been lost.
      else this.#library.drawStock(pen, photoOf(design) ? ":smile:" : design.picture);
    });
    this.#stickers.set(name, sticker);
    return sticker;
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
