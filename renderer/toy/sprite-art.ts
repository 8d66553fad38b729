import { faceOf, inCase, rowFor } from "#app/keys";
import type { Sprite } from "#app/toy";
import type { AppState } from "../state/app-state";
import { BitmapCache, drawSymbol, inMiddle } from "../keys/pictures/canvas";
import { drawPhoto, type Pen, type PictureLibrary } from "../keys/pictures/library";

/** The share of a bubble that its passenger fills. */
const IN_BUBBLE = { picture: 0.78, photo: 0.9 };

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

/** What the pictures on the land look like. At their usual size, each is drawn once and then copied. */
export class SpriteArt {
  readonly #library: PictureLibrary;
  readonly #copies = new BitmapCache();

  constructor(library: PictureLibrary) {
    this.#library = library;
  }

  /** Forgets the copies, which from now on are this many pixels wide. */
  reset(sidePx: number): void {
    this.#copies.reset(sidePx);
  }

  /** Draws into the square from (0, 0) to (1, 1), which is `sidePx` wide on the screen. */
  draw(pen: Pen, sprite: Sprite, sidePx: number, state: AppState): void {
    if (!this.#library.isReady(sprite.picture)) return;
    if (sidePx > 1.15 * this.#copies.sidePx) this.#drawAfresh(pen, sprite, state);
    else pen.drawImage(this.#copyOf(sprite, state), 0, 0, 1, 1);
  }

  #copyOf(sprite: Sprite, state: AppState): ImageBitmap {
    const picture = this.#library.photo(sprite.picture) ? `photo ${sprite.picture}` : sprite.picture;
    const name = picture ?? inCase(rowFor(state.keyTable, sprite.code).symbol, state.settings.letterCase);
    return this.#copies.get(name, (pen) => this.#drawAfresh(pen, sprite, state));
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
