import { faceOf, inCase, pictureNameOf, type Pose } from "#app/keys";
import { rowOf, type Identity, type ToySetup } from "#app/toy";
import type { AppState } from "../state/app-state";
import { drawSymbol, inMiddle, penOf } from "../keys/pictures/canvas";
import { drawPhoto, type Pen, type PictureLibrary } from "../keys/pictures/library";
import { shapesOf } from "../keys/pictures/shapes";

/** The share of a bubble or a block that its picture fills. */
const FILLS = { bubble: 0.86, block: 0.66 };
/** The copies share this many pixels, at four bytes each. The one that was used longest ago is dropped first. */
const MOST_COPY_PIXELS = 3_000_000;
/** A larger picture is quicker to fill from its paths than to copy. */
const LARGEST_COPY_PX = 260;
/** The width of the rim round a thing in the sky, as a share of its square. */
const RIM = 0.016;

function drawBubble(pen: Pen): void {
  pen.beginPath();
  pen.arc(0.5, 0.5, 0.47, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: "#ffffffb3", strokeStyle: "#fff", lineWidth: 0.025 });
  pen.fill();
  pen.stroke();
}

function drawBlock(pen: Pen): void {
  for (const [colour, top] of [
    ["#d9b97f", 0.15],
    ["#fff8ec", 0.08],
  ] as const) {
    pen.beginPath();
    pen.roundRect(0.08, top, 0.84, 0.82, 0.17);
    pen.fillStyle = colour;
    pen.fill();
  }
}

/** The sky takes every colour, so a yellow star needs a darker rim to be seen on all of them. */
function addRim(pen: Pen): void {
  const { canvas } = pen;
  const width = RIM * canvas.width;
  const shadow = new OffscreenCanvas(canvas.width, canvas.height);
  const shadowPen = penOf(shadow);
  for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 4)
    shadowPen.drawImage(canvas, width * Math.cos(turn), width * Math.sin(turn));
  Object.assign(shadowPen, { globalCompositeOperation: "source-in", fillStyle: "#5b4a8099" });
  shadowPen.fillRect(0, 0, canvas.width, canvas.height);
  pen.globalCompositeOperation = "destination-over";
  pen.drawImage(shadow, 0, 0, 1, 1);
}

/** What the pictures on the land look like. Each pose is drawn once and then copied, which is much quicker. */
export class SpriteArt {
  readonly #library: PictureLibrary;
  /** By a stock picture's shapes, or else by name. The most recently used comes last. */
  readonly #copies = new Map<unknown, ImageBitmap>();
  #copyPixels = 0;
  #heightPx = 0;

  constructor(library: PictureLibrary) {
    this.#library = library;
  }

  /** Forgets the copies, which from now on are made for a screen of this height. */
  reset(heightPx: number): void {
    for (const key of this.#copies.keys()) this.#drop(key);
    this.#heightPx = heightPx;
  }

  /** Differs whenever the picture would be drawn differently, as when its photo has loaded. */
  keyOf({ picture, code, kind }: Identity, pose: Pose, { settings }: AppState): string {
    if (kind.role === "photo")
      return `${picture} ${this.#library.isReady(picture)} ${!this.#library.photo(picture)}`;
    return picture === undefined
      ? `${code} ${settings.letterCase}`
      : `${picture} ${kind.role === "animal" && pose}`;
  }

  /** Draws into the square from (0, 0) to (1, 1), which is `size` screen heights wide. */
  draw(pen: Pen, who: Identity, pose: Pose, size: number, setup: ToySetup, state: AppState): void {
    if (!this.#library.isReady(who.picture)) return;
    const drawAfresh = (onto: Pen): void => this.#drawAfresh(onto, who, pose, setup, state);
    const hasRim = who.kind.gait === "float";
    const sidePx = Math.ceil(
      Math.min(0.9 * who.kind.size * setup.land.scale * this.#heightPx, LARGEST_COPY_PX),
    );
    // Paths that are filled one by one would show through each other in a fade.
    if (size * this.#heightPx > 1.2 * sidePx && pen.globalAlpha === 1 && !hasRim) return drawAfresh(pen);

    const name = pictureNameOf(who.picture ?? "");
    const key = name ? shapesOf(name, pose) : this.keyOf(who, pose, state);
    let copy = this.#copies.get(key);
    if (!copy) {
      const canvas = new OffscreenCanvas(sidePx, sidePx);
      const copyPen = penOf(canvas);
      copyPen.imageSmoothingQuality = "high";
      copyPen.scale(sidePx, sidePx);
      drawAfresh(copyPen);
      if (hasRim) addRim(copyPen);
      copy = canvas.transferToImageBitmap();
      this.#copyPixels += sidePx ** 2;
      for (const old of this.#copies.keys()) if (this.#copyPixels > MOST_COPY_PIXELS) this.#drop(old);
    }
    this.#copies.delete(key);
    this.#copies.set(key, copy);
    pen.drawImage(copy, 0, 0, 1, 1);
  }

  #drop(key: unknown): void {
    const copy = this.#copies.get(key);
    this.#copyPixels -= (copy?.width ?? 0) ** 2;
    copy?.close();
    this.#copies.delete(key);
  }

  #drawAfresh(pen: Pen, who: Identity, pose: Pose, setup: ToySetup, state: AppState): void {
    const library = this.#library;
    const { picture, kind } = who;
    if (kind.role !== "photo" && kind.role !== "block") return void library.drawStock(pen, picture, pose);
    (kind.role === "photo" ? drawBubble : drawBlock)(pen);
    const photo = library.photo(picture);
    if (photo) return inMiddle(pen, FILLS.bubble, () => drawPhoto(pen, photo, 0.5));
    const row = rowOf(setup, who);
    const face = row && faceOf(row, setup);
    inMiddle(pen, FILLS.block, () => {
      if (!library.drawStock(pen, picture) && !library.drawStock(pen, face?.sparePicture))
        drawSymbol(pen, inCase(face?.symbol ?? "", state.settings.letterCase));
    });
  }
}
