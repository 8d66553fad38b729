import { faceOf } from "#app/book";
import { inCase, rowFor } from "#app/toy";
import type { Sprite } from "#app/toy-play";
import type { AppState } from "../../app-state";
import { drawPhoto, type Pen, type PictureLibrary } from "../../pictures/library";

const INK = "#2a2550";
/** The share of a bubble that its passenger fills. */
const IN_BUBBLE = { picture: 0.78, photo: 0.9 };

function inMiddle(pen: Pen, share: number, draw: () => void): void {
  pen.save();
  pen.translate((1 - share) / 2, (1 - share) / 2);
  pen.scale(share, share);
  draw();
  pen.restore();
}

function drawBubble(pen: Pen): void {
  pen.beginPath();
  pen.arc(0.5, 0.5, 0.48, 0, 2 * Math.PI);
  pen.fillStyle = "#ffffff59";
  pen.fill();
  pen.lineWidth = 0.022;
  pen.strokeStyle = "#ffffffd9";
  pen.stroke();
  pen.beginPath();
  pen.arc(0.5, 0.5, 0.41, 1.12 * Math.PI, 1.32 * Math.PI);
  pen.lineWidth = 0.035;
  pen.lineCap = "round";
  pen.stroke();
}

function drawSymbol(pen: Pen, symbol: string): void {
  // A font one unit high would be too small for Chromium to shape well.
  pen.scale(0.01, 0.01);
  Object.assign(pen, { font: "700 90px Andika", textAlign: "center", fillStyle: INK });
  pen.fillText(symbol, 50, 80, 100);
}

/** What the pictures on the land look like. At their usual size, each is drawn once and then copied. */
export class SpriteArt {
  readonly #library: PictureLibrary;
  readonly #copies = new Map<string, ImageBitmap>();
  #sidePx = 0;

  constructor(library: PictureLibrary) {
    this.#library = library;
  }

  /** Forgets the copies, which from now on are this many pixels wide. */
  reset(sidePx: number): void {
    for (const copy of this.#copies.values()) copy.close();
    this.#copies.clear();
    this.#sidePx = Math.ceil(sidePx);
  }

  /** Draws into the square from (0, 0) to (1, 1), which is `sidePx` wide on the screen. */
  draw(pen: Pen, sprite: Sprite, sidePx: number, state: AppState): void {
    if (!this.#library.isReady(sprite.picture)) return;
    if (sidePx > 1.15 * this.#sidePx) this.#drawAfresh(pen, sprite, state);
    else pen.drawImage(this.#copyOf(sprite, state), 0, 0, 1, 1);
  }

  #copyOf(sprite: Sprite, state: AppState): ImageBitmap {
    const picture = this.#library.photo(sprite.picture) ? `photo ${sprite.picture}` : sprite.picture;
    const name = picture ?? inCase(rowFor(state.keyTable, sprite.code).symbol, state.settings.letterCase);
    const kept = this.#copies.get(name);
    if (kept) return kept;
    const canvas = new OffscreenCanvas(this.#sidePx, this.#sidePx);
    const pen = canvas.getContext("2d");
    if (pen) {
      pen.imageSmoothingQuality = "high";
      pen.scale(this.#sidePx, this.#sidePx);
      this.#drawAfresh(pen, sprite, state);
    }
    const copy = canvas.transferToImageBitmap();
    this.#copies.set(name, copy);
    return copy;
  }

  #drawAfresh(pen: Pen, { picture, code, kind }: Sprite, state: AppState): void {
    const library = this.#library;
    if (!kind.isInBubble) return void library.drawStock(pen, picture);
    drawBubble(pen);
    const photo = library.photo(picture);
    if (photo) return inMiddle(pen, IN_BUBBLE.photo, () => drawPhoto(pen, photo, 0.5));
    const { sparePicture, symbol = "" } = faceOf(rowFor(state.keyTable, code), state);
    inMiddle(pen, IN_BUBBLE.picture, () => {
      if (!library.drawStock(pen, picture) && !library.drawStock(pen, sparePicture))
        drawSymbol(pen, inCase(symbol, state.settings.letterCase));
    });
  }
}
